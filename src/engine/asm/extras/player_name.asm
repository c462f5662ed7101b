; The player's name, for a game whose text uses it.

NAME_SIZE = 16

#bank workspace
player_name: #res NAME_SIZE         ; ends in 0

#bank code
; Asks until it gets an answer.
ask_player_name:
    lda #0
    sta line                        ; there is no last line to bring back
    lda #PHRASE_ASK_NAME
    jsr say
    jsr end_line
    jsr read_line
    ldx #$ff
    jsr skip_spaces
    tay
    beq ask_player_name
    ldy #0
.letter:
    lda line,x
    sta player_name,y
    inx
    iny
    cpy #NAME_SIZE - 1
    bne .letter
    lda #0
    sta player_name,y
    rts

; Prints the name. put_char comes here for its code.
; Keeps: X, Y
put_player_name:
    txa
    pha
    ldx #0
.letter:
    lda player_name,x
    cmp #" "
    bcc .done
    jsr put_char
    inx
    bne .letter
.done:
    pla
    tax
    rts

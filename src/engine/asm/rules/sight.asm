; Looks for a typed word in the text of what is in sight. The text is printed as ever, but put_char is turned aside.

; Searches what is in sight for the word in hand.
; In: word_start   Out: as find_in_sight
find_word_in_sight:
    ldx word_start
    fall_into find_in_sight

; Searches the room's text, its items, and those in hand. In the dark it searches only those in hand.
; In: X = the word's place in `line`   Out: as stop_listening
find_in_sight:
    jsr start_listening
    lda #1                          ; so that the list has no heading
    sta list_started
    lda shown_view
#if CAN_BE_DARK {
    cmp #DARK_VIEW
    beq .in_hand
}
    jsr print_room
    lda room
    jsr continue_list
.in_hand:
    lda #CARRIED
    jsr continue_list
    fall_into stop_listening

; Ends the text's last word, and gives put_char back.
; Out: Z clear if a word began with the typed one, N set if one was just the same
stop_listening:
    jsr put_space
    fall_into swap_put_char

; Exchanges the first three bytes of put_char with other_put_char.
; Out: A = heard
swap_put_char:
    ldx #2
.byte:
    lda put_char,x
    ldy other_put_char,x
    sta other_put_char,x
    tya
    sta put_char,x
    dex
    bpl .byte
    lda heard
    rts

; Turns put_char aside to `listen`, until stop_listening.
; In: X = the word's place in `line`
start_listening:
    stx listen_start
    stx listen_at
    lda #0
    sta heard
    beq swap_put_char               ; always

; Changes places with the start of put_char. It is never run here.
other_put_char:
    jmp listen                      ; swap_put_char patches all of this

; Stands in for put_char. listen_at moves along the typed word, and is NO_WORD once the text's word has gone otherwise.
; In: A = character code   Keeps: X, Y
listen:
    stx put_x
    ldx listen_at
    cmp #"0"
    bcc .gap
    eor line,x
    and #CAPITAL
    beq .same
    ldx #NO_WORD
    bne .done
.same:
    jsr next_letter
    bne .done
    inc heard
    bne .done
.gap:
    cpx #NO_WORD
    beq .next_word
    cpx listen_start
    beq .next_word
    jsr letter_at
    bne .next_word
    lda #$80
    sta heard
.next_word:
    ldx listen_start
.done:
    stx listen_at
    ldx put_x
    rts

; Gathers characters into words, and wraps them.

DOUBLE_QUOTE  = $22
PLOTS_IN_LINE = TELETEXT && !RESPELLS

; Comes before each piece of an action's text: a new line after a sentence, otherwise a space.
separate:
    lda word_length
    pha
    jsr flush_word
    pla
    ldx last_letter
    cpx #"."
    beq end_line
    cpx #"!"
    beq end_line
    cpx #"?"
    beq end_line
    tax
    bne put_space
    rts                             ; there is a gap already

; Puts a character, and then a space.
; In: A = character code   Keeps: X, Y
put_before_space:
    jsr put_char
    fall_into put_space

; Ends the word with a space.
; Keeps: X, Y
put_space:
    lda #" "
    bne put_char                    ; always

; Starts a new line unless this one is empty.
; Keeps: X, Y
end_line:
    lda column
    ora word_length
    beq put_rts
    fall_into put_new_line

; Starts a new line, even if this one is empty.
; Keeps: X, Y
put_new_line:
    lda #CODE_NEW_LINE
    fall_into put_char

; Adds a character to the waiting word, or ends that word and obeys a space or a control code.
; In: A = character code   Keeps: X, Y
put_char:
    stx put_x                       ; swap_put_char patches the first three bytes, while a word is sought in the text
hook_character:
    cmp #" " + 1
    bcc .gap
.letter:
    ldx word_length
    sta word_buffer,x
    inc word_length
    cpx #WIDTH - 1
    bcs .break
    ldx put_x
    rts
.break:                             ; a word as long as a row ends as if at a gap, with a code that does nothing more
    txa
.gap:
#if OWN_GLYPH_COUNT > 0 {
    cmp #" "
    bcs .no_glyph
    cmp #CODE_PLAYER_NAME + 1
    bcs .letter                     ; one of a language's own
.no_glyph:
}
#if PLAYER_NAME {
    cmp #CODE_PLAYER_NAME
    bne .not_name
    jmp put_player_name
.not_name:
}
    sty put_y
    pha
    jsr flush_word
    pla
    cmp #" "
    bcc .control
    bne .done
    lda column                      ; rows are blank already
    cmp #WIDTH
    bcs .done
    inc column
    bcc .done
.control:
#if PAGE_BREAKS {
    cmp #CODE_NEW_PAGE
    bne .new_line
    jsr new_page
    jmp .done
.new_line:
}
    jsr new_row
.done:
    ldy put_y
    ldx put_x
put_rts:
    rts

; Puts the waiting word on the screen, on a new row if it does not fit on this one.
; Out: last_letter
flush_word:
    lda word_length
    beq .done
    clc
    adc column
    cmp #WIDTH + 1
    bcc .fits
    jsr new_row
#if PLOTS_IN_LINE {
    lda word_length
.fits:
    sta column
    tay
} #else {
.fits:
}
    ldx word_length
.last:
    lda word_buffer - 1,x
    cmp #DOUBLE_QUOTE
    bne .keep
    dex
    bne .last
    lda last_letter
.keep:
    sta last_letter
#if PLOTS_IN_LINE {
    ldx word_length                 ; `plot`, in line, from the last letter back
.letter:
    lda word_buffer - 1,x
    cmp #"#"
    bne .store
    lda #TELETEXT_HASH
.store:
    sta (row_start),y
    dey
    dex
    bne .letter
    stx word_length
} #else {
    ldx #0
.letter:
    lda word_buffer,x
    jsr plot
    inx
    dec word_length
    bne .letter
}
.done:
    rts

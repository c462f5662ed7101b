; The keyboard, and the line editor.

#bank zero_page
pending_key: #res 1                 ; typed at a page wait
typed_length: #res 1

#bank code
; Out: A = key
read_key:
    lda pending_key
    bne .got
.wait:
    jsr OSRDCH
.got:
    ldx #0
    stx pending_key
    rts

; Reads a line on a row that is empty.
; Out: line
read_line:
    ink INPUT_INK
    jsr start_row
    sta typed_length
    lda #">"
    jsr plot
    inc column
#if VERB_BAR {
    jsr show_verb_bar
}
.key:
    lda #CURSOR
    jsr plot_in_place
    jsr read_key
    pha
    jsr hide_cursor
    pla
#if VERB_BAR {
    jsr verb_bar_key
}
    ldx typed_length
    cmp #KEY_RETURN
    beq .entered
    cmp #KEY_DELETE
    beq .delete
    bcs .key
    cmp #KEY_CTRL_U
    beq .wipe
    cmp #KEY_ESCAPE
    beq .wipe
#if PICTURES {
    cmp #KEY_TAB
    bne .not_tab
    eor pictures_off
    sta pictures_off
    jsr show_picture
    jmp .key
.not_tab:
}
    jsr type_character
    jmp .key
.wipe:
    jsr delete_character
    bne .wipe
.delete:
    jsr delete_character
    jmp .key
.entered:
    lda #0
    sta line,x
hook_line:
#if LINE_LENGTH + 3 > WIDTH {
    nop                             ; keeps the hook off a line that only wraps
}
next_input_row:
    ldx row
    inx
    stx unread_row
    jmp new_row

; In: A = key, X = typed_length
type_character:
    cmp #" "
    bcc plot_in_place.done
#if !TELETEXT {
    cmp #GLYPH_END
    bcs plot_in_place.done
}
    cpx #LINE_LENGTH
    bcs plot_in_place.done
    sta line,x
    inc typed_length
#if LINE_LENGTH + 3 > WIDTH {
    jsr plot
    lda column
    cmp #WIDTH
    bcc plot_in_place.done
    jsr next_input_row
    ink INPUT_INK
    jmp start_row
} #else {
    jmp plot
}

; Out: Z set if there was none
delete_character:
    lda typed_length
    beq plot_in_place.done
    dec typed_length
#if LINE_LENGTH + 3 > WIDTH {
    lda column
    bne .on_this_row
    ldx row
    dex
    cpx divider_row
    beq .scrolled_away
    stx row
    ink INPUT_INK
    jsr start_row
    lda #WIDTH
    sta column
.on_this_row:
}
    dec column
    jsr hide_cursor
.scrolled_away:
    lda #1
    rts

hide_cursor:
    lda #" "
plot_in_place:
    jsr plot
    dec column
.done:
    rts

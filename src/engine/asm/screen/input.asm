; The keyboard, and the line editor.

RECALL_KEY = VERB_BAR ? KEY_COPY : KEY_UP       ; the verb bar has the cursor keys
; No word is printed while a line is typed, so the last line is kept in the same place.
last_line = word_buffer
LAST_LINE_LENGTH = 60
LINE_WRAPS = LINE_LENGTH + 3 > WIDTH
await_key = ANIMATED_COUNT > 0 ? await_key_and_animate : OSRDCH

; Waits for a key, unless one was typed at a page wait.
; Out: A = key
read_key:
    lda pending_key
    bne hook_key_taken
#if !TELETEXT {
    lda #BAND_LEAD                  ; there is time to spare, and the OS's interrupts are longer while keys are down
    sta band_lead
}
hook_await_key:
    jsr await_key
hook_key_taken:
#if !TELETEXT {
    ldx #BAND_LEAD_AT_REST          ; which leaves the game more time
    stx band_lead
#assert BAND_LEAD_AT_REST == 1
    dex
} #else {
    ldx #0
}
    stx pending_key
    rts

; Reads a line on a row that is empty.
; Out: line
read_line:
    ldx #$ff
.keep:
    inx
    lda line,x
#if LINE_LENGTH > LAST_LINE_LENGTH {
    cpx #LAST_LINE_LENGTH
    bcc .fits
    lda #0
.fits:
    tay
}
    sta last_line,x
    bne .keep
    jsr start_input_row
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
    cmp #KEY_RETURN
    beq .entered
    jsr edit_line
    jmp .key
.entered:
    ldx typed_length
    lda #0
    sta line,x
hook_line:
#if LINE_WRAPS {
    nop                             ; keeps the hook off a line that only wraps
}
    fall_into next_input_row

; Goes on to a new row. All that is above it has been read.
next_input_row:
    ldx row
    inx
    stx unread_row
    jmp new_row

; Obeys any key but RETURN.
; In: A = key
edit_line:
    cmp #KEY_CTRL_U
    beq wipe_line
    cmp #KEY_ESCAPE
    beq wipe_line
    cmp #RECALL_KEY
    beq recall_line
#if PICTURES {
    cmp #KEY_TAB
    bne .not_tab
    eor pictures_off
    sta pictures_off
    jmp show_picture
.not_tab:
}
    cmp #KEY_DELETE
    beq delete_character
    bcs editing_rts
    fall_into type_character

; Adds a character to the line, if it is no control code and there is room.
; In: A = character, below KEY_DELETE
type_character:
    cmp #" "
    bcc editing_rts
    ldx typed_length
    cpx #LINE_LENGTH
    bcs editing_rts
    sta line,x
    inc typed_length
#if LINE_WRAPS {
    jsr plot
    lda column
    cmp #WIDTH
    bcc editing_rts
    jsr next_input_row
    fall_into start_input_row
} #else {
    jmp plot
}

; Goes to the start of `row`, for typing.
; Out: A = 0
start_input_row:
    lda #INPUT_INK
    jmp start_row

; Puts the last line in place of what has been typed.
recall_line:
    jsr wipe_line
.character:
    ldx typed_length
    lda last_line,x
    beq editing_rts
    jsr type_character
    jmp .character

; Deletes all that has been typed.
wipe_line:
    jsr delete_character
    lda typed_length
    bne wipe_line
    fall_into delete_character      ; which finds none

; Deletes the last character, if there is one.
delete_character:
    lda typed_length
    beq editing_rts
    dec typed_length
#if LINE_WRAPS {
    lda column
    bne .on_this_row
    ldx row
    dex
    cpx divider_row
    beq editing_rts                 ; its row has scrolled away
    stx row
    jsr start_input_row
    lda #WIDTH
    sta column
.on_this_row:
}
    dec column
    fall_into hide_cursor

; Blanks the cell at the cursor.
; Out: Z set if that is the first of its row
hide_cursor:
    lda #" "
    fall_into plot_in_place

; Plots without moving on.
; In: A = character code
plot_in_place:
    jsr plot
    dec column
editing_rts:
    rts

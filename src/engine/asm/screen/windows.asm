; Two windows share the text rows. The view grows down from the top as far as a divider; replies scroll up to it.
; Neither takes a row that the player has not had the chance to read.

LAST_DIVIDER = ROWS - 5             ; replies keep four rows
; A reply's first scroll leaves it out of the view's reach. On a short screen its second is less, so that a
; growing view seldom has to wait for it to be read. A reply that needs a third is long, and time matters more.
REPLY_ROWS = ROWS - LAST_DIVIDER - 1
FIRST_SCROLL_STEP = SCROLL_STEP > REPLY_ROWS ? SCROLL_STEP : REPLY_ROWS

#if PAGE_BREAKS {
; Waits for a key, and then clears the replies. In the view it only starts a row.
new_page:
    jsr new_row
    lda in_view
    bne window_rts
    lda row
    sta reply_row
    jsr wait_at_divider
    lda reply_row
    sta row
    jsr start_reply_row
    fall_into clear_read_replies
}

#if PAGE_BREAKS || USES_CLEAR_SCREEN {
; Clears the replies that were there when the player last pressed a key.
clear_read_replies:
    ldx unread_row
.row:
    dex
    cpx divider_row
    beq window_rts
    jsr clear_row
    jmp .row
}

; Waits for a key, with a sign on the divider.
; Out: `row` = divider_row, Z clear
wait_at_divider:
    lda divider_row
    sta row
    fall_into page_wait

; Waits for a key, with a sign on a divider at `row`. A letter is kept for the next command,
; and until that is read no other wait holds things up.
; Out: Z clear
page_wait:
#if PICTURES {
    jsr show_picture_if_blank
}
    jsr draw_divider
    ldx #0
    lda #2
    sta column
    jsr plot_sign
hook_page_wait:
    jsr read_key
    cmp #" " + 1
    bcc .read
    sta pending_key
.read:
    lda reply_row
    sta unread_row
    fall_into draw_divider

; Moves the divider to `row`, and clears the rows that the view gives up.
; Out: Z clear
draw_divider:
    ldx divider_row
.clear:
    cpx row
    bcc .rule
    beq .rule
    jsr clear_row
    dex
    bne .clear
.rule:
    jsr draw_rule
    ldx row
    stx divider_row
    lda #WIDTH
    sta row_length,x
window_rts:
    rts

; Gives a row the length of the one that is about to be copied over it.
; In: X = the row, Y = the other   Out: Y = the greater of their lengths   Keeps: X
take_length:
    lda row_length,y
    cmp row_length,x
    ldy row_length,x
    sta row_length,x
    bcc window_rts
    tay
    rts

; Plots one of the signs, which are kept apart from the packed text, and out of the transcript.
; In: X = its offset from more_sign, which is the first
plot_sign:
    lda more_sign,x
    beq window_rts
    jsr plot
    inx
    bne plot_sign                   ; always

; Notes the length of this row, and steps to the next.
; Out: X = the next row
end_row:
    ldx row
    lda column
    sta row_length,x
    inx
    stx row
    rts

; Starts the next row of whichever window is being written, scrolling or waiting for a key if need be.
new_row:
    jsr end_row
    lda in_view
    beq new_reply_row
    cpx #LAST_DIVIDER
    bcs .overflow
    inx                             ; the divider needs a row too
    cpx unread_row
    bcc start_view_row
    jsr page_wait
    bne start_view_row
.overflow:
#if QUICK {
    ror view_is_paged
}
    jsr page_wait
    bne start_view                  ; always

#if QUICK {
; Goes to the end of one of the view's rows, to write what follows afresh.
; In: X = row
reopen_view:
    lda row
    sta reply_row
    inc in_view
    stx row
    lda row_length,x
    sta column
    rts
}

; Starts to write the view afresh. What is printed goes there until close_view.
open_view:
#if QUICK {
    lsr view_is_paged
}
    lda row
    sta reply_row
    inc in_view
    fall_into start_view

; Goes to the view's first row.
start_view:
    lda #0
    sta row
    fall_into start_view_row

; Clears `row` for the view, and goes to its start.
start_view_row:
    ldx row
    jsr clear_row
    lda #VIEW_INK
    bne start_row                   ; always

; Moves the divider to just below the view, and goes back to the replies.
close_view:
    jsr flush_word
    jsr end_row
    cpx divider_row
    beq .divided
    jsr draw_divider
.divided:
    dec in_view
    ldx reply_row
    stx row
    bne start_reply_row             ; always

; Starts a row of the replies, scrolling them if it is off the screen.
; In: X = `row`
new_reply_row:
    cpx #ROWS
    bcc start_reply_row
    stx reply_row
.rows_to_spare:
    lda unread_row
    clc
    sbc divider_row
    bne .scroll
    jsr wait_at_divider
    bne .rows_to_spare
.scroll:                            ; by several rows at once, as that costs no more than one
#if FIRST_SCROLL_STEP == SCROLL_STEP {
    cmp #SCROLL_STEP
    bcc .step
    lda #SCROLL_STEP
} #else {
    ldy #FIRST_SCROLL_STEP
    ldx unread_row
    cpx #ROWS - FIRST_SCROLL_STEP
    bne .wanted
    ldy #SCROLL_STEP
.wanted:
    sty scroll_step
    cmp scroll_step
    bcc .step
    tya
}
.step:
    sta scroll_step
    lda unread_row
    sec
    sbc scroll_step
    sta unread_row
    ldx divider_row
    bne .next_row
.move:
    jsr copy_row
.next_row:
    inx
    txa
    clc
    adc scroll_step
    cmp #ROWS
    bcc .move
    stx row
.clear:
    jsr clear_row
    inx
    cpx #ROWS
    bne .clear
    fall_into start_reply_row

; Goes to the start of `row`, for a reply.
start_reply_row:
    lda #REPLY_INK
    fall_into start_row

; The classic coding of line pictures, in whole bytes: four colours, then instructions.
;   y x                 a stroke
;   CLASSIC_MOVE y x    a move; one more than that starts a path that is drawn backward
;   CLASSIC_BRUSH + n   takes brush n, so one byte says both "fill" and the colour

; Draws a picture.
; In: record, record_end
paint_lines:
    jsr clear_picture
    txa
.take_brush:
    sta brush
#if LINES_COPY {
    cmp #COPY_SCREEN
    bne .next
    jmp copy_screen
}
.next:
    lda record
    cmp record_end
    lda record + 1
    sbc record_end + 1
    bcc .read
    rts
.read:
    jsr read_whole_byte
    cmp #CLASSIC_MOVE
    bcs .instruction
    jsr read_target
    jsr stroke
    jmp .next

.instruction:
    sbc #CLASSIC_BRUSH
    bcs .take_brush
    #assert CLASSIC_BRUSH == CLASSIC_MOVE + 2
    lsr
    ror backward
    jsr read_whole_byte
    jsr read_target
    jsr move_pen
    jmp .next

; Reads the rest of a point.
; In: A = y, and the record is at x   Out: pen_target
read_target:
    sta pen_target + 1
    jsr read_whole_byte
    sta pen_target
    rts

; Each reads the record's next byte, as a colour has one to itself.
; Out: A   Keeps: X
read_colour:
read_whole_byte:
    ldy #0
    lda (record),y
    inc record
    bne .done
    inc record + 1
.done:
    rts

; The classic coding of line pictures, in whole bytes: four colours, then instructions.
;   y x                 a stroke
;   CLASSIC_MOVE y x    a move; one more than that starts a path that is drawn backward
;   CLASSIC_BRUSH + n   takes brush n, so one byte says both "fill" and the colour

#bank code
; In: record, record_end
obey_record:
    lda record
    cmp record_end
    lda record + 1
    sbc record_end + 1
    bcs read_whole_byte.done
    jsr read_whole_byte
    cmp #CLASSIC_MOVE
    bcs .instruction
    jsr read_target
    jsr stroke
    jmp obey_record

.instruction:
    cmp #CLASSIC_BRUSH
    bcs .brush
    lsr
    ror backward
    jsr read_whole_byte
    jsr read_target
    jsr move_pen
    jmp obey_record

.brush:
    sbc #CLASSIC_BRUSH
    sta brush
#if LINES_COPY {
    cmp #COPY_SCREEN
    bne obey_record
    jmp copy_screen
} #else {
    bcs obey_record
}

; In: A = y, and the record is at x
read_target:
    sta pen_target + 1
    jsr read_whole_byte
    sta pen_target
    rts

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

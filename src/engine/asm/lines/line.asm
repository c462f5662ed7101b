; Straight lines, which set the same pixels as the Spectrum's.

line_span = stroke_scratch              ; across and down, then the lesser and the greater
line_falling = stroke_scratch + 2       ; across and down: bit 7 is set unless the coordinate grows
line_error = stroke_scratch + 4

INY_OPCODE = $c8
DEY_OPCODE = $88

#bank code
; Draws from the pen to the target, or fills from the target, as the brush says.
; Out: pen = target
stroke:
    lda brush
    cmp #FILLING
    bcc draw_line
    jsr flood_fill
    jmp move_pen

; A line leaves out its first pixel. Drawn backward it leaves out its last and rounds the other way, so it looks the
; same from either end. That lets every line be drawn from its left end.
; In: pen and target, which differ; A = brush   Out: pen = target
draw_line:
#if LINES_IN_COLOUR {
    asl
    tax
    lda brush_patterns,x
    sta pattern
}
    ldx #1
.measure:
    lda pen,x
    sec
    sbc pen_target,x
    bcs .measured
    eor #$ff
    adc #1
.measured:
    sta line_span,x
    ror line_falling,x
    dex
    bpl .measure

    ldy #.vertical - .diagonal
    ldx line_span + 1
    cpx line_span
    bcs .sorted
    ldy #.horizontal - .diagonal
    stx line_span
    sta line_span + 1
.sorted:
    sty .straight + 1

    ldx pen
    lda pen + 1
    bit line_falling
    bpl .left_end
    ldx pen_target
    lda pen_target + 1
.left_end:
    jsr locate_pixel

    lda line_falling
    eor line_falling + 1
    lsr
    and #INY_OPCODE ^ DEY_OPCODE
    eor #INY_OPCODE
    sta .vertical

    ldx line_span + 1           ; X counts the pixels
    lda line_falling
    eor backward
    asl
    txa
    php
    sbc #0
    lsr
    sta line_error
    plp
    bcs .plot

.step:
    lda line_error
    sec
    sbc line_span
    sta line_error
.straight:
    bcs .vertical               ; or .horizontal, as set above
.diagonal:
    adc line_span + 1
    sta line_error
    lsr pixel_mask
    bcc .vertical
    jsr enter_next_cell
.vertical:
    iny                         ; or DEY
    cpy #CELL_BYTES
    bcc .plot
    tya
    and #CELL_BYTES - 1
    tay
    beq .next_row
    lda #-4
.next_row:
    adc #1                      ; with C, two pages down or up
    adc cell + 1
    sta cell + 1
    bne .plot
.horizontal:
    lsr pixel_mask
    bcc .plot
    jsr enter_next_cell
.plot:
    lda pixel_mask
#if LINES_IN_COLOUR {
    and pattern
}
    ora (cell),y
    sta (cell),y
    dex
    bne .step

; Out: pen = target
move_pen:
    lda pen_target
    sta pen
    lda pen_target + 1
    sta pen + 1
    rts

; In: C set   Out: cell and pixel_mask are at the first pixel of the cell on the right   Keeps: X, Y
enter_next_cell:
    lda #LEFTMOST_PIXEL
    sta pixel_mask
    lda cell
    adc #CELL_BYTES - 1
    sta cell
    bcc .done
    inc cell + 1
.done:
    rts

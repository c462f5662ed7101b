; Straight lines, which set the same pixels as the Spectrum's.

line_span    = stroke_scratch           ; across and down, then the lesser and the greater
line_falling = stroke_scratch + 2       ; across and down: bit 7 is set unless the coordinate grows
line_error   = stroke_scratch + 4       ; inverted, so that it carries when the line is due to step sideways

INY_OPCODE = $c8
DEY_OPCODE = $88

; Draws from the pen to the target, or fills from the target, as the brush says.
stroke:
    lda brush
    cmp #FILLING
    bcc draw_line
    jmp flood_fill

; Draws a line, but for its first pixel. Drawn backward it leaves out its last and rounds the other way, so it looks the
; same from either end. That lets every line be drawn from its left end.
; In: pen and pen_target, which differ; A = brush   Out: pen = pen_target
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
    tya                         ; a level or upright line loops without the error term
    ldx line_span
    beq .set_loop
    lda #(.step - .diagonal) & $ff
.set_loop:
    clc
    adc #(.diagonal - .looped) & $ff
    sta .loop + 1

    ldx pen
    ldy pen + 1
    bit line_falling
    bpl .left_end
    ldx pen_target
    ldy pen_target + 1
.left_end:
    tya
    lsr
    lsr
    lsr
    cpx #128
    rol
    adc #>PICTURE
    sta cell + 1
    txa
    asl
    and #256 - CELL_BYTES
    sta cell
    txa
    and #3
    tax
    lda pixel_masks,x
    sta pixel_mask
    tya
    and #CELL_BYTES - 1
    tay                         ; Y is the line within the cell

    lda line_falling
    eor line_falling + 1
    lsr
    and #INY_OPCODE ^ DEY_OPCODE
    eor #INY_OPCODE
    sta .vertical

    ldx line_span + 1           ; X counts the pixels
    lda line_falling
    eor backward
    asl                         ; C: the left end is one of the line's pixels
    txa
    php
    sbc #0
    lsr
    eor #$ff
    sta line_error
    plp
    bcs .clear_carry

.step:                          ; C is clear, here and at .plot
    lda line_error
    adc line_span
    sta line_error
.straight:
    bcc .vertical               ; patched above to .vertical or .horizontal, whichever the line is nearer
.diagonal:
    sbc line_span + 1
    sta line_error
    lsr pixel_mask
    bcc .vertical
    lda #LEFTMOST_PIXEL
    sta pixel_mask
    lda cell
    adc #CELL_BYTES - 1
    sta cell
    bcc .vertical
    inc cell + 1
.vertical:
    iny                         ; patched above to DEY, for a line that climbs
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
    bne .clear_carry            ; always
.horizontal:
    lsr pixel_mask
    bcc .plot
    lda #LEFTMOST_PIXEL
    sta pixel_mask
    lda cell
    adc #CELL_BYTES - 1
    sta cell
    bcc .plot
    inc cell + 1
.clear_carry:
    clc
.plot:
    lda pixel_mask
#if LINES_IN_COLOUR {
    and pattern
}
    ora (cell),y
    sta (cell),y
    dex
.loop:
    bne .step                   ; patched above to .step, .vertical or .horizontal
.looped:
    fall_into move_pen

; Goes to the target without drawing.
; Out: pen = pen_target
move_pen:
    lda pen_target
    sta pen
    lda pen_target + 1
    sta pen + 1
    rts

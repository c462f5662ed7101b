; Straight lines, which set the same pixels as the Spectrum's.

line_span = stroke_scratch              ; across and down, then the lesser and the greater
line_rising = stroke_scratch + 2        ; across and down: bit 7 is set if the coordinate grows
line_steep = stroke_scratch + 4         ; bit 6 is set if every step goes up or down
line_error = stroke_scratch + 5

#bank code
; Draws from the pen to the target, or fills from the target, as the brush says.
stroke:
    lda brush
    cmp #FILLING
    bcc draw_line
    jsr flood_fill
    jmp move_pen

; A line leaves out its first pixel. Drawn backward it leaves out its last and rounds the other way, so that a path
; looks the same from either end.
; In: pen and target, which differ; A = brush   Out: pen = target
draw_line:
    asl
    tax
    lda brush_patterns,x
    sta pattern
    ldx pen
    lda pen + 1
    jsr locate_pixel

    ldx #1
.measure:
    lda target,x
    sec
    sbc pen,x
    bcs .measured
    eor #0xff
    adc #1
.measured:
    sta line_span,x
    ror line_rising,x
    dex
    bpl .measure

    ldx line_span + 1
    cpx line_span
    ror line_steep
    bmi .sorted
    stx line_span
    tax
.sorted:
    stx line_span + 1
    lsr line_steep
    lda backward
    asl
    txa
    sbc #0
    lsr
    sta line_error
    bit backward
    bmi .plot

.step:
    lda line_error
    sec
    sbc line_span
    bit line_steep
    bcs .straight
    adc line_span + 1
    sta line_error
    clv
    bvc .vertical
.straight:
    sta line_error
    bvc .horizontal

.vertical:                      ; V is set if this is the only step
    lda line_rising + 1
    bmi .down
    dey
    bpl .stepped
    ldy #CELL_BYTES - 1
    dec cell + 1
    dec cell + 1
    bne .stepped
.down:
    iny
    cpy #CELL_BYTES
    bne .stepped
    ldy #0
    inc cell + 1
    inc cell + 1
.stepped:
    bvs .plot

.horizontal:
    lda line_rising
    bmi .right
    asl pixel_mask
    bcc .plot
    lda #RIGHTMOST_PIXEL
    sta pixel_mask
    lda cell
    sbc #CELL_BYTES
    sta cell
    bcs .plot
    dec cell + 1
    bne .plot
.right:
    lsr pixel_mask
    bcc .plot
    jsr enter_next_cell

.plot:
    lda pixel_mask
    and pattern
    ora (cell),y
    sta (cell),y
    dex
    bne .step

; Out: pen = target
move_pen:
    lda target
    sta pen
    lda target + 1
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

; A flood fill that works a byte at a time. It paints one span of a row from right to left, and queues a seed for
; each open stretch that it passes in the rows above and below. A set of a byte's pixels is a nibble, bit 0 rightmost.
;
; The queue is a ring. If it fills, seeds are lost and nothing else is harmed: the packer sees the gap and adds more.

fill_above = stroke_scratch             ; like cell, for the rows on either side
fill_below = stroke_scratch + 2
fill_usual = stroke_scratch + 4         ; above and below: the byte that would hold nothing new
fill_done = stroke_scratch + 6          ; the brush's pattern in those rows
fill_row = stroke_scratch + 7
fill_run = stroke_scratch + 8           ; the span's pixels in the byte in hand
fill_open = stroke_scratch + 9
fill_seeds = stroke_scratch + 10
fill_seed_x = stroke_scratch + 11
fill_saved_y = stroke_scratch + 12

queue_x = FILL_QUEUE
queue_y = FILL_QUEUE + QUEUE_SEEDS
QUEUE_SEEDS = 32
ALL_FOUR = 0b1111
LEFTMOST = 0b1000

#bank code
; In: target = a pixel within the limits of fills; brush
flood_fill:
    ldx pen_target
    lda pen_target + 1
    bne .span                   ; row 0 is never filled
.finished:
    rts

.next_span:
    ldy queue_head
    cpy queue_tail
    beq .finished
    dey
    bpl .take
    ldy #QUEUE_SEEDS - 1
.take:
    sty queue_head
    ldx queue_x,y
    lda queue_y,y
.span:
    sta fill_row
    jsr locate_pixel
    lda (cell),y
    and pixel_mask
    bne .next_span

.seek_right_end:
    inx
    lsr pixel_mask
    bcc .test
    jsr enter_next_cell
.test:
    cpx #LAST_FILLED_COLUMN + 1
    beq .right_end
    lda (cell),y
    and pixel_mask
    beq .seek_right_end

.right_end:                     ; from here Y goes along the row, and three pointers hold the lines
    lda cell
    pha
    sty cell
    ldx cell + 1
    dey
    bpl .above
    ldy #CELL_BYTES - 1
    dex
    dex
.above:
    sty fill_above
    stx fill_above + 1
    ldx cell + 1
    ldy cell
    iny
    cpy #CELL_BYTES
    bne .below
    ldy #0
    inx
    inx
.below:
    sty fill_below
    stx fill_below + 1

    tya
    lsr
    lda brush
    rol
    tax
    lda brush_patterns - 2 * FILLING,x
    sta fill_done
    sta fill_usual
    sta fill_usual + 1
    txa
    eor #1
    tax
    lda brush_patterns - 2 * FILLING,x
    sta pattern

    pla
    tay
    lda pixel_mask              ; the span's last pixel is to the left of this one
    asl
    bcs .next_byte
    and #ALL_FOUR
    bne .part_byte

.left_page:
    dec cell + 1
    dec fill_above + 1
    dec fill_below + 1
    bne .try_whole_byte
.whole_byte:
    lda pattern
    sta (cell),y
.next_byte:                     ; C is set
    tya
    sbc #CELL_BYTES
    tay
    bcc .left_page
    beq .unusual_byte
.try_whole_byte:
    lda (cell),y
    bne .unusual_byte
    lda (fill_above),y
    cmp fill_usual
    bne .unusual_byte
    lda (fill_below),y
    cmp fill_usual + 1
    beq .whole_byte
.unusual_byte:
    lda #1

.part_byte:                     ; A = the pixel at which the span enters the byte
    sta fill_open
    lda (cell),y
    lsr
    lsr
    lsr
    lsr
    ora (cell),y
    ora #$ff - ALL_FOUR
    cpy #0
    beq .first_in_page
.walls_known:                   ; C is set
    sta fill_run
    sbc fill_open               ; the borrow ripples leftward through the blank pixels, and sets them
    ora fill_run
    eor fill_run
    beq .span_done
    sta fill_run
    asl
    asl
    asl
    asl
    ora fill_run
    sta fill_run                ; now with both bits of each pixel
    and pattern
    ora (cell),y
    sta (cell),y

    ldx #0
    lda (fill_above),y
    jsr queue_openings
    ldx #1
    lda (fill_below),y
    jsr queue_openings
    asl fill_run
    bcs .next_byte
.span_done:
    jmp .next_span

.first_in_page:
    tax
    lda cell + 1
    lsr
    txa
    bcs .walls_known
    ora #LEFTMOST               ; column 0 is never filled
    sec
    bcs .walls_known

; Queues the right end of each blank stretch that begins beside fill_run.
; In: A = the byte beside it, X = 0 if that is above or 1 if below   Keeps: Y
queue_openings:
    eor #$ff
    and fill_run
    bit fill_done               ; mostly it is painted already; and a chequer's own blank pixels are no opening
    beq .closed
    sta fill_open
    lsr
    lsr
    lsr
    lsr
    and fill_open
    beq .closed
    sta fill_open
    lda #0
    cmp fill_usual,x            ; sets C if a stretch runs in from the right
    sta fill_usual,x
    lda fill_open
    rol
    eor #$ff
    and fill_open
    bne .queue
.settle:
    lda fill_open
    cmp #LEFTMOST
    bcs .done
.closed:
    lda fill_done
    sta fill_usual,x
.done:
    rts

.queue:
    sta fill_seeds
    sty fill_saved_y
    lda cell + 1
    lsr
    tya
    ror
    ora #3
    sta fill_seed_x
.pixel:
    lsr fill_seeds
    bcc .passed
    txa
    asl
    adc fill_row
    sbc #0
    beq .passed
    cmp #PICTURE_HEIGHT
    beq .passed
    dec queue_tail
    bpl .store
    ldy #QUEUE_SEEDS - 1
    sty queue_tail
.store:
    ldy queue_tail
    sta queue_y,y
    lda fill_seed_x
    sta queue_x,y
.passed:
    dec fill_seed_x
    lda fill_seeds
    bne .pixel
    ldy fill_saved_y
    jmp .settle

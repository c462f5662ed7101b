; A flood fill that works a span at a time, from right to left, and paints whole bytes where it can.
;
; Each span that it paints leaves a job on the 6502's stack: look along the next row, between these two columns. Only
; where a span overhangs the one that it came from is there a job for the row behind as well. So the loop that paints
; never has to look at its neighbours.
;
; A job is three bytes: its rightmost column, the column just left of its leftmost, and its row. The row is inverted
; if the fill is going up, so that adding one goes on in either direction and negating turns back. A 0 ends the jobs.
;
; If the stack grows too deep, jobs are dropped and nothing else is harmed: the packer sees the gap and adds a fill.

job_left    = stroke_scratch            ; the column just left of the job's
job_right   = stroke_scratch + 1        ; the column just right of them
job_row     = stroke_scratch + 2
span_right  = stroke_scratch + 3
stack_floor = stroke_scratch + 4

; The last span may add three jobs to this.
FILL_STACK_BYTES = 58

; Fills the blank area round a pixel.
; In: pen_target = a blank pixel within the limits of fills; brush; C set
flood_fill:
    tsx
    txa
    sbc #FILL_STACK_BYTES
    sta stack_floor
    lda #0
    pha
    ldx pen_target              ; the first job has no width, so all of the first span overhangs it
    dex
    stx job_left
    stx job_right
    inx
    lda pen_target + 1
    sta job_row
    bne .find_pixel             ; always
.finished:
    rts

.next_job:
    pla
    beq .finished
    sta job_row
    bpl .have_row
    eor #$ff
.have_row:
    tay
    pla
    sta job_left
    pla
    tax
    inx
    stx job_right
    dex
    tya
    beq .next_job               ; row 0 is never filled
    cmp #PICTURE_HEIGHT
    beq .next_job

.find_pixel:                    ; X = column, A = row. From here Y goes along the row, a cell at a time
    tay
    lsr
    lsr
    lsr
    cpx #128
    rol
    adc #>PICTURE
    sta cell + 1
    tya
    and #CELL_BYTES - 1
    sta cell
    lsr
    lda brush
    rol
    tay
    lda brush_patterns - 2 * FILLING,y
    sta pattern
    txa
    and #3
    tay
    lda pixel_masks,y
    sta pixel_mask
    txa
    asl
    and #256 - CELL_BYTES
    tay
    lda (cell),y
    bit pixel_mask
    bne .seek_blank

.seek_wall:                     ; rightward. A holds the screen byte
    inx
    lsr pixel_mask
    bcc .test_wall
    lda #LEFTMOST_PIXEL
    sta pixel_mask
    tya
    adc #CELL_BYTES - 1
    tay
    bcc .read_right
    inc cell + 1
.read_right:
    lda (cell),y
.test_wall:
    cpx #LAST_FILLED_COLUMN + 1
    beq .seek_blank
    bit pixel_mask
    beq .seek_wall

.seek_blank:                    ; leftward, as far as the job goes
    dex
    cpx job_left
    beq .next_job
    asl pixel_mask
    bcc .test_blank
    lda #RIGHTMOST_PIXEL
    sta pixel_mask
    tya
    sbc #CELL_BYTES
    tay
    bcs .read_left
    dec cell + 1
.read_left:
    lda (cell),y
.test_blank:
    bit pixel_mask
    bne .seek_blank

    stx span_right
    tsx
    cpx stack_floor
    bcc .job_done
    lda span_right
    pha                         ; the start of the job for the next row
    tax
    lda (cell),y
.take_pixel:                    ; gather this byte's share of the span in A
    ora pixel_mask
    asl pixel_mask
    dex
    bcs .paint_part
    beq .paint_part             ; column 0 is never filled
.try_pixel:
    bit pixel_mask
    beq .take_pixel
.paint_part:                    ; C is set if the span goes on into the next byte
    eor (cell),y
    and pattern
    ora (cell),y
    sta (cell),y
    bcc .span_ended
    tya
    bne .next_byte
    dec cell + 1
    ldy #256 - CELL_BYTES
    bne .try_byte               ; always
.paint_byte:
    lda pattern
    sta (cell),y
    tya
.next_byte:
    sbc #CELL_BYTES
    tay
    beq .by_pixels              ; the first byte of a page may hold column 0
.try_byte:
    lda (cell),y
    beq .paint_byte
.by_pixels:
    lda cell + 1                ; whole bytes did not count columns, so work this one out
    lsr
    tya
    ror
    ora #3
    tax
    lda #RIGHTMOST_PIXEL
    sta pixel_mask
    lda (cell),y
    bcc .try_pixel              ; always

.span_ended:                    ; X = the column of the wall, C is clear
    txa
    pha
    lda job_row
    adc #1
    pha
    lda job_right
    cmp span_right
    bcs .right_done
    lda span_right              ; it overhangs on the right
    pha
    lda job_right
    pha
    lda #1
    sbc job_row
    pha
.right_done:
    cpx job_left
    beq .job_done
    bcc .left_overhang
    lda (cell),y
    jmp .seek_blank
.left_overhang:
    lda job_left
    pha
    txa
    pha
    lda #1
    sbc job_row
    pha
.job_done:
    jmp .next_job

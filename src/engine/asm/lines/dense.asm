; The dense coding of line pictures: four colours of three bits each, then Huffman-coded symbols, which all of a
; game's pictures share. A symbol below FIRST_CONTROL is %xxxxyyym: how long the step is across and down, and whether
; it is a move. The steps' own bits follow it. Steps count pairs of pixels unless `fine` is on.

#bank zero_page
unread_bits:    #res 1          ; from the top, and ended by a 1
code_in_use:    #res 1          ; where the code for the next symbol begins in code_limits

step_length = stroke_scratch
dense_saved_y = stroke_scratch + 1

NO_BITS_LEFT = 0b10000000

#bank code
obey_record:
    ldx #AFTER_STROKE
.choose_code:
    stx code_in_use
.next_symbol:
    ldx code_in_use
    lda code_limits,x
.longer:                        ; a canonical code: A is a symbol's number once it is below the limit for its length
    asl unread_bits
    bne .got_bit
    jsr fetch_bits
.got_bit:
    rol
    sec
    sbc code_limits,x
    inx
    cmp code_limits,x
    bcs .longer
    tay
    lda picture_symbols,y
    cmp #FIRST_CONTROL
    bcs .control

    lsr
    php
    pha
    lsr
    lsr
    lsr
    ldx #0
    jsr read_step
    pla
    and #0b111
    inx
    jsr read_step
    plp
    bcs .move
    jsr stroke
    jmp obey_record

.move:
    jsr read_flag
    ror backward
    jsr move_pen
    ldx #AFTER_MOVE
    bne .choose_code

.control:                       ; the first three add one to target's x, to its y, or to fine
    tax
    sbc #FIRST_BRUSH
    bcs .brush
    inc (pen_target - FIRST_CONTROL) & $ff,x
    bcc .next_symbol
.brush:
    sta brush
    cmp #END_OF_PICTURE
    bcc .next_symbol
#if LINES_COPY {
    beq .done
    jmp copy_screen
}
.done:
    rts

; Moves the target along one axis.
; In: X = 0 for across or 1 for down; A = one more than the bits in half the step, or 0 to go to an edge   Keeps: X
read_step:
    tay
    beq .to_edge
    dey
    tya
    beq .pairs
    dey
    lda #1                      ; the leading 1 is not stored
    jsr read_bits
.pairs:
    tay
    lda fine
    lsr
    tya
    bcc .pixels
    jsr read_flag
.pixels:
    rol
    beq .done
    sta step_length
    adc pen_target,x            ; nor is the sign, if only one way stays in the picture
    bcs .back
    tay
    cmp #PICTURE_HEIGHT
    bcc .fits
    cpx #1
    bcs .back
.fits:
    lda pen_target,x
    cmp step_length
    bcc .store
    jsr read_flag
    bcc .store
.back:
    lda pen_target,x
    sbc step_length
    tay
.store:
    sty pen_target,x
.done:
    rts
.to_edge:
    jsr read_flag
    bcc .store
    ldy .far_edges,x
    bcs .store
.far_edges:
    #d8 RIGHT_EDGE, PICTURE_HEIGHT - 1

#if LINES_COPY {
; Out: A   Keeps: X
read_whole_byte:
    ldy #8
    bne read_bits
}

; Out: A   Keeps: X
read_colour:
    lda #0
    ldy #3 - 1
shift_in_bit:
    asl unread_bits
    bne .got_bit
    jsr fetch_bits
.got_bit:
    rol

; Shifts bits into the bottom of A.
; In: A, Y = how many   Out: A   Keeps: X
read_bits:
    dey
    bpl shift_in_bit
    rts

; Out: C   Keeps: A, X, Y
read_flag:
    asl unread_bits
    bne fetch_bits.kept

; In: C set, as unread_bits has run out   Out: C = the next bit   Keeps: A, X, Y
fetch_bits:
    pha
    sty dense_saved_y
    ldy #0
    lda (record),y
    rol
    sta unread_bits
    inc record
    bne .done
    inc record + 1
.done:
    ldy dense_saved_y
    pla
.kept:
    rts

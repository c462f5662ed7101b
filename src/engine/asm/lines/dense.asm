; The dense coding of line pictures: the colours, then symbols in three Huffman codes, for moves, lines and fills.
; A symbol below FIRST_CONTROL is %xxxxyyye: the classes of a step across and down, and whether it ends a path. The
; steps' own bits follow it. docs/pictures.md has the format.

step_length   = stroke_scratch
dense_saved_y = stroke_scratch + 1

NO_BITS_LEFT = 0b10000000

; Draws a picture.
; In: record
paint_lines:
    lda #NO_BITS_LEFT
    sta unread_bits
    jsr clear_picture
    stx brush
#if !ALWAYS_FINE {
    stx fine
}
    stx pen_target
    lda #HOME_ROW
    sta pen_target + 1
    fall_into next_path

; Draws the rest of the picture, from the move that starts a path.
next_path:
    ldx #MOVE_CODE
    fall_into choose_code

; The same, from a symbol in any code.
; In: X = that code
choose_code:
    stx code_in_use
    fall_into next_symbol

; The same, from a symbol in code_in_use.
next_symbol:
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
    bcs obey_control

    pha
    lsr
    lsr
    lsr
    lsr
    ldx #0
    jsr read_step
    pla
    lsr
    php                         ; C: the path ends here
    and #0b111
    inx
    jsr read_step
    #assert MOVE_CODE == 0
    lda code_in_use
    beq .move
    jsr stroke
    plp
    bcc next_symbol
    bcs next_path               ; always

.move:
    plp
    jsr read_flag
    ror backward
    jsr move_pen
    ldx #LINE_CODE
    bne choose_code             ; always

; Obeys a symbol that is not a step, and draws the rest of the picture.
; In: A = the symbol, C set
#if ALWAYS_FINE {
obey_control:
    sbc #FIRST_BRUSH
    fall_into take_brush
} #else {
obey_control:
    tax                         ; the first three add one to the target's x, to its y, or to `fine`
    sbc #FIRST_BRUSH
    bcs take_brush
    inc (pen_target - FIRST_CONTROL) & $ff,x
    bcc next_symbol             ; always
}

; The same for a brush, which may also end the picture.
; In: A = brush
take_brush:
    sta brush
#if LINES_IN_COLOUR {
    cmp #FILLING
    bcc next_symbol
}
    ldx #FILL_CODE
    cmp #END_OF_PICTURE
    bcc choose_code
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
    lda #0
    dey
    beq .pairs_read
    sec                         ; the leading 1 is not stored
.shift_in:
    rol
    dey
    beq .pairs_read
    asl unread_bits
    bne .shift_in
    jsr fetch_bits
    bne .shift_in               ; always
.pairs_read:
#if ALWAYS_FINE {
    asl unread_bits
    bne .odd_pixel
    jsr fetch_bits
} #else {
    tay
    lda fine
    lsr
    tya
    bcc .odd_pixel
    jsr read_flag
}
.odd_pixel:
    rol
    beq .done
    sta step_length
    adc pen_target,x            ; there is no sign if only one way stays in the picture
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
    asl unread_bits
    bne .signed
    jsr fetch_bits
.signed:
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
    bcs .store                  ; always
.far_edges:
    #d8 RIGHT_EDGE, PICTURE_HEIGHT - 1

#if LINES_COPY {
; Reads eight bits.
; Out: A   Keeps: X
read_whole_byte:
    lda #1
    bne read_bits               ; always
}

; Reads one of the picture's colours.
; Out: A   Keeps: X
read_colour:
    lda #$100 >> COLOUR_BITS
    fall_into read_bits

; Shifts bits into A until its 1 falls out.
; In and out: A   Keeps: X, Y
read_bits:
    jsr read_flag
    rol
    bcc read_bits
    rts

; Reads one bit.
; Out: C = the next bit   Keeps: A, X, Y
read_flag:
    asl unread_bits
    bne bit_rts
    fall_into fetch_bits

; Takes the record's next byte.
; In: C set, as unread_bits has run out   Out: C = the next bit, Z set by A   Keeps: A, X, Y
fetch_bits:
    pha
    sty dense_saved_y
    ldy #0
    lda (record),y
    rol
    sta unread_bits
    inc record
    bne .counted
    inc record + 1
.counted:
    ldy dense_saved_y
    pla
bit_rts:
    rts

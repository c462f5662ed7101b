; Paints a four-colour bitmap. A whole picture is unpacked behind black and then shown at once; an overlay goes
; straight on top of it.

NIBBLE = $0f

; Draws a picture or an overlay.
; In: record
paint_bitmap:
    ldx #0
    stx nibble_waiting
    sec
    jsr refill_bits
    bcs .whole
    jmp unpack
.whole:
    jsr hide_picture
    jsr await_colours
    ldx #0
    ldy #SCHEME_FIELDS
.read_field:
    lda #FIELD_OF_3
    jsr read_field
    pha
    dey
    bne .read_field
    jsr unpack
    sei                             ; so that no field shows half of the new colours
    ldx #SCHEME_FIELDS
.set_field:
    pla
#if !COLOUR_CHANGES {
    cpx #PALETTE_SIZE + 1
    bcs .unused
}
    sta picture_colours - 1,x
.unused:
    dex
    bne .set_field
    cli
    rts

; Reads how far back a copy starts. Two bits say whether that is one or two lines up, up to four columns left, any
; column of the last four rows, or anywhere.
read_distance:
    stx copy_distance + 1
    asl bit_buffer
    bne .near_or_far
    jsr refill_bits
.near_or_far:
    bcs .far
    jsr read_bit
    bcs .just_left
    txa
    jsr read_bit
    rol
    sta copy_distance
    rts
.just_left:
    lda #FIELD_OF_2
    jsr read_field
    bcs .columns                    ; always
.far:
    jsr read_bit
    bcs .anywhere
    jsr read_byte
.columns:
    asl
    rol copy_distance + 1
    asl
    rol copy_distance + 1
    asl
    rol copy_distance + 1
    ora #CELL_LINES - 1
    sta copy_distance
    rts
.anywhere:
    lda #ADDRESS_HIGH_FIELD
    jsr read_field
    sta copy_distance + 1
    jsr read_byte
    sta copy_distance
    rts

; Writes a run of literals. Three bits say whether they are whole bytes, or which pair of logical colours they hold.
; With a pair, a byte takes four bits.
unpack_literals:
    lda #FIELD_OF_3
    jsr read_field
    tax
    bne .pair
.whole_byte:
    jsr read_byte
    sta (unpack_to),y
    iny
    cpy unpack_length
    bne .whole_byte
    rts

.pair:
    lda pair_differences - 1,x
    sta .difference + 1
    lda pair_papers - 1,x
    sta .paper + 1
    ldx #0
.nibble:
    lda two_nibbles
    and #NIBBLE
    lsr nibble_waiting
    bcs .spread
    inc nibble_waiting
    jsr read_byte
    sta two_nibbles
    lsr
    lsr
    lsr
    lsr
.spread:                            ; a pixel's two bits lie four apart
    sta four_pixels
    asl
    asl
    asl
    asl
    ora four_pixels
.difference:
    and #PATCHED_BYTE               ; patched by .pair: the bits in which the two colours differ
.paper:
    eor #PATCHED_BYTE               ; patched by .pair: a byte of the first colour
    sta (unpack_to),y
    iny
    cpy unpack_length
    bne .nibble
    rts

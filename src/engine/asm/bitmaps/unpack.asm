; Unpacks a bitmap or mosaic record straight on to the screen, which is also where copies come from.
; src/codec/picture/packing gives the format. X stays 0 throughout. The painter supplies ROW_BYTES and two routines:
;   read_distance     Out: copy_distance
;   unpack_literals   In: Y = 0, unpack_length   Out: that many bytes at unpack_to, and their number in Y

; read_field shifts bits into one of these until its 1 falls out.
FIELD_OF_1 = $100 >> 1
FIELD_OF_2 = $100 >> 2
FIELD_OF_3 = $100 >> 3
FIELD_OF_4 = $100 >> 4
FIELD_OF_6 = $100 >> 6
ADDRESS_HIGH_FIELD = $100 >> (ADDRESS_BITS - 8)

; Draws the area that a record covers, row by row.
; In: record, read as far as its area; bit_buffer; X = 0
unpack:
    lda #ADDRESS_HIGH_FIELD
    jsr read_field
    adc #(PICTURE >> 8) - 1         ; C is set
    sta unpack_end + 1
    jsr read_byte
    sta unpack_end
    lda #ADDRESS_HIGH_FIELD
    jsr read_field
    sta unpack_width + 1
    jsr read_byte
    sta unpack_width
    lda #$100 >> ROW_COUNT_BITS
    jsr read_field
    sta unpack_rows
.row:
    sec
    lda unpack_end
    sbc unpack_width
    sta unpack_to
    lda unpack_end + 1
    sbc unpack_width + 1
    sta unpack_to + 1
.after_copy:
    asl bit_buffer
    bne .copy_or_literals
    jsr refill_bits
.copy_or_literals:
    bcs .new_distance
.literals:
    jsr read_gamma
    sta unpack_length
    ldy #0
    jsr unpack_literals
    jsr unpack_advance
    beq .row_done
    jsr read_bit
    bcs .new_distance
    jsr read_bit
    bcc .literals
    jsr read_gamma
    bcc .copy                       ; always

.new_distance:
    jsr read_distance
    jsr read_gamma
    adc #1
.copy:
    sta unpack_length
    lda unpack_to
    sbc copy_distance               ; C is clear, which takes off the other 1
    sta copy_from
    lda unpack_to + 1
    sbc copy_distance + 1
    sta copy_from + 1
    ldy #0
    lda unpack_length
    lsr
    bcs .odd_byte
.two_bytes:
    lda (copy_from),y
    sta (unpack_to),y
    iny
.odd_byte:
    lda (copy_from),y
    sta (unpack_to),y
    iny
    cpy unpack_length
    bne .two_bytes
    jsr unpack_advance
    bne .after_copy

.row_done:
    clc
    lda unpack_end
    adc #<ROW_BYTES
    sta unpack_end
    lda unpack_end + 1
    adc #>ROW_BYTES
    sta unpack_end + 1
    dec unpack_rows
    bne .row
    rts

; Moves unpack_to past what has been written.
; In: Y = how many bytes   Out: Z set at the end of the row
unpack_advance:
    tya
    clc
    adc unpack_to
    sta unpack_to
    bcc .compare
    inc unpack_to + 1
.compare:
    cmp unpack_end
    bne unpack_rts
    lda unpack_to + 1
    cmp unpack_end + 1
unpack_rts:
    rts

; Reads a length in Elias's gamma code.
; Out: A = 1 to 255, C clear   Keeps: Y
read_gamma:
    lda #1
.more:
    asl bit_buffer
    bne .flag
    jsr refill_bits
.flag:
    bcc unpack_rts
    asl bit_buffer
    bne .digit
    jsr refill_bits
.digit:
    rol
    bcc .more                       ; always

; Reads a few bits.
; In: A = one of FIELD_OF_n   Out: A = the next n bits, C set   Keeps: Y
read_field:
    asl bit_buffer
    bne .bit
    jsr refill_bits
.bit:
    rol
    bcc read_field
    rts

; Reads one bit.
; Out: C = the next bit   Keeps: A, Y
read_bit:
    asl bit_buffer
    bne record_rts
    fall_into refill_bits

; Takes the record's next byte of bits.
; In: C set, as it is when the buffer's last 1 has fallen out   Out: C = the next bit   Keeps: A, Y
refill_bits:
    pha
    lda (record,x)
    rol
    sta bit_buffer
    pla
    inc record
    beq next_record_page
    rts

; Reads the record's next whole byte, apart from the bits in hand.
; Out: A   Keeps: Y, C
read_byte:
    lda (record,x)
    inc record
    bne record_rts
    fall_into next_record_page

; Carries into the high byte of `record`.
; Keeps: A, Y, C
next_record_page:
    inc record + 1
record_rts:
    rts

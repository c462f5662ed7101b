; Unpacks a record of any bytes, such as a program. src/codec/program.rs gives the format.

; Unpacks a record to the address that it gives.
; In: A and X = the low and high bytes of the record's address
unpack_bytes:
    sta record
    stx record + 1
    ldx #0
    lda #FIELD_OF_1                 ; no bits yet
    sta bit_buffer
    jmp unpack

; Reads how far back a copy starts. Two bits choose a row of class_fields. The first class has a short low byte, and
; the others a whole one, after any bits of the high byte.
read_distance:
    stx copy_distance + 1
    lda #FIELD_OF_2
    jsr read_field
    tay
    lda class_fields,y
    beq .low_byte
    jsr read_field
    cpy #0
    beq .done
    sta copy_distance + 1
.low_byte:
    jsr read_byte
.done:
    sta copy_distance
    rts

; Writes a run of literals, which are whole bytes.
unpack_literals:
    lda (record),y
    sta (unpack_to),y
    iny
    cpy unpack_length
    bne unpack_literals
    tya
    clc
    adc record
    sta record
    bcc .done
    inc record + 1
.done:
    rts

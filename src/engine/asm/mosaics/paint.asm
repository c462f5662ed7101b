; Paints a picture, or an overlay, in MODE 7 mosaics.

MOSAIC_SIXTH_BIT = %00100000        ; this belongs one place higher, as bit 5 is set in every mosaic

; Draws a picture or an overlay.
; In: record
paint_mosaics:
    ldx #0
    lda #FIELD_OF_1                 ; no bits yet
    sta bit_buffer
    jmp unpack

; Reads how far back a copy starts. Two bits choose a row of class_fields and class_bases, and only the last row's
; distances are longer than a byte.
read_distance:
    stx copy_distance + 1
    lda #FIELD_OF_2
    jsr read_field
    tay
    lda class_fields,y
    jsr read_field
    cpy #LAST_CLASS
    bcc .short
    sta copy_distance + 1
    jsr read_byte
    clc
.short:
    adc class_bases,y
    sta copy_distance
    rts

; Writes a run of literals. Each is 0 and four bits for one of the common codes, or 1 and the six bits of any mosaic.
unpack_literals:
    jsr read_bit
    bcs .mosaic
    lda #FIELD_OF_4
    jsr read_field
    tax
    lda common_codes,x
    ldx #0
    beq .store                      ; always
.mosaic:
    lda #FIELD_OF_6
    jsr read_field
    cmp #MOSAIC_SIXTH_BIT
    bcc .placed
    adc #MOSAIC_SIXTH_BIT - 1       ; C is set
.placed:
    ora #BLANK_MOSAIC
.store:
    sta (unpack_to),y
    iny
    cpy unpack_length
    bne unpack_literals
    rts

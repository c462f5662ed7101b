; Draws a line picture. The record's coding supplies read_colour and obey_record; lines and fills are drawn here.
;
; Logical colour 0 is the background and 3 the lines. All lines come before all fills, so a fill need only look for
; pixels that are still 0.

#bank zero_page
pen:            #res 2          ; x, y
pen_target:     #res 2          ; x, y: where the next stroke ends
fine:           #res 1          ; dense coding: bit 0 is set while steps are single pixels
backward:       #res 1          ; bit 7 is set while the path is drawn from its far end
brush:          #res 1          ; below FILLING, strokes are lines in that brush; from there on, fills
queue_head:     #res 1          ; the same as queue_tail between fills
queue_tail:     #res 1
ZEROED_BYTES = 9                ; all of the above
cell:           #res 2          ; with Y, the screen byte in hand
pixel_mask:     #res 1          ; both bits of one pixel in that byte
pattern:        #res 1          ; a byte's worth of the brush
stroke_scratch: #res 13         ; each routine names its own

PICTURE_END = PICTURE + PICTURE_HEIGHT * 64
STORE_BYTES = 3                 ; in an instruction STA address,Y
LEFTMOST_PIXEL = 0b10001000
RIGHTMOST_PIXEL = 0b00010001
CELL_BYTES = 8                  ; four pixels across and eight lines down; a row of cells is two pages

#bank code
#assert PICTURE % 512 == 0      ; bit 0 of a page number tells which half of the picture it lies in

; In: record
paint_lines:
#if LINES_DENSE {
    lda #NO_BITS_LEFT
    sta unread_bits
}
    jsr read_colour             ; the old picture vanishes at once, under the new background
    ldx #3
.blank:
    sta picture_colours,x
    dex
    bpl .blank
    jsr await_colours

    ldy #0
    ldx #ZEROED_BYTES
.reset:
    sty pen - 1,x
    dex
    bne .reset

    lda #>PICTURE_END
    sec
.four_pages:
    ldx #3 * STORE_BYTES
.aim:
    sbc #1
    sta .clear + 2,x
    dex
    dex
    dex
    bpl .aim
    tax
    tya
.clear:
    sta PICTURE,y               ; each page is set just above
    sta PICTURE,y
    sta PICTURE,y
    sta PICTURE,y
    iny
    bne .clear
    txa
    cmp #>PICTURE
    bne .four_pages

    ldx #3
.colour:
    jsr read_colour
    sta picture_colours,x
    dex
    bne .colour
    jmp obey_record

#if LINES_COPY {
; Copies the rest of the record to the screen, for a picture that is too intricate to store as strokes.
copy_screen:
    lda #0
    sta cell
    ldx #>PICTURE
.page:
    stx cell + 1
.byte:
    jsr read_whole_byte
    ldy #0
    sta (cell),y
    inc cell
    bne .byte
    inx
    cpx #>PICTURE_END
    bne .page
    rts
}

; Finds a pixel.
; In: X = x, A = y   Out: cell, Y = line within the cell, pixel_mask   Keeps: X
locate_pixel:
    pha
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
    tay
    lda .masks,y
    sta pixel_mask
    pla
    and #CELL_BYTES - 1
    tay
    rts
.masks:
    #d8 LEFTMOST_PIXEL, LEFTMOST_PIXEL >> 1, LEFTMOST_PIXEL >> 2, RIGHTMOST_PIXEL

; Readies the screen for a line picture. The record's coding supplies paint_lines, read_colour and read_whole_byte.
;
; Logical colour 0 is the background and 3 the lines. All lines come before all fills, so a fill need only look for
; pixels that are still 0.

PICTURE_END     = PICTURE + PICTURE_HEIGHT * 64
LEFTMOST_PIXEL  = 0b10001000
RIGHTMOST_PIXEL = 0b00010001
CELL_BYTES      = 8             ; four pixels across and eight lines down; a row of cells is two pages
PAGES_AT_ONCE   = 8
STORE_BYTES     = 3             ; in an instruction STA address,Y
OPPOSITE        = 0b111         ; flips a colour's red, green and blue

#assert PICTURE % 512 == 0      ; bit 0 of a page number tells which half of the picture it lies in

; Reads a record's colours, and clears the picture to its background.
;
; The palette changes once a field, at most 13 ms before the beam leaves the picture, and clearing takes 17. So with
; no wait for it, the old picture is never seen in the new colours, nor the new one in the old.
; In: record   Out: X = 0
clear_picture:
    jsr read_colour
    ldx #3
.blank:
    sta picture_colours,x
    dex
    bpl .blank

    ldy #0
    lda #>PICTURE_END
    sec
.next_pages:
    ldx #(PAGES_AT_ONCE - 1) * STORE_BYTES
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
    sta PICTURE,y               ; .aim patches the high byte of each
    sta PICTURE,y
    sta PICTURE,y
    sta PICTURE,y
    sta PICTURE,y
    sta PICTURE,y
    sta PICTURE,y
    sta PICTURE,y
    iny
    bne .clear
    txa
    cmp #>PICTURE
    bne .next_pages

    ldx #3
#if INK_IS_OPPOSITE {
    lda picture_colours
    eor #OPPOSITE
    bpl .set_colour             ; always
}
.colour:
    jsr read_colour
.set_colour:
    sta picture_colours,x
    dex
    bne .colour
    rts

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

; By the low two bits of x.
pixel_masks:
    #d8 LEFTMOST_PIXEL, LEFTMOST_PIXEL >> 1, LEFTMOST_PIXEL >> 2, RIGHTMOST_PIXEL

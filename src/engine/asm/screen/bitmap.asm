; Text on the one-bit part of the split screen: 64 cells of 8 bytes to a row. Paper is 1 and ink is 0,
; so that the gap above the text can change colour unseen (see split.asm).

VIEW_INK  = 0                       ; there is only one
RULE_INK  = 0
REPLY_INK = 0
INPUT_INK = 0
RULE      = "-"
CURSOR    = "_"
PAPER     = $ff

#ruledef {
    ink {colour: u8} => 0`0         ; so choosing it takes no code
}

; The font is eight tables, one for each line of a glyph.
GLYPH_COUNT = GLYPH_END - FIRST_GLYPH
glyphs      = font - FIRST_GLYPH

#bank zero_page
cell_page: #res 2                   ; its low byte stays 0
kept_x:    #res 1

#bank code
; Goes to the start of `row`.
; Out: A = 0
start_row:
    lda #0
    sta column
    sta last_letter
    rts

; In: A = character code   Keeps: X
plot:
    stx kept_x
    tax
    lda column
    inc column
    asl
    asl
    asl
    tay
    lda row
    rol
    adc #>TEXT
    sta cell_page + 1
#if SHADOW {
    lda glyphs + 7 * GLYPH_COUNT,x  ; the font is hidden while the screen is paged in
    pha
    lda glyphs + 6 * GLYPH_COUNT,x
    pha
    lda glyphs + 5 * GLYPH_COUNT,x
    pha
    lda glyphs + 4 * GLYPH_COUNT,x
    pha
    lda glyphs + 3 * GLYPH_COUNT,x
    pha
    lda glyphs + 2 * GLYPH_COUNT,x
    pha
    lda glyphs + 1 * GLYPH_COUNT,x
    pha
    lda glyphs,x
    pha
    jsr swap_shadow
    ldx #8
.line:
    pla
    sta (cell_page),y
    iny
    dex
    bne .line
} #else {
    lda glyphs,x
    sta (cell_page),y
    iny
    lda glyphs + 1 * GLYPH_COUNT,x
    sta (cell_page),y
    iny
    lda glyphs + 2 * GLYPH_COUNT,x
    sta (cell_page),y
    iny
    lda glyphs + 3 * GLYPH_COUNT,x
    sta (cell_page),y
    iny
    lda glyphs + 4 * GLYPH_COUNT,x
    sta (cell_page),y
    iny
    lda glyphs + 5 * GLYPH_COUNT,x
    sta (cell_page),y
    iny
    lda glyphs + 6 * GLYPH_COUNT,x
    sta (cell_page),y
    iny
    lda glyphs + 7 * GLYPH_COUNT,x
    sta (cell_page),y
}
leave_screen:
    ldx kept_x
#if SHADOW {
; Pages the screen in, or out again.   Keeps: X, Y
swap_shadow:
    lda ACCCON
    eor #PAGE_SHADOW
    sta ACCCON
}
    rts

; In: A = the row to copy, X = the row that it replaces   Keeps: X
copy_row:
    tay
    asl
    adc #>TEXT
    sta source + 1
    jsr take_length
    jsr aim_at_row
    bcc leave_screen
    sty source
.half_cell:
    lda (source),y
    sta (cell_page),y
    iny
    lda (source),y
    sta (cell_page),y
    iny
    lda (source),y
    sta (cell_page),y
    iny
    lda (source),y
    sta (cell_page),y
    iny
    beq .second_page
    dex
    bne .half_cell
    beq leave_screen
.second_page:
    inc source + 1
    inc cell_page + 1
    dex
    bne .half_cell
    beq leave_screen

; In: X = row   Keeps: X
clear_row:
    ldy row_length,x
    lda #0
    sta row_length,x
    tya
    jsr aim_at_row
    bcc leave_screen
    lda #PAPER
.half_cell:
    sta (cell_page),y
    iny
    sta (cell_page),y
    iny
    sta (cell_page),y
    iny
    sta (cell_page),y
    iny
    beq .second_page
    dex
    bne .half_cell
    beq leave_screen
.second_page:
    inc cell_page + 1
    dex
    bne .half_cell
    beq leave_screen

; In: X = row, A = cells   Out: cell_page, Y = 0, X = twice the cells, C clear if there are none
aim_at_row:
    stx kept_x
    tay
    txa
    asl
    adc #>TEXT
    sta cell_page + 1
#if SHADOW {
    jsr swap_shadow
}
    tya
    asl
    tax
    cpy #1
    ldy #0
    rts

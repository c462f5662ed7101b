; Text on the one-bit part of the split screen: 64 cells of 8 bytes to a row. Paper is 1 and ink is 0,
; so that the gap above the text can change colour unseen (see split.asm).

VIEW_INK  = 0                       ; there is only one
RULE_INK  = 0
REPLY_INK = 0
INPUT_INK = 0
RULE      = "-"
DASH      = 0b00000011              ; one line of a cell of the rule
CURSOR    = "_"
PAPER     = $ff

#ruledef {
    ink {colour: u8} => 0`0         ; so choosing it takes no code
}

; The font is eight tables, one for each line of a glyph.
GLYPH_COUNT = GLYPH_END - FIRST_GLYPH
#if SHADOW {
glyphs = FONT_COPY - FIRST_GLYPH    ; the font itself is hidden while the screen is paged in
} #else {
glyphs = font - FIRST_GLYPH
}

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
    jsr swap_shadow
}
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
    txa
    asl
    tax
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
    bne .same_page
    inc source + 1
    inc cell_page + 1
.same_page:
    dex
    bne .half_cell
    beq leave_screen

; Fills `row` with a rule.
draw_rule:
    ldx row
    ldy #WIDTH
    lda #DASH
    bne clear_row.fill

; In: X = row   Keeps: X
clear_row:
    ldy row_length,x
    lda #PAPER
.fill:                              ; In: Y = cells, A = the middle line of each
    sta .middle + 1
    lda #0
    sta row_length,x
    tya
    jsr aim_at_row
    bcc leave_screen
.page:
    lda cell_page + 1
    sta .middle + 4
    ldy #7 * 3
.aim:                               ; each of the stores below
    sta .lines - 1,y
    dey
    dey
    dey
    bne .aim
    clc
.cell:
    lda #PAPER
.lines:
    sta $ff00,y
    sta $ff01,y
    sta $ff02,y
    sta $ff04,y
    sta $ff05,y
    sta $ff06,y
    sta $ff07,y
.middle:
    lda #PAPER
    sta $ff03,y
    tya
    adc #8
    tay
    dex
    beq .done
    bcc .cell
    inc cell_page + 1
    bcs .page
.done:
    jmp leave_screen

; In: X = row, A = cells   Out: cell_page, Y = 0, X = cells, C clear if there are none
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
    tax
    cpy #1
    ldy #0
    rts

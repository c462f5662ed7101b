; Text on the one-bit part of the split screen: 64 cells of 8 bytes to a row. Paper is 1 and ink is 0,
; so that the gap above the text can change colour unseen (see split.asm).

; The split's interrupts colour the rows, and start_row has only to tell them which is being typed.
INPUT_INK = 0
VIEW_INK  = BELOW_TEXT
RULE_INK  = BELOW_TEXT
REPLY_INK = BELOW_TEXT

RULE       = " "                    ; what fills out the verb bar
CURSOR     = "_"
plot_mask  = plot.mask + 1
PAPER      = $ff                    ; a line of a cell
SOLID_LINE = $00
PATCHED_PAGE = PATCHED_BYTE * 256

; Goes to the start of `row`.
; In: A = ink   Out: A = 0
start_row:
    tay
    bne .chosen
    lda row
.chosen:
    sta typed_row
    lda #0
    sta column
    sta last_letter
    rts

; Puts a character at `column`, and moves on. A glyph is eight bytes, from its top line down.
; In: A = character code   Keeps: X
plot:
    tay
    asl
    asl
    asl
    sta glyph
    tya
    lsr
    lsr
    lsr
    lsr
    lsr
#if OWN_GLYPH_COUNT > 0 && !SHADOW {
    cpy #OWN_GLYPH_END
    bcs .font
    tay
    lda glyph
    adc #<(own_glyphs - 8 * FIRST_OWN_GLYPH)
    sta glyph
    tya
    adc #>(own_glyphs - 8 * FIRST_OWN_GLYPH)
    bne .found
}
.font:
    clc
.font_page:
    adc #PATCHED_BYTE               ; patched by find_font: the page in which the font would have code 0
.found:
    sta glyph + 1
    lda column
    inc column
    asl
    asl
    asl
    sta text_cell
    lda row
    rol
    adc #>TEXT
    sta text_cell + 1
#if SHADOW {
    jsr swap_shadow
}
    ldy #7
.line:
    lda (glyph),y
.mask:
    eor #PAPER                      ; plot_in_bar patches plot_mask to 0, to invert the verb bar's choice
    sta (text_cell),y
    dey
    bpl .line
#if SHADOW {
    fall_into swap_shadow

; Pages the screen in, or out again.
; Keeps: X, Y
swap_shadow:
    lda ACCCON
    eor #PAGE_SHADOW
    sta ACCCON
}
    rts

; Copies one row over another.
; In: A = the row to copy, X = the row that it replaces   Keeps: X
copy_row:
    tay
    asl
    adc #>TEXT
    sta source + 1
    jsr take_length
    jsr enter_row
    bcc leave_row
    sty source
    txa
    asl
#if QUICK {
    tax
.half_cell:
    lda (source),y
    sta (text_cell),y
    iny
    lda (source),y
    sta (text_cell),y
    iny
    lda (source),y
    sta (text_cell),y
    iny
    lda (source),y
    sta (text_cell),y
    iny
    bne .same_page
    inc source + 1
    inc text_cell + 1
.same_page:
    dex
    bne .half_cell
} #else {
    asl
    tax
.quarter_cell:
    lda (source),y
    sta (text_cell),y
    iny
    lda (source),y
    sta (text_cell),y
    iny
    bne .same_page
    inc source + 1
    inc text_cell + 1
.same_page:
    dex
    bne .quarter_cell
}
    beq leave_row                   ; always

; Fills `row` with a rule.
draw_rule:
    ldx row
    ldy #WIDTH
    lda #SOLID_LINE
    beq blank_cells                 ; always

; Blanks a row.
; In: X = row   Keeps: X
clear_row:
    ldy row_length,x
    lda #PAPER
    fall_into blank_cells

; Blanks the start of a row, but for one line, and notes that the row is empty.
; In: X = row, Y = cells, A = that line of each   Keeps: X
#if QUICK {
blank_cells:
    sta .line + 1
    lda #0
    sta row_length,x
    jsr enter_row
    bcc leave_row
.page:
    lda text_cell + 1
    sta .line_store + 2
    ldy #7 * 3
.aim:
    sta .stores - 1,y
    dey
    dey
    dey
    bne .aim
    clc
.cell:
    lda #PAPER
.stores:                            ; .aim patches the high byte of each address
    sta PATCHED_PAGE + 0,y
    sta PATCHED_PAGE + 1,y
    sta PATCHED_PAGE + 2,y
    sta PATCHED_PAGE + 3,y
    sta PATCHED_PAGE + 5,y
    sta PATCHED_PAGE + 6,y
    sta PATCHED_PAGE + 7,y
.line:
    lda #PATCHED_BYTE               ; patched on entry, from A
.line_store:
    sta PATCHED_PAGE + 4,y          ; .page patches the high byte
    tya
    adc #8
    tay
    dex
    beq leave_row
    bcc .cell
    inc text_cell + 1
    bcs .page                       ; always
} #else {
blank_cells:
    sta scratch
    lda #0
    sta row_length,x
    jsr enter_row
    bcc leave_row
    lda #PAPER
.cell:
    sta (text_cell),y
    iny
    sta (text_cell),y
    iny
    sta (text_cell),y
    iny
    sta (text_cell),y
    iny
    lda scratch
    sta (text_cell),y
    iny
    lda #PAPER
    sta (text_cell),y
    iny
    sta (text_cell),y
    iny
    sta (text_cell),y
    iny
    bne .same_page
    inc text_cell + 1
.same_page:
    dex
    bne .cell
    fall_into leave_row
}

; Undoes enter_row.
; Out: X = the row
leave_row:
    ldx kept_x
#if SHADOW {
    jmp swap_shadow
} #else {
    rts
}

; Gets ready to write a row, and pages a shadow screen in.
; In: X = row, Y = cells   Out: text_cell, Y = 0, X = cells, C clear if there are none
enter_row:
    stx kept_x
    txa
    asl
    adc #>TEXT
    sta text_cell + 1
#if SHADOW {
    jsr swap_shadow
}
    tya
    tax
    cpy #1
    ldy #0
    sty text_cell
    rts

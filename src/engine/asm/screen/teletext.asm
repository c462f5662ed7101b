; Text in MODE 7, written straight to the screen. Each row starts with its colour.

RULE_INK  = 130                     ; green
RULE      = $e0                     ; bit 7 is not shown, and keeps these two clear of the respelling
CURSOR    = $ff

; Goes to the start of `row`.
; In: A = ink   Out: A = 0
start_row:
    pha
    lda row
    jsr find_row
    sta row_start
    sty row_start + 1
    pla
    ldy #0
    sta (row_start),y
    tya
    sta column
    sta last_letter
    rts

; Puts a character at `column`, and moves on.
; In: A = character code   Keeps: X
plot:
#if RESPELLS {
    ldy #RESPELT_COUNT              ; MODE 7 moves some of ASCII, and lacks some
.respell:
    cmp respelt_from - 1,y
    beq .respelt
    dey
    bne .respell
} #else {
    cmp #"#"
    bne .store
    lda #TELETEXT_HASH
}
.store:
    inc column
    ldy column
    sta (row_start),y
    rts
#if RESPELLS {
.respelt:
    lda respelt_to - 1,y
    bne .store                      ; always
}

; Finds a row on the screen.
; In: X = row   Out: as find_row
aim_at_row:
    txa
    fall_into find_row

; The same, for the row in A.
; Out: target = its address, which is also in A and Y, low and high   Keeps: X
find_row:
#if TOP_ROW > 0 {
    clc
    adc #TOP_ROW
}
    sta target
    asl
    asl
    adc target
    asl
    ldy #SCREEN / 1024
    sty target + 1
    asl
    rol target + 1
    asl
    rol target + 1
    sta target
    ldy target + 1
    rts

; Copies one row over another.
; In: A = the row to copy, X = the row that it replaces   Keeps: X
copy_row:
    pha
    jsr find_row
    sta source
    sty source + 1
    jsr aim_at_row
    pla
    tay
    jsr take_length
.cell:
    lda (source),y
    sta (target),y
    dey
    bpl .cell
    rts

; Fills `row` with a rule.
draw_rule:
    lda #RULE_INK
    jsr start_row                   ; which also aims `target`
    ldy #WIDTH
    lda #RULE
    bne fill_row                    ; always

; Blanks a row, but for its colour.
; In: X = row   Keeps: X
clear_row:
    jsr aim_at_row
    ldy row_length,x
    beq fill_rts
    lda #0
    sta row_length,x
    lda #" "
    fall_into fill_row

; Fills the start of a row, but for its colour.
; In: A = character code, target = the row, Y = how many cells   Keeps: X
fill_row:
    sta (target),y
    dey
    bne fill_row
fill_rts:
    rts

#if PICTURES {
; Blanks the picture's rows.
hide_picture:
    lda #" "
    ldx #TOP_ROW * 20
.blank:
    sta PICTURE - 1,x
    sta PICTURE + TOP_ROW * 20 - 1,x
    dex
    bne .blank
    rts
}

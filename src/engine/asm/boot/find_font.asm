; The part of start-up that finds the OS's own font, which then costs the game no memory.
;
; A Model B and a B+ have it in plain sight in the OS's ROM. A Master hides it, so there it is copied, to pages that
; only a Model B's DFS needs. A program with a shadow screen always has a copy, to which its own glyphs are added.

ROM_FONT      = $c000               ; from the space on
glyph_request = START_UP_SCRATCH

; Tells `plot` where the font is.
find_font:
#if !SHADOW {
    lda #"A"
    jsr read_glyph
    ldy #8
.compare:
    lda glyph_request,y
    cmp ROM_FONT + 8 * ("A" - " ") - 1,y
    bne .copy
    dey
    bne .compare
    lda #(ROM_FONT / 256) - 1
    bne .found
}
.copy:
    lda #" "
.glyph:
    jsr read_glyph
    ldy #0
.line:
    lda glyph_request + 1,y
.store:
    sta FONT_COPY,y                 ; patched below, to step on a glyph at a time
    iny
    cpy #8
    bne .line
    tya
    clc
    adc .store + 1
    sta .store + 1
    bcc .next
    inc .store + 2
.next:
    inc glyph_request
    lda glyph_request
    bpl .glyph
    lda #(FONT_COPY / 256) - 1
.found:
    sta plot_font_page + 1
    rts

; Asks the OS for a glyph.
; In: A = character code   Out: its lines follow it in glyph_request
read_glyph:
    sta glyph_request
    lda #READ_GLYPH
    ldx #<glyph_request
    ldy #>glyph_request
    jmp OSWORD

; A four-colour picture above two-colour text. The CRTC is set once and left alone, so sync cannot be lost.
; Only the ULA's pixel rate and palette change, where nothing that changes is on show:
;
;   picture     96 lines
;   border       3 lines that look like paper (see match_border)    palette entries 15 to 8 turn to paper
;   margin       5 lines of &FF, which shows only entry 15          entries 7 to 0 turn to ink; the pixel rate changes
;   text         in three bands: the view, the replies from the divider down, and the line being typed
;   below it                                                        the picture's palette and pixel rate return
;
; Timer 1 keeps step with the field, and so tells where the beam is: its high byte counts down one tick every 4 lines.
; It interrupts before the border, and timer 2 before each later change. Both come early and the handler waits for the
; tick, as a disc can make an interrupt 14 lines late.
;
; With COLOUR_CHANGES, one of a bitmap's colours may change part of the way down. Timer 2 then runs once more, to
; the first of 16 lines that do not use that colour, so it does not matter how late its interrupt is.

ULA_PICTURE = $d8
ULA_TEXT    = $9c
INVERT      = 7                     ; the ULA takes colours inverted
T1_FLAG     = $40
T2_FLAG     = $20
ALL_OFF     = $7f
GAP         = TEXT - 512            ; the border and the margin

FIELD_LATCH    = 312 * 64 - 2       ; timer 1's, for a period of 312 lines
BORDER_LEAD    = 3                  ; ticks by which timer 1 is early; the border allows for three lines more
BORDER_TICK    = FIELD_LATCH / 256 - BORDER_LEAD
FIRST_ROW_TICK = BORDER_TICK - 2
PICTURE_TICK   = BORDER_TICK + 96 / 4 - (FIELD_LATCH + 2) / 256 + 1     ; the top of the next picture, as if no reload came
BAND_LEAD      = 3                  ; ticks by which timer 2 is early,
BAND_LEAD_AT_REST = 1               ; or these, which is enough while the disc is not in use;
BAND_DELAY     = 48                 ; less these microseconds
BELOW_TEXT     = ROWS + 2           ; a row so low that timer 2, though early for it, comes after the text
BELOW_TEXT_TICK = FIRST_ROW_TICK - 2 * BELOW_TEXT

band_lead = start_band.lead + 1

; In: A = one of a logical colour's four palette entries, with the colour to give them
#ruledef {
    set_palette_entries => asm {
        sta ULA_PALETTE
        eor #$10
        sta ULA_PALETTE
        eor #$40
        sta ULA_PALETTE
        eor #$10
        sta ULA_PALETTE
    }
}

; IRQ1V points here. DFS 0.9's NMI code can turn interrupts on, even in here, and a second interrupt would overwrite
; the OS's copy of A. So that goes on the stack at once, and the OS's interrupts are kept out until end_interrupt.
split_interrupt:
    lda IRQ_A
    pha
    lda USER_IFR
    and #T1_FLAG | T2_FLAG
    bne .ours
    pla
    sta IRQ_A
.chain:
    jmp PATCHED                     ; patched by start_split: the OS's handler
.ours:
    txa
    pha
    lda SYSTEM_IER
    pha
    lda #ALL_OFF
    sta SYSTEM_IER
    bit USER_IFR
    bvs start_text
    lda USER_T2_LOW                 ; acknowledge
#if COLOUR_CHANGES {
    lda change_due
    beq .no_change
    jmp change_picture
.no_change:
}
    ldx band
    lda band_tick
    cmp #BELOW_TEXT_TICK
    bne start_band
    beq start_picture               ; always

; Waits for the border, and sets the paper.
start_text:
    lda USER_T1_LOW                 ; acknowledge
    lda #BORDER_TICK
.await_border:
    cmp USER_T1_HIGH
    bcc .await_border
    ldx #5
.settle:                            ; a tick comes as a line ends, which suits start_band; this aims for mid-blanking
    dex
    bne .settle
    lda #$f0 + (PAPER_COLOUR ^ INVERT)
.paper:
    sta ULA_PALETTE
    sbc #$10
    bmi .paper
#if COLOUR_CHANGES {
    stx change_due                  ; a change that is overdue is dropped
}
    lda #BORDER_TICK - 1            ; X is 0
    fall_into start_band

; Waits for a band and sets its ink, between two lines. Then it sets timer 2 for the next.
; In: X = the band, from 0; A = its tick
start_band:
    cmp USER_T1_HIGH
    bcc start_band
    lda .inks,x
.ink:
    sta ULA_PALETTE
    sbc #$10
    sta ULA_PALETTE
    sbc #$10
    sta ULA_PALETTE
    sbc #$10
    sta ULA_PALETTE
    sbc #$10
    bcs .ink
    lda #ULA_TEXT
    sta ULA_CONTROL
    lda #FIRST_ROW_TICK + 1         ; the carry is clear
    sbc band_rows,x
    sbc band_rows,x
    sta band_tick
    inx
    stx band
#if COLOUR_CHANGES {
    lda #BAND_DELAY                 ; otherwise start-up has latched it
    sta USER_T2_LOW
}
    lda USER_T1_HIGH
.lead:
    sbc #BAND_LEAD                  ; band_lead, which read_key patches to BAND_LEAD_AT_REST for the length of a turn
    sbc band_tick
    bcs .set_timer
    lda #0                          ; the next band is nearer than that
.set_timer:
    sta USER_T2_HIGH
    bpl end_interrupt               ; always
.inks:
    #d8 $70 + (VIEW_COLOUR ^ INVERT), $70 + (REPLY_COLOUR ^ INVERT), $70 + (INPUT_COLOUR ^ INVERT)

; Puts picture_colours in force.
start_picture:
    lda #ULA_PICTURE
    sta ULA_CONTROL
    ldx #3
.colour:
    lda picture_colours,x
    eor first_palette_entries,x
    set_palette_entries
    dex
    bpl .colour
#if HAS_BITMAPS {
    lsr colours_waiting
}
#if COLOUR_CHANGES {
    lda change_row
    beq end_interrupt
    ldx change_logical
    lda change_colour
    eor first_palette_entries,x
    sta change_due
.read_timer:
    ldx USER_T1_HIGH
    lda USER_T1_LOW
    cpx USER_T1_HIGH
    bne .read_timer
    sta USER_T2_LOW
    txa
    sbc #PICTURE_TICK
    clc
    adc change_row                  ; a row is two ticks
    adc change_row
    sta USER_T2_HIGH
}
    fall_into end_interrupt

; Restores what split_interrupt put on the stack, and returns from it.
end_interrupt:
    pla
    sta SYSTEM_IER
    pla
    tax
    pla
    rti

#if COLOUR_CHANGES {
; Changes one colour, part of the way down the picture.
; In: A = change_due
change_picture:
    set_palette_entries
    lda #0
    sta change_due
    beq end_interrupt               ; always
}

first_palette_entries:
    #d8 $10 + INVERT, $30 + INVERT, $90 + INVERT, $b0 + INVERT

#if PICTURES {
; Blacks the picture out.
; Keeps: X, Y
hide_picture:
    lda #0
    sta picture_colours
    sta picture_colours + 1
    sta picture_colours + 2
    sta picture_colours + 3
#if COLOUR_CHANGES {
    sta change_row
}
    rts

#if HAS_BITMAPS {
; Returns once picture_colours are in force, before the next field starts.
; Keeps: X, Y
await_colours:
    inc colours_waiting
.wait:
    lda colours_waiting
    bne .wait
    rts
}

; Draws the border in whichever of the picture's colours is the paper's, if there is one. As &FF it looks like paper
; only if start_text is on time, and the disc can hold that up. A shadow screen must be paged in.
match_border:
    ldx #0
.colour:
#if COLOUR_CHANGES {
    lda change_row
    beq .lasts
    cpx change_logical
    beq .next
.lasts:
}
    lda picture_colours,x
#if PAPER_COLOUR != 0 {
    cmp #PAPER_COLOUR
}
    beq fill_border
.next:
    inx
    cpx #3
    bne .colour
    fall_into reset_border

; Makes the border &FF, which suits any picture.
reset_border:
    ldx #3
    fall_into fill_border

; Draws the border, unless it is in that colour already.
; In: X = a logical colour
fill_border:
    lda .solid,x
    cmp GAP
    beq .done
    ldy #0
.cell:
    ldx #3
.line:
    sta GAP,y
    sta GAP + 256,y
    iny
    dex
    bne .line
    iny
    iny
    iny
    iny
    iny
    bne .cell
.done:
    rts
.solid:
    #d8 $00, $0f, $f0, $ff
}

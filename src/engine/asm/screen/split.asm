; A four-colour picture above two-colour text. The CRTC is set once and left alone, so sync cannot be lost.
; Only the ULA's pixel rate and palette change, where nothing that changes is on show:
;
;   picture     96 lines
;   border       4 lines of &00, the picture's colour 0     palette entry 15 turns to paper
;   margin       4 lines of &FF, which shows only entry 15  the other entries and the pixel rate change
;   text
;   below it                                                the picture's palette and pixel rate return
;
; Timer 1 interrupts early and the handler waits for the line, as a disc can make an interrupt 14 lines late.
;
; With COLOUR_CHANGES, one of a bitmap's colours may change part of the way down. Timer 2 then runs a second time, to
; the first of 16 lines that do not use that colour, so it does not matter how late its interrupt is.

ULA_PICTURE = $d8
ULA_TEXT    = $9c
TEXT_PAPER  = 0 ^ 7                 ; the ULA takes colours inverted
TEXT_INK    = 7 ^ 7
T2_FLAG     = $20
ALL_OFF     = $7f

; A tick is one step of timer 1's high byte: 256 microseconds, or 4 lines.
BORDER_TICK  = FIELD_LATCH / 256 - SPLIT_LEAD
TO_TEXT_END  = (ROWS * 8 + 6) * 64  ; microseconds from the margin
; From timer 2's first interrupt to the top of the picture, less the time that the handlers take to set it and to act.
TO_PICTURE   = (312 - 96 - 4) * 64 - TO_TEXT_END - 90

#bank zero_page
picture_colours: #res 4
#if COLOUR_CHANGES {
change_colour:   #res 1
change_logical:  #res 1
change_row:      #res 1             ; 0 if the picture has no change
change_due:      #res 1             ; what timer 2's next interrupt writes to the palette; 0 if it starts the picture
}
colours_waiting: #res 1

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

#bank code
; DFS 0.9's NMI code can turn interrupts on, even in here, and a second interrupt would overwrite the OS's copy
; of A. So that goes on the stack at once.
split_interrupt:
    lda IRQ_A
    pha
    bit USER_IFR
    bvs start_text
    lda USER_IFR
    and #T2_FLAG
    bne start_picture
    pla
    sta IRQ_A
.chain:
    jmp $ffff                       ; the OS's handler, filled in at start-up

start_text:
    lda SYSTEM_IER                  ; for the same reason, keep the OS's interrupts out of the wait
    pha
    lda #ALL_OFF
    sta SYSTEM_IER
    lda USER_T1_LOW                 ; acknowledge
    lda #BORDER_TICK
.await_border:
    cmp USER_T1_HIGH
    bcc .await_border
    lda #$f0 + TEXT_PAPER
.paper:                             ; entries 15 down to 8; the border shows only 0 and 1
    sta ULA_PALETTE
    sbc #$10
    bmi .paper
    lda #BORDER_TICK - 1
.await_margin:
    cmp USER_T1_HIGH
    bcc .await_margin
    lda #$70 + TEXT_INK
.ink:
    sta ULA_PALETTE
    sbc #$10
    bcs .ink
    lda #ULA_TEXT
    sta ULA_CONTROL
#if COLOUR_CHANGES {
    lda #0                          ; a change that is overdue is dropped
    sta change_due
    lda #<TO_TEXT_END
    sta USER_T2_LOW
}
    lda #>TO_TEXT_END               ; otherwise start-up has latched the low byte
    sta USER_T2_HIGH
    pla
    sta SYSTEM_IER
    pla
    rti

start_picture:
    lda USER_T2_LOW                 ; acknowledge
#if COLOUR_CHANGES {
    lda change_due
    bne change_picture
}
    lda #ULA_PICTURE
    sta ULA_CONTROL
    txa
    pha
    ldx #3
.colour:
    lda picture_colours,x
    eor .first_entries,x
    set_palette_entries
    dex
    bpl .colour
#if COLOUR_CHANGES {
    jsr time_change
}
    lsr colours_waiting
    pla
    tax
    pla
    rti
.first_entries:
    #d8 $17, $37, $97, $b7

#if COLOUR_CHANGES {
; In: A = change_due
change_picture:
    set_palette_entries
    lda #0
    sta change_due
    pla
    rti

; Timer 2 counts on down past 0, so adding to its count makes up for however late this is.
time_change:
    lda change_row
    beq .done
    ldx change_logical
    lda change_colour
    eor start_picture.first_entries,x
    sta change_due
.read_timer:
    ldx USER_T2_HIGH
    lda USER_T2_LOW
    cpx USER_T2_HIGH
    bne .read_timer
    clc
    adc #<TO_PICTURE
    sta USER_T2_LOW
    txa
    adc #>TO_PICTURE
    clc
    adc change_row                  ; a row is two ticks
    adc change_row
    sta USER_T2_HIGH
.done:
    rts
}

; Blacks the picture out.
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

; Returns once picture_colours are in force, before the next field starts.
await_colours:
    inc colours_waiting
.wait:
    lda colours_waiting
    bne .wait
    rts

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

ULA_PICTURE = $d8
ULA_TEXT    = $9c
TEXT_PAPER  = 0 ^ 7                 ; the ULA takes colours inverted
TEXT_INK    = 7 ^ 7
T2_FLAG     = $20
ALL_OFF     = $7f

; A tick is one step of timer 1's high byte: 256 microseconds, or 4 lines.
BORDER_TICK  = FIELD_LATCH / 256 - SPLIT_LEAD
TO_TEXT_END  = (ROWS * 8 + 6) * 64  ; microseconds from the margin

#bank zero_page
picture_colours: #res 4
colours_waiting: #res 1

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
    lda #>TO_TEXT_END               ; start-up has latched the low byte
    sta USER_T2_HIGH
    pla
    sta SYSTEM_IER
    pla
    rti

start_picture:
    lda USER_T2_LOW                 ; acknowledge
    lda #ULA_PICTURE
    sta ULA_CONTROL
    txa
    pha
    ldx #3
.colour:                            ; each has four entries
    lda picture_colours,x
    eor .first_entries,x
    sta ULA_PALETTE
    eor #$10
    sta ULA_PALETTE
    eor #$40
    sta ULA_PALETTE
    eor #$10
    sta ULA_PALETTE
    dex
    bpl .colour
    lsr colours_waiting
    pla
    tax
    pla
    rti
.first_entries:
    #d8 $07, $27, $87, $a7

; Blacks the picture out.
hide_picture:
    lda #0
    sta picture_colours
    sta picture_colours + 1
    sta picture_colours + 2
    sta picture_colours + 3
    rts

; Returns once picture_colours are in force, before the next field starts.
await_colours:
    inc colours_waiting
.wait:
    lda colours_waiting
    bne .wait
    rts

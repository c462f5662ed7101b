; Interrupts and errors.

BREAK_FLAG          = 0x10
ULA_FLASH           = 0x01
TICK_PADDING        = 330
VSYNC_PADDING       = 60

; The processor's vector points here. Goes on through IRQ1V, or for a BRK through BRKV.
irq_or_break:
    sta irq_a
    pla
    pha
    and #BREAK_FLAG
    bne .error
    jmp (IRQ1V)
.error:
    txa
    pha
    tsx
    cld
    sec
    lda STACK + 3,x                     ; the return address is one past the error's number
    sbc #1
    sta shared_error_pointer
    lda STACK + 4,x
    sbc #0
    sta shared_error_pointer + 1
    pla
    tax
    lda irq_a
    cli
    jmp (BRKV)

; IRQ1V points here. In: irq_a = the interrupted program's A
serve_irq:
    cld
    lda SYSTEM_IFR
    and SYSTEM_IER
    and #TIMER_FLAG | VSYNC_FLAG
    bne .ours
    jmp (IRQ2V)
.ours:
    sta jump_pointer
    lda irq_a
    pha
    txa
    pha
    tya
    pha
    lda jump_pointer
    and #VSYNC_FLAG
    beq .tick
    jsr serve_vsync
    jmp .done
.tick:
    jsr serve_tick
.done:
    pla
    tay
    pla
    tax
    pla
    fall_into nmi

; Returns from an interrupt. No device here raises an NMI.
nmi:
    rti

; Counts a field, and flashes the colours. In: A = VSYNC_FLAG   Clobbers: A, X, Y
serve_vsync:
    sta SYSTEM_IFR
    dec vsync_counter
    spend VSYNC_PADDING
    lda flash_counter
    beq .done
    dec flash_counter
    bne .done
    lda ula_copy
    eor #ULA_FLASH
    jsr set_ula
    and #ULA_FLASH
    tax
    lda flash_mark,x
    sta flash_counter
.done:
    rts

; Runs the clock, the bell and the keyboard, a hundred times a second. Clobbers: A, X, Y
serve_tick:
    lda #TIMER_FLAG
    sta SYSTEM_IFR
    ldx #-5
.count:
    inc clock + 5 - 0x100,x
    bne .countdown
    inx
    bne .count
.countdown:
    lda read_countdown
    bne .count_low
    lda read_countdown + 1
    beq .bell
    dec read_countdown + 1
.count_low:
    dec read_countdown
.bell:
    ldx bell_countdown
    beq .keys
    dex
    bne .keys
    jsr silence_bell
.keys:
    stx bell_countdown
    spend TICK_PADDING
    jmp poll_keyboard

BELL_TICKS          = 30
BELL_PERIOD         = 237               ; 527 Hz
BELL_PITCH          = 0x80
BELL_VOLUME         = 0x90

; Starts the beep. Clobbers: A
ring_bell:
    lda #BELL_PITCH | (BELL_PERIOD & 15)
    jsr write_sound
    lda #BELL_PERIOD >> 4
    jsr write_sound
    lda #BELL_TICKS
    sta bell_countdown
    lda #BELL_VOLUME | 2
    bne write_sound                     ; always

; Ends it. Clobbers: A
silence_bell:
    lda #BELL_VOLUME | 15
    fall_into write_sound

; Writes to the sound chip. In: A = byte   Clobbers: A
write_sound:
    php
    sei
    sta SLOW_BUS
    lda #0xff
    sta SYSTEM_DDRA
    lda #SOUND_WRITE
    sta SYSTEM_LATCH
    lda #SOUND_IDLE
    sta SYSTEM_LATCH
    plp
    rts

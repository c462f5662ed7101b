; The part of start-up that finds sideways RAM for the paged pictures.
;
; Each bank that holds no ROM is marked with its number in one half, and with the complement in the other. Only then
; are the marks read back, which shows up empty sockets, boards of 8K, and RAM that answers to several numbers.
; Some boards send every write to their own bank, so a ROM image that has been marked by mistake is put right.

LOW_MARK  = SIDEWAYS + $1fff
HIGH_MARK = SIDEWAYS + $3fff

kept_low    = catalogue             ; what each bank held at the marks
kept_high   = catalogue + BANK_COUNT
BANK_COUNT  = 16

; Out: banks, banks_left
find_banks:
    lda CURRENT_ROM
    pha
    ldx #BANK_COUNT - 1
.keep:
    jsr select_if_free
    lda LOW_MARK
    sta kept_low,x
    lda HIGH_MARK
    sta kept_high,x
    dex
    bpl .keep

    ldx #0
.mark:
    jsr select_if_free
    bne .marked
    txa
    sta LOW_MARK
    eor #$ff
    sta HIGH_MARK
.marked:
    inx
    cpx #BANK_COUNT
    bne .mark

    dex
.read:
    jsr select_if_free
    beq .free
    lda kept_low,x
    cmp LOW_MARK
    beq .low_is_right
    sta LOW_MARK
.low_is_right:
    lda kept_high,x
    cmp HIGH_MARK
    beq .next
    sta HIGH_MARK
    bne .next
.free:
    cpx LOW_MARK
    bne .next
    txa
    eor #$ff
    cmp HIGH_MARK
    bne .next
    ldy banks_left
    cpy #MOST_BANKS
    bcs .next
    txa
    ora #IN_BANK
    sta banks,y
    inc banks_left
.next:
    dex
    bpl .read
    pla
    jmp select_bank

; The OS lists only one of several banks that show the same ROM, so the header is looked at too.
; In: X = bank   Out: Z set if it holds no ROM   Keeps: X
select_if_free:
    txa
    jsr select_bank
    ldy SIDEWAYS + 7                ; a ROM's header points to a 0 and "(C)"
    lda SIDEWAYS + 1,y
    eor #"("
    ora SIDEWAYS,y
    cmp #1
    lda #0
    sbc #0
    ora ROM_TYPES,x
    rts

; The boot file of a disc that has more than one program, or pictures that would rather be in sideways RAM.

#bankdef code { addr = CHOOSER, outp = 0 }

MACHINE_TYPE = 0                    ; an OSBYTE
FIRST_MASTER = 3
STAGING      = $3000
pointer      = $70

start:
    cli                             ; a *RUN boot arrives with interrupts off
    ldx #0
.banner:
    lda banner,x
    jsr OSASCI
    inx
    cpx #BANNER_SIZE
    bne .banner
    lda #NO_BANK
    sta BANK_NOTE
    sta BANK_NOTE + 1

    lda #MACHINE_TYPE
    ldx #1
    jsr OSBYTE
    cpx #FIRST_MASTER
    bcc .model_b
#if HAS_MASTER_PROGRAM {
    ldx #<run_master
    ldy #>run_master
    jmp OSCLI
}
.model_b:
#if HAS_B_PROGRAM {
#if PAGES_FIT_A_BANK {
    jsr fill_bank
}
    ldx #<run_b
    ldy #>run_b
    jmp OSCLI
} #else {
    ldx #0
.excuse:
    lda needs_master,x
    beq .stop
    jsr OSASCI
    inx
    bne .excuse
.stop:
    jsr OSRDCH
    jmp .stop
needs_master:
    #d "\rThis disc needs a BBC Master.\r\0"
}

#if PAGES_FIT_A_BANK {
; Looks for sideways RAM that holds no ROM, and copies the pages' file into it.
fill_bank:
    ldx #15
.bank:
    lda ROM_TYPES,x
    bne .next
    jsr is_ram
    beq .found
.next:
    dex
    bpl .bank
    rts
.found:
    stx BANK_NOTE
    txa
    eor #$ff
    sta BANK_NOTE + 1
    lda #FILE_LOAD
    ldx #<.block
    ldy #>.block
    jsr OSFILE
    lda CURRENT_ROM
    pha
    lda BANK_NOTE
    jsr select
    ldx #PAGES_SECTORS
    ldy #0
.load:
    lda STAGING,y
.store:
    sta SIDEWAYS,y
    iny
    bne .load
    inc .load + 2
    inc .store + 2
    dex
    bne .load
    pla
    jmp select
.block:
    word pages_file
    word STAGING
    word $ffff
    #d 0`96

; Tries both ends of a bank, since some boards fit only 8K, and makes sure that it is no mirror of a ROM's bank.
; In: X = bank   Out: Z set if it is free RAM   Keeps: X
is_ram:
    lda CURRENT_ROM
    pha
    txa
    jsr select
    ldy SIDEWAYS + 7                ; a ROM's header points to a 0 and "(C)"
    lda SIDEWAYS + 1,y
    eor #"("
    ora SIDEWAYS,y
    cmp #1
    lda #1
    bcc .tried
    lda #>SIDEWAYS
    jsr .try
    bne .tried
    lda #>(SIDEWAYS + $3f00)
    jsr .try
.tried:
    tay
    pla
    jsr select
    tya
    rts
.try:                               ; Out: A = 0 and Z set if this page's first byte can be changed
    sta pointer + 1
    ldy #0
    sty pointer
    lda (pointer),y
    pha
    eor #$ff
    sta (pointer),y
    eor (pointer),y
    sta pointer + 2
    pla
    sta (pointer),y
    lda pointer + 2
    rts

select:
    sta CURRENT_ROM
    sta ROMSEL
    rts
}

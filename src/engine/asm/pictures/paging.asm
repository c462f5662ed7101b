; Fetches the records that memory cannot hold. They lie in one file, in pages of whole sectors, numbered from 1.
; Start-up finds the file in the catalogue and works out each page's track and sector.

#bank zero_page
page_in_buffer: #res 1
page_bank:      #res 1              ; the sideways RAM that holds the file, or NO_BANK
sectors_left:   #res 1

#bank code
; In: A = page   Out: C set if it could not be read
fetch_page:
    cmp page_in_buffer
    beq .fetched
    sta page_in_buffer
    tax
    lda page_sizes - 1,x
    sta sectors_left
#if PAGES_FIT_A_BANK {
    lda page_bank
    bpl copy_page_from_bank
}
.from_disc:
    lda page_tracks - 1,x
    sta sector_request.track
    lda #>PAGE_BUFFER
    sta sector_request.address + 1
    lda page_sectors - 1,x
.track:                             ; one call cannot cross to the next
    sta sector_request.sector
    lda #SECTORS_A_TRACK
    sec
    sbc sector_request.sector
    cmp sectors_left
    bcc .count
    lda sectors_left
.count:
    pha
    ora #SECTORS_OF_256
    sta sector_request.count
    lda #DISC_COMMAND
    ldx #<sector_request
    ldy #>sector_request
    jsr OSWORD
    inc sector_request.track
    pla
    tax
.advance:
    inc sector_request.address + 1
    dec sectors_left
    dex
    bne .advance
    txa
    ldx sectors_left
    bne .track

    tay                             ; the read may have failed, or the disc been changed: add it all up
    sty scratch
    ldx page_in_buffer
    jsr aim_at_buffer
    lda #0
.sum:
    clc
    adc (target),y
    tax
    adc scratch
    sta scratch
    txa
    iny
    bne .sum
    inc target + 1
    dec sectors_left
    bne .sum
    ldx page_in_buffer
    cmp page_sums_low - 1,x
    bne .failed
    lda scratch
    cmp page_sums_high - 1,x
    bne .failed
.fetched:
    clc
    rts
.failed:
    sty page_in_buffer
    sec
    rts

; In: X = page   Out: target, sectors_left, Y = 0
aim_at_buffer:
    lda page_sizes - 1,x
    sta sectors_left
    lda #>PAGE_BUFFER
    sta target + 1
    ldy #0
    sty target
    rts

#if PAGES_FIT_A_BANK {
; In: A = bank, X = page. Start-up has left each page's address in the bank in place of its sector.
copy_page_from_bank:
    ldy CURRENT_ROM
    sty scratch
    jsr .select
    jsr aim_at_buffer
    sty source
    lda page_sectors - 1,x
    sta source + 1
.byte:
    lda (source),y
    sta (target),y
    iny
    bne .byte
    inc source + 1
    inc target + 1
    dec sectors_left
    bne .byte
    lda scratch
.select:
    sta CURRENT_ROM
    sta ROMSEL
    clc
    rts
}

sector_request:
    #d8 0                           ; the drive, from start-up
.address:
    word PAGE_BUFFER
    word $ffff
    #d8 3, READ_SECTORS
.track:
    #d8 0
.sector:
    #d8 0
.count:
    #d8 0
.result:
    #d8 0

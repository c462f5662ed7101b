; Fetches the records that memory cannot hold. They lie in one file, in pages of whole sectors, numbered from 1.
; Start-up finds the file in the catalogue and works out each page's track and sector. Once read, a page is kept
; in sideways RAM while there is any left: its track is then its bank plus IN_BANK, and its sector its address there.

IN_BANK = $80
MOST_BANKS = 8
BANK_SECTORS = 64

#bank zero_page
page_in_buffer: #res 1
sectors_left:   #res 1
banks_left:     #res 1              ; how many of `banks` are still to be filled, from the last
bank_used:      #res 1              ; sectors, in that one

#bank code
#if PAGES_FIT_A_BANK {
; So few pages take little time to read, and then the disc is not needed again.
keep_all_pages:
    lda banks_left
    beq .start
    lda #PAGE_COUNT
.page:
    pha
    jsr fetch_page
    pla
    sec
    sbc #1
    bne .page
.start:
    jmp restart
}

; In: A = page   Out: C set if it could not be read
fetch_page:
    cmp page_in_buffer
    bne .fetch
    clc
    rts
.fetch:
    sta page_in_buffer
    tax
    lda page_sizes - 1,x
    sta sectors_left
    lda page_tracks - 1,x
    bpl .from_disc
    jmp copy_page_from_bank
.from_disc:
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
    sty target
    ldx page_in_buffer
    lda page_sizes - 1,x
    sta sectors_left
    lda #>PAGE_BUFFER
    sta target + 1
    tya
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
    beq keep_page
.failed:
    sty page_in_buffer
    sec
.done:
    rts

; Copies the buffer to sideways RAM, if there is room.
; In: X = page   Out: C clear
keep_page:
    ldy banks_left
    clc
    beq fetch_page.done
    lda bank_used
    ora #>SIDEWAYS
    sta target + 1
    lda bank_used
    adc page_sizes - 1,x
    sta bank_used
    cmp #BANK_SECTORS + 1
    bcc .fits
    dec banks_left
    lda #0
    sta bank_used
    beq keep_page
.fits:
    lda target + 1
    sta page_sectors - 1,x
    lda banks - 1,y
    sta page_tracks - 1,x
    ldy #>PAGE_BUFFER
    bne copy_page

; In: X = page   Out: C clear
copy_page_from_bank:
    lda #>PAGE_BUFFER
    sta target + 1
    ldy page_sectors - 1,x
; In: Y and target + 1 = the high bytes of the two places
copy_page:
    sty source + 1
    lda CURRENT_ROM
    pha
    lda page_tracks - 1,x
    eor #IN_BANK
    jsr select_bank
    lda page_sizes - 1,x
    tax
    ldy #0
    sty source
    sty target
.byte:
    lda (source),y
    sta (target),y
    iny
    bne .byte
    inc source + 1
    inc target + 1
    dex
    bne .byte
    pla
; In: A = bank   Out: C clear   Keeps: A, X, Y
select_bank:
    sta CURRENT_ROM
    sta ROMSEL
    clc
    rts

banks: #res MOST_BANKS              ; each plus IN_BANK, from start-up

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

; Fetches the records that memory cannot hold. They lie in one file, in pages of whole sectors, numbered from 1.
; page_starts give each page's sector in that file. Once read, a page is kept in sideways RAM while there is any left:
; the high byte of its start is then its bank plus IN_BANK, and the low byte the high byte of its address there.

IN_BANK      = $80
MOST_BANKS   = 8
BANK_SECTORS = 64
READ_TRIES   = 4                    ; no DFS tries OSWORD &7F again by itself
NOT_FOUND    = $ff

CATALOGUE_SIZE  = PAGE_BUFFER + 256 + 5     ; the catalogue's fields, once it is in the buffer
ENTRY_NAME      = PAGE_BUFFER
ENTRY_HIGH_BITS = PAGE_BUFFER + 256 + 6
ENTRY_SECTOR    = PAGE_BUFFER + 256 + 7

#if PAGES_FIT_A_BANK {
; Reads every page into sideways RAM, for start-up. So few take little time, and then the disc is not needed again.
keep_all_pages:
    lda banks_left
    beq .done
    lda #PAGE_COUNT
.page:
    pha
    jsr fetch_page
    pla
    sec
    sbc #1
    bne .page
.done:
    rts
}

; Gets a page into the buffer. The file is looked for when it is first wanted, and again after any failure.
; In: A = page   Out: C set if it could not be read
fetch_page:
    cmp page_in_buffer
    clc
    beq .done
    sta page_in_buffer
    tax
    lda page_starts_high - 1,x
    bmi copy_page_from_bank
.from_disc:                         ; a hook
    lda file_start + 1
    bpl .found
    jsr find_file
    bcs .failed
.found:
    ldx page_in_buffer
    lda page_starts_low - 1,x
    clc
    adc file_start
    pha
    lda page_starts_high - 1,x
    adc file_start + 1
    tay
    lda page_sizes - 1,x
    tax
    pla
    jsr read_sectors
    bcs .failed
    jsr check_page
    beq keep_page
.failed:
    ldx #NOT_FOUND
    stx file_start + 1
    inx
    stx page_in_buffer
    sec
.done:
    rts

; Copies the buffer to sideways RAM, if there is room.
; In: X = page   Out: C clear
keep_page:
    ldy banks_left
    beq page_fetched
    lda bank_used
    ora #>SIDEWAYS
    sta target + 1
    lda bank_used
    clc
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
    sta page_starts_low - 1,x
    lda banks - 1,y
    sta page_starts_high - 1,x
    ldy #>PAGE_BUFFER
    bne copy_page                   ; always

; Copies a page from sideways RAM to the buffer.
; In: X = page   Out: C clear
copy_page_from_bank:
    lda #>PAGE_BUFFER
    sta target + 1
    ldy page_starts_low - 1,x
    fall_into copy_page

; Copies a page to or from its bank.
; In: X = page, Y = the high byte of the source, target + 1   Out: C clear
copy_page:
    sty source + 1
    lda CURRENT_ROM
    pha
    lda page_starts_high - 1,x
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
    fall_into select_bank

; Pages a sideways bank in.
; In: A = bank   Out: C clear   Keeps: A, X, Y
select_bank:
    sta CURRENT_ROM
    sta ROMSEL
    fall_into page_fetched

; Returns with C clear.
page_fetched:
    clc
    rts

; Adds up the buffer, since the disc may have been changed.
; Out: Z set if it holds page_in_buffer, X = that page
check_page:
    ldx page_in_buffer
    lda page_sizes - 1,x
    sta sectors_left
    lda #>PAGE_BUFFER
    sta target + 1
    lda #0
    tay
    sta scratch
    sta target
.byte:
    clc
    adc (target),y
    tax
    adc scratch
    sta scratch
    txa
    iny
    bne .byte
    inc target + 1
    dec sectors_left
    bne .byte
    ldx page_in_buffer
    cmp page_sums_low - 1,x
    bne .done
    lda scratch
    cmp page_sums_high - 1,x
.done:
    rts

; Looks for the pages' file in the catalogue.
; Out: file_start, or C set if that failed
find_file:
    lda #0
    tay
    ldx #2
    jsr read_sectors
    bcs .done
    lda CATALOGUE_SIZE
    and #$f8
.entry:
    sec
    beq .done
    sta scratch
    tax
    ldy #0
.letter:
    lda ENTRY_NAME,x
    and #$5f                        ; in either case, locked or not
    cmp pages_name,y
    bne .next
    inx
    iny
    cpy #7
    bne .letter
    lda ENTRY_SECTOR - 7,x
    sta file_start
    lda ENTRY_HIGH_BITS - 7,x
    and #3
    sta file_start + 1
    clc
.done:
    rts
.next:
    lda scratch
    sec
    sbc #8
    bcs .entry                      ; always

; Reads into the buffer.
; In: A and Y = the low and high bytes of the first sector's number, X = how many   Out: C set if it failed
read_sectors:
    stx sectors_left
    ldx #$ff
.divide:
    inx
    sec
    sbc #SECTORS_A_TRACK
    bcs .divide
    dey
    bpl .divide
    adc #SECTORS_A_TRACK
    stx request_track
    ldx #>PAGE_BUFFER
    stx request_address + 1
.track:                             ; one call cannot cross to the next
    sta request_sector
    lda #SECTORS_A_TRACK
    sec
    sbc request_sector
    cmp sectors_left
    bcc .count
    lda sectors_left
.count:
    ora #SECTORS_OF_256
    sta request_count
    lda #READ_TRIES
    sta tries_left
.try:
#if !TELETEXT {
    lda USER_T1_HIGH                ; Watford's and Opus's DFS keep interrupts off, which stops the split where it is:
    cmp #FIRST_ROW_TICK - ROWS      ; so call from the top half of the text, with the text's palette in force
    bcc .try
    lda #BAND_LEAD                  ; the disc makes interrupts late
    sta band_lead
}
    lda #DISC_COMMAND
    ldx #<sector_request
    ldy #>sector_request
    jsr OSWORD
    lda request_result
    beq .read
    dec tries_left
    bne .try
    sec
    rts
.read:
    inc request_track
    lda request_count
    eor #SECTORS_OF_256
    tax
.advance:
    inc request_address + 1
    dec sectors_left
    dex
    bne .advance
    txa
    ldx sectors_left
    bne .track
    clc
    rts

page_in_buffer:  #d8 0
tries_left:      #d8 0
file_start:      #d8 0, NOT_FOUND   ; its first sector on this disc
banks:           #res MOST_BANKS    ; each plus IN_BANK, from start-up
banks_left:      #d8 0              ; how many of those are still to be filled, from the last
bank_used:       #d8 0              ; sectors, in that one

sector_request:  #d8 0              ; the drive, from start-up
request_address: word PAGE_BUFFER
                 word $ffff
                 #d8 3, READ_SECTORS
request_track:   #d8 0
request_sector:  #d8 0
request_count:   #d8 0
request_result:  #d8 0

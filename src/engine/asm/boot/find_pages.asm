; The part of start-up that finds the paged pictures.

CATALOGUE_ENTRIES = 256 + 5         ; offsets in its two sectors
ENTRY_HIGH_BITS = 256 + 6
ENTRY_SECTOR = 256 + 7

; Turns each page's place in the file, which the packer left in its track (high) and sector (low), into its place
; on this disc.
find_pages:
    lda #READ_DRIVE                 ; OSWORD can use the last drive, but then it does not wait for the motor
    ldx #<.drive_request
    ldy #>.drive_request
    jsr OSGBPB
    lda catalogue + 1
    and #$0f
    sta .request
    sta sector_request
    lda #DISC_COMMAND
    ldx #<.request
    ldy #>.request
    jsr OSWORD

    ldx catalogue + CATALOGUE_ENTRIES
.entry:
    stx scratch
    ldy #0
.letter:
    lda catalogue,x
    and #$5f                        ; in either case, locked or not
    cmp pages_name,y
    bne .next_entry
    inx
    iny
    cpy #7
    bne .letter
    beq .found
.next_entry:
    lda scratch
    sec
    sbc #8
    tax
    bcs .entry
    rts                             ; the pages' sums will not agree, and the game plays without them

.found:
    ldy scratch
    ldx #PAGE_COUNT
.page:
    lda page_sectors - 1,x
    clc
    adc catalogue + ENTRY_SECTOR,y
    sta scratch
    lda catalogue + ENTRY_HIGH_BITS,y
    and #3
    adc page_tracks - 1,x
    sta scratch + 1
    lda #$ff
    sta page_tracks - 1,x
.track:
    inc page_tracks - 1,x
    lda scratch
    sta page_sectors - 1,x
    sec
    sbc #SECTORS_A_TRACK
    sta scratch
    bcs .track
    dec scratch + 1
    bpl .track
    dex
    bne .page
    rts

.drive_request:
    #d8 0
    word catalogue
    word $ffff
    #d 0`64
.request:
    #d8 0
    word catalogue
    word $ffff
    #d8 3, READ_SECTORS, 0, 0, SECTORS_OF_256 + 2, 0

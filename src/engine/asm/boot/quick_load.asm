; Loads the program in two thirds of the time that *RUN takes.
;
; A DFS reads each track from sector 0, which has just gone by when the head arrives, and so it waits for a whole turn
; of the disc. This starts at the sector that is coming, and fetches those before it as they come round. It gives up,
; and leaves the job to its caller, on any error and on anything but a plain DFS disc.

OSARGS       = $ffda
DFS_NUMBER   = 4
STEP_SECTORS = 3                    ; pass by while a slow drive steps and settles
CATALOGUE    = $3000
ENTRY_FIELDS = CATALOGUE + 256      ; load address, entry, length, high bits, first sector

#bank code
; Loads the program that a command names, if the disc is a plain one.
; In: command, which has a name of up to six letters at NAME_OFFSET
; Out: program_entry, or C set if the program is still to be loaded
quick_load:
    lda #0
    tay
    jsr OSARGS
    cmp #DFS_NUMBER
    bne .refuse
    lda #READ_DRIVE
    ldx #<drive_request
    ldy #>drive_request
    jsr OSGBPB
    lda CATALOGUE + 1
    and #$0f
    sta sector_request
    lda #>CATALOGUE
    sta track_page
    lda #0
    ldx #2
    jsr read_run
    bcs .refuse
    lda ENTRY_FIELDS + 7            ; a disc of 400 or 800 sectors has ten to a track
    cmp #<400
    beq .plain
    cmp #<800
    bne .refuse
.plain:
    jsr find_program
    bcc load_program
.refuse:
    sec
    rts

; Reads a file to its load address, a track at a time.
; In: X = the program's entry in the catalogue   Out: as for quick_load
load_program:
    lda ENTRY_FIELDS + 2,x
    sta program_entry
    lda ENTRY_FIELDS + 3,x
    sta program_entry + 1
    lda ENTRY_FIELDS + 4,x
    cmp #1
    lda ENTRY_FIELDS + 5,x
    adc #0
    sta sectors_left
    lda ENTRY_FIELDS + 6,x
    and #3
    tay
    lda ENTRY_FIELDS + 7,x
    dec request_track
.divide:
    inc request_track
    sec
    sbc #SECTORS_A_TRACK
    bcs .divide
    dey
    bpl .divide
    adc #SECTORS_A_TRACK
    sta first_sector
    sta next_sector
    lda ENTRY_FIELDS + 1,x
    sec
    sbc first_sector
    sta track_page
.track:
    lda first_sector
    clc
    adc sectors_left
    cmp #SECTORS_A_TRACK
    bcc .last
    lda #SECTORS_A_TRACK
.last:
    sta end_sector
    jsr read_track
    bcs .done
    lda sectors_left
    adc first_sector
    sec
    sbc end_sector
    clc
    beq .done
    sta sectors_left
    lda track_page
    adc #SECTORS_A_TRACK
    sta track_page
    inc request_track
    lda #0
    sta first_sector
    beq .track
.done:
    rts

; Reads from first_sector to end_sector, starting at next_sector if that lies between them.
; Out: next_sector for the next track, or C set if it failed
read_track:
    ldx end_sector
    lda first_sector
    cmp next_sector
    bcs .rest
    lda next_sector
    cmp end_sector
    bcs .rest
    jsr read_run
    bcs .done
    ldx next_sector
.rest:
    txa
    clc
    adc #STEP_SECTORS
    cmp #SECTORS_A_TRACK
    bcc .coming
    sbc #SECTORS_A_TRACK
.coming:
    sta next_sector
    lda first_sector
    bpl read_run
.done:
    rts

; Reads some sectors of request_track.
; In: A = the first, X = the one after the last   Out: C set if it failed
read_run:
    sta request_sector
    clc
    adc track_page
    sta request_address + 1
    txa
    sec
    sbc request_sector
    ora #SECTORS_OF_256
    sta request_count
    lda #$ff                        ; in case no ROM answers
    sta request_result
    lda #DISC_COMMAND
    ldx #<sector_request
    ldy #>sector_request
    jsr OSWORD
    lda request_result
    cmp #1
    rts

; Looks in the catalogue for the name in `command`.
; Out: X = the offset of the program's entry in the catalogue, or C set if it has none
find_program:
    lda ENTRY_FIELDS + 5
    and #$f8
.entry:
    sec
    beq .done
    sta entry
    tax
    lda CATALOGUE + 7,x
    asl                             ; locked or not
    cmp #"$" * 2
    bne .next
    ldy #NAME_OFFSET
.letter:
    lda CATALOGUE,x
    and #$5f                        ; in either case; a space becomes 0
    beq .ended
    cmp (command),y
    bne .next
    inx
    iny
    bne .letter
.ended:
    lda (command),y
    ldx entry
    cmp #KEY_RETURN + 1
    bcc .done
.next:
    lda entry
    sec
    sbc #8
    bcs .entry
.done:
    rts

drive_request:   #d8 0
                 word CATALOGUE
                 word $ffff
                 #d 0`64

sector_request:  #d8 0
request_address: word 0
                 word $ffff
                 #d8 3, READ_SECTORS
request_track:   #d8 0
request_sector:  #d8 0
request_count:   #d8 0
request_result:  #d8 0

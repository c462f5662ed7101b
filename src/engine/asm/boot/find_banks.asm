; The part of start-up that gets paging ready: it finds the drive, and any sideways RAM.
;
; Each bank that holds no ROM is marked with its number. Only then are the marks read back, which shows up empty
; sockets, and RAM that answers to several numbers. Some boards send every write to one bank, which may hold a ROM's
; image. So the mark goes on a header's version number, which nothing depends on and no paged ROM switches at, and a
; ROM that now shows a mark gets its own byte back. Nothing else is written until a bank is known to be free RAM.

MARKED_BYTE = SIDEWAYS + 8
UPPER_BYTE  = MARKED_BYTE + $2000   ; on a board of 8K it is the same byte, or none
MARK        = $a0                   ; plus the bank
BANK_COUNT  = 16

kept_bytes  = START_UP_SCRATCH      ; what each bank held there

; Asks the filing system which drive the disc is in.
; Out: sector_request's drive
find_drive:
    lda #READ_DRIVE                 ; OSWORD can use the last drive, but then it does not wait for the motor
    ldx #<.request
    ldy #>.request
    jsr OSGBPB
    lda START_UP_SCRATCH + 1
    and #$0f
    sta sector_request
    rts
.request:
    #d8 0
    word START_UP_SCRATCH
    word $ffff
    #d 0`64

; Lists the banks of sideways RAM that are free.
; Out: banks, banks_left
find_banks:
    lda CURRENT_ROM
    pha
    ldx #BANK_COUNT - 1
.keep:
    jsr select_if_free
    lda MARKED_BYTE
    sta kept_bytes,x
    dex
    bpl .keep

    ldx #0
.mark:
    jsr select_if_free
    bne .marked
    txa
    ora #MARK
    sta MARKED_BYTE
.marked:
    inx
    cpx #BANK_COUNT
    bne .mark

    dex
.read:
    jsr select_if_free
    bne .rom
    jsr add_bank_if_ram
    jmp .next
.rom:
    lda MARKED_BYTE
    cmp kept_bytes,x
    beq .next
    and #$f0
    cmp #MARK
    bne .next
    lda kept_bytes,x
    sta MARKED_BYTE
.next:
    dex
    bpl .read
    pla
    jmp select_bank

; Adds a bank to `banks` if it is 16K of RAM that no other number has reached.
; In: X = a bank that has been marked, and is selected   Keeps: X
add_bank_if_ram:
    txa
    ora #MARK
    cmp MARKED_BYTE
    bne .done
    stx UPPER_BYTE
    cmp MARKED_BYTE
    bne .done
    cpx UPPER_BYTE
    bne .done
    sta UPPER_BYTE                  ; an empty socket might have read as one of these, but not as both
    cmp UPPER_BYTE
    bne .done
    ldy banks_left
    cpy #MOST_BANKS
    bcs .done
    txa
    ora #IN_BANK
    sta banks,y
    inc banks_left
.done:
    rts

; Selects a bank. The OS lists only one of several that show the same ROM, so an unlisted one's header is looked at too.
; In: X = bank   Out: Z set if it holds no ROM   Keeps: X
select_if_free:
    txa
    jsr select_bank
    lda ROM_TYPES,x
    bne .done
    ldy SIDEWAYS + 7                ; a ROM's header points to a 0 and "(C)"
    lda SIDEWAYS + 1,y
    eor #"("
    ora SIDEWAYS,y
    cmp #1
    lda #0
    sbc #0
.done:
    rts

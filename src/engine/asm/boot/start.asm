; Runs once, from memory that the screen or nothing at all takes over. It is assembled after the engine, and knows
; the engine's labels.

#bankdef code { addr = START, outp = 0 }

TELETEXT_MODE = 7
CATALOGUE_ENTRIES = 256 + 5         ; offsets in its two sectors
ENTRY_LENGTH = 256 + 4
ENTRY_HIGH_BITS = 256 + 6
ENTRY_SECTOR = 256 + 7

start:
    cli                             ; a *RUN boot arrives with interrupts off
    ldx #0
.setting:
    stx scratch
    lda settings,x
    pha
    lda settings + 1,x
    tax
    pla
    ldy #0
    jsr OSBYTE
    ldx scratch
    inx
    inx
    cpx #settings.end - settings
    bne .setting

#if LANGUAGE_COUNT > 1 {
    jsr load_language
}

    lda #0
    tax
.clear:
    sta ZERO_PAGE,x
    inx
    cpx #zero_page_end - ZERO_PAGE
    bne .clear
    ldx #ROWS
.row:
    sta row_length - 1,x
    dex
    bne .row
#if PICTURES {
    sta shown_records
}
#if PAGED {
    jsr find_pages
}
    jsr move_blocks
    jsr start_screen

    ldx #STATE_DICE
.header:
    lda state_header - 1,x
    sta state - 1,x
    dex
    bne .header
    lda #<disc_error
    sta BRKV
    lda #>disc_error
    sta BRKV + 1
    inc row
    jsr draw_divider
    lda #ROWS - 1
    sta row
    sta unread_row
    jsr start_reply_row

    lda SYSTEM_T1_LOW               ; how long the disc and the player took
    eor seed + 1
    sta dice + 1
    lda seed
    ora #1
    sta dice
hook_started:
    ldx #$ff
    txs
#if PLAYER_NAME {
    jsr ask_player_name
}
    jmp restart

seed:
    word 0

; OSBYTE and its X, in pairs.
settings:
    #d8 200, 2                      ; BREAK clears memory, which is no longer as the OS left it
    #d8 244, 1                      ; and resets the function keys, whose page we use
    #d8 225, 0, 226, 0, 227, 0, 228, 0      ; function keys off
    #d8 4, 1                        ; cursor keys give codes
    #d8 229, 1                      ; so does ESCAPE
    #d8 126, 0                      ; and one pressed while loading is forgotten
    #d8 21, 0                       ; as is the code of KEY10, which BREAK leaves in the keyboard buffer
    #d8 234, 0                      ; a second processor's code is overwritten, so it is not to be called
    #d8 16, 0                       ; no interrupts from the analogue port
    #d8 114, 1                      ; MODE 7 is not to be in shadow RAM
#if PASSWORDS || PLAYER_NAME {
    #d8 202, $30                    ; CAPS LOCK off: these need both cases
}
.end:

; In: A = low byte, X = high byte of bytes that end in $ff
print:
    sta source
    stx source + 1
.byte:
    ldy #0
    lda (source),y
    cmp #$ff
    beq .done
    jsr OSASCI
    inc source
    bne .byte
    inc source + 1
    bne .byte
.done:
    rts

; Each entry of `moves` is a source, a target and a length.
move_blocks:
    ldx #0
.block:
    cpx #MOVES_SIZE
    beq print.done
    lda moves,x
    sta .load + 1
    lda moves + 1,x
    sta .load + 2
    lda moves + 2,x
    sta .store + 1
    lda moves + 3,x
    sta .store + 2
    ldy #0
    lda moves + 5,x
    sta scratch
.byte:
    tya
    cmp moves + 4,x
    bne .load
    dec scratch
    bmi .next
.load:
    lda $ffff,y
.store:
    sta $ffff,y
    iny
    bne .byte
    inc .load + 2
    inc .store + 2
    bne .byte
.next:
    txa
    clc
    adc #6
    tax
    bne .block

#if LANGUAGE_COUNT > 1 {
load_language:
    lda #<language_menu
    ldx #>language_menu
    jsr print
hook_language:
#if VERB_BAR {                      ; a cursor key goes on to the next number, and RETURN takes it
    lda language_file + LANGUAGE_DIGIT
    jsr OSWRCH
    jsr OSRDCH
    tax
    lda #KEY_DELETE
    jsr OSWRCH
    txa
    ldy language_file + LANGUAGE_DIGIT
    cmp #KEY_LEFT
    bcc .no_cursor_key
    iny
    cpy #"1" + LANGUAGE_COUNT
    bcc .next
    ldy #"1"
.next:
    sty language_file + LANGUAGE_DIGIT
.no_cursor_key:
    cmp #KEY_RETURN
    bne .chosen
    tya
} #else {
    jsr OSRDCH
}
.chosen:
    cmp #"1"
    bcc hook_language
    cmp #"1" + LANGUAGE_COUNT
    bcs hook_language
    sta language_file + LANGUAGE_DIGIT
    jsr OSWRCH
    lda #FILE_LOAD
    ldx #<.block
    ldy #>.block
    jmp OSFILE
.block:
    word language_file
    word text
    word $ffff
    #d 0`96
}

#if PAGED {
; Turns each page's place in the file, which the packer left in its track (high) and sector (low), into its place
; on this disc, or in sideways RAM if the boot file put it there.
find_pages:
    lda #NO_BANK
#if PAGES_FIT_A_BANK {
    lda BANK_NOTE
    eor BANK_NOTE + 1
    cmp #$ff                        ; the note is a bank and its complement
    bne .no_bank
    lda BANK_NOTE
    bmi .no_bank
    sta page_bank
    ldx #PAGE_COUNT
.in_bank:
    lda page_sectors - 1,x
    ora #>SIDEWAYS
    sta page_sectors - 1,x
    dex
    bne .in_bank
    rts
.no_bank:
    lda #NO_BANK
}
    sta page_bank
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
}

start_screen:
    lda USER_T2_LOW
    sta seed
    lda USER_T2_HIGH
    sta seed + 1
    lda #<.teletext
    ldx #>.teletext
#if TELETEXT {
    jmp print
} #else {
    jsr print
    jmp start_split
}
.teletext:                          ; MODE 7, with no cursor
    #d8 22, TELETEXT_MODE, 23, 1, 0, 0, 0, 0, 0, 0, 0, 0, $ff

#if !TELETEXT {
FLASH_COUNTER = 193                 ; an OSBYTE
VSYNC_FLAG = 2
T1_REPEATS = $40
TIMERS_ON  = $e0
GAP        = TEXT - 512
VSYNC_ROW  = (13 + ROWS) / 2 + 19   ; this centres the display

; Microseconds from the vertical sync interrupt, which comes two lines after the sync starts, until just after the
; picture's last line has been shown.
TO_BORDER  = ((39 - VSYNC_ROW) * 8 - 2 + 96) * 64 - 28

start_split:
    lda #FLASH_COUNTER              ; it writes MODE 7's value to the ULA, and a change of mode starts it again
    ldx #0
    ldy #0
    jsr OSBYTE
    sei
    lda #ULA_PICTURE
    sta ULA_CONTROL
    lda #$07                        ; all black, while this code is still on the screen
    clc
.black:
    sta ULA_PALETTE
    adc #$10
    bcc .black
    ldx #13
.register:
    stx CRTC_ADDRESS
    lda .crtc,x
    sta CRTC_DATA
    dex
    bpl .register
#if SHADOW {
    lda ACCCON
    ora #SHOW_SHADOW
    sta ACCCON
}
    ldx #ROWS
.row:
    dex
    lda #WIDTH
    sta row_length,x
    jsr clear_row
    txa
    bne .row
    jsr draw_gap

    lda IRQ1V
    sta split_interrupt_chain + 1
    lda IRQ1V + 1
    sta split_interrupt_chain + 2
    lda #<split_interrupt
    sta IRQ1V
    lda #>split_interrupt
    sta IRQ1V + 1
    lda USER_ACR                    ; the shift register and the latches are an SD card's business
    and #$1f
    ora #T1_REPEATS
    sta USER_ACR
    ldx #3                          ; the first fields may be ragged
.field:
    lda #VSYNC_FLAG
    sta SYSTEM_IFR
.await_sync:
    bit SYSTEM_IFR
    beq .await_sync
    dex
    bne .field
    lda #<(TO_BORDER - SPLIT_LEAD * 256)
    sta USER_T1_LOW
    lda #>(TO_BORDER - SPLIT_LEAD * 256)
    sta USER_T1_HIGH
    lda #<FIELD_LATCH               ; from now on it keeps step by itself
    sta USER_T1_LATCH
    lda #>FIELD_LATCH
    sta USER_T1_LATCH + 1
    lda #<TO_TEXT_END
    sta USER_T2_LOW
    lda #TIMERS_ON - $80
    sta USER_IFR
    lda #TIMERS_ON
    sta USER_IER
    cli
    rts
.crtc:                              ; 312 lines without interlace, 64 bytes wide, with no cursor
    #d8 127, 64, 90, $28, 38, 0, 13 + ROWS, VSYNC_ROW, 0, 7, $20, 0, PICTURE / 8 / 256, PICTURE / 8 % 256

; Four lines of border above four of margin. This code is hidden while a shadow screen is paged in,
; so it runs from a buffer that is not.
draw_gap:
    ldx #.end - .code
.copy:
    lda .code - 1,x
    sta word_buffer - 1,x
    dex
    bne .copy
    jmp word_buffer
.code:
#if SHADOW {
    jsr swap_shadow
}
.byte:
    txa
    and #4
    beq .store
    lda #PAPER
.store:
    sta GAP,x
    sta GAP + 256,x
    inx
    bne .byte
#if SHADOW {
    jsr swap_shadow
}
    rts
.end:
}

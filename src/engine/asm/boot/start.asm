; Runs once, from memory that the screen or nothing at all takes over. It is assembled after the engine, and knows
; the engine's labels.

#bankdef code { addr = START, outp = 0 }

TELETEXT_MODE = 7

; The program's entry.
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
    jsr make_break_hard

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
    jsr find_drive
    jsr find_banks
}
#if !TELETEXT {
    jsr find_font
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
    jsr reset_state
#if PLAYER_NAME {
    jsr ask_player_name
}
    lda #0
    sta line
    sta line + IT_WORD
    sta line + NO_WORD
    jsr remember                    ; in case the opening ends the game
    ldx #opening.end - opening
.step:
    lda opening - 1,x
    pha
    dex
    bne .step
    rts

; A picture may overwrite this code from here on. So these go on the stack, and each returns to the next.
opening:
#if PAGES_FIT_A_BANK {
    word keep_all_pages - 1
}
    word run_automatic_actions - 1
    word remember - 1
    word prompt - 1
.end:

seed:                               ; for the dice, from start_screen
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

; Prints through the OS.
; In: A and X = the low and high bytes of the address of text that ends in $ff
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

; Copies what belongs below the program to its place. Each entry of `moves` is a source, a target and a length.
move_blocks:
    ldx #0
.block:
    cpx #MOVES_SIZE
    bne .move
    rts
.move:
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
    lda PATCHED,y                   ; .move patches in the source, and it steps on below
.store:
    sta PATCHED,y                   ; and patches in the target likewise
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
    bne .block                      ; always

#if LANGUAGE_COUNT > 1 {
; Asks for a language, below the title page, and loads its text.
load_language:
    lda #<language_menu
    ldx #>language_menu
    jsr print
#if VERB_BAR {
hook_language:                      ; a cursor key goes on to the next number, and RETURN takes it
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
.chosen:                            ; a hook
    cmp #"1"
    bcc hook_language
    cmp #"1" + LANGUAGE_COUNT
    bcs hook_language
} #else {
hook_language:
    jsr OSRDCH
.chosen:                            ; a hook
    cmp #"1"
    bcc hook_language
    cmp #"1" + LANGUAGE_COUNT
    bcs hook_language
}
    fall_into load_text

; Echoes the choice, and loads that language's file.
; In: A = its digit
load_text:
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

; Clears the title page away, and takes the seed for the dice while timer 2 is still running free.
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

; A collection's menu.
;
; The boot file is run_game.asm, then this, then a packed record of TEXTS. That starts with the address of each text
; and of the end of the last, low bytes and then high bytes. Each game has a text in each of five runs, from
; FIRST_LIST on; src/engine/menu.rs says what they hold.

TEXT_LOW       = TEXTS
TEXT_HIGH      = TEXTS + TEXT_COUNT + 1
READ_KEY       = 129                ; an OSBYTE
LINGER         = 20                 ; centiseconds
LOWER_CASE_BIT = $20

#bankdef zero_page { addr = zero_page_end }
text:        #res 2
os_number:   #res 1
game:        #res 1                 ; under the bar, from 0
first_shown: #res 1                 ; the first game in the part of the list that is on the screen

#bankdef code { addr = START, outp = 0 }
; The boot file's entry. It moves run_game.asm out of the way, unpacks the texts and shows the menu.
start:
    cli                             ; a *RUN boot arrives with interrupts off
    ldx #settings.end - settings
.setting:
    stx game
    lda settings - 2,x
    pha
    lda settings - 1,x
    tax
    pla
    ldy #0
    jsr OSBYTE
    ldx game
    dex
    dex
    bne .setting
    stx game
    stx side
    lda #$ff
    sta first_shown
.move:
    lda LOADER,x
    sta HOME,x
    lda LOADER + $100,x
    sta HOME + $100,x
    lda LOADER + $200,x
    sta HOME + $200,x
    inx
    bne .move
#assert HOME_BYTES == $300
    lda #<show_error
    sta BRKV
    lda #>show_error
    sta BRKV + 1
    lda #<packed_texts
    ldx #>packed_texts
    jsr unpack_bytes

    lda #MACHINE_TYPE
    ldx #1
    jsr OSBYTE
    stx os_number
    cpx #LEAST_OS_NUMBER
    bcs .show
    ldx #REFUSAL
    jsr print_text
    jmp stop
.show:
    ldx #FRAME
    jsr print_text
    fall_into await_choice

; Shows the bar, and moves it about until a game is chosen.
await_choice:
    jsr show_bar
hook_menu:
    jsr OSRDCH
    ldx game
    cmp #KEY_RETURN
    beq hook_chosen
    cmp #KEY_DOWN
    beq .down
    cmp #KEY_UP
    beq .up
    cmp #KEY_RIGHT
    beq .across
    cmp #KEY_LEFT
    beq .across
    and #$ff - LOWER_CASE_BIT
    sec
    sbc #"A"
    cmp #GAME_COUNT
    bcs hook_menu
    sta game
    jsr show_bar
    lda #READ_KEY                   ; the choice is seen, and a RETURN that follows from habit is taken
    ldx #LINGER
    ldy #0
    jsr OSBYTE
    ldx game
    jmp hook_chosen
.across:                            ; the list has at most two parts
    ldx #LIST_ROWS
    cpx #GAME_COUNT
    bcs hook_menu
    lda first_shown
    beq .moved
    bne .top
.up:
    dex
    bpl .moved
    ldx #GAME_COUNT - 1
    bpl .moved
.down:
    inx
    cpx #GAME_COUNT
    bcc .moved
.top:
    ldx #0
.moved:
    stx game
    jmp await_choice

; Finds the best of the game's programs that this machine can run, and runs it.
; In: X = game
hook_chosen:
    lda TEXT_LOW + FIRST_LAUNCHES,x
    sta text
    lda TEXT_HIGH + FIRST_LAUNCHES,x
    sta text + 1
    ldy #0
.program:
    ldx #0
.byte:
    lda (text),y
    sta launch,x
    iny
    inx
    cpx #LAUNCH_BYTES
    bne .byte
    lda os_number
    cmp launch + LAUNCH_OS_NUMBER
    bcc .program
    lda launch + LAUNCH_OS_NUMBER   ; 0 ends the list
    bne .run
    lda #FIRST_REFUSAL
    jsr print_for_game
    jmp hook_menu
.run:
    lda #FIRST_TITLE_PAGE
    jsr print_for_game
    jmp run_game

; Puts the bar on the game, first showing its part of the list if that is not on the screen.
show_bar:
    ldx #0
    lda game
    cmp #LIST_ROWS
    bcc .part
    ldx #LIST_ROWS
.part:
    cpx first_shown
    beq .bar
    stx first_shown
    txa
    clc
    adc #FIRST_LIST
    tax
    jsr print_text
.bar:
    lda #FIRST_BAR
    fall_into print_for_game

; Prints the game's own text from a run.
; In: A = the first text of a run
print_for_game:
    clc
    adc game
    tax
    fall_into print_text

; Prints a text through the OS.
; In: X = the text, which is not empty
print_text:
    lda TEXT_LOW,x
    sta text
    lda TEXT_HIGH,x
    sta text + 1
.byte:
    ldy #0
    lda (text),y
    jsr OSWRCH
    inc text
    bne .stepped
    inc text + 1
.stepped:
    lda text
    cmp TEXT_LOW + 1,x
    lda text + 1
    sbc TEXT_HIGH + 1,x
    bcc .byte
    rts

; OSBYTE and its X, in pairs.
settings:
    #d8 21, 0                       ; BREAK leaves the code of KEY10 in the keyboard buffer
    #d8 4, 1                        ; cursor keys give codes
    #d8 229, 1                      ; so does ESCAPE
    #d8 225, 0                      ; and function keys give none
    #d8 234, 0                      ; a second processor's code is overwritten, so it is not to be called
    #d8 SHADOW_MODES, 1             ; the engine writes MODE 7 in main memory
.end:

packed_texts:

; The boot file. It shows the title page, and runs the best program that this machine can.

#bankdef code { addr = LOADER_HOME, outp = 0 }

NAME_OFFSET = 4                     ; in "RUN NAME"
HOME_BYTES = 512                    ; the next page is the function keys'
AS_LOADED  = LOADER - LOADER_HOME   ; added to a label, gives where the file put it
#assert refusal <= LOADER_HOME + HOME_BYTES

; The program will load over this file, so the code first moves out of its way.
start:
    cli                             ; a *RUN boot arrives with interrupts off
    ldx #0
.move:
    lda LOADER,x
    sta LOADER_HOME,x
    lda LOADER + 256,x
    sta LOADER_HOME + 256,x
    inx
    bne .move
    jmp choose_program

; Runs the best program that this machine can, or else says what is needed and stops.
choose_program:
    lda #MACHINE_TYPE
    ldx #1
    jsr OSBYTE
    txa
    ldx #PROGRAM_COUNT
.program:                           ; the best comes last
    cmp os_numbers - 1,x
    bcs run_program
    dex
    bne .program
.refuse:
    lda refusal + AS_LOADED,x
    beq .stop
    jsr OSASCI
    inx
    bne .refuse
.stop:
    jsr OSRDCH
    jmp .stop

; Shows the title page, and loads and runs a program.
; In: X = the program, from 1
run_program:
    lda command_offsets - 1,x
    clc
    adc #<commands
    sta command
    lda #>commands
    adc #0
    sta command + 1
    lda #SHADOW_MODES               ; the engine writes MODE 7 in main memory
    ldx #1
    ldy #0
    jsr OSBYTE
.character:
    lda title_page + AS_LOADED      ; patched below, to step through the page
    jsr OSWRCH
    inc .character + 1
    bne .stepped
    inc .character + 2
.stepped:
    lda .character + 1
    cmp #<(title_page + AS_LOADED + TITLE_PAGE_SIZE)
    lda .character + 2
    sbc #>(title_page + AS_LOADED + TITLE_PAGE_SIZE)
    bcc .character
    jsr quick_load
    bcs .run
    jmp (program_entry)
.run:
    ldx command
    ldy command + 1
    jmp OSCLI

; The part of a collection's boot file that loads a game. The menu moves it below every program.

#bankdef code { addr = HOME, size = HOME_BYTES, outp = 0 }

NAME_OFFSET    = 5                  ; in "LOAD NAME"
OTHER_SIDE_BIT = 2                  ; in a drive's digit

#bank zero_page
record: #res 2
side:   #res 1                      ; of the disc, that the current drive reads
launch: #res LAUNCH_BYTES           ; of the program that is to run

#bank code
; Loads the program from its side of the disc, leaves the drive on the game's own side, and runs it.
; In: launch
run_game:
    lda launch + LAUNCH_SIDE
    jsr select_side
    ldx #launch + LAUNCH_COMMAND
    stx command
    ldy #0
    sty command + 1
    jsr quick_load
    bcc .loaded
    ldx command
    ldy #0
    jsr OSCLI
.loaded:
    lda launch + LAUNCH_GAME_SIDE
    jsr select_side
    ldx launch + LAUNCH_RECORD_PAGE ; 0 if it is not packed
    beq hook_loaded
    lda #0
    jsr unpack_bytes
hook_loaded:
    jmp (launch + LAUNCH_ENTRY)

; Changes to the drive that reads a side of this disc.
; In: A = side
select_side:
    cmp side
    beq .done
    sta side
    lda #<.answer                   ; the filing system moves this on
    sta .request + 1
    lda #>.answer
    sta .request + 2
    lda #READ_DRIVE
    ldx #<.request
    ldy #>.request
    jsr OSGBPB
    lda .answer + 1
    eor #OTHER_SIDE_BIT
    sta .digit
    ldx #<.command
    ldy #>.command
    jmp OSCLI
.done:
    rts
.command: #d "DRIVE "
.digit:   #d "0\r"                  ; patched above
.request: #d8 0
          word 0                    ; patched above to .answer
          word $ffff
          #d 0`64
.answer:  #d 0`32

; BRKV points here. Prints the error, and stops.
show_error:
    ldy #0
    lda #KEY_RETURN
.letter:
    jsr OSASCI
    iny
    lda (ERROR_POINTER),y
    bne .letter
    fall_into stop

; Waits for BREAK.
stop:
    jsr OSRDCH
    jmp stop

; Saved games. A save is the state block as it stands: a version, the game's key, the state, a checksum.

FILE_LENGTH = 10                    ; its offset in OSFILE's block
; The filing system overwrites its block, so it gets a copy of file_template, names and all.
file_block = word_buffer
OWN_NAME   = file_block + own_name - file_template
OLD_NAME   = file_block + old_name - file_template

; Obeys RESTORE, and tells the player how that went.
; The save is loaded over the state, which comes back from undo_state if it is not good.
obey_restore:
    jsr choose_slot
    ldy #<OWN_NAME
.find:
    lda #FILE_INFO
    jsr use_file
    bcs remember_rts
    tax                             ; 0 if there is no such file
    bne .found
    ldy #<OLD_NAME
    cpy file_template
    bne .find
.found:                             ; or else the block is as it was, and has no length that will do
    lda file_block + FILE_LENGTH
    eor #<STATE_SIZE
    ora file_block + FILE_LENGTH + 2
#if STATE_SIZE >= 256 {
    dec file_block + FILE_LENGTH + 1
}
    ora file_block + FILE_LENGTH + 1
    bne .refuse

    jsr remember
    lda #FILE_LOAD
    jsr use_same_file
    bcs recall
    jsr sum_state
    cpy state_checksum
    bne .damaged
    cmp state_checksum + 1
    bne .damaged
    ldx #STATE_DICE                 ; the version and the key come before the dice
    ldy #0
    jsr recall_first
    tya
    beq finish_restoring
.damaged:
    jsr recall
.refuse:
    lda #PHRASE_NO_SUCH_SAVE
    ldy file_template
    cpy #<OWN_NAME
    beq .say
    lda #PHRASE_EMPTY_SLOT          ; a file under the old name may well be another game's
.say:
    jmp say

; Ends RESTORE, or a password, once the new state is in place. The dice run on here too.
finish_restoring:
#if FRESH_LUCK {
    ldx #STATE_ROOM
    jsr recall_first
} #elif PASSWORDS {
    jsr invalidate_view
}
    jmp say_done

; Takes two running sums of the state, from its last byte to its first.
; Out: A and Y = the checksum
sum_state:
    lda #0
    sta scratch
    tay
#if STATE_BEYOND > 0 {
    ldx #STATE_BEYOND
.high:
    clc
    tya
    adc state + STATE_SPAN - 1,x
    tay
    adc scratch
    sta scratch
    dex
    bne .high
    dex
} #else {
    ldx #STATE_CHECKSUM
}
.byte:
    clc
    tya
    adc state - 1,x
    tay
    adc scratch
    sta scratch
    dex
    bne .byte
disc_rts:
    rts

; Obeys SAVE.
obey_save:
    jsr choose_slot
    fall_into save_game

; Saves the state in the slot last chosen, and tells the player how that went.
save_game:
    jsr sum_state
    sty state_checksum
    sta state_checksum + 1
    lda #FILE_SAVE
    ldy #<OWN_NAME
    jsr use_file
    bcs disc_rts
    jmp say_done

; Calls OSFILE on one of the slot's two names.
; In: A = reason, Y = the low byte of OWN_NAME or OLD_NAME   Out: as use_same_file
use_file:
    sty file_template
    fall_into use_same_file

; Calls OSFILE on the name last used, with a sign on the screen until it returns. Acorn's DFS waits on an empty drive
; until a disc is put in. Breaking that off can leave it trusting the last disc's catalogue, which it would then write
; to the next; so the sign says what the wait is for.
; In: A = reason   Out: C set, and the player told, if it failed; else A and file_block from the filing system
use_same_file:
    pha
    jsr end_line
    ldx #disc_sign - more_sign
    jsr plot_sign
    lda save_slot
    sta old_slot
    ldx #file_template_end - file_template
.copy:
    lda file_template - 1,x
    sta file_block - 1,x
    dex
    bne .copy
    pla
    tsx
    stx stack_before_disc
#if !TELETEXT {
    ldx #BAND_LEAD                  ; the disc makes interrupts late
    stx band_lead
}
    ldx #<file_block
    ldy #>file_block
    jsr OSFILE
    fall_into wipe_sign

; Blanks the row back to its start.
; Out: C clear   Keeps: A
wipe_sign:
    pha
.cell:
    dec column
    jsr hide_cursor
    bne .cell
    pla
    clc
    rts

; BRKV points here. Only the filing system raises errors, so this ends a call of use_same_file.
disc_error:
    ldx stack_before_disc
    txs
    cli
    jsr wipe_sign
    ldy #1
.letter:
    lda (ERROR_POINTER),y
    cmp #" "
    bcc .told
    jsr put_char
    iny
    bne .letter
.told:
    jsr put_full_stop
    sec
    rts

file_template:                      ; &FFFF in an address keeps it out of a second processor
    word OWN_NAME                   ; use_file patches the low byte
    word state
    word $ffff
    word 0                          ; a load goes to the address above, not the file's own
    word $ffff
    word state
    word $ffff
    word state + STATE_SIZE
    word $ffff
own_name:                           ; made from the game's key, so that games can share a disc
    #d SAVE_NAME`48
save_slot:                          ; choose_slot patches the digit
    #d "1\r"
old_name:                           ; release 0.1.0 gave every game's saves this name
    #d "SAVE"
old_slot:                           ; use_same_file patches the digit
    #d "1\r"
file_template_end:
#assert file_template_end - file_template <= WIDTH && OWN_NAME >> 8 == OLD_NAME >> 8

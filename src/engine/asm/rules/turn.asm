; The game's start, and the round of a turn.

; Puts everything as it is at the start of a game.
reset_state:
    jsr invalidate_view
    lda #0
    ldx #STATE_PLACES - STATE_ROOM
.clear:
    sta room - 1,x
    dex
    bne .clear
#if ITEM_COUNT > 0 {
.item:
    jsr item_start
    sta places,x
    inx
    cpx #ITEM_COUNT
    bne .item
}
    lda #START_ROOM
    sta room
#if SEED != 0 {
    lda #<SEED
    sta dice
    lda #>SEED
    sta dice + 1
}
    fall_into fill_lamp

; Gives the lamp all of its time.
fill_lamp:
    lda #<LIGHT_TIME
    sta light
    lda #>LIGHT_TIME
    sta light + 1
    rts

; Obeys RESTART, which UNDO can take back.
obey_restart:
    jsr remember
    jsr reset_state
    jmp run_automatic_actions

#if LAMP_BURNS {
; Uses a turn of the lamp, and tells the player if it is failing within reach.
burn_lamp:
    lda places + LAMP
    beq .done
#if LIGHT_TIME < $8000 {
    bit light + 1                   ; it stops at -1, which is for ever
    bmi .done
} #else {
    lda light
    and light + 1
    cmp #$ff
    beq .done
}
    ldx light
    bne .no_borrow
    dec light + 1
.no_borrow:
    dex
    stx light
    lda light + 1
    bmi .spent
    bne .done
    txa
    beq .spent
    cmp #21
    bcs .done
.by_fives:                          ; a warning at 20, 15, 10 and 5
    sec
    sbc #5
    bcc .done
    bne .by_fives
    ldy #PHRASE_LIGHT_DIM
    bne .tell
.spent:
    ldx #LAMP_SPENT_FLAG
    jsr do_set_flag
    ldy #PHRASE_LIGHT_OUT
#if LAMP_REMOVED {
    jsr .tell
    ldx #LAMP
    jmp do_destroy
}
.tell:
    jsr test_lamp_present
    bne .done
    tya
    jmp say
.done:
    rts
}

; Carries out the command, and lets time pass. UNDO takes back all the turns of a line.
take_turn:
    lsr undo_due
    bcc .remembered
    jsr remember
.remembered:
    jsr obey
#if LAMP_BURNS {
    jsr burn_lamp
}
    jsr run_automatic_actions
    fall_into prompt

; Shows the room, and finds the next command: on this line, or else on a new one. It may be reached from any depth.
prompt:
    ldx #$ff
    txs
    lda game_over
    beq .playing
    jsr say_help
.playing:
    jsr end_line
    jsr show_view
    jsr find_command
    bcs start_command
hook_prompt:
    jsr read_line
    ldx #0
    stx cursor
    inx
    stx undo_due
#if SIGNS_IN_WORDS {
    jsr note_signs
}
#if PASSWORDS {
    jsr obey_if_password
}
    jsr find_command
    bcs start_command
    jsr invalidate_view             ; RETURN alone shows the room again
    fall_into start_command

; Reads a command, and decides whether it takes a turn. A verb that the game does not know takes none.
; In: C set if there is one, and its first word
start_command:
#if CLOSE_UP_COUNT > 0 {
    lda #0
    sta close_up
}
    bcc prompt
    jsr read_command
    lda #PHRASE_GAME_OVER
    ldx game_over
    bne refuse_line
    lda verb
    bne take_turn
#if BUILT_IN_END > FIRST_VERB_MEANING {
    lda meaning
    cmp #FIRST_TIMED_MEANING
    bcs take_turn
#if FIRST_TIMED_MEANING > FIRST_VERB_MEANING {
    cmp #FIRST_VERB_MEANING
    bcs obey_own_word
}
}
    ldx verb_start
    fall_into refuse_unknown_verb

; Refuses a command that takes no turn, names the word at fault, and goes to the prompt.
; In: X = its place in `line`
refuse_unknown_verb:
    lda #PHRASE_NOT_UNDERSTOOD
    fall_into refuse_and_prompt

; Refuses a command, and goes to the prompt.
; In: as refuse_word
refuse_and_prompt:
    jsr refuse_word
    jmp prompt

; The same, naming no word.
; In: A = phrase
refuse_line:
    ldx #NO_WORD
    bne refuse_and_prompt           ; always

; Obeys one of the engine's own words, which takes no turn, and goes to the prompt.
; In: A = its meaning
obey_own_word:
    jsr run_meaning
    jmp prompt

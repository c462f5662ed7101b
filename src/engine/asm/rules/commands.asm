; The commands of an action. Those that a game never uses are left out.

; Tries the current line.
; Out: C set if it fired
attempt:
    jsr next_condition
    beq fire
    jsr holds
    bcs attempt
    rts

; Runs the current line's commands. An action's text starts a row, and its follow-on lines go on from there.
; Out: C set
fire:
hook_action:
#if USES_CONTINUE {
    lda continuing
    bne .run
}
    jsr end_line
.run:
    fall_into run_commands

; Runs the commands of the current line.
; Out: C set
run_commands:
    jsr next_command
    sec
    beq do_nothing
    tay
    lda command_table - FIRST_COMMAND,y
    sta run_command + 1
    ldx argument
    clc
    jsr run_command
    jmp run_commands

; Each do_ routine is the command of that name in game::Op, and they all have this contract.
; In: X = the first operand, argument, second_argument, C clear
first_command:
#if USES_SAY {
do_say:
    jsr separate
    lda argument
hook_message:
#if JOINS_MESSAGES {
    jmp print_message
} #else {
    jsr print_message
    jmp put_new_line
}
}

#if USES_SET_FLAG_ZERO {
do_set_flag_zero:
    ldx #0
    beq do_set_flag                 ; always
}
#if USES_SET_DARK {
do_set_dark:
    ldx #DARK_FLAG
    fall_into do_set_flag
}
do_set_flag:
    jsr find_flag
    ora flags,x
    bne store_flags                 ; always

#if USES_CLEAR_FLAG_ZERO {
do_clear_flag_zero:
    ldx #0
    beq do_clear_flag               ; always
}

#if USES_DIE {
do_die:
    lda #PHRASE_DEAD
    fall_into die_saying
}
#if USES_DIE || CAN_BE_DARK {
; Sends the player to the last room, in the light.
; In: A = phrase
die_saying:
    jsr say
    lda #LAST_ROOM
    sta room
    fall_into do_clear_dark
}
do_clear_dark:
    ldx #DARK_FLAG
    fall_into do_clear_flag
do_clear_flag:
    jsr find_flag
    eor #$ff
    and flags,x
    fall_into store_flags

; Ends a change to a flag.
; In: A = eight flags, X = their byte
store_flags:
    sta flags,x
    fall_into do_nothing
do_nothing:
    rts

#if USES_CONTINUE {
do_continue:
    inc continuing
    rts
}

#if USES_SWAP_ROOM && USES_SWAP_SPARE_ROOM {
do_swap_room:
    ldx #0
    beq swap_room                   ; always
} #elif USES_SWAP_ROOM {
do_swap_room:
    ldx #0
    fall_into swap_room
}
#if USES_SWAP_SPARE_ROOM {
do_swap_spare_room:
    inx                             ; they follow the lone spare room
    fall_into swap_room
}
#if USES_SWAP_ROOM || USES_SWAP_SPARE_ROOM {
; Exchanges the player's room with a spare one.
; In: X = which of spare_rooms
swap_room:
    ldy room
    lda spare_rooms,x
    sta room
    tya
    sta spare_rooms,x
    rts
}

#if USES_GO_TO {
do_go_to:
    stx room
    rts
}

#if USES_SET_COUNTER {
do_set_counter:
    lda argument + 1
    fall_into store_counter
}
#if USES_SET_COUNTER || USES_ADD || USES_SUBTRACT || USES_DECREMENT || USES_SWAP_COUNTER {
; Sets the counter.
; In: X = low byte, A = high byte
store_counter:
    stx counter
    sta counter + 1
    rts
}

#if USES_PRINT_NOUN_LINE {
do_print_noun_line:
    jsr do_print_noun
    fall_into do_new_line
}
#if USES_PRINT_NOUN_LINE || USES_NEW_LINE {
do_new_line:
    jmp put_new_line
}

; Goes to one of the commands, which lie on both sides. command_table holds each one's offset from `commands`.
; In: C clear
run_command:
    bcc commands                    ; always; run_commands patches the offset

; Where the offsets count from.
commands:
#assert commands - first_command <= 128 && do_destroy - commands < 128

#if USES_PRINT_NOUN || USES_PRINT_NOUN_LINE {
do_print_noun:
    jsr separate
    ldx noun_start
    jmp print_word
}

; The longer commands lie beyond the branch's reach.
#if USES_SWAP_COUNTER {
do_swap_counter:
    jmp swap_counter
}
#if USES_ADD {
do_add:
    jmp add_to_counter
}
#if USES_DECREMENT {
do_decrement:
    jmp decrement_counter
}
#if USES_SUBTRACT {
do_subtract:
    jmp subtract_from_counter
}
#if USES_PRINT_COUNTER {
do_print_counter:
    jmp print_counter
}
#if USES_SCORE {
do_score:
    jmp score
}
#if USES_INVENTORY {
do_inventory:
    jmp inventory
}
#if USES_SAVE {
do_save:
    jmp save_game
}
#if USES_PAUSE {
do_pause:
    jmp pause
}
#if USES_CLEAR_SCREEN {
do_clear_screen:
    jmp clear_read_replies
}
#if CLOSE_UP_COUNT > 0 {
do_picture:
    jmp choose_close_up
}

#if USES_GAME_OVER || USES_SCORE || BUILT_IN_QUIT {
; Ends the game, and goes to the prompt.
do_game_over:
    jsr drop_line
    lda #PHRASE_GAME_OVER
    sta game_over
    jmp refuse_line
}

#if USES_SWAP {
do_swap:
    lda places,x
    pha
    jsr do_put_with
    pla
    ldx second_argument
    jmp place_item
}

#if USES_SWAP || USES_PUT_WITH {
do_put_with:                        ; item X goes to the second item's place
    ldy second_argument
    lda places,y
    bcc place_item                  ; always
}

#if USES_PUT {
do_put:
    lda second_argument
    bcc place_item                  ; always
}

#if USES_DROP {
do_drop:
    lda room
    bcc place_item                  ; always
}

#if USES_REFILL {
do_refill:
    jsr fill_lamp
    ldx #LAMP_SPENT_FLAG
    jsr do_clear_flag
    ldx #LAMP
    bne do_force_take               ; always
}

do_take:
#if USES_TAKE && CARRY_LIMITED {
    jsr count_carried
    cpy #CARRY_LIMIT
    bcs abandon_action
}
    fall_into do_force_take
do_force_take:                      ; however full the hands are
    lda #CARRIED
    bne place_item                  ; always

do_destroy:
    lda #NOWHERE
    fall_into place_item

; Moves an item, and notes if the view shows its old place or its new one.
; In: X = item, A = its new place
place_item:
    ldy places,x
    cmp places,x
    beq command_rts
    sta places,x
    cpy shown_view
    beq invalidate_items
    cmp shown_view
    bne command_rts
    fall_into invalidate_items

; Has show_view write the list of items afresh.
; In: C set
invalidate_items:
#if QUICK {
    ror items_moved
    rts
} #else {
    fall_into invalidate_view
}

; Has show_view write the whole view afresh.
; Keeps: X, Y
invalidate_view:
    lda #STALE_VIEW
    sta shown_view
command_rts:
    rts

#if USES_TAKE && CARRY_LIMITED {
; Leaves the command and run_commands, and ends the chain, as an action that has fired.
abandon_action:
    lda #PHRASE_TAKE_REFUSED
    jsr say
#if USES_CONTINUE {
    lda #0
    sta continuing
}
    pla
    pla
    sec
    rts
}

#if USES_PAUSE {
; Shows the room as it is now, for two seconds.
pause:
    jsr separate
    lda column                      ; a sentence may go on afterwards
    pha
    lda last_letter
    pha
    jsr show_view
    pla
    sta last_letter
    pla
    sta column
hook_pause:
    lda #100                        ; fields in two seconds
    sta argument
.field:
    lda #AWAIT_FIELD
    jsr OSBYTE
    dec argument
    bne .field
hook_pause_end:
    rts
}

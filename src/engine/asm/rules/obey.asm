; Carries out a command for the game, or says why not.

; Follows an exit. In the dark, the lack of one kills.
; In: noun = direction
walk:
    lda room
    jsr load_exits
    ldx noun
    lda exits - 1,x
#if CAN_BE_DARK {
    ldy shown_view
    cpy #DARK_VIEW
    bne .light
    pha
    lda #PHRASE_DANGEROUS_IN_DARK
    jsr say
    pla
    bne .go
    lda #PHRASE_BROKE_NECK
    jmp die_saying
.light:
    tay
}
    beq refuse_exit
.go:
    sta room
walk_rts:
    rts

; Says that there is no exit that way.
refuse_exit:
    lda #PHRASE_NO_WAY
    fall_into say

; Prints one of the engine's phrases at the start of a line.
; In: A = phrase
say:
    pha
    jsr end_line
    pla
    jmp print_phrase

; Goes to the routine that meaning_routines gives. All of those may use what read_verb found.
; In: A = a meaning
run_meaning:
    asl
    tay
    lda meaning_routines - 2 * FIRST_OWN_MEANING + 1,y
    pha
    lda meaning_routines - 2 * FIRST_OWN_MEANING,y
    pha
    rts

; Carries out the player's command.
obey:
    lda verb
#if BUILT_IN_END > FIRST_TIMED_MEANING {
    beq .built_in
}
    cmp #VERB_GO
    bne .not_walking
    lda #PHRASE_NEED_DIRECTION
    ldx noun
    beq refuse
#if UNLISTED_COUNT > 0 {
    cpx #UNLISTED
    beq refuse
}
    cpx #DIRECTION_COUNT + 1
    bcc walk
.not_walking:
    jsr find_carry_source
    beq get_or_drop
    jsr run_player_actions
    bcs walk_rts
#if BUILT_IN_END > FIRST_VERB_MEANING {
    ldx noun_start                  ; the engine answers a lone LOOK, and the like, where the game did not
    jsr letter_at
    bne .unanswered
.built_in:
    lda meaning
    cmp #FIRST_VERB_MEANING
    bcc .unanswered
    cmp #BUILT_IN_END
    bcc run_meaning
.unanswered:
}
    lda refusal
    fall_into refuse

; Refuses the command, or names its noun if that is unknown.
; In: A = phrase
refuse:
    ldx noun
    bne give_up
    ldx noun_start
    fall_into refuse_word

; Names a word that is unknown, and drops the rest of the line.
; In: X = its place in `line`, A = the phrase for when there is no word there
refuse_word:
    tay
    jsr letter_at
    beq .no_word
    stx word_start
    lda #PHRASE_UNKNOWN_WORD
    jsr say
    ldx word_start
    jsr print_word
    lda #PHRASE_UNKNOWN_WORD + 1
    jsr print_phrase
    jmp stop_line
.no_word:
    tya
    fall_into give_up

; Refuses the command. The rest of the line is dropped unless it was understood, and only cannot be done yet.
; In: A = phrase
give_up:
    pha
    jsr say
    pla
    cmp #PHRASE_CANNOT_YET
    beq refusal_rts
    fall_into stop_line

; Drops the rest of the line, and says so if there is any.
stop_line:
    jsr find_command
    bcc refusal_rts
    lda #PHRASE_STOPPED
    jsr say
    fall_into drop_line

; Drops the rest of the line.
; Keeps: X, Y
drop_line:
    lda #NO_WORD
    sta cursor
refusal_rts:
    rts

; Reduces one command to the verb and noun that the game expects. docs/playing.md has the rules that it follows.

; Reads a command. One of the engine's own is obeyed at once, and then this goes to the prompt.
; In: its first word, from next_word   Out: verb, meaning, noun, noun_start, several
read_command:
    lda #NO_WORD
    fall_into read_command_about

; The same. After AND, a command that starts with a thing has the last command's verb.
; In: A = the word to use if it has no noun
read_command_about:
    sta last_word
    jsr look_up_verb
    lda separator
    beq read_verb
    jsr starts_with_thing
    lda word_start
    ldy new_meaning
    bcs .thing
    cpy #MEANS_NOTHING
    bne read_verb
    tax
    jmp refuse_unknown_verb
.thing:
    pha
    jsr choose_noun_from
    pla
    ldy named_count
    bit best_rank
    bvs .chosen
    ldx new_meaning
    cpx #MEANS_NOTHING
    bne .verb_after_all
.chosen:
    jmp note_noun
.verb_after_all:                    ; OPEN DOOR, where there is an open window
    jsr next_word_at
    fall_into read_verb

; Reads a command that starts with its verb.
; In: that word, new_verb, new_meaning, last_word   Out: as read_command
read_verb:
    lda word_start
    sta verb_start
    lda cursor
    sta rest_start
    lda #0
    sta word_count
    lda #MEANS_NOTHING
    bne .noted
.word:
    stx last_word
    ldy word_count
    bne .counted
    sta second_meaning
.counted:
    inc word_count
.noted:
    sta last_meaning
    jsr next_word
    bcs .word

    lda new_meaning
    cmp #MEANS_AGAIN
    bcc read_game_command
    cmp #FIRST_VERB_MEANING
    bcs read_game_command
    cmp #FIRST_OWN_MEANING
    bcc go_back
    jmp obey_own_word

; Reads AGAIN, or OOPS. That mends the last command as if AND had joined the two.
; In: A = which   Out: as read_command
go_back:
    ldx #NO_WORD
    stx verb_start
    cpx noun_start
    beq .kept
    ldy #IT_WORD                    ; the line that it was typed on may be gone
    sty noun_start
.kept:
    cmp #MEANS_OOPS
    beq .oops
    rts
.oops:
    lda rest_start
    sta separator
    jsr next_word_at
    lda noun_start
    bcs read_command_about
    ldx #NO_WORD
    jmp refuse_unknown_verb

; Reads a command for the game. A verb and one other word are taken as they are. With more, the word after the verb or
; the last may change the verb.
; In: what read_verb found   Out: as read_command
read_game_command:
    ldy word_count
    cpy #2
    bcc .verb
    lda last_meaning
    cmp #FIRST_VERB_MEANING
    bcs .changed
    lda second_meaning
    cmp #FIRST_VERB_MEANING
    bcc .verb
.changed:
    jsr set_new_verb
.verb:
    lda new_verb
    sta verb
    ldx last_word
    stx noun_start
    lda new_meaning
    sta meaning
    jsr direction_of
    bcs .noun
    sta noun
    lda #VERB_GO
    sta verb
    rts
.noun:
    ldy word_count
    cpy #2
    bcs .choose
    lda last_meaning
    jsr read_noun
    lda word_start
    sta noun_start
    bne .first_thing                ; always, as the verb comes before it
.choose:
    lda rest_start
    jsr choose_noun_from
.first_thing:
    ldy #0
    fall_into note_noun

; Keeps the noun for IT and THEM, unless it is a direction.
; In: Y = how many of `named` are part of the same list
note_noun:
    ldx noun
    dex
    cpx #DIRECTION_COUNT
    bcc parser_rts
    ldx noun_start
    jsr letter_at
    beq parser_rts
    lda several
    bne .copy
    sty named_count
    jsr add_named
.copy:
    ldy #0
.letter:
    lda line,x
    sta line + IT_WORD,y
    inx
    iny
    cpy #IT_LENGTH
    bne .letter
parser_rts:
    rts

; Finds what a command's first word means. The tables lack any word that the game would take for another.
; In: that word, from next_word   Out: new_meaning, new_verb; word_key if it means nothing
look_up_verb:
    jsr find_first_word
#if LONE_WORDS {
    cmp #ONLY_ALONE                 ; D alone is DOWN, even where the game has a verb D
    bcc .any_time
    pha
    ldx cursor
    lda line,x
    cmp #" "
    bne .ended
    inx
.ended:
    pla
    eor #ONLY_ALONE
    tay
    jsr letter_at
    bne .for_the_game
    tya
.any_time:
}
    cmp #MEANS_NOTHING
    bne set_new_verb
    lda line,x
    cmp #"#"
    bne .for_the_game
    inc word_start
    jsr find_first_word
    dec word_start
#if LONE_WORDS {
    and #ONLY_ALONE - 1
}
    cmp #MEANS_NOTHING
    bne set_new_verb
.for_the_game:
    lda word_meaning
    jsr direction_of
    bcc .direction
    ldx word_start
    jsr make_key
#if DIRECTIONS_ARE_VERBS {
    jsr find_direction              ; a direction wins, so it has to be sought first
    beq .verb
    cmp #DIRECTION_COUNT + 1
    bcc .direction
.verb:
    jsr find_verb
    bne .game_verb
} #else {
    jsr find_verb
    bne .game_verb
    jsr find_direction
    beq .unknown
    cmp #DIRECTION_COUNT + 1
    bcc .direction
}
.unknown:
    lda #MEANS_NOTHING
    bne set_new_verb
.game_verb:
    tay
    lda #MEANS_GAME_VERB
    bne store_new_verb
.direction:
    adc #MEANS_DIRECTION - 1
    fall_into set_new_verb

; Takes a meaning for the command's, with the game's verb for it, or 0.
; In: A = a meaning   Out: new_meaning, new_verb
set_new_verb:
    ldy #0
    cmp #FIRST_VERB_MEANING
    bcc store_new_verb
    tax
    ldy meaning_verbs - FIRST_VERB_MEANING,x
    fall_into store_new_verb

; The same, given the verb.
; In: A = a meaning, Y = the game's verb for it
store_new_verb:
    sta new_meaning
    sty new_verb
    rts

; Turns a direction's meaning into its noun.
; In: A = a meaning   Out: C clear, and A = the noun, if it is a direction   Keeps: X, Y
direction_of:
    sec
    sbc #MEANS_DIRECTION
    cmp #DIRECTION_COUNT
    bcs .done
    adc #1
.done:
    rts

; Whether a command may start with a thing: with THE, IT or ALL, with a word that is in sight, or with a noun.
; In: that word, from next_word and look_up_verb   Out: C set if so
starts_with_thing:
    lda word_meaning
    cmp #MEANS_ARTICLE
    bcc .word
    cmp #MEANS_ALL + 1
    bcc .yes
.word:
    jsr find_word_in_sight
    bmi .yes
    lda new_meaning
    cmp #MEANS_NOTHING
    clc
    bne .done
    jsr look_up_noun
    cmp #1
.done:
    rts
.yes:
    sec
    rts

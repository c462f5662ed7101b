; Chooses the noun among a command's words. Trying one changes nothing in the game, and rolls no dice.

; A word takes the place of an earlier one whose rank is no higher. The rank that is kept is always odd.
RANK_UNKNOWN  = 1
RANK_KNOWN    = 3
RANK_IN_SIGHT = 5
RANK_KEPT     = 8                   ; added at a preposition, after which only the next two can win
RANK_WAY      = 15                  ; a direction, after GO
RANK_WORKS    = $40                 ; which BIT puts in V. Being even, it loses to an earlier word that works

SEVERAL_ALL  = 1
SEVERAL_THEM = $ff

; Chooses the noun among the words from one place on.
; In: A = where in `line` to start   Out: as choose_noun
choose_noun_from:
    sta cursor
    fall_into choose_noun

; Chooses the noun among the rest of the command's words.
; In: verb, cursor   Out: noun, noun_start, several, best_rank
choose_noun:
    lda #NO_WORD
    sta noun_start
    lda #0
    sta several
    sta best_noun
.ranked:
    sta best_rank
.word:
    jsr next_word
    bcc .chosen
    cmp #FIRST_VERB_MEANING
    bcs .preposition                ; or what is left of PICK UP
    cmp #MEANS_PREPOSITION
    beq .preposition
    cmp #MEANS_THEM
    bcc .word                       ; an article
    jsr read_noun
    ldy several
    bne read_exceptions
    jsr rank_noun
    cmp best_rank
    bcc .word
    ora #1
    ldx word_start
    stx noun_start
    ldx noun
    stx best_noun
    bcs .ranked
.preposition:
    ldx best_rank
    beq .word
    jsr find_carry_source
    beq .carrying
    txa
    ora #RANK_KEPT
    bne .ranked
.carrying:                          ; GET KEY FROM BOX must never take the box, but WATER IN BOTTLE may be an item's name
    lda #RANK_WORKS + 1
    bne .ranked
.chosen:
    lda best_noun
    sta noun
    rts

; Ends choose_noun at ALL or THEM, and lists any nouns after EXCEPT. If one of those is unknown, it goes to the prompt.
; In: Y = several, noun, word_start   Out: as choose_noun
read_exceptions:
    tya
    pha
    lda noun
    pha
    lda word_start
    pha
.word:
    jsr next_word
    bcc .done
    cmp #MEANS_EXCEPT
    bne .word
.exception:
    jsr choose_noun
    ldx noun_start
    lda noun
    bne .known
    sta verb                        ; or AGAIN would move one thing for all the rest
    sta meaning
    jmp refuse_unknown_verb
.known:
    jsr add_named
    lda separator
    beq .done
    jsr find_command
    bcc .done
    jsr look_up_verb
    jsr starts_with_thing
    lda word_start
    sta cursor
    bcs .exception
.done:
    pla
    sta noun_start
    pla
    sta noun
    pla
    sta several
    lda #RANK_WORKS
    sta best_rank
    rts

; Adds `noun` to `named`.
; Keeps: X
add_named:
    ldy named_count
    cpy #MOST_NAMED
    bcs .full
    lda noun
    sta named,y
    inc named_count
.full:
    rts

; Finds the noun that a word stands for.
; In: X = its place in `line`, A = its meaning   Out: noun, several, word_key; word_start = the word, or IT_WORD
read_noun:
    stx word_start
    ldy #0
    sty several
    cmp #MEANS_ARTICLE_OR_THEM
    bcc .word
    cmp #MEANS_ALL
    bcs .word
#assert (MEANS_THEM & MEANS_ARTICLE_OR_THEM & 1) == 1 && ((MEANS_IT | MEANS_ARTICLE_OR_IT) & 1) == 0
    lsr
    bcc .it
    lda named_count
    cmp #2
    bcc .it
    dec several                     ; SEVERAL_THEM
.it:
    lda #IT_WORD
    sta word_start
    jsr find_small_word
.word:
    cmp #MEANS_ALL
    bne .counted
    ldy #0
    sty named_count
    iny                             ; SEVERAL_ALL
    sty several
.counted:
    jsr direction_of
    bcc .found
    jsr letter_at
    beq .found
    jsr make_key
    jsr look_up_noun
.found:
    sta noun
    rts

; How well a word suits the verb. It works if an action for that very noun can fire, or if GET or DROP can move it.
; In: verb, noun, word_start, word_key; noun_start and best_rank, of the best so far   Out: A = rank
rank_noun:
    lda #RANK_UNKNOWN
    ldx noun
    beq .done
    lda verb
    beq .idle
    cmp #VERB_GO
    bne .carry
    lda #RANK_WAY
    cpx #DIRECTION_COUNT + 1
    bcc .done
.carry:
    jsr find_carry_source
    bne .actions
    jsr find_item
    bne .actions
    bit best_rank
    bvc .works
    txa                             ; GOLD COIN is the coin, though there is gold here too, if that is the coin's name
    pha
    ldx noun_start
    jsr start_listening
    pla
    jsr print_item
    jsr stop_listening
    bpl .works
    lda #RANK_WORKS + 1
    rts
.actions:
    lda verb
    jsr first_action
.action:
    jsr next_action
    bcs .idle
    cmp noun
    bne .action
.condition:
    jsr next_condition
    beq .works
    jsr holds
    bcs .condition
    bcc .action
.works:
    lda #RANK_WORKS
.done:
    rts
.idle:
    jsr find_word_in_sight
    beq .known
    lda #RANK_IN_SIGHT
    rts
.known:
    lda #RANK_KNOWN
    rts

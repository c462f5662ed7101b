; GET and DROP, where the game's own actions do not deal with them.

; Obeys GET or DROP.
; In: A = the place that things leave, Y = verb
get_or_drop:
    sta carry_from
    lda several
#if OWN_ALL {
    beq carry_one
    cpy own_all_verbs               ; those for which the game has an ALL of its own
    beq carry_one
    cpy own_all_verbs + 1
}
    bne carry_several
    fall_into carry_one

; Moves the item that `noun` names, unless one of the game's actions fires; or else says why not.
carry_one:
    jsr run_player_actions
    bcs refusal_rts
#if UNLISTED_COUNT > 0 {
    ldx noun_start
    jsr make_key
}
    lda carry_from
    jsr find_item
    beq move_item
    lda #PHRASE_NOT_CARRYING
    ldx carry_from
    inx
    beq .absent
    lda #CARRIED
    jsr find_item
    bne .not_in_hand
    lda #PHRASE_HAVE_IT
    bne say_of_carrying
.not_in_hand:
    ldx noun_start
    jsr find_in_sight
    beq .out_of_sight
    lda #PHRASE_CANNOT_TAKE
    bne say_of_carrying
.out_of_sight:
    lda #PHRASE_CANNOT_SEE
.absent:
    ldx noun
    bne say_of_carrying
    lda #PHRASE_WHAT
    jmp refuse

; Takes or drops an item, unless the hands are too full.
; In: X = item, carry_from   Out: item_in_hand = the last item, if they were
move_item:
    lda room
    ldy carry_from
    iny
    beq .move
#if CARRY_LIMITED {
    jsr count_carried
    cpy #CARRY_LIMIT
    bcc .take
    ldx #ITEM_COUNT - 1             ; so that GET ALL goes no further
    stx item_in_hand
    lda #PHRASE_TOO_MUCH
    bne say_of_carrying
.take:
}
    lda #CARRIED
.move:
    jsr place_item
    fall_into say_done

; Says that all is well, on the same row.
say_done:
    lda #PHRASE_DONE
    jmp print_phrase

; `say`, within reach of this file's branches.
say_of_carrying:
    jmp say

; Obeys GET or DROP with ALL, less the nouns in `named`; or with THEM, which is just those.
carry_several:
    lda #PHRASE_NOTHING_DROPPED
    ldx carry_from
    inx
    beq .start
#if CAN_BE_DARK {
    lda #PHRASE_IT_IS_DARK
    ldx shown_view
    cpx #DARK_VIEW
    beq say_of_carrying
}
    lda #PHRASE_NOTHING_TAKEN
.start:
    pha                             ; what to say if nothing is offered
    ldx #$ff
    stx item_in_hand
.item:
    inc item_in_hand
    ldx item_in_hand
    cpx #ITEM_COUNT
    beq .end
    lda places,x
    cmp carry_from
    bne .item
    jsr item_noun
    sta noun
    tay
    beq .item
    ldy named_count
.named:
    dey
    bmi .sought
    cmp named,y
    bne .named
.sought:
    tya                             ; negative if it is not there; and THEM turns that about
    eor several
    bpl .item
    pla
    lda #0
    pha
    jsr end_line
    lda item_in_hand
    jsr print_item
    lda #":"
    jsr put_before_space
    jsr run_player_actions
    bcs .item
    ldx item_in_hand
    jsr move_item
    jmp .item
.end:
    pla
    bne say_of_carrying
    rts

; Tells GET and DROP from other verbs.
; In: verb   Out: Z set if it is GET or DROP, and A = the place that things then leave
find_carry_source:
    ldy verb
    lda room
    cpy #VERB_GET
    beq .done
    lda #CARRIED
    cpy #VERB_DROP
.done:
    rts

; Finds the first item in a place that `noun` names.
; In: A = place; word_key, if `noun` is UNLISTED   Out: Z set, and X = the item, if there is one
find_item:
    sta listed_place
    ldx #$ff
    lda noun
    beq .none
.item:
    inx
    cpx #ITEM_COUNT
    beq .none
    lda places,x
    cmp listed_place
    bne .item
#if HAS_OTHER_NOUNS {
    jsr is_named
} #else {
    jsr item_noun
    cmp noun
}
    bne .item
    rts
.none:
    lda #1
    rts

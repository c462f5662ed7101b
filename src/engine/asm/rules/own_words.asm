; The commands that the engine obeys itself.

; Takes the slot from the second word, if there is one. If that is no slot it goes to the prompt, so that a slip never
; overwrites a save.
choose_slot:
    ldy word_count
    beq .done
    dey
    bne .refuse
    ldx last_word
    ldy line,x
    jsr next_letter
    bne .refuse
    cpy #"1"
    bcc .refuse
    cpy #"9" + 1
    bcs .refuse
    sty save_slot
.done:
    rts
.refuse:
    lda #PHRASE_HELP
    bne refuse_line                 ; always

; Obeys #HELP.
obey_help:
    lda #PHRASE_GUIDE
    jsr say
    jsr obey_verbs
#if PICTURES {
    lda #PHRASE_PICTURES_HELP
    jsr say
}
#if PASSWORDS {
    lda #PHRASE_PASSWORD_HELP
    jsr say
}
#if VERB_BAR {
    lda #PHRASE_BAR_HELP
    jsr say
}
    fall_into say_help

; Tells the player the engine's own words.
say_help:
    lda #PHRASE_HELP
    bne say                         ; always

#if BUILT_IN_LOOK {
; Describes the room among the replies, and in its window again.
obey_look:
    jsr end_line
    jsr describe
    jmp invalidate_view
}

#if BUILT_IN_WAIT {
; Only says so: the turn goes by as any other does.
obey_wait:
    lda #PHRASE_TIME_PASSES
    bne say                         ; always
}

; Obeys #VERBS.
obey_verbs:
    lda #PHRASE_VERBS
    bne say                         ; always

; Reads the dense layout's actions. docs/layouts.md has the contract that both readers keep.

; Starts on one verb's actions, or at least on those that could take `noun`.
; In: A = verb, 0 for the automatic ones
first_action:
    #assert SERIES_AUTOMATIC == 0
    tax
    beq open_actions
#if SPLIT_COUNT > 0 {
    ldx #SPLIT_COUNT
.split:
    cmp split_verbs - 1,x
    bne .next
    ldy split_nouns - 1,x
    cpy noun
    bcs .next
    txa
    adc #VERB_COUNT - 1
    bcc .open                   ; always
.next:
    dex
    bne .split
}
    ldy #0
.open:
    sty action_noun
    ldx #SERIES_ACTIONS
    fall_into open_actions

; Starts on a record of actions. No other record can be open.
; In: A = its number, X = its series
open_actions:
    stx action_series
    ldy #0
#if FIRST_TEST_COUNT > 0 {
    sty line_in_hand
}
    jsr find_record
    stx action_state
    rts

#if FIRST_TEST_COUNT > 0 {
; Moves to one of the automatic lines. A turn asks for them in order, so it steps on from the last if it can.
; In: A = which, from 0   Out: as next_action
find_automatic:
    tay
    eor #$ff
    pha
    tya
    clc
    adc line_in_hand            ; how many lie between the two, and C set if this is the later
    bcs .step_on
    tya
    ldx #SERIES_AUTOMATIC
    jsr open_actions
    jmp .found
.step_on:
    tax
    ldy #0
    clc
    jsr pass_records
.found:
    pla
    sta line_in_hand
    fall_into next_action
}

; Moves to the verb's next action, passing over follow-on lines, unless they are automatic: those have a chance of 0.
; Out: C set if there is none, else A = its noun or chance
next_action:
    ldx action_state
    ldy action_series
    bne .find_head
    sty pending_top             ; an automatic line has a record to itself
    ldx #1
    clc
    jsr pass_records
    ldx #READING_HEAD
    bne .head                   ; always
.pass:
    jsr read_value
.find_head:
    cpx #READING_HEAD
    bne .pass
.head:
    jsr read_value
    cpx #RECORD_ENDED
    bcs keep_action_state
    #assert LATER_NOUN == 0x80
    tay
    bpl .have_noun
    jsr read_value
    adc action_noun
.have_noun:
    sta action_noun
    fall_into keep_action_state

; Notes how far the action has been read.
; In: X = the state in which to go on   Keeps: A, C
keep_action_state:
    stx action_state
    rts

; Moves to the next line of a player's action if it is a follow-on.
; Out: C set if it is not
next_follow_on:
    ldx action_state
.find_end:
    cpx #READING_FOLLOW_ON
    bcs .line_ended
    jsr read_value
    jmp .find_end
.line_ended:
    cpx #READING_HEAD
    bcs keep_action_state
    ldx #READING_TEST
    bcc keep_action_state       ; always

; Each reads the line's next part. Its tests end with a 0, which leads on to its commands, so one routine does for both.
; Out: A = the next test or command, with `argument` and `second_argument`; or 0 with Z set if there are no more
next_condition:
next_command:
    ldx action_state
    jsr read_value
    pha
    lda action_operand
.operand:                       ; they come last first
    cpx #FIRST_ENTRY_STATE
    bcs .done
    sta second_argument
#if WIDE_ARGUMENTS {
    sta argument + 1
}
    jsr read_value
    bcc .operand                ; always
.done:
    stx action_state
    sta action_operand
    sta argument
    pla
    rts

; Finding the actions that fire, and testing their conditions.

#bank zero_page
excuse:     #res 1                  ; the phrase for a command that fired no action
continuing: #res 1

#bank code
; Out: C set if an action fired, else `excuse`
run_player_actions:
    lda #PHRASE_NOT_UNDERSTOOD
    sta excuse
    lda verb
    jsr first_action
.next:
    jsr next_action
    bcs .none
    tax
    beq .try                        ; any noun will do
    cmp noun
    bne .next
.try:
    lda #PHRASE_CANNOT_YET
    sta excuse
    jsr attempt
    bcc .next
    rts
.none:
    clc
.done:
    rts

run_automatic_actions:
    lda #0
    jsr first_action
.next:
    jsr next_action
    bcs run_player_actions.done
#if ROLLS_DICE {
    cmp #100
    bcs .try
    sta scratch + 1

    lda dice + 1                    ; x ^= x << 7; x ^= x >> 9; x ^= x << 8
    lsr
    lda dice
    ror
    eor dice + 1
    sta dice + 1
    ror
    eor dice
    sta dice
    sta scratch
    eor dice + 1
    sta dice + 1

#if QUICK {
    tay                             ; x modulo 100, from the remainders of its parts
    and #$0f
    tax
    tya
    lsr
    lsr
    lsr
    lsr
    tay
    lda remainders_of_256,x
    clc
    adc remainders_of_4096,y
    adc scratch
    bcc .reduce
    adc #256 % 100 - 1              ; the carry is worth 256
.reduce:
    cmp #100
    bcc .rolled
    sbc #100
    bcs .reduce
} #else {
    ldx #8                          ; x modulo 100, by long division
.reduce:
    cmp #100
    bcc .next_bit
    sbc #100
    bcs .reduce
.next_bit:
    dex
    bmi .rolled
    asl scratch
    rol
    bcc .reduce
}
.rolled:
    cmp scratch + 1
    bcs .next
}
.try:
    jsr attempt
    jmp .next

; Tries the current action and, if it asks for that, its follow-on lines.
; Out: C set if it fired
attempt:
    jsr conditions_hold
    bcc .done
    jsr end_line
#if USES_CONTINUE {
    lda #0
    sta continuing
.fire:
    jsr run_commands
    lda continuing
    beq .fired
.follow_on:
    jsr next_follow_on
    bcs .done
    jsr conditions_hold
    bcs .fire
    bcc .follow_on
} #else {
    jsr run_commands
}
.fired:
    sec
.done:
    rts

; Out: C set if all the current line's conditions hold
conditions_hold:
    jsr next_condition
    beq hook_action
    jsr holds
    bcs conditions_hold
    rts
hook_action:
    sec
    rts

; In: A = test, argument   Out: C set if it holds
holds:
    tay
    lda test_table - 1,y
    pha
    lsr
    sta run_test + 1
    ldx argument
    lda places,x                    ; most tests want this, and it does the rest no harm
    clv
    jsr run_test
    beq .passed
    pla
    lsr
    rts
.passed:
    pla
    eor #1
    lsr
    rts

; test_table holds twice each routine's offset from `tests`, plus 1 for the test that is its opposite.
; In: X = argument, A = that item's place   Out: Z set if the test passes
run_test:
    bvc tests
tests:

; Keeps: X, Y
test_present:
    cmp room
    beq test_carried.done
test_carried:
    cmp #CARRIED
.done:
    rts

test_here:
    cmp room
    rts

test_at:
    cpx room
    rts

test_out_of_play:
    tax
    rts

test_flag_clear:
    jsr find_flag
    and flags,x
    rts

#if TESTS_UNMOVED {
test_unmoved:
    jsr item_start
    cmp places,x
    rts
}

#if TESTS_COUNTER_IS {
test_counter_is:
    cpx counter
    bne test_carried.done
    lda argument + 1
    cmp counter + 1
    rts
}

#if TESTS_COUNTER_AT_MOST {
test_counter_at_most:
    cpx counter
    lda argument + 1
    sbc counter + 1
    bvc .sign
    eor #$80
.sign:
    and #$80
    rts
}

; Out: Y = how many items are carried, Z set if none
test_empty_handed:
count_carried:
    lda #CARRIED
    ldy #0
#if ITEM_COUNT > 0 {
    ldx #ITEM_COUNT
.item:
    cmp places - 1,x
    bne .next
    iny
.next:
    dex
    bne .item
    tya
}
    rts

; In: X = flag   Out: A = its bit, X = its byte in `flags`
find_flag:
    txa
    and #7
    tay
    txa
    lsr
    lsr
    lsr
    tax
    lda .bits,y
    rts
.bits:
    #d8 1, 2, 4, 8, 16, 32, 64, 128

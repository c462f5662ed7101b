; Finding the actions that fire, and testing their conditions.

CERTAIN = 100

; Fires the first of the player's actions that can fire, and its follow-on lines.
; In: verb, noun   Out: C set if one fired, else `refusal`
run_player_actions:
    lda #PHRASE_NOT_UNDERSTOOD
    sta refusal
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
    sta refusal
#if USES_CONTINUE {
    lda #0
    sta continuing
}
    jsr attempt
    bcc .next
#if USES_CONTINUE {
.follow_on:
    lda continuing
    beq actions_rts
    jsr next_follow_on
    bcs actions_rts
    jsr attempt
    sec
    bcs .follow_on                  ; always
} #else {
    rts
}
.none:
    clc
actions_rts:
    rts

#if FIRST_TEST_COUNT > 0 {
; Tries each automatic line. Their chances, and one test of each, are in tables, so most lines are never read.
run_automatic_actions:
    ldx #0
.line:
    lda chances,x
#if USES_CONTINUE {
    bne .own_chance
    lda continuing                  ; a follow-on line, whose chance is 0
    bne .due
    beq .next
.own_chance:
    ldy #0
    sty continuing
}
#if ROLLS_DICE {
    cmp #CERTAIN
    bcs .due
    jsr roll_dice
    bcs .next
}
.due:
    stx automatic
    ldy first_tests,x
    beq .try
    lda first_arguments,x
    tax
#if WIDE_ARGUMENTS {
    lda #0
    sta argument + 1
}
    jsr test_holds
    bcc .tried
.try:
    lda automatic
    jsr find_automatic
    jsr attempt
.tried:
    ldx automatic
.next:
    inx
    cpx #FIRST_TEST_COUNT
    bne .line
    rts
} #else {
; Reads and tries each automatic line.
run_automatic_actions:
    lda #0
    jsr first_action
.next:
    jsr next_action
    bcs actions_rts
    tay
#if USES_CONTINUE {
    bne .own_chance
    lda continuing                  ; a follow-on line, whose chance is 0
    bne .due
    beq .next
.own_chance:
    ldy #0
    sty continuing
}
#if ROLLS_DICE {
    cmp #CERTAIN
    bcs .due
    jsr roll_dice
    bcs .next
}
.due:
    jsr attempt
    jmp .next
}

#if ROLLS_DICE {
; Steps the dice.
; In: A = a chance in 100   Out: as compare_roll
roll_dice:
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
    fall_into compare_roll

; Takes the dice modulo 100, and compares that with the chance.
; In: A = their high byte, scratch = their low byte, scratch + 1 = the chance   Out: C clear if it comes up
#if QUICK {
compare_roll:
    and #$0f                        ; from the remainders of the parts. This keeps X, for run_automatic_actions
    tay
    lda remainders_of_256,y
    pha
    lda dice + 1
    lsr
    lsr
    lsr
    lsr
    tay
    pla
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
.rolled:
    cmp scratch + 1
    rts
} #else {
compare_roll:
    ldx #8                          ; by long division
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
.rolled:
    cmp scratch + 1
    rts
}
}

; Tests a condition.
; In: A = test, argument   Out: C set if it holds
holds:
    tay
    ldx argument
    fall_into test_holds

; The same, for a caller that has the argument to hand.
; In: Y = test, X and argument + 1 = its argument   Out: C set if it holds
test_holds:
    lda test_table - 1,y
    lsr
    sta run_test + 1
    lda places,x                    ; most tests want this, and it does the rest no harm
    clv
    bcs .opposite
    jsr run_test
    bne .no
.yes:
    sec
    rts
.opposite:
    jsr run_test
    bne .yes
.no:
    clc
    rts

; Goes to one of the test_ routines below, which all have this contract. test_table holds twice each one's offset
; from `tests`, plus 1 for the test that is its opposite.
; In: X = argument, A = that item's place, with Z set by it; V clear   Out: Z set if the test passes
run_test:
    bvc tests                       ; always; test_holds patches the offset

; Where the offsets count from.
tests:
#if CAN_BE_DARK || LAMP_BURNS {
; test_present for the lamp. It needs no argument.
; Keeps: X, Y
test_lamp_present:
#if ITEM_COUNT > LAMP {
    lda places + LAMP
} #else {
    lda #NOWHERE
}
    fall_into test_present
}
test_present:                       ; here or carried
    cmp room
    beq test_rts
    fall_into test_carried
test_carried:
    cmp #CARRIED
    fall_into test_out_of_play
test_out_of_play:
test_rts:
    rts

test_at:                            ; the player is in room X
    txa
    fall_into test_here
test_here:
    cmp room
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
    bne test_rts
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

#if TESTS_EMPTY_HANDED || CARRY_LIMITED {
test_empty_handed:
    fall_into count_carried

; Counts what is carried.
; Out: Y = how many items, Z set if none   Keeps: X
count_carried:
    stx scratch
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
}
    ldx scratch
    tya
    rts
}

; Finds where a flag is kept.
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

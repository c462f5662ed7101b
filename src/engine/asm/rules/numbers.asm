; The counter, which is signed and 16 bits wide, and the score.

#if USES_SWAP_COUNTER {
; Exchanges the counter with a spare one.
; In: X = spare counter
swap_counter:
    txa
    asl
    tay
    ldx spare_counters,y
    lda counter
    sta spare_counters,y
    lda spare_counters + 1,y
    pha
    lda counter + 1
    sta spare_counters + 1,y
    pla
    jmp store_counter
}

#if USES_ADD {
; Adds, as far as 32,767.
; In: X and argument + 1 = how much
add_to_counter:
    txa
    clc
    adc counter
    tax
    lda counter + 1
    adc argument + 1
    bvc .store
    ldx #<32767
    lda #>32767
.store:
    jmp store_counter
}

#if USES_DECREMENT {
; Subtracts 1, as far as -1.
decrement_counter:
    ldx #1
    stx argument
#if WIDE_ARGUMENTS {
    dex
    stx argument + 1
}
    fall_into subtract_from_counter
}
#if USES_DECREMENT || USES_SUBTRACT {
; Subtracts, as far as -1.
; In: argument = how much
subtract_from_counter:
    lda counter
    sec
    sbc argument
    tax
    lda counter + 1
    sbc argument + 1
    bvs .floor
    bpl .store
.floor:
    lda #$ff
    tax
.store:
    jmp store_counter
}

#if USES_SCORE {
; Prints the score, and ends the game if every treasure is stored.
score:
    lda #PHRASE_SCORE
    jsr say
    ldy #0
#if TREASURE_ITEM_COUNT > 0 {
    ldx #TREASURE_ITEM_COUNT
.treasure:
    stx scratch
    lda treasure_items - 1,x
    tax
    lda places,x
    cmp #TREASURE_ROOM
    bne .next
    iny
.next:
    ldx scratch
    dex
    bne .treasure
}
    sty second_argument
    tya
    jsr print_byte
    lda #PHRASE_SCORE + 1
    jsr print_phrase
    ldy second_argument
    lda ratings_low,y
#if WIDE_RATINGS {
    ldx ratings_high,y
    jsr print_number
} #else {
    jsr print_byte
}
    lda #PHRASE_SCORE + 2
    jsr print_phrase
#if TREASURE_COUNT > 0 {
    lda second_argument
    cmp #TREASURE_COUNT
    bne .not_won
    lda #PHRASE_WELL_DONE
    jsr say
    jmp do_game_over
}
.not_won:
    rts
}

#if USES_PRINT_COUNTER {
; Prints the counter and a space.
print_counter:
    jsr separate
    lda counter
    ldx counter + 1
    bpl .print
    lda #"-"
    jsr put_char
    lda #0
    sec
    sbc counter
    tay
    lda #0
    sbc counter + 1
    tax
    tya
.print:
    jsr print_number
    jmp put_space
}

#if USES_SCORE || USES_PRINT_COUNTER {
; Prints a byte in decimal.
; In: A = number
print_byte:
    ldx #0
    fall_into print_number

; Prints an unsigned number in decimal.
; In: A = low byte, X = high byte
print_number:
    sta scratch
    stx scratch + 1
.digits:
    lda #0
    ldx #16
.divide:                            ; by ten, with the remainder in A
    asl scratch
    rol scratch + 1
    rol
    cmp #10
    bcc .next_bit
    sbc #10
    inc scratch
.next_bit:
    dex
    bne .divide
    pha
    lda scratch
    ora scratch + 1
    beq .put
    jsr .digits                     ; the higher digits come first
.put:
    pla
    ora #"0"
    jmp put_char
}

; Looks typed words up in the dense layout.

NUMBER_PAST_ALL = 255

word_limit   = text_state
word_differs = letter_case      ; 0 while the word in hand could be word_key
word_number  = record_count
word_place   = record_series

; Each of these three looks up word_key. find_direction looks no further than noun 6.
; Out: A = the word's number, or 0 with Z set if it is unknown
find_direction:
    ldx #DIRECTION_COUNT + 1
    sec
    bcs find_word               ; always
find_verb:
    clc
    bcc find_any_word           ; always
find_noun:
    sec
    fall_into find_any_word

; Looks among all of the verbs, or all of the nouns.
; In: C set for a noun, word_key   Out: as find_noun
#if STRING_PAGES < 2 {
find_any_word:
    ldx #NUMBER_PAST_ALL
    fall_into find_word
} #else {
; An engine with this much cache also keeps the words lately looked up. A key's first two letters choose its slot, which
; is odd for a noun. The slots start as zeros, which is right for the empty key.
find_any_word:
    php
    lda word_key
    asl
    adc word_key + 1
    plp
    rol
    and #WORD_SLOTS - 1
    pha
    ldy #0
.compare:
    tax
    lda word_key,y
    cmp slot_letters,x
    bne .absent
    txa
    adc #WORD_SLOTS - 1         ; C is set
    iny
    cpy #WORD_LENGTH
    bne .compare
    pla
    tax
    lda slot_numbers,x
    rts

.absent:
    pla
    pha
    lsr
    ldx #NUMBER_PAST_ALL
    jsr find_word
    tay
    pla
    tax
    tya
    sta slot_numbers,x
    pha
    ldy #0
.keep:
    lda word_key,y
    sta slot_letters,x
    txa
    clc
    adc #WORD_SLOTS
    tax
    iny
    cpy #WORD_LENGTH
    bne .keep
    pla
    rts
}

; Searches the one record that could hold the word.
; In: C set for a noun, X = the number to stop at, word_key   Out: as find_noun
find_word:
    stx word_limit
    #assert WORD_RECORD_BITS == 3
    lda word_key
    rol
    and #0b1111                 ; the verbs and the nouns of each ending of the first letter
    ldx #SERIES_WORDS
    jsr open_record
.word:
    ldx #READING_WORD
    jsr read_value
    cmp #END_OF_WORDS
    bcs .unknown
    asl                         ; the rest of the first letter
    asl
    asl
    eor #INITIAL_FLIP
    eor word_key
    and #0b11111000
    sta word_differs
    jsr read_value
    eor #1                      ; the gap from the last word's number
    adc word_number
    sta word_number
    cmp word_limit
    bcs .unknown
    ldy #0
.letter:
    iny
    cpy #WORD_LENGTH
    beq .ended
    sty word_place
    jsr read_value
    ldy word_place
    cmp #" "
    beq .ended
    eor word_key,y
    ora word_differs
    sta word_differs
    bcs .letter                 ; always, as letters are above a space
.ended:
    lda word_key,y              ; 0 if the key ends here too
    ora word_differs
    bne .word
    lda word_number
    bne .done                   ; always
.unknown:
    lda #0
.done:
    jmp close_record

#if STRING_PAGES >= 2 {
WORD_SLOTS = WORD_LENGTH > 8 ? 16 : 32
slot_numbers: #res WORD_SLOTS
slot_letters: #res WORD_SLOTS * WORD_LENGTH     ; all the first letters, then all the second, and so on
}

; Cuts the typed line into words, and finds what the small ones mean. engine/parser.rs lays out the tables.

CAPITAL = $df

; Steps on to the next letter.
; In: X = a place in `line`   Out: X = the next, and as letter_at   Keeps: Y
next_letter:
    inx
    fall_into letter_at

; Reads one letter of the typed line.
; In: X = a place in `line`   Out: A = its letter as a capital, or 0 with Z set in a gap between words   Keeps: X, Y
letter_at:
    lda line,x
    cmp #"a"
    bcs .small
.other:
    cmp #"."
    beq .gap
    bcs .done
#if ELISION {
    cmp #"'"
    beq .gap
    cmp #"-"
    beq .gap
}
    cmp #"#"
    bcc .gap
    cmp #","
    bne .done
.gap:
#if SIGNS_IN_WORDS {
    bit signs_are_letters
    bpl .parts
    cmp #" "
    beq .parts
    bcs .done
.parts:
}
    lda #0
.done:
    rts
.small:
    cmp #"z" + 1
    bcs .other
    and #CAPITAL
    rts

; Goes past any full stops, commas, THENs and ANDs.
; Out: C clear if the line has ended, else as next_word
find_command:
    jsr next_word
    bcs .done
    ldx cursor
    lda line,x
    bne find_command
    sta separator
.done:
    rts

; Reads the word at a place in `line`.
; In: A = that place   Out: as next_word
next_word_at:
    sta cursor
    fall_into next_word

; Reads a word.
; Out: C clear, and `separator`, if the command has ended; else X = word_start, A = word_meaning
next_word:
    ldx cursor
    dex
.gap:
    jsr next_letter
    bne take_word
    stx cursor
    lda line,x
#assert MEANS_THEN == 0 && MEANS_AND == ("." ^ ",")
    beq end_command
    inc cursor
    eor #"."
    beq end_command
    cmp #MEANS_AND
    bne .gap
    fall_into end_command

; Notes what ended the command.
; In: A = MEANS_THEN or MEANS_AND   Out: C clear
end_command:
    sta separator
    clc
    rts

; Passes a word, and finds what it means. THEN and AND end the command.
; In: X = its place in `line`   Out: as next_word
take_word:
    stx word_start
.letter:
    jsr next_letter
    bne .letter
    stx cursor
    jsr find_small_word
    cmp #MEANS_AND + 1
#if CONJUNCTION_NOUNS {
    bcs .done
    ldy cursor                      ; at the end of the line, AND may be short for one of the game's nouns
    ldx line,y
    bne end_command
    ldx word_start
    lda #MEANS_NOTHING
    sec
.done:
} #else {
    bcc end_command
}
    sta word_meaning
    rts

; Each looks a word up in one table.
; In: word_start, verb_start   Out: A = its meaning, or MEANS_NOTHING; X = word_start
find_first_word:
    lda #<first_words
    ldy #>first_words
    bne find_in_table               ; always
find_small_word:
    lda #<small_words
    ldy #>small_words
    fall_into find_in_table

; The same for any table. That starts with the offset of each of its lists, less 1, and the low bits of a word's first
; letter choose the list. An entry is a word in full, then its meaning with bit 7 set. A word that changes a verb, as UP
; does PICK, has a 0 and that verb before its meaning. A list's last entry is a meaning alone.
; In: A and Y = the table
find_in_table:
    sta source
    sty source + 1
    ldx word_start
    jsr letter_at
    sta scratch
    and #WORD_LISTS - 1
    tay
    lda (source),y
    tay
.entry:
    iny
#if LONG_WORD_TABLES {
    tya                             ; Y cannot span the table, so `source` moves to each entry
    ldy #0
    clc
    adc source
    sta source
    bcc .moved
    inc source + 1
.moved:
}
    lda (source),y
    bmi .found
    cmp scratch
    bne .pass
    ldx word_start
.letter:
    inx
.compare:
    iny
    jsr letter_at
    cmp (source),y
    bne .differs
    cmp #0
    bne .letter
    ldx verb_start
    bcs .compare
.differs:
    tax
    bne .longer
    lda (source),y
    bmi .found
.longer:
    dey
.pass:
    iny
    lda (source),y
    bpl .pass
    bmi .entry
.found:
    and #$7f
    ldx word_start
    rts

; Cuts a word to the letters that the game compares.
; In: X = its place in `line`   Out: word_key
make_key:
    ldy #0
.letter:
    jsr letter_at
    sta word_key,y
    beq .padded
    inx
.padded:
    iny
    cpy #WORD_LENGTH
    bne .letter
    rts

; Prints a word as it was typed.
; In: X = its place in `line`
print_word:
    jsr letter_at
    beq .done
    lda line,x
    jsr put_char
    inx
    bne print_word
.done:
    rts

#if PASSWORDS || PLAYER_NAME {
; Steps on past any spaces.
; In: X = one before where to start   Out: X = the next character that is no space, A = it
skip_spaces:
    inx
    lda line,x
    cmp #" "
    beq skip_spaces
    rts
}

#if SIGNS_IN_WORDS {
; Some of the game's words have signs in them, as DR. does. In a line that has one of those, only spaces part words.
; In: cursor = 0   Out: signs_are_letters   Keeps: cursor
note_signs:
    lda #$80
    sta signs_are_letters
.word:
    jsr find_command
    bcc .none
    jsr make_key
    lsr signs_are_letters
    ldx word_start
    ldy #WORD_LENGTH
.letter:
    lda line,x
    cmp #" " + 1
    bcc .next
    jsr letter_at
    beq .has_sign
    inx
    dey
    bne .letter
.next:
    asl signs_are_letters
    bmi .word
.has_sign:
    jsr find_verb
    bne .known
    jsr look_up_noun
    beq .next
.known:
    asl signs_are_letters
    bmi .rewind
.none:
    lsr signs_are_letters
.rewind:
    lda #0
    sta cursor
    sta separator
    rts
}

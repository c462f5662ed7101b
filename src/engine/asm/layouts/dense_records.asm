; Reads the dense layout's actions, words and text. docs/layouts.md has the contract that both readers keep.

NEXT_SMALL = 0b01
LAST_SMALL = 0b10

#bank zero_page
action_state:   #res 1
action_is_slow: #res 1          ; bit 7
action_end:     #res 1          ; for a quick verb, the low byte of where its next action starts
action_noun:    #res 1
action_operand: #res 1          ; kept, since the next may be left out if it is the same

letter_case:    #res 1          ; bit 0: the next letter is to be small. Bit 1: the last one was

word_number   = record_count
word_place    = record_kind
word_differs  = index_pointer + 1
item_room     = record_kind

#bank code

; ---- Actions

; Starts on one verb's actions.
; In: A = verb, 0 for the automatic ones
first_action:
#if CONDITIONS_CACHED {
    tax
    bne .open
    jmp first_cached_action
}
.open:
    cmp #FIRST_SLOW_VERB
    ror action_is_slow
    #assert KIND_ACTIONS == 0
    ldx #KIND_ACTIONS
    stx pending_top             ; no other record can be open
    stx action_noun
#if CONDITIONS_CACHED {
    stx action_is_cached
}
    jsr open_record
    lda stream_pointer
    sta action_end
    stx action_state
    rts

; Moves to the verb's next action, passing over follow-on lines.
; Out: C set if there is none, else A = its noun or chance
next_action:
#if CONDITIONS_CACHED {
    bit action_is_cached
    bpl read_action
    jmp next_cached_action
}
read_action:
    ldx action_state
    bit action_is_slow
    bmi .find_head
    lda action_end
    cmp stream_pointer
    sta stream_pointer
    bcs .same_page
    inc stream_pointer + 1
.same_page:
    ldy #0
    clc
    adc (stream_pointer),y
    sta action_end
    inc stream_pointer
    bne .past_length
    inc stream_pointer + 1
.past_length:
    jsr start_on_byte
    ldx #READING_HEAD
    bne .head
.pass:
    jsr read_value
.find_head:
    cpx #READING_HEAD
    bne .pass
.head:
    jsr read_value
    cpx #RECORD_ENDED
    bcs .done
    #assert LATER_NOUN == 0x80
    tay
    bpl .have_noun
    jsr read_value
    clc
    adc action_noun
.have_noun:
    sta action_noun
.done:
    stx action_state
    rts

; Moves to the next line if it is a follow-on.
; Out: C set if it is not
next_follow_on:
#if CONDITIONS_CACHED {
    bit action_is_cached
    bpl .read
    jmp next_cached_follow_on
}
.read:
    ldx action_state
.find_end:
    cpx #READING_FOLLOW_ON
    bcs .line_ended
    jsr read_value
    jmp .find_end
.line_ended:
    cpx #READING_HEAD
    bcs read_action.done
    ldx #READING_TEST
    bcc read_action.done

; The line's tests end with a 0, which leads on to its commands, so one routine reads both.
; Out: A = the next test or command, with `argument` and `second_argument`; or 0 with Z set if there are no more
next_condition:
#if CONDITIONS_CACHED {
    bit action_is_cached
    bpl next_command
    jmp next_cached_condition
}
next_command:
    ldx action_state
    jsr read_value
    pha
    cpx #READING_TEXT
    bcs .done
    jsr read_value
    sta action_operand
    cpx #READING_TEXT
    bcs .done
    jsr read_value
    sta second_argument
#if WIDE_ARGUMENTS {
    sta argument + 1
}
.done:
    stx action_state
    lda action_operand
    sta argument
    pla
    rts

; ---- Words

; Each looks up word_key. find_direction gives up at once if no direction starts with the same letter.
; Out: A = the word's number, or 0 with Z set if it is unknown
find_direction:
    lda word_key
    ldx #DIRECTION_INITIALS
.initial:
    cmp direction_initials - 1,x
    beq find_noun
    dex
    bne .initial
.unknown:
    lda #0
    rts
find_verb:
    clc
    bcc find_word
find_noun:
    sec
find_word:
    lda word_key
    rol                         ; two records for each first letter
    sec
    sbc #FIRST_WORD_RECORD
    cmp #WORD_RECORDS
    bcs find_direction.unknown
    ldx #KIND_WORDS
    jsr open_record
.word:
    jsr read_value
    tay                         ; its length, or 0 at the end
    beq .done
    sty word_place
    lda word_key,y
    sta word_differs
    jsr read_value
    clc
    adc word_number
    sta word_number
.letter:
    dec word_place
    beq .compared
    jsr read_value
    lda word_letters,y
    ldy word_place
    eor word_key,y
    ora word_differs
    sta word_differs
    jmp .letter
.compared:
    lda word_differs
    bne .word
    lda word_number
.done:
    jmp close_record

; ---- Rooms, items and text

; In: X = item   Out: A = the room where it starts   Keeps: X
item_start:
    jsr item_noun
    lda item_room
    rts

; In: X = item   Out: A = its noun, 0 if it has none, 255 if that is not in the list   Keeps: X
item_noun:
    txa
    pha
    ldx #KIND_FACTS
    jsr open_record
    jsr read_value
    sta word_number
    jsr read_value
    sta item_room
    jsr close_record
    pla
    tax
    lda word_number
    rts

; In: A = room   Out: `exits`
load_exits:
    ldx #KIND_EXITS
    jsr open_record
.exit:
    jsr read_value
    ldy record_count
    sta exits,y
    inc record_count
    cpx #RECORD_ENDED
    bne .exit
.done:
    jmp close_record

; Each sends a string to put_char.
; In: A = its number
print_room:
    ldx #KIND_ROOMS
    bne print_string
print_item:
    ldx #KIND_OBJECTS
    bne print_string
print_message:
    ldx #KIND_MESSAGES
    bne print_string
print_phrase:
    ldx #KIND_PHRASES
print_string:
#if STRING_PAGES > 0 {
    cpx #FIRST_CACHED_KIND
    bcc decode_string
    jmp print_through_cache
}
decode_string:
    ldy #LAST_SMALL
    sty letter_case

; In: A = number, X = kind
print_record:
    jsr open_record
.next:
    ldx #READING_TEXT
    jsr read_value
    cmp #FIRST_CASED_CODE
    bcs .letter
    #assert CASE_SHIFT == 0
    tay
    bne .put
    cpx #READING_TEXT
    beq .shift
    bcs load_exits.done
    jsr read_value
    ldx #KIND_FRAGMENTS
    jsr print_record
    jmp .next
.shift:
    lda letter_case
    eor #NEXT_SMALL
    sta letter_case
    bpl .next
.letter:
    lsr letter_case             ; after a capital, the next letter goes as the one before it did
    bcc .put
    ora #SMALL_LETTER_BIT
    ldy #NEXT_SMALL | LAST_SMALL
    sty letter_case
.put:
#if STRING_PAGES > 0 {
    ldy cache_fill
    beq .not_kept
    sta (cache_page),y
    inc cache_fill
.not_kept:
}
    jsr put_char
    jmp .next

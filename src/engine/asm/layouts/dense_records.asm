; Reads the dense layout's actions, words and text. docs/layouts.md has the contract that both readers keep.

NEXT_SMALL = 0b01
LAST_SMALL = 0b10
NUMBER_PAST_ALL = 255

#bank zero_page
action_state:   #res 1
action_kind:    #res 1
action_noun:    #res 1
action_operand: #res 1          ; kept, since the next may be left out if it is the same

letter_case:    #res 1          ; bit 0: the next letter is to be small. Bit 1: the last one was
word_limit:     #res 1

word_differs  = letter_case
word_number   = record_count
word_place    = record_kind
item_room     = record_kind

#bank code

; ---- Actions

; Starts on one verb's actions, or at least on those that could take `noun`.
; In: A = verb, 0 for the automatic ones
first_action:
    #assert KIND_AUTOMATIC == 0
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
    bcc .open
.next:
    dex
    bne .split
}
    ldy #0
.open:
    sty action_noun
    ldx #KIND_ACTIONS
; In: A = record, X = kind
open_actions:
    stx action_kind
    ldy #0
    jsr find_record             ; no other can be open
    stx action_state
    rts

#if FIRST_TEST_COUNT > 0 {
; In: A = which of the automatic lines, from 0   Out: as next_action
find_automatic:
    ldx #KIND_AUTOMATIC
    jsr open_actions
}

; Moves to the verb's next action, passing over follow-on lines, unless they are automatic: those have a chance of 0.
; Out: C set if there is none, else A = its noun or chance
next_action:
    ldx action_state
    lda action_kind
    bne .find_head
    ldx #1
    jsr pass_records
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
    bcs next_action.done
    ldx #READING_TEST
    bcc next_action.done

; The line's tests end with a 0, which leads on to its commands, so one routine reads both.
; Out: A = the next test or command, with `argument` and `second_argument`; or 0 with Z set if there are no more
next_condition:
next_command:
    ldx action_state
    jsr read_value
    pha
    lda action_operand
.operand:                       ; they come last first
    cpx #READING_TEXT
    bcs .done
    sta second_argument
#if WIDE_ARGUMENTS {
    sta argument + 1
}
    jsr read_value
    jmp .operand
.done:
    stx action_state
    sta action_operand
    sta argument
    pla
    rts

; ---- Words

; Each looks up word_key. find_direction looks no further than noun 6.
; Out: A = the word's number, or 0 with Z set if it is unknown
find_direction:
    ldx #DIRECTION_COUNT + 1
    sec
    bcs find_word
find_verb:
    clc
    bcc find_any
find_noun:
    sec
find_any:
    ldx #NUMBER_PAST_ALL
; In: C set for a noun, X = the number to stop at
find_word:
    stx word_limit
    lda word_key
    rol                         ; two records for each first letter
    sec
    sbc #FIRST_WORD_RECORD
    cmp #WORD_RECORDS
    bcc .has_record
    lda #0
    rts
.has_record:
    ldx #KIND_WORDS
    jsr open_record
.word:
    ldx #READING_WORD_GAP
    jsr read_value              ; 0 at the end; 1 for the next number, 2 for the same, else one more than the gap
    beq .done
    cmp #2
    beq .numbered
    bcc .add
    sbc #2
.add:
    adc word_number
    sta word_number
    cmp word_limit
    lda #0
    bcs .done
.numbered:
    ldy #0
    sty word_differs
.letter:
    iny
    cpy #WORD_LENGTH
    beq .compared
    sty word_place
    ldx #READING_LETTER
    jsr read_value
    ldx word_letters,y
    txa
    ldy word_place
    eor word_key,y
    ora word_differs
    sta word_differs
    txa
    bne .letter                 ; a short word ends in 0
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
    ldx #KIND_OBJECTS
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
    ldx #KIND_ROOMS
    jsr open_record
.exit:
    jsr read_value
    ldy record_count
    sta exits,y
    inc record_count
    cpx #READING_TEXT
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
.pass:
    cpx #READING_TEXT
    beq .next
    jsr read_value
    jmp .pass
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

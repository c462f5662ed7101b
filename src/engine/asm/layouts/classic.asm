; Reads the classic layout. docs/layouts.md has the format, and the contract that both readers keep.

LINE_NOUN = 1                   ; places in a line, after its verb
LINE_COUNTS = 2
LINE_SLOTS = 3
COMMAND_COUNT_MASK = 0x0f
NUMBER_PAST_ALL = 255
EXIT_BYTES = 6                  ; before a room's text
OBJECT_FACT_BYTES = 2           ; after an object's text: its noun, then where it starts
SECTION_ROOM = 0                ; the sections that the index covers, in order
SECTION_MESSAGE = 1
SECTION_OBJECT = 2
SECTION_PHRASE = 3

; ---- Actions

; Starts on one verb's actions.
; In: A = verb, 0 for the automatic ones
first_action:
    sta line_verb
    tax
    lda verb_starts_low,x
    ldy verb_starts_high,x
    fall_into go_to_line

; Makes ready for next_action to move to a line.
; In: A and Y = its offset, low and high
go_to_line:
    clc
    adc #<logic
    sta line_pointer
    tya
    adc #>logic
    sta line_pointer + 1
    lda #0
    sta line_length
    rts

; Moves to the next line of a player's action if it is a follow-on.
; Out: C set if it is not
next_follow_on:
    ldy line_length
    lda (line_pointer),y
    iny
    ora (line_pointer),y
    cmp #1
    bcs line_rts
    lda line_length
    adc line_pointer
    sta line_pointer
    bcc .moved
    inc line_pointer + 1
.moved:
    ldy #LINE_COUNTS
    lda (line_pointer),y
    tax
    lda line_lengths,x
    sta line_length
    bne enter_line              ; always

#if FIRST_TEST_COUNT > 0 {
; Moves to one of the automatic lines.
; In: A = which, from 0   Out: as next_action
find_automatic:
    tax
    lda #0
    sta line_verb
    lda automatic_starts_low,x
    ldy automatic_starts_high,x
    jsr go_to_line
    fall_into next_action
}

; Moves to the verb's next action, passing over follow-on lines, unless they are automatic: those have a chance of 0.
; Out: C set if there is none, else A = its noun or chance
next_action:
    lda line_length
    clc
    adc line_pointer
    sta line_pointer
    bcc .moved
    inc line_pointer + 1
.moved:
    ldy #LINE_COUNTS
    lda (line_pointer),y
    tax
    lda line_lengths,x
    sta line_length
    ldy #0
    lda (line_pointer),y
    cmp line_verb
    beq enter_line
    bcc next_action             ; a follow-on
    rts                         ; lines are sorted by verb

; Starts on the conditions of the line at line_pointer.
; In: X = its byte of counts, line_length   Out: A = its noun or chance, C clear
enter_line:
    lda #LINE_SLOTS
    sta line_slot
    txa
    and #COMMAND_COUNT_MASK
    eor #0xff
    sec
    adc line_length
    sta line_commands
    ldy #LINE_NOUN
    lda (line_pointer),y
    clc
line_rts:
    rts

; Reads the line's next condition.
; Out: A = its test, with `argument`; or 0 with Z set if there are no more
next_condition:
    ldy line_slot
    cpy line_commands
    bne read_slot
    lda #0
    rts

; Takes the next slot, unless it is a parameter.
; In: Y = line_slot   Out: A = its code, with Z set for a parameter; `argument`; Y = the slot after it
read_slot:
    lda (line_pointer),y
#if WIDE_ARGUMENTS {
    ldx #0
    cmp #SLOT_HIGH_BYTE
    bne .low
    iny
    lda (line_pointer),y
    tax
    iny
    lda (line_pointer),y
.low:
    stx argument + 1
}
    tax
    iny
    lda (line_pointer),y
    sta argument
    iny
    txa
    beq .done
    sty line_slot
.done:
    rts

; Reads the line's next command.
; Out: A = its code, with `argument` and `second_argument`; or 0 with Z set if there are no more
next_command:
    lda #0
    ldy line_commands
    cpy line_length
    beq .done
    inc line_commands
    lda (line_pointer),y
    cmp #LAST_EARLY_MESSAGE + 1
    bcc .message
    cmp #LATE_MESSAGES
    bcs .late_message
    tax
    ldy operand_counts - LAST_EARLY_MESSAGE - 1,x
    beq .has_operands
    pha
    ldy line_slot
    jsr read_slot
    pla
    tax
    lda operand_counts - LAST_EARLY_MESSAGE - 1,x
    lsr
    bcs .one_operand
    iny                         ; a second operand is never wide
    lda (line_pointer),y
    sta second_argument
    iny
.one_operand:
    sty line_slot
    cpx #COMMAND_SAY_OPERAND
    beq .say
.has_operands:
    txa
.done:
    rts
.late_message:
    sbc #LATE_MESSAGE_OFFSET
.message:
    sta argument
.say:
    lda #COMMAND_SAY
    rts

; ---- Words

; Each looks up word_key. find_direction looks no further than noun 6.
; Out: A = the word's number, or 0 with Z set if it is unknown
find_verb:
    lda #<(text + VERBS_AT - TEXT_AT)
    ldy #>(text + VERBS_AT - TEXT_AT)
    ldx #NUMBER_PAST_ALL
    bne find_word               ; always
find_direction:
    ldx #EXIT_BYTES + 1
    bne find_noun_below         ; always
find_noun:
    ldx #NUMBER_PAST_ALL
    fall_into find_noun_below

; Looks among the first nouns.
; In: X = the number to stop at, word_key   Out: as find_noun
find_noun_below:
    lda #<(text + NOUNS_AT - TEXT_AT)
    ldy #>(text + NOUNS_AT - TEXT_AT)
    fall_into find_word

; Looks in either list.
; In: A and Y = the list, X = the number to stop at, word_key   Out: as find_noun
find_word:
    sta record_pointer
    sty record_pointer + 1
    stx word_limit
    ldy #0
    lda word_key
    beq .done
.word:
    lda (record_pointer),y
    beq .done
    bmi .synonym
    dex
    beq .unknown
.synonym:
    eor word_key
    asl
    beq .compare
.skip:
    iny
    lda (record_pointer),y
    bpl .skip
    iny
    bpl .word
    tya                         ; keep Y low, so that no word can make it wrap
    ldy #0
    clc
    adc record_pointer
    sta record_pointer
    bcc .word
    inc record_pointer + 1
    bcs .word

.compare:
    stx record_step
    ldx #0
.letter:
    inx
    iny
    lda (record_pointer),y
    eor word_key,x
    beq .letter
    cmp #WORD_MARK
    bne .differs
    lda word_key,x              ; 0 here matched the padding of a one-letter word
    beq .found
    lda word_key + 1,x
    beq .found
.differs:
    ldx record_step
    dey
    jmp .skip
.found:
    lda word_limit
    sec
    sbc record_step
.done:
    rts
.unknown:
    txa
    rts

; ---- Rooms, objects and text

; Reads a room's exits.
; In: A = room   Out: `exits`
load_exits:
    jsr seek_room
    dey
.exit:
    lda (record_pointer),y
    sta exits,y
    dey
    bpl .exit
    rts

; Reads where an item starts.
; In: X = item   Out: A = the room where it starts   Keeps: X
item_start:
    jsr item_noun
    iny
    lda (record_pointer),y
    rts

; Reads an item's noun.
; In: X = item   Out: A = its noun, 0 if it has none, 255 if that is not in the list   Keeps: X
item_noun:
    txa
    pha
    inx                         ; its facts stand before the next object's text
    txa
    jsr seek_object
    pla
    tax
    ldy #0
    lda (record_pointer),y
    rts

; Each finds a record: some bytes, then a string.
; In: A = its number   Out: record_pointer, Y = how many bytes come before the string
seek_room:
    ldx #SECTION_ROOM
    bpl seek_record             ; always
seek_object:
    ldx #SECTION_OBJECT
    fall_into seek_record

; The same for any section.
; In: X = that as well
seek_record:
    pha
    #assert INDEX_STEP == 8
    lsr
    lsr
    lsr
    clc
    adc first_index_entries,x
    tay
    lda text + INDEX_AT - TEXT_AT,y
    adc .sections_low,x
    sta record_pointer
    lda text + INDEX_AT - TEXT_AT + INDEX_ENTRIES,y
    adc .sections_high,x
    sta record_pointer + 1
    ldy .bytes_before,x
    sty record_step
    inc record_step
    pla
    and #INDEX_STEP - 1
    tax
    beq .done
.skip:
    lda (record_pointer),y
    cmp #FULL_RUN
    bcs .full
    adc record_step
.advance:
    adc record_pointer
    sta record_pointer
    bcc .counted
    inc record_pointer + 1
.counted:
    dex
    bne .skip
.done:
    rts
.full:
    inx                         ; the same string goes on, and C pays for this run's length byte
    bcs .advance                ; always

.rooms = text + ROOMS_AT - TEXT_AT
.messages = text + MESSAGES_AT - TEXT_AT
.objects = text + OBJECTS_AT - TEXT_AT - OBJECT_FACT_BYTES
.phrases = text + PHRASES_AT - TEXT_AT
.sections_low:  #d8 .rooms[7:0], .messages[7:0], .objects[7:0], .phrases[7:0]
.sections_high: #d8 .rooms[15:8], .messages[15:8], .objects[15:8], .phrases[15:8]
.bytes_before:  #d8 EXIT_BYTES, 0, OBJECT_FACT_BYTES, 0

; Each sends a string to put_char.
; In: A = its number
print_room:
    pha
    jsr seek_room
    lda (record_pointer),y
    beq .prefix
    iny
    lda (record_pointer),y
    beq .text                   ; the mark of a literal room, which print_string passes over
.prefix:
    lda #ROOM_PREFIX_PHRASE
    jsr print_phrase
.text:
    pla
    ldx #SECTION_ROOM
    bpl print_record            ; always
print_item:
    ldx #SECTION_OBJECT
    bpl print_record            ; always
print_message:
    ldx #SECTION_MESSAGE
    bpl print_record            ; always
print_phrase:
    ldx #SECTION_PHRASE
    fall_into print_record

; The same for any section.
; In: A = number, X = section
print_record:
    jsr seek_record
    fall_into print_string

; Sends a string to put_char.
; In: record_pointer + Y = the length of a string's first run
print_string:
    lda (record_pointer),y
    beq .done
    pha
    tax
.byte:
    iny
    lda (record_pointer),y
    beq .next
    bpl .character
    asl
    sty record_step
    tay
    lda text + DICTIONARY_AT - TEXT_AT + 1,y
    pha
    lda text + DICTIONARY_AT - TEXT_AT,y
    ldy record_step
    jsr put_char
    pla
.character:
    jsr put_char
.next:
    dex
    bne .byte
    pla
    cmp #FULL_RUN
    bcc .done
    tya                         ; C steps on to the next run's length
    ldy #0
    adc record_pointer
    sta record_pointer
    bcc print_string
    inc record_pointer + 1
    bcs print_string
.done:
    rts

; Reads the dense layout's rooms, items and strings.

NEXT_SMALL = 0b01
LAST_SMALL = 0b10

item_its_noun = record_count

; Reads where an item starts.
; In: X = item   Out: A = the room where it starts   Keeps: X
item_start:
    jsr item_noun
    tya
    rts

; Reads an item's noun.
; In: X = item   Out: A = its noun, 0 if it has none, 255 if that is not in the list; Y = where it starts   Keeps: X
item_noun:
    txa
    pha
    ldx #SERIES_OBJECTS
    jsr open_record
    jsr read_value
    sta item_its_noun
    jsr read_value
    jsr close_record
    tay
    pla
    tax
    lda item_its_noun
    rts

; Each of these four sends a string to put_char.
; In: A = its number
print_room:
    ldx #SERIES_ROOMS
    bne print_string            ; always
print_item:
    ldx #SERIES_OBJECTS
    bne print_string            ; always
print_message:
    ldx #SERIES_MESSAGES
    bne print_string            ; always
print_phrase:
    ldx #SERIES_PHRASES
    fall_into print_string

; The same for any series.
; In: A = number, X = series
print_string:
#if STRING_PAGES > 0 {
    cpx #FIRST_CACHED_SERIES
    bcc decode_string
    jmp print_through_cache
}
    fall_into decode_string

; The same, without a look in the cache.
decode_string:
    ldy #LAST_SMALL
    sty letter_case
    fall_into print_record

; Sends a string or a fragment to put_char.
; In: A = number, X = series, letter_case   Out: text_state
print_record:
    jsr open_record
.pass:                          ; a room's exits, or an item's noun and start
    cpx #FIRST_ENTRY_STATE
    bcs .next
    jsr read_value
    bcc .pass                   ; always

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
.next:
    stx text_state
    jsr read_value
    cmp #FIRST_CASED_CODE
    bcs .letter
    #assert CASE_SHIFT == 0
    tay
    bne .put
    cpx #FIRST_ENTRY_STATE      ; the state after a 0 tells a call from a shift and from the end
    beq .shift
    bcs close_record
    jsr read_value
    ldx #SERIES_FRAGMENTS
    jsr print_record
    ldx text_state
    bne .next                   ; always
.shift:
    lda letter_case
    eor #NEXT_SMALL
    sta letter_case
    bpl .next                   ; always

; Reads a room's exits.
; In: A = room   Out: `exits`
load_exits:
    ldx #SERIES_ROOMS
    jsr open_record
.exit:
    jsr read_value
    ldy record_count
    sta exits,y
    inc record_count
    cpx #FIRST_ENTRY_STATE
    bcc .exit
    fall_into close_record

; Where there is memory to spare, keeps what nearly every turn reads again.

#if CONDITIONS_CACHED {
; cached_lines holds the chances and conditions of the automatic actions as plain bytes. The routines here keep the
; contracts of those that jump to them.

CACHED_LENGTH = 0               ; places in a line
CACHED_HEAD = 1                 ; its chance, 0 for a follow-on, or NO_MORE_LINES
CACHED_MARK = 2                 ; the cursor where its commands start, counting from `logic`
CACHED_TESTS = CACHED_MARK + MARK_BYTES

#bank zero_page
action_is_cached: #res 1        ; bit 7
cached_line:    #res 2
cached_length = action_end      ; 0 before the first line
cached_test   = action_noun

#bank code
; In: X = 0
first_cached_action:
    stx pending_floor
    stx cached_length
    dex
    stx action_is_cached
    lda #<cached_lines
    sta cached_line
    lda #>cached_lines
    sta cached_line + 1
    rts

next_cached_follow_on:
    ldy cached_length
    iny
    lda (cached_line),y
    cmp #1
    bcs next_cached_action.done
    ldx #0
    beq next_cached_action.step

next_cached_action:
    ldx #1                      ; the least head that will do
.step:
    lda cached_line
    clc
    adc cached_length
    sta cached_line
    bcc .same_page
    inc cached_line + 1
.same_page:
    ldy #CACHED_LENGTH
    lda (cached_line),y
    sta cached_length
    iny
    lda (cached_line),y
    bne .found
    cpx #0
    bne .step
.found:
    ldy #CACHED_TESTS
    sty cached_test
    cmp #NO_MORE_LINES
.done:
    rts

next_cached_condition:
    ldy cached_test
    cpy cached_length
    beq .all_hold
    lda (cached_line),y
    tax
    iny
    lda (cached_line),y
    sta argument
    sta action_operand
#if WIDE_ARGUMENTS {
    cpx #FIRST_WIDE_TEST
    bcc .narrow
    iny
    lda (cached_line),y
    sta argument + 1
.narrow:
}
    iny
    sty cached_test
    txa
    rts
.all_hold:                      ; its commands are read from the database
    jsr start_on_byte
    ldy #CACHED_MARK
    lda (cached_line),y
    clc
    adc #<logic
    sta stream_pointer
    iny
    lda (cached_line),y
    adc #>logic
    sta stream_pointer + 1
    iny
    lda (cached_line),y
    sta stream_bits
    lda #READING_COMMAND
    sta action_state
    lda #0
    rts
}

#if STRING_PAGES > 0 {
; Each of the last few kinds of string has a page for those lately printed. An entry is the place of the next, the
; string's number, then its characters; a 0 follows the last. A page that fills is emptied.

#bank zero_page
cache_page:     #res 2
cache_entry:    #res 1
cache_fill:     #res 1          ; where the next character goes; 0, as at boot, if it is not to be kept

#bank code
; In: A = number, X = kind, C set
print_through_cache:
    sta record_count
    lda #<string_pages
    sta cache_page
    txa
    adc #(string_pages >> 8) - FIRST_CACHED_KIND - 1
    sta cache_page + 1
    ldy #0
.entry:
    sty cache_entry
    lda (cache_page),y
    beq .absent
    sta cache_entry
    iny
    lda (cache_page),y
    cmp record_count
    beq .next_character
    ldy cache_entry
    bne .entry
.character:
    lda (cache_page),y
    jsr put_char
.next_character:
    iny
    cpy cache_entry
    bne .character
    rts

.absent:
    lda record_count
    iny
    beq .decode
    sta (cache_page),y
    iny
    sty cache_fill
.decode:
    jsr decode_string
    lda #0
    ldy cache_fill
    sta cache_fill
    sta (cache_page),y          ; after the new entry, or else at the start of the page
    tya
    ldy cache_entry
    sta (cache_page),y
    rts
}

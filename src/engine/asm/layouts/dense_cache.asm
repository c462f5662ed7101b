; Where there is memory to spare, keeps the strings that were lately printed.

; Each of the last few series of strings has a page. An entry is the place of the next, the string's number, then its
; characters; a 0 follows the last. A page that fills is emptied.
; With six pages, the last two are for the rooms and the objects with odd numbers.
FIRST_CACHED_SERIES = STRING_PAGES > 4 ? SERIES_MESSAGES : SERIES_PHRASES + 1 - STRING_PAGES

; Sends a string to put_char from its page, or else decodes it and keeps it there.
; In: A = number, X = series, C set
print_through_cache:
    sta record_count
    ldy #<string_pages
    sty cache_page
#if STRING_PAGES == 6 {
    lsr
    txa
    bcc .page
    cpx #SERIES_PHRASES
    bcs .page
    cpx #SERIES_ROOMS
    bcc .page
    adc #SERIES_PHRASES - SERIES_ROOMS      ; and one for the carry
.page:
    sec
} #else {
    txa
}
    adc #(string_pages >> 8) - FIRST_CACHED_SERIES - 1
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

string_pages: #res STRING_PAGES * 256

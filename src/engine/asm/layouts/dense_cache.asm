; Where there is memory to spare, keeps the strings that were lately printed.

#if STRING_PAGES > 0 {
; Each of the last few kinds of string has a page. An entry is the place of the next, the string's number, then its
; characters; a 0 follows the last. A page that fills is emptied.
FIRST_CACHED_KIND = KIND_PHRASES + 1 - STRING_PAGES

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

string_pages: #res STRING_PAGES * 256
}

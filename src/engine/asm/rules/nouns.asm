; Which noun a word is, and which items it names.

; Most items answer to one noun of the game's list. Two tables hold the rest, in a game that has any:
; - an item's noun is not in the list at all, and the layout gives it UNLISTED;
; - the list has its spelling twice, so the item answers to a second noun too.
UNLISTED = 255
ANY_ITEM = 255
HAS_OTHER_NOUNS = UNLISTED_COUNT + SECOND_NOUN_COUNT > 0

#if UNLISTED_COUNT == 0 {
look_up_noun = find_noun
} #else {
; Finds a noun in the list, or among the items' own.
; In: word_key   Out: A = noun, UNLISTED, or 0 with Z set
look_up_noun:
    jsr find_noun
    bne .done
    ldx #ANY_ITEM
    jsr has_unlisted_noun
    cmp #1
    lda #0
    adc #UNLISTED                   ; which the carry makes 0
.done:
    rts

; Searches unlisted_nouns, whose entries are WORD_LENGTH letters and an item.
; In: X = item or ANY_ITEM, word_key   Out: A = 0 and Z set if that is its noun   Keeps: X
has_unlisted_noun:
    lda #<unlisted_nouns
    sta source
    lda #>unlisted_nouns
    sta source + 1
.entry:
    ldy #WORD_LENGTH
    cpx #ANY_ITEM
    beq .letter
    txa
    cmp (source),y
    bne .next
.letter:
    dey
    lda (source),y
    eor word_key,y
    bne .next
    tya
    bne .letter
    rts
.next:
    lda source
    clc
    adc #WORD_LENGTH + 1
    sta source
    bcc .moved
    inc source + 1
.moved:
    ldy #0
    lda (source),y
    bne .entry
    lda #1
    rts
}

#if HAS_OTHER_NOUNS {
; Compares `noun` with all of an item's nouns.
; In: X = item; word_key, if `noun` is UNLISTED   Out: Z set if `noun` names it   Keeps: X
is_named:
#if UNLISTED_COUNT > 0 {
    lda noun
    cmp #UNLISTED
    beq has_unlisted_noun
}
#if SECOND_NOUN_COUNT > 0 {
    ldy #SECOND_NOUN_COUNT
.second:
    txa
    cmp second_noun_items - 1,y
    bne .next
    lda noun
    cmp second_nouns - 1,y
    beq .done
.next:
    dey
    bne .second
}
    jsr item_noun
    cmp noun
.done:
    rts
}

; What the player can see: the room, its exits and its items; and the inventory.

DARK_VIEW  = 254                    ; rooms stop short of these
STALE_VIEW = 255

; What the window should show.
; Out: A = the room, or DARK_VIEW
view_wanted:
#if CAN_BE_DARK {
    bit flags + DARK_FLAG / 8
    bpl .lit
#assert DARK_FLAG % 8 == 7
    jsr test_lamp_present
    beq .lit
    lda #DARK_VIEW
    rts
.lit:
}
    lda room
    rts

; Brings the window and the picture up to date.
; In: no word waiting in word_buffer
#if QUICK {
show_view:
    jsr view_wanted
    cmp shown_view
    bne .whole
    bit items_moved                 ; if only items have moved, only their list is written
    bpl finish_view
    cmp #DARK_VIEW
    beq finish_view
    ldx exits_row
    bit view_is_paged
    bmi .whole
    jsr reopen_view
    jsr describe_items
    jmp .close
.whole:
    sta shown_view
    jsr open_view
    jsr describe
.close:
    jsr close_view
    fall_into finish_view
} #else {
show_view:
    jsr view_wanted
    cmp shown_view
    beq finish_view
    sta shown_view
    jsr open_view
    jsr describe
    jsr close_view
    fall_into finish_view
}

; Brings the picture up to date, if there is one.
finish_view:
#if PICTURES {
    jmp show_picture
} #else {
    rts
}

; Prints the room, its exits and its items; or that it is dark.
; In: shown_view
describe:
    lda shown_view
#if CAN_BE_DARK {
    cmp #DARK_VIEW
    bne .lit
    lda #PHRASE_TOO_DARK
    jmp print_phrase
.lit:
}
    jsr print_room
    lda #PHRASE_EXITS
    jsr say
    lda room
    jsr load_exits
    ldx #0
    stx list_started
.exit:
    lda exits,x
    beq .next_exit
    lda list_started
    beq .name
    lda #","
    jsr put_before_space
.name:
    inc list_started
    txa
    pha
#assert PHRASE_NORTH == 0
    jsr print_phrase
    pla
    tax
.next_exit:
    inx
    cpx #DIRECTION_COUNT
    bne .exit
    lda #PHRASE_NO_EXITS
    jsr end_list
#if QUICK {
    jsr flush_word
    lda row
    sta exits_row
}
    fall_into describe_items

; Lists the items in the room.
describe_items:
#if QUICK {
hook_items:
    lsr items_moved
}
    lda room
    fall_into list_items

; Lists what is in a place; in a room, under a heading.
; In: A = place   Out: list_started = 0 if nothing is there
list_items:
    ldx #0
    stx list_started
    fall_into continue_list

; The same, as more of a list.
; In: A = place, list_started
continue_list:
    sta listed_place
    ldx #0
#if ITEM_COUNT > 0 {
.item:
    cmp places,x
    bne .next
    txa
    pha
    lda list_started
    beq .first
    jsr put_space
    lda #"-"
    jsr put_before_space
    jmp .name
.first:
    ldx listed_place
    inx                             ; CARRIED
    beq .name
    lda #PHRASE_ALSO_SEE
    jsr say
.name:
    inc list_started
    pla
    pha
    jsr print_item
    pla
    tax
    lda listed_place
.next:
    inx
    cpx #ITEM_COUNT
    bne .item
}
    rts

#if USES_INVENTORY || BUILT_IN_INVENTORY {
; Lists what is carried.
inventory:
    lda #PHRASE_CARRYING
    jsr say
    jsr end_line
    lda #CARRIED
    jsr list_items
    lda #PHRASE_NOTHING
    fall_into end_list
}

; Ends a list.
; In: A = the phrase for an empty one, list_started
end_list:
    ldx list_started
    bne put_full_stop
    jsr print_phrase
    fall_into put_full_stop

; Ends a sentence.
; Keeps: X, Y
put_full_stop:
    lda #"."
    jmp put_char

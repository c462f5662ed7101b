; A bar of words on the divider, which types for the player. Left and right choose an entry, up and down another list,
; and RETURN takes the entry. Until a cursor key is pressed nothing is chosen, and the line editor works as ever.
; The entries are laid out by codec/verb_bar.rs.

NO_CHOICE = $ff
BAR_LABEL = 2                       ; in an entry, after a byte of length, list and flags, and one for a key or item
BAR_MORE  = "."                     ; two of these say that the list goes on

#bank workspace
bar_list:   #res 1
bar_choice: #res 1                  ; entries are counted among those that the list shows
bar_first:  #res 1                  ; the first on the screen
bar_count:  #res 1
bar_index:  #res 1                  ; of bar_entry
bar_left:   #res 1                  ; characters of the label to go

#bank code
; Starts a command, with the verbs on show and nothing chosen.
show_verb_bar:
    lda #BAR_VERBS
    ldx #NO_CHOICE
    fall_into open_bar_list

; Shows a list from its start.
; In: A = list, X = choice   Out: A = 0
open_bar_list:
    and #BAR_LIST_MASK
    sta bar_list
    lda #0
    sta bar_first
    fall_into choose_in_bar

; Draws the bar, and goes back to the line being typed.
; In: X = choice   Out: A = 0
choose_in_bar:
    stx bar_choice
    lda row
    pha
    lda column
    pha
    jsr draw_bar
    pla
    tax
    pla
    sta row
    lda #INPUT_INK
    jsr start_row
    stx column
    rts

; Gives the bar the first look at a key.
; In: A = the key that was pressed   Out: A = the key for the line editor, or 0
verb_bar_key:
    ldx bar_choice
    cmp #KEY_LEFT
    beq bar_left_key
    cmp #KEY_RIGHT
    beq bar_right_key
    cmp #KEY_DOWN
    beq bar_down_key
    cmp #KEY_UP
    beq bar_up_key
    inx
    beq bar_key_rts                 ; nothing is chosen
    cmp #KEY_RETURN
    beq take_bar_entry
    fall_into drop_bar_choice

; Goes back to the verbs, with nothing chosen.
; Keeps: A
drop_bar_choice:
    pha
    jsr show_verb_bar
    pla
bar_key_rts:
    rts

; Each of these two moves the choice, and goes round at the list's end.
; In: X = bar_choice   Out: A = 0
bar_left_key:
    dex
    cpx bar_count
    bcc move_bar_choice
    ldx bar_count
    bcs bar_left_key                ; always
bar_right_key:
    inx
    cpx bar_count
    bcc move_bar_choice
    ldx #0
    fall_into move_bar_choice

; Chooses another entry, and goes back as far as it if it is off the left of the bar.
; In: X = the new choice   Out: A = 0
move_bar_choice:
    cpx bar_first
    bcs choose_in_bar
    stx bar_first
    bcc choose_in_bar               ; always

; Each of these two shows another list.
; Out: A = 0
bar_up_key:
    lda #BAR_LIST_MASK              ; one list back, as they go round
    bne turn_bar_list               ; always
bar_down_key:
    lda #BAR_LIST_STEP
    fall_into turn_bar_list

; Shows another list, with its first entry chosen.
; In: A = what to add to bar_list   Out: A = 0
turn_bar_list:
    clc
    adc bar_list
    ldx #0
    beq open_bar_list               ; always

; Types the chosen entry.
; Out: A = the key for the line editor
take_bar_entry:
    jsr first_bar_entry
.seek:
    lda bar_index
    cmp bar_choice
    beq .found
    jsr next_bar_entry
    bne .seek
.found:
    ldy #0
    lda (bar_entry),y
    bpl .key
#assert BAR_TYPED == $80
    ldy #BAR_LABEL
.letter:
    tya
    pha
    lda (bar_entry),y
    jsr type_character
    pla
    tay
    iny
    dec bar_left
    bne .letter
    lda bar_list
    bne .enter
#assert BAR_VERBS == 0
    tax
    lda #BAR_THINGS
    jsr open_bar_list
    lda #" "
    rts
.key:
    iny
    lda (bar_entry),y
    cmp #KEY_RETURN
    bne bar_key_rts
.enter:
    lda #KEY_RETURN
    bne drop_bar_choice             ; always

; Draws the list on the divider, turning its pages until the choice is in sight.
; Out: bar_count
draw_bar:
    lda divider_row
    sta row
    lda #RULE_INK
    jsr start_row
    jsr first_bar_entry             ; no list is empty
.entry:
    ldx bar_index
    cpx bar_first
    bcc .next
    lda column
    adc bar_left                    ; and 1, for the carry
    cmp #WIDTH - 2                  ; there is a gap on each side, and there must be room to say more
    bcs .full
    jsr draw_bar_entry
.next:
    jsr next_bar_entry
    bne .entry
    beq .counted
.full:
    lda bar_choice
    cmp #NO_CHOICE
    beq .more
    cmp bar_index
    bcc .more
    stx bar_first                   ; the choice is further on, so turn the page
    bcs draw_bar
.more:
    lda #BAR_MORE
    jsr plot
    lda #BAR_MORE
    jsr plot
.count:
    jsr next_bar_entry
    bne .count
.counted:
    lda bar_index
    sta bar_count
.rule:
    lda column
    cmp #WIDTH
    bcs bar_entry_rts
    lda #RULE
    jsr plot
    jmp .rule

; Goes to the first entry that the list shows.
; Out: as next_bar_entry
first_bar_entry:
    lda #<verb_bar_entries
    sta bar_entry
    lda #>verb_bar_entries
    sta bar_entry + 1
    lda #0
    sta bar_index
    beq find_shown_entry            ; always

; Goes to the next entry that the list shows.
; Out: bar_entry, bar_index, bar_left = its length, Z set if there is none
next_bar_entry:
    inc bar_index
    fall_into pass_bar_entry

; The same, but the entry in hand is not counted.
pass_bar_entry:
    ldy #0
    lda (bar_entry),y
    and #BAR_LENGTH_MASK
    clc
    adc #BAR_LABEL
    adc bar_entry
    sta bar_entry
    bcc find_shown_entry
    inc bar_entry + 1
    fall_into find_shown_entry

; The same, but the entry in hand will do.
find_shown_entry:
    ldy #0
    lda (bar_entry),y
    beq bar_entry_rts
    tax
    and #BAR_LIST_MASK
    cmp bar_list
    bne pass_bar_entry
    txa
    and #BAR_ITEM
    beq .shown
    iny
    lda (bar_entry),y
    tay
    lda places,y
    cmp #CARRIED
    beq .shown
    cmp shown_view                  ; which is no room in the dark
    bne pass_bar_entry
.shown:
    txa
    and #BAR_LENGTH_MASK
    sta bar_left
bar_entry_rts:
    rts

BAR_BEFORE = TELETEXT ? ">" : " "
BAR_AFTER  = TELETEXT ? "<" : " "

; Draws an entry, with a gap on each side.
; In: bar_entry, bar_left
draw_bar_entry:
    lda #BAR_BEFORE
    jsr plot_bar_gap
    ldy #BAR_LABEL
.letter:
    tya
    pha
    lda (bar_entry),y
    jsr plot_in_bar
    pla
    tay
    iny
    dec bar_left
    bne .letter
    lda #BAR_AFTER
    fall_into plot_bar_gap

#if TELETEXT {
; Plots a space, or a mark beside the choice: MODE 7 cannot invert a word without moving it.
; In: A = the mark
plot_bar_gap:
    ldx bar_index
    cpx bar_choice
    beq plot_in_bar
    lda #" "
    fall_into plot_in_bar

; Plots a letter of an entry.
; In: A = character code
plot_in_bar:
    jmp plot
} #else {
; Each plots a character of an entry, inverted if that is the choice.
; In: A = character code
plot_bar_gap:
plot_in_bar:
    ldx bar_index
    cpx bar_choice
    bne .plot
    inc plot_mask                   ; from PAPER to 0
.plot:
    jsr plot
    lda #PAPER
    sta plot_mask
    rts
}

; UNDO. Whatever changes the state for the player first puts it by in undo_state.

; X cannot span a large state, so its last bytes have a loop of their own. The checksum matters only on the disc.
STATE_SPAN = STATE_CHECKSUM < 256 ? STATE_CHECKSUM : 255
STATE_BEYOND = STATE_CHECKSUM - STATE_SPAN

; Puts the state by.
remember:
#if STATE_BEYOND > 0 {
    ldx #STATE_BEYOND
.copy:
    lda state + STATE_SPAN - 1,x
    sta undo_state + STATE_SPAN - 1,x
    dex
    bne .copy
}
    ldx #STATE_SPAN
    fall_into remember_first

; Puts the start of the state by.
; In: X = how many bytes
remember_first:
    lda state - 1,x
    sta undo_state - 1,x
    dex
    bne remember_first
remember_rts:
    rts

; Obeys UNDO. Unless the disc fixes the dice they run on, so that a second try has fresh luck.
obey_undo:
#if FRESH_LUCK {
    ldx #STATE_ROOM                 ; the dice come just before it
    jsr remember_first
}
    jsr recall
    tya
    jmp say

; Brings back the state that was put by.
; Out: Y = the phrase that says whether that changed anything
recall:
    ldy #PHRASE_NOTHING_TO_UNDO
#if STATE_BEYOND > 0 {
    ldx #STATE_BEYOND
.copy:
    lda undo_state + STATE_SPAN - 1,x
    cmp state + STATE_SPAN - 1,x
    beq .same
    sta state + STATE_SPAN - 1,x
    ldy #PHRASE_DONE
.same:
    dex
    bne .copy
}
    ldx #STATE_SPAN
    fall_into recall_first

; Brings back the start of the state.
; In: X = how many bytes   Out: Y = PHRASE_DONE if that changed any, else as it was
recall_first:
    lda undo_state - 1,x
    cmp state - 1,x
    beq .same
    sta state - 1,x
    ldy #PHRASE_DONE
.same:
    dex
    bne recall_first
    jmp invalidate_view

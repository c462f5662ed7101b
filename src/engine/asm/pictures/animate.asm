; Plays animations while the game waits for a key. The frames are overlays, and lie in shown_records like any other.
; Each time that a frame comes round its overlays are painted again, over those of the frame before.
;
; The wait is an ordinary OSRDCH, so that anything that watches the OS can tell that the game wants a key. While it
; lasts, an interrupt handler counts fields, and ends it by setting the escape flag when a frame is due.

ESCAPE_FLAG  = $ff                  ; the top bit
FIELD_BEGUN  = $02                  ; in the system VIA's interrupt flags
FRAME_FIELDS = 17

frame:       #d8 FRAME_COUNT
fields_left: #d8 0

; As OSRDCH.
; Out: A = key   Keeps: Y
await_key_and_animate:
    lda #FRAME_FIELDS
    sta fields_left
    jsr swap_handlers
    jsr OSRDCH
    pha
    jsr swap_handlers
    lda #0
    sta ESCAPE_FLAG
    pla
    bcc .key
    tya
    pha
    jsr paint_next_frame
    pla
    tay
    jmp await_key_and_animate
.key:
    rts

; Puts count_fields in front of the interrupt handler, or takes it away again.
; Keeps: Y, C
swap_handlers:
    sei
    ldx #1
.byte:
    lda IRQ1V,x
    pha
    lda other_handler,x
    sta IRQ1V,x
    pla
    sta other_handler,x
    dex
    bpl .byte
    cli
    rts

; Stands in front of the interrupt handler, and sets the escape flag when a frame is due.
count_fields:
    lda SYSTEM_IFR
    and #FIELD_BEGUN
    beq .chain
    dec fields_left
    bne .chain
    lda #$80
    sta ESCAPE_FLAG
.chain:
    jmp count_fields                ; swap_handlers patches other_handler, changing places with IRQ1V
other_handler = count_fields.chain + 1

; Moves on a frame, and paints the overlays on the screen that belong to it.
paint_next_frame:
    ldx frame
    cpx #FRAME_COUNT
    bcc .advance
    ldx #0
.advance:
    inx
    stx frame
    ldy #0
.layer:
    sty layer
    ldx shown_records,y
    beq .done
    jsr paint_if_due
    ldy layer
    iny
    bne .layer
.done:
    rts

; Paints a record if it belongs to this frame and is in memory. The disc is never started for an animation.
; In: X = record
paint_if_due:
    ldy #ANIMATED_COUNT
.entry:
    txa
    cmp animated_records - 1,y
    bne .next
    lda animated_frames - 1,y
    cmp frame
    beq .due
.next:
    dey
    bne .entry
.absent:
    rts
.due:
#if PAGED {
    lda record_pages - 1,x
    beq .in_memory
    cmp page_in_buffer
    bne .absent
.in_memory:
}
    jmp paint_record

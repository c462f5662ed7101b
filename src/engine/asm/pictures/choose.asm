; Decides what the picture should be, and has it painted if it is not that already.
; Records are numbered from 1; 0 is no picture.

#if OVERLAYS {
#bank workspace
shown_records: #res MOST_LAYERS + 1 ; the room's, its overlays', then 0
layer:         #res 1
layers_differ: #res 1
overlay_holds: #res 1
}

#bank code
; Shows a picture if there is none. A page wait can come before any view, as when a game opens with a long speech.
show_picture_if_blank:
#if ANIMATED_COUNT > 0 && CLOSE_UP_COUNT > 0 {
    lda close_up                    ; one that moves is to play while a long reply is read
    bne show_picture
}
    lda shown_records
    bne picture_rts
    jsr view_wanted
    tax
    jmp show_picture_of

; Brings the picture up to date with the view.
show_picture:
    ldx shown_view
    fall_into show_picture_of

; Shows a room's picture or a close-up, unless it is on the screen already.
; In: X = a room, or a number beyond them for no picture
show_picture_of:
    lda #0
    ldy pictures_off
    bne .chosen
#if CLOSE_UP_COUNT > 0 {
    lda close_up
    bne .chosen
}
    cpx #ROOM_COUNT                 ; the dark has no picture
    bcs .chosen
#if INDEX_BY_ROOM {
    txa                             ; a record has the number of the first room that shows it
    beq .chosen
    ldy record_starts_high - 1,x
    bne .chosen
    lda record_starts_low - 1,x     ; this is no address, but an earlier room or 0
} #else {
    lda room_records,x
}
.chosen:
#if OVERLAYS {
    jsr list_layers
    lda layers_differ
} #else {
    cmp shown_records
    sta shown_records
}
    beq picture_rts
hook_picture:
    ldx shown_records
    beq .hide
#if OVERLAYS {
    lda #0
    sta layer
.layer:
    jsr paint_record
    bcs .failed
    inc layer
    ldy layer
    ldx shown_records,y
    bne .layer
    beq hook_picture_end
} #else {
    jsr paint_record
    bcc hook_picture_end
}
.failed:
#if PAGED {
    lda #0                          ; try again at the next prompt: the disc may be back
    sta shown_records
}
.hide:
    jsr hide_picture
hook_picture_end:
    nop                             ; only what was painted comes by here
picture_rts:
    rts

; Fetches a record if it is paged, and has it painted.
; In: X = record   Out: C set if it could not be read
paint_record:
#if PAGED {
    stx record
    lda record_pages - 1,x
    beq .in_memory
    jsr fetch_page
    bcs .done
    ldx record
.in_memory:
}
    lda record_starts_low - 1,x
    sta record
    lda record_starts_high - 1,x
    sta record + 1
#if RECORD_ENDS {
    lda record_ends_low - 1,x
    sta record_end
    lda record_ends_high - 1,x
    sta record_end + 1
}
.paint:                             ; a hook, as is .painted
#if TELETEXT {
    jsr paint_mosaics
} #else {
#if LINE_RECORD_COUNT > 0 && HAS_BITMAPS {
    stx kept_x
}
#if SHADOW {
    jsr copy_record_to_shadow
}
#if LINE_RECORD_COUNT > 0 {
    jsr reset_border                ; lines are painted in view
}
#if PAGED {
    lda #BAND_LEAD_AT_REST          ; the disc has done
    sta band_lead
}
    jsr LINE_RECORD_COUNT == 0 ? paint_bitmap : HAS_BITMAPS ? paint_either : paint_lines
    jsr match_border
}
.painted:
#if SHADOW {
    jsr swap_shadow
}
    clc
.done:
    rts

#if LINE_RECORD_COUNT > 0 && HAS_BITMAPS {
; Hands a record to its painter.
; In: kept_x = record; the line pictures come first
paint_either:
    ldx kept_x
    cpx #LINE_RECORD_COUNT + 1
    bcs .bitmap
#if COLOUR_CHANGES {
    jsr hide_picture
}
    jmp paint_lines
.bitmap:
    jmp paint_bitmap
}

#if SHADOW {
; Copies the record to below a shadow screen, since main memory is hidden while that is paged in.
; Out: record and record_end for the copy, with the screen paged in
copy_record_to_shadow:
    ldy #0
    sty target
    lda #>SHADOW_BUFFER
    sta target + 1
    lda ACCCON
    sta scratch
    ora #PAGE_SHADOW
    sta scratch + 1
    lda record_end
    sec
    sbc record
    sta record_end
    lda record_end + 1
    sbc record + 1
    clc
    adc #>SHADOW_BUFFER
    sta record_end + 1
.byte:
    ldx scratch
    stx ACCCON
    lda (record),y
    ldx scratch + 1
    stx ACCCON
    sta (target),y
    iny
    bne .same_page
    inc record + 1
    inc target + 1
.same_page:
    cpy record_end
    bne .byte
    lda target + 1
    cmp record_end + 1
    bne .byte
    lda #<SHADOW_BUFFER
    sta record
    lda #>SHADOW_BUFFER
    sta record + 1
    rts
}

#if CLOSE_UP_COUNT > 0 {
; Has a close-up shown in place of the room, if there is one of that number.
; In: X = the picture's number
choose_close_up:
    txa
    ldx #CLOSE_UP_COUNT
.find:
    cmp close_up_numbers - 1,x
    beq .found
    dex
    bne .find
    rts
.found:
    lda close_up_records - 1,x
    sta close_up
    rts
}

#if OVERLAYS {
; Writes the wanted records over shown_records. Each entry of `overlays` is the record that it goes over, its own
; record, its conditions (test, then a 16-bit argument) and a 0. A 0 in place of an entry ends the table.
; Conditions on a spare counter stand between two that have bit 7 set in place of a test, which swap it in and out.
; In: A = the first record   Out: layers_differ
list_layers:
    ldx #0
    stx layer
    stx layers_differ
    jsr add_layer
    lda #<overlays
    sta overlay
    lda #>overlays
    sta overlay + 1
.entry:
    jsr next_overlay_byte
    beq add_layer
    eor shown_records
    sta overlay_holds               ; 0 while it does
    jsr next_overlay_byte
    pha
.condition:
    jsr next_overlay_byte
    beq .tested
    pha
    jsr next_overlay_byte
    sta argument
    jsr next_overlay_byte
    sta argument + 1
    pla
#if OVERLAY_COUNTERS {
    bpl .test
    ldx argument
    jsr swap_counter
    jmp .condition
.test:
}
    ldx overlay_holds
    bne .condition
    jsr holds
    bcs .condition
    inc overlay_holds
    bcc .condition
.tested:
    sta argument + 1                ; a layout with no wide arguments relies on this 0
    pla
    ldx overlay_holds
    bne .entry
    jsr add_layer
    jmp .entry

; Puts a record next in shown_records, and notes whether that changes it.
; In: A = record
add_layer:
    ldx layer
    inc layer
    cmp shown_records,x
    beq .same
    sta shown_records,x
    inc layers_differ
.same:
    rts

; Reads on in `overlays`.
; Out: A, and Z set if it is 0
next_overlay_byte:
    ldy #0
    lda (overlay),y
    inc overlay
    bne .read
    inc overlay + 1
.read:
    tay
    rts
}

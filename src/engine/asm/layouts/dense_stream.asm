; Finds a record of the dense layout and reads values from it. docs/layouts.md has the format.
;
; X holds the state, which says how the next value is coded. States below READING_TEXT have direct codes, and the
; others have tables.

EMPTY_BITS = 0x80
MARK_BYTES = 3
CURSOR_BYTES = 4
OPEN_RECORDS = 2 + DEEPEST_CALL  ; an action, a string that it prints, and fragments

#bank zero_page
; The cursor, which is put by while another record is read.
stream_cursor:
action_mark:
stream_pointer: #res 2          ; the next byte
stream_bits:    #res 1          ; what is left of the last one, then a 1
pending_floor:  #res 1          ; where this record's part of `pending` starts

pending_top:    #res 1          ; 0 at boot
stream_symbol:  #res 1
index_pointer:  #res 2          ; also scratch for anything but open_record
record_kind:    #res 1
record_count:   #res 1

#bank workspace
; A stack of the second symbols of pairs, and of cursors that have been put by.
pending:        #res OPEN_RECORDS * (CURSOR_BYTES + GRAMMAR_DEPTH)

#bank code

; Starts on a record, putting by the cursor of the last until close_record.
; In: A = its number, X = its kind   Out: X = state, record_count = 0
open_record:
    eor #0xff                   ; counts up, so that reaching the block carries
    sta record_count
    stx record_kind
    ldy pending_top
    ldx #CURSOR_BYTES
.put_by:
    lda stream_cursor - 1,x
    sta pending,y
    iny
    dex
    bne .put_by
    sty pending_floor

    ldy record_kind
    lda kind_starts_low,y
    sta stream_pointer
    sta index_pointer
    lda kind_starts_high,y
    sta stream_pointer + 1
    sta index_pointer + 1
    ldy #0
.entry:                         ; the index runs back from the records
    tya
    bne .same_page
    dec index_pointer + 1
.same_page:
    dey
    lda (index_pointer),y
    and #INDEX_COUNT_MASK
    clc
    adc record_count
    bcs .in_block
    sta record_count
    lda (index_pointer),y
    #assert INDEX_COUNT_MASK == 0b111 && INDEX_LENGTH_UNIT == 2
    lsr
    lsr
    and #0xfe
    clc
    adc stream_pointer
    sta stream_pointer
    bcc .entry
    inc stream_pointer + 1
    bcs .entry

.pass:
    jsr read_value
    cpx #RECORD_ENDED
    bne .pass
    beq .record
.in_block:
    jsr start_on_byte
.record:
    ldy record_kind
    ldx kind_states,y
    inc record_count
    bne .pass
    rts

; Forgets the bits and symbols in hand.
; Keeps: X, Y
start_on_byte:
    lda #EMPTY_BITS
    sta stream_bits
    lda pending_floor
    sta pending_top
    rts

; Goes back to the record that was open before this one.
; Keeps: A, and sets Z by it
close_record:
    pha
    ldy pending_floor
    ldx #-CURSOR_BYTES
.take_back:
    dey
    lda pending,y
    sta stream_cursor + CURSOR_BYTES,x      ; wraps round within zero page
    inx
    bne .take_back
    sty pending_top
    pla
    rts

; In: X = state   Out: A = value, also in Y if its code is direct; X = the next state   Keeps: index_pointer + 1
read_value:
    ldy pending_top
    cpy pending_floor
    beq .decode
    dec pending_top
    lda pending - 1,y
    bcs .look_up

.next_byte:
    pha
    sty index_pointer
    ldy #0
    lda (stream_pointer),y
    rol                         ; C is the 1 that ended the last byte
    sta stream_bits
    inc stream_pointer
    bne .same_page
    inc stream_pointer + 1
.same_page:
    ldy index_pointer
    pla
    jmp .have_bit

    ; Number the nodes of the code's tree from 1, a level at a time, leaves first, counting only the leaves of the
    ; levels above. A node is a leaf if its number is within its level's count; if not, A branches stand before it,
    ; and each of those has one more child than it had places.
.decode:
    ldy state_levels - FIRST_STATE,x
    lda #1
    sta stream_symbol
    lsr
.bit:
    asl stream_bits
    beq .next_byte
.have_bit:
    adc stream_symbol
    sta stream_symbol
    iny
    sbc code_levels - 1,y
    bcs .bit
    lda stream_symbol

.look_up:
    cpx #READING_TEXT
    bcc .direct
    adc state_links - FIRST_STATE,x
.entry:
    tay
    ldx entry_firsts - 1,y
    lda entry_seconds - 1,y
    cpx #FIRST_STATE
    bcs .done
    ldy pending_top
    sta pending,y
    inc pending_top
    txa
    bcc .entry

.direct:
    tay
    lda state_links - FIRST_STATE,x
    tax
    dey
    tya
.done:
    rts

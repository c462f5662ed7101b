; The keyboard, from the matrix to OSRDCH.

KEY_DOWN            = 0x80
SHIFT_KEY           = 0x00
CTRL_KEY            = 0x01
KEY_COLUMNS         = 10
KEY_ROW             = 0x10

; keyboard_status
CAPS_LOCK_OFF       = 0x10
SHIFT_LOCK_OFF      = 0x20

; Codes
SHIFT_LOCK          = 2                 ; CAPS LOCK is 1
TAB                 = 9
ESCAPE              = 27
DELETE              = 127
POUND               = 0x60
FIRST_CURSOR_KEY    = 11                ; COPY, and then the arrows
PLAIN_CURSOR_KEYS   = 0x87              ; what they give after *FX 4,1

shared_key_codes:   #res 7 * KEY_COLUMNS

; Stops the keyboard's own scan, so that keys can be tested. Clobbers: A
select_keyboard:
    lda #0xff ^ KEY_DOWN
    sta SYSTEM_DDRA
    lda #KEYBOARD_SELECT
    sta SYSTEM_LATCH
    rts

; Tests one key. In: A = key   Out: N set if it is down, A = the key with KEY_DOWN to match
test_key:
    sta SLOW_BUS
    lda SLOW_BUS
    rts

; Follows up to two keys at once, and repeats the newer. Clobbers: A, X, Y
poll_keyboard:
    lda SYSTEM_IFR
    and #KEY_FLAG
    ora newest_key
    ora older_key
    bne .busy
    rts
.busy:
    jsr select_keyboard
    ldx #older_key - newest_key
.release:
    lda newest_key,x
    beq .released
    jsr test_key
    bmi .released
    lda #0
    sta newest_key,x
.released:
    dex
    bpl .release

    lda newest_key
    beq .look
    lda older_key
    bne .repeat
.look:
    jsr find_new_key
    bpl .repeat
    ldx newest_key
    beq .first
    stx older_key
.first:
    sta newest_key
    lda repeat_delay
    jmp .type
.repeat:
    lda newest_key
    beq .done
    lda repeat_countdown
    beq .done
    dec repeat_countdown
    bne .done
    lda repeat_period
.type:
    sta repeat_countdown
    jsr type_newest_key
.done:
    lda #KEY_FLAG
    sta SYSTEM_IFR
    fall_into release_keyboard

; Starts the keyboard's own scan again. Clobbers: A
release_keyboard:
    lda #KEYBOARD_SCAN
    sta SYSTEM_LATCH
    rts

; Scans the matrix. Out: N set and A = a key that is down and not yet followed, or N clear   Clobbers: X
find_new_key:
    ldx #KEY_COLUMNS - 1
.column:
    txa
.row:
    clc
    adc #KEY_ROW
    bmi .next_column
    jsr test_key
    bpl .row
    cmp newest_key
    beq .known
    cmp older_key
    beq .known
    tax
    rts
.known:
    and #0xff ^ KEY_DOWN
    bpl .row
.next_column:
    dex
    bpl .column
    lda #0
    rts

; Turns newest_key into a code, and obeys or buffers it. Clobbers: A, X, Y, jump_pointer
type_newest_key:
    lda newest_key                      ; the index is the row times ten, plus the column
    and #0x70
    lsr
    sta jump_pointer
    lsr
    lsr
    adc jump_pointer
    sta jump_pointer
    lda newest_key
    and #0x0f
    adc jump_pointer
    tax
    ldy shared_key_codes - KEY_COLUMNS,x
    cpy #SHIFT_LOCK + 1
    bcs .character
    tya
    asl
    asl
    asl
    asl
    eor keyboard_status
    sta keyboard_status
    lda #0
    sta repeat_countdown
    rts
.character:
    cpy #TAB
    bne .shift
    ldy tab_character
.shift:
    lda keyboard_status
    and #SHIFT_LOCK_OFF
    beq .shifted
    lda #SHIFT_KEY
    jsr test_key
    bpl .capitals
.shifted:
    jsr shift_code
.capitals:
    lda keyboard_status
    and #CAPS_LOCK_OFF
    bne .control
    cpy #"a"
    bcc .control
    cpy #"z" + 1
    bcs .control
    jsr shift_code
.control:
    lda #CTRL_KEY
    jsr test_key
    bpl .enter
    tya
    bpl .control_code
    eor #0x20
    tay
    bmi .enter
.control_code:
    cmp #"@"
    bcc .enter
    cmp #DELETE
    beq .enter
    and #0x1f
    tay
.enter:
    lda keyboard_disabled
    bne insert_rts
    cpy escape_character
    bne insert_key
    lda escape_is_character
    bne insert_key
    lda escape_disabled
    lsr
    bcs insert_rts
    sec
    ror escape_flag
    rts

; Adds to the buffer. In: Y = code   Out: C set if the buffer was full   Clobbers: A, X
insert_key:
    ldx key_write_index
    tya
    sta KEY_BUFFER,x
    inx
    txa
    ora #KEY_BUFFER_START
    cmp key_read_index
    beq insert_rts
    sta key_write_index
    clc
insert_rts:
    rts

; Applies SHIFT. In: Y = a key's code   Out: Y = its code with SHIFT   Clobbers: A
shift_code:
    tya
    bmi .by_16
    cmp #"!"
    bcc .done
    cmp #"0"
    beq .done
    cmp #"@"
    beq .done
    bcc .by_16
    cmp #DELETE
    beq .done
    ldy #POUND
    cmp #"_"
    beq .done
    eor #0x30
.by_16:
    eor #0x10
    tay
.done:
    rts

; Takes from the buffer. Soft keys have no strings here and the cursor keys do not edit, so those are passed over.
; Out: C set if the buffer is empty, else A = code   Clobbers: X
remove_key:
    ldx key_read_index
    cpx key_write_index
    beq .done
    inx
    txa
    ora #KEY_BUFFER_START
    dex
    pha
    lda KEY_BUFFER,x
    tax
    pla
    sta key_read_index
    txa
    bpl .found
    and #0x0f
    cmp #FIRST_CURSOR_KEY
    bcc .soft
    cpx #0xc0
    bcs .soft
    pha
    lda cursor_key_mode
    lsr
    pla
    bcs .cursor
    lda cursor_key_mode
    beq remove_key
.soft:
    txa
    and #0x0f
    pha
    txa
    lsr
    lsr
    lsr
    lsr
    eor #0x0c
    tax
    lda soft_key_bases,x
    lsr
    beq .ignored
    pla
    clc
    adc soft_key_bases,x
.found:
    clc
.done:
    rts
.cursor:
    adc #PLAIN_CURSOR_KEYS - FIRST_CURSOR_KEY - 1
    rts
.ignored:
    pla
    jmp remove_key

READ_PADDING        = 60

; OSRDCH. It does not turn interrupts on.
; Out: C clear and A = code, or C set and A = ESCAPE   Keeps: X, Y
read_character:
    lda #0
    fall_into read_timed

; The same. In: A = top bit set to give up when read_countdown runs out, with C set and A = &FF
read_timed:
    sta timed_read
    txa
    pha
.wait:
    spend READ_PADDING
    sec
    lda #ESCAPE
    bit escape_flag
    bmi .done
    jsr remove_key
    bcc .done
    bit timed_read
    bpl .wait
    lda read_countdown
    ora read_countdown + 1
    bne .wait
    lda #0xff
.done:
    sta timed_read
    pla
    tax
    lda timed_read
    rts

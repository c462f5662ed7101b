; OSBYTE and OSWORD.

; ACCESS_CONTROL
DISPLAY_SHADOW      = 0x01
DRIVER_USES_SHADOW  = 0x02
SHADOW_IN           = 0x04

; OSBYTE. In: A = call, X and Y = its arguments   Out: X, Y and C as the call has them   Keeps: A
osbyte:
    pha
    php
    sei
    sta call_a
    stx call_x
    sty call_y
    jsr .dispatch
    ror                                 ; brings C past the caller's flags
    plp
    rol
    pla
    clv
    rts
.dispatch:
    cmp #FIRST_VARIABLE
    bcs change_variable
    ldx #osbyte_routines.end - osbyte_routines - CASE_SIZE
.search:
    cmp osbyte_routines,x
    beq .found
    dex
    dex
    dex
    bpl .search
    jmp hook_lacks_osbyte
.found:
    lda osbyte_routines + 2,x
    pha
    lda osbyte_routines + 1,x
    pha
    ldx call_x
    lda call_a
    rts

; Each of these three is an OSBYTE that sets a variable to X.
set_cursor_key_mode:
    lda #cursor_key_mode - VARIABLES
    bne set_variable                    ; always
set_adc_channels:
    lda #adc_channels - VARIABLES
    bne set_variable                    ; always
set_shadow_mode:
    lda #shadow_mode - VARIABLES
    bne set_variable                    ; always

; OSBYTE 9 and 10. If flashing had stopped, it starts again.
set_flash_period:
    ldy flash_counter
    bne set_period
    stx flash_counter
    fall_into set_period

; OSBYTE 9 to 12, whose variables are in the same order.
set_period:
    clc
    adc #flash_mark - VARIABLES - 9
    fall_into set_variable

; Sets a variable outright. In: A = variable, call_x = its value
set_variable:
    ldy #0
    sty call_y
    fall_into change_variable

; OSBYTE 166 to 255.
; In: A = variable, call_y = the bits to keep, call_x = the bits then to flip   Out: X = its old value, Y = the next's
change_variable:
    tay
    lda VARIABLES,y
    tax
    and call_y
    eor call_x
    sta VARIABLES,y
    lda VARIABLES + 1,y
    tay
    rts

; Each routine from here to choose_displayed_screen is one OSBYTE, from osbyte_routines. In: A, X, Y as they were given
read_os_number:
    txa
    bne .number
    brk
    #d 0xf7, "beebsaga firmware", 0x00
.number:
    ldx shared_os_number
    rts

await_vsync:
    lda vsync_counter
    cli
.wait:
    cmp vsync_counter
    beq .wait
    rts

flush_buffer:
    txa
    bne flush_rts
    fall_into flush_keys
flush_keys:
    lda key_write_index
    sta key_read_index
flush_rts:
    rts

acknowledge_escape:
    ldx #0
    bit escape_flag
    bpl clear_escape
    dex
    jsr flush_keys
    fall_into clear_escape
clear_escape:
    clc
    ror escape_flag
    rts

page_shadow:
    lda #SHADOW_IN
    bne set_access_bit                  ; always
choose_driver_screen:
    lda #DRIVER_USES_SHADOW
    bne choose_screen                   ; always
choose_displayed_screen:
    lda #DISPLAY_SHADOW
    fall_into choose_screen

; Obeys OSBYTE 112 or 113. In: A = its bit of ACCESS_CONTROL, X = the screen
choose_screen:
    cpx #2                              ; 2 is the shadow screen; 1 is the main one, and so is MODE 7's default
    ldx #0
    bcc set_access_bit
    inx
    fall_into set_access_bit

; Pages shadow RAM, on a Master. In: A = a bit of ACCESS_CONTROL, X = nonzero to set it
set_access_bit:
    ldy shared_os_number
    cpy #MASTER
    bne .done
    sta call_a
    ora ACCESS_CONTROL
    cpx #0
    bne .set
    eor call_a
.set:
    sta ACCESS_CONTROL
.done:
    rts

; OSBYTE 129, or INKEY: a key within a time, whether one key is down, or the kind of machine.
read_key:
    tya
    bmi .test
    stx read_countdown
    sty read_countdown + 1
    cli
    lda #0xff
    jsr read_timed
    tay
    bcs .done
    tax
    ldy #0
.done:
    rts
.test:
    txa
    beq .machine
    jsr select_keyboard
    txa
    eor #0xff
    jsr test_key
    asl
    jsr release_keyboard
    lda #0
    bcc .answer
    lda #0xff
.answer:
    tax
    tay
    rts
.machine:
    sec
    sbc shared_os_number
    tax
    ldy #0
    rts

; Each of the rest is one OSBYTE too.
read_machine_address:
    ldx #0xff
    ldy #0xff
    rts

read_high_water:
    ldx #0
    ldy os_high_water
    rts

read_screen_start:
    ldx #<SCREEN
    ldy #>SCREEN
    rts

read_cursor:
    ldx cursor_column
    ldy cursor_row
    rts

set_tv:
    lda tv_offset
    stx tv_offset
    tax
    rts

take_key:
    jsr remove_key
    tay
    ldx call_x
    rts

osbyte_routines:
    case 0, read_os_number
    case 4, set_cursor_key_mode
    case 9, set_flash_period
    case 10, set_flash_period
    case 11, set_period
    case 12, set_period
    case 15, flush_keys
    case 16, set_adc_channels
    case 19, await_vsync
    case 21, flush_buffer
    case 108, page_shadow
    case 112, choose_driver_screen
    case 113, choose_displayed_screen
    case 114, set_shadow_mode
    case 124, clear_escape
    case 126, acknowledge_escape
    case 130, read_machine_address
    case 131, read_high_water
    case 132, read_screen_start
    case 134, read_cursor
    case 138, insert_key
    case 144, set_tv
    case 145, take_key
    case 129, read_key
.end:

READ_CLOCK          = 1
READ_GLYPH          = 10
DISC_COMMAND        = 0x7f

; OSWORD. In: A = call, X and Y = the address of its block   Keeps: A
osword:
    sta call_a
    stx call_x
    sty call_y
    cmp #READ_CLOCK
    beq .read_clock
    cmp #DISC_COMMAND
    beq .disc
    cmp #READ_GLYPH
    beq .read_glyph
    jmp hook_lacks_osword
.disc:
    jmp hook_disc_command
.read_glyph:
    ldy #0
    sty scroll_from + 1
    lda (call_x),y
    ldx #3
.double:
    asl
    rol scroll_from + 1
    dex
    bne .double
    sta scroll_from
    lda scroll_from + 1
    adc #(shared_font >> 8) - 1
    sta scroll_from + 1
.line:
    lda (scroll_from),y
    iny
    sta (call_x),y
    cpy #8
    bne .line
    lda #READ_GLYPH
    rts
.read_clock:
    php
    sei
    ldy #4
.copy:
    lda clock,y
    sta (call_x),y
    dey
    bpl .copy
    plp
    lda #READ_CLOCK
    rts

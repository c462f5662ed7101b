; OSWRCH, for text in MODE 7.

WRITE_PADDING       = 150
TELETEXT_ULA        = 0x4b
CURSOR_SHAPE        = 10                ; the 6845's registers
CURSOR_ADDRESS      = 14
SYNC_POSITION       = 7
CURSOR_SHOWN        = 0x72
CURSOR_HIDDEN       = 0x20
TELETEXT_START      = 0x2800            ; SCREEN, as the 6845 counts

; OSWRCH. In: A = character   Keeps: A, X, Y
write_character:
    pha
    txa
    pha
    tya
    pha
    spend WRITE_PADDING
    tsx
    lda STACK + 3,x
    jsr interpret
    pla
    tay
    pla
    tax
    pla
    rts

; Prints a character, or gathers a command and obeys it. In: A = character   Clobbers: A, X, Y
interpret:
    ldx vdu_wanted
    beq .fresh
    sta vdu_queue + 9 - 0x100,x
    inc vdu_wanted
    beq .obey
    rts
.fresh:
    cmp #DELETE
    beq rub_out
    cmp #" "
    bcs print
    sta vdu_command
    tax
    lda #0
    sec
    sbc parameter_counts,x
    sta vdu_wanted
    beq .obey
    rts
.obey:
    lda vdu_command
    ldx #vdu_routines.end - vdu_routines - CASE_SIZE
.search:
    cmp vdu_routines,x
    beq .found
    dex
    dex
    dex
    bpl .search
    rts
.found:
    lda vdu_routines + 2,x
    pha
    lda vdu_routines + 1,x
    pha
    lda vdu_command
    rts

; Obeys DELETE, which goes back a cell and blanks it.
rub_out:
    jsr cursor_left
    lda #" "
    ldy cursor_column
    sta (cursor_pointer),y
    rts

; Prints A and moves on. Three characters change places, so that they look as they do in the other modes.
print:
    ldx #2
.moved:
    cmp .cycle,x
    beq .move
    dex
    bpl .moved
    bmi .store                          ; always
.cycle: #d "#_`#"
.move:
    lda .cycle + 1,x
.store:
    ldy cursor_column
    sta (cursor_pointer),y
    fall_into cursor_right

; Each routine from here to carriage_return is one VDU command, from vdu_routines. In: vdu_queue
cursor_right:
    inc cursor_column
    lda cursor_column
    eor #COLUMNS
    bne place_cursor
    sta cursor_column
    fall_into cursor_down
cursor_down:
    lda cursor_row
    cmp #ROWS - 1
    bcs scroll
    inc cursor_row
    bcc place_cursor                    ; always

cursor_left:
    dec cursor_column
    bpl place_cursor
    lda #COLUMNS - 1
    sta cursor_column
    fall_into cursor_up
cursor_up:
    lda cursor_row
    beq place_cursor
    dec cursor_row
    bpl place_cursor                    ; always

cursor_to:
    lda vdu_queue + 7
    ldx vdu_queue + 8
    cmp #COLUMNS
    bcs place_cursor
    cpx #ROWS
    bcs place_cursor
    stx cursor_row
    bcc set_column                      ; always

clear_screen:
    lda #" "
    ldx #0
.fill:
    sta SCREEN,x
    sta SCREEN + 0x100,x
    sta SCREEN + 0x200,x
    sta SCREEN + 0x300,x
    inx
    bne .fill
    fall_into cursor_home
cursor_home:
    lda #0
    sta cursor_row
    fall_into carriage_return
carriage_return:
    lda #0
    fall_into set_column

; Goes to a column of this row. In: A = column
set_column:
    sta cursor_column
    fall_into place_cursor

; Points cursor_pointer at the cursor's row, and tells the 6845.
place_cursor:
    lda cursor_row
    jsr point_at_row
    lda cursor_pointer
    clc
    adc cursor_column
    ldx #CURSOR_ADDRESS + 1
    jsr set_crtc
    lda cursor_pointer + 1
    adc #(TELETEXT_START - SCREEN) >> 8
    dex
    fall_into set_crtc

; Writes to the 6845. In: X = register, A = value   Keeps: A, X, Y, flags
set_crtc:
    stx CRTC_SELECT
    sta CRTC_DATA
    rts

; Moves every row up, and blanks the last.
scroll:
    ldx #0
.row:
    txa
    jsr point_at_row
    inx
    ldy #COLUMNS - 1
    cpx #ROWS
    beq .blank
    lda cursor_pointer
    adc #COLUMNS
    sta scroll_from
    lda cursor_pointer + 1
    adc #0
    sta scroll_from + 1
.copy:
    lda (scroll_from),y
    sta (cursor_pointer),y
    dey
    bpl .copy
    bmi .row
.blank:
    lda #" "
.space:
    sta (cursor_pointer),y
    dey
    bpl .space
    bmi place_cursor                    ; always

; Finds a row on the screen. In: A = row   Out: cursor_pointer   Keeps: X, Y
point_at_row:
    sta cursor_pointer
    asl
    asl
    adc cursor_pointer                  ; five times the row, and then eight times that
    asl
    sta cursor_pointer
    lda #SCREEN >> 10
    asl cursor_pointer
    rol
    asl cursor_pointer
    rol
    sta cursor_pointer + 1
    rts

; VDU 22. Only MODE 7 is offered.
select_mode:
    lda vdu_queue + 8
    cmp #7
    beq set_teletext_mode
    lda vdu_command
    jmp hook_lacks_vdu

; Sets the ULA and the 6845 for MODE 7, and clears the screen.
set_teletext_mode:
    lda #TELETEXT_ULA
    jsr set_ula
    ldx #.end - .registers - 1
.register:
    lda .registers,x
    cpx #SYNC_POSITION
    bne .set
    clc
    adc tv_offset
.set:
    jsr set_crtc
    dex
    bpl .register
    jmp clear_screen
.registers:
    #d8 63, COLUMNS, 51, 0x24, 30, 2, ROWS, 28, 0x93, 18, CURSOR_SHOWN, 19, TELETEXT_START >> 8, 0
.end:

; Writes to the ULA and to the OS's copy. In: A = the ULA's control byte   Keeps: A, X, Y
set_ula:
    sta ula_copy
    sta ULA_CONTROL
    rts

; VDU 23,0 writes to the 6845 and VDU 23,1 shows or hides the cursor. Teletext has no characters to define.
program_display:
    ldx vdu_queue + 1
    lda vdu_queue + 2
    ldy vdu_queue
    beq .set
    dey
    bne .done
    lda #CURSOR_HIDDEN
    cpx #0
    beq .cursor
    lda #CURSOR_SHOWN
.cursor:
    ldx #CURSOR_SHAPE
.set:
    jsr set_crtc
.done:
    rts

parameter_counts:
    #d8 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
    #d8 0, 1, 2, 5, 0, 0, 1, 9, 8, 5, 0, 0, 4, 4, 0, 2

; Codes that are not here do nothing, as colours and graphics do in MODE 7.
vdu_routines:
    case 7, ring_bell
    case 8, cursor_left
    case 9, cursor_right
    case 10, cursor_down
    case 11, cursor_up
    case 12, clear_screen
    case 13, carriage_return
    case 21, hook_lacks_vdu             ; turning the screen off
    case 22, select_mode
    case 23, program_display
    case 28, hook_lacks_vdu             ; a text window
    case 30, cursor_home
    case 31, cursor_to
.end:

; Starting up, and booting the disc.

CENTISECOND         = 10000 - 2         ; in timer 1's ticks, less the two that it adds
DFS_SLOT            = 14
BASIC_SLOT          = 15
MASTER_FIRST_SLOT   = 9
SERVICE_ROM         = 0x82
LANGUAGE_ROM        = 0x60
BOOT_STACK          = 0xef

; Sets the machine up, boots the disc and runs its program.
reset:
    sei
    cld
    ldx #BOOT_STACK
    txs
    lda #0
    tax
.clear:
    sta 0,x
    sta VECTORS,x
    sta KEY_BUFFER,x
    inx
    bne .clear

    ldx #2 * VECTOR_COUNT - 2
.vector:
    lda #<hook_lacks_call
    sta VECTORS,x
    lda #>hook_lacks_call
    sta VECTORS + 1,x
    cpx #default_vectors.end - default_vectors
    bcs .next_vector
    lda default_vectors,x
    sta VECTORS,x
    lda default_vectors + 1,x
    sta VECTORS + 1,x
.next_vector:
    dex
    dex
    bpl .vector

    ldy #default_variables.end - default_variables - 2
.variable:
    ldx default_variables,y
    lda default_variables + 1,y
    sta VECTORS,x
    dey
    dey
    bpl .variable

    lda shared_os_number
    cmp #MASTER
    bne .hardware
    lda #0x0e
    sta os_high_water
    lda #SERVICE_ROM
    ldx #DFS_SLOT - MASTER_FIRST_SLOT
.built_in_rom:
    sta rom_types + MASTER_FIRST_SLOT,x
    dex
    bpl .built_in_rom

.hardware:
    lda #DFS_SLOT
    sta rom_select_copy
    sta ROM_SELECT
    lda #0xff ^ ENABLE
    sta SYSTEM_IER
    sta USER_IER
    lda #0x0f                           ; the latch's four lines are outputs
    sta SYSTEM_DDRB
    lda #KEYBOARD_SCAN
    sta SYSTEM_LATCH
    lda #0x04                           ; a key interrupts on its rising edge, and sync on its falling one
    sta SYSTEM_PCR
    lda #0x40                           ; timer 1 runs freely
    sta SYSTEM_ACR
    lda #<CENTISECOND
    sta SYSTEM_T1_LOW
    lda #>CENTISECOND
    sta SYSTEM_T1_HIGH
    lda #ENABLE | TIMER_FLAG | VSYNC_FLAG
    sta SYSTEM_IER
    jsr silence_bell
    jsr set_teletext_mode

    jsr hook_boot
    sei                                 ; as the DFS leaves them
    jsr hook_enter_program
hook_program_ended:
    rts

; A filing call is served in Rust, which then sends the processor here until the drive would have finished.
; Keeps: A, X, Y
shared_await_drive:
    php
    cli
    pha
    txa
    pha
.wait:
    spend 500
    jsr hook_test_drive
    bcs .wait
    pla
    tax
    pla
    plp
hook_finish_filing:                     ; jumps to an error or to a program, if there is one
    rts

; Rust takes over at each of these, and then the processor returns.
hook_boot:              rts
hook_enter_program:     rts
hook_test_drive:        rts             ; Out: C set while the drive is busy
hook_oscli:             rts
hook_osfile:            rts
hook_osargs:            rts
hook_osgbpb:            rts
hook_disc_command:      rts
hook_unhandled_error:   rts
hook_unhandled_irq:     rts
hook_lacks_call:        rts
hook_lacks_osbyte:      rts
hook_lacks_osword:      rts
hook_lacks_vdu:         rts

shared_os_number:       #d8 0

default_vectors:
    word hook_lacks_call
    word hook_unhandled_error
    word serve_irq
    word hook_unhandled_irq
    word hook_oscli
    word osbyte
    word osword
    word write_character
    word read_character
    word hook_osfile
    word hook_osargs
    word hook_lacks_call
    word hook_lacks_call
    word hook_osgbpb
.end:

#ruledef {
    default {variable: u16}, {value: u8} => variable[7:0] @ value
}

; Those that do not start at zero.
default_variables:
    default VARIABLES + 166, VARIABLES & 0xff
    default VARIABLES + 167, VARIABLES >> 8
    default VARIABLES + 170, rom_types & 0xff
    default VARIABLES + 171, rom_types >> 8
    default VARIABLES + 187, BASIC_SLOT
    default os_high_water, 0x19
    default adc_channels, 4
    default flash_counter, 25
    default flash_mark, 25
    default flash_space, 25
    default repeat_delay, 50
    default repeat_period, 8
    default keyboard_status, SHIFT_LOCK_OFF
    default tab_character, TAB
    default escape_character, ESCAPE
    default soft_key_bases, 1
    default soft_key_bases + 1, 0xd0
    default soft_key_bases + 2, 0xe0
    default soft_key_bases + 3, 0xf0
    default soft_key_bases + 4, 1
    default soft_key_bases + 5, 0x80
    default soft_key_bases + 6, 0x90
    default shadow_mode, 1
    default rom_types + DFS_SLOT, SERVICE_ROM
    default rom_types + BASIC_SLOT, LANGUAGE_ROM
    default key_read_index, KEY_BUFFER_START
    default key_write_index, KEY_BUFFER_START
.end:

; Passwords, coded as codec/password describes. One routine both writes and reads them: each step takes the value
; that the state holds now, and gives back the value that the password holds.

PASSWORD_CHECKING  = $00
PASSWORD_RESTORING = $40            ; BIT puts this in V,
PASSWORD_WRITING   = $80            ; and this in N

PASSWORD_OPENINGS  = 8              ; the version leaves only the last of the alphabet to start a password

#bank workspace
password_mode:    #res 1
password_start:   #res 1            ; one before its place in `line`
password_at:      #res 1            ; the last character read
password_faults:  #res 1            ; not 0 once it has been found wrong
password_crc:     #res 2
password_symbol:  #res 1            ; the bits of the character in hand
password_bits:    #res 1            ; how many of them are still to go
field_ways:       #res 1            ; a bit for each way of coding the field that is still to try
field_value:      #res 1
field_mask:       #res 1
field_guesses:    #res WAY_ROOM     ; the value that each of the ways before that one stands for

#bank code
; Deals with a password typed alone, and then goes to the prompt. It returns if the line is anything else.
obey_if_password:
    ldx #$ff
    stx password_start
    jsr skip_spaces
    ldy #PASSWORD_OPENINGS
.opening:
    cmp password_alphabet + (1 << PASSWORD_SYMBOL_BITS) - PASSWORD_OPENINGS - 1,y
    beq .opens
    dey
    bne .opening
.done:
    rts
.opens:
    jsr make_key
    jsr find_verb
    bne .done
    jsr enter_password
    jmp prompt

; Obeys PASSWORD, which shows one unless one follows.
obey_password:
    ldx rest_start
    dex
    stx password_start
    lda word_count
    bne enter_password
    jsr end_line
    lda #PASSWORD_WRITING
    bne code_password               ; always

; Restores from a password, if it is good.
; In: password_start
enter_password:
    jsr drop_line
    lda #PASSWORD_CHECKING
    jsr code_password
    ldx password_at
    jsr skip_spaces                 ; nothing may follow it
    ora password_faults
    ora password_crc
    ora password_crc + 1
    bne .refuse
    jsr remember
#if BUILT_IN_QUIT {
    lda #0                          ; a password has no place for this unless the game itself can end
    sta game_over
}
    lda #PASSWORD_RESTORING
    jsr code_password
    jmp finish_restoring
.refuse:
    lda #PHRASE_BAD_PASSWORD
    jmp say

; Goes once through the whole password.
; In: A = mode, password_start   Out: password_faults and password_crc, all 0 if it is good
code_password:
    sta password_mode
    lda password_start
    sta password_at
    lda #<password_fields
    sta next_field_byte + 1
    lda #>password_fields
    sta next_field_byte + 2
    lda #<PASSWORD_SEED
    sta password_crc
    lda #>PASSWORD_SEED
    sta password_crc + 1
    ldx #CARRIED
    stx field_guesses + WAY_FULL
    inx
    stx field_guesses + WAY_ZERO
    stx field_guesses + WAY_REPEAT
    stx password_faults
    stx password_bits

    lda #PASSWORD_VERSION
    sta field_value
    lda #PASSWORD_VERSION_MASK
    jsr code_masked
    eor #PASSWORD_VERSION
    jsr note_fault

.head:
    lda dice,x
    jsr code_field
    bvc .next_head
    sta dice,x
.next_head:
    inx
    cpx #STATE_PLACES - STATE_DICE
    bne .head
#if ITEM_COUNT > 0 {
    ldx #0
.item:
    jsr item_start
    sta field_guesses + WAY_START
    lda places,x
    jsr code_field
    bvc .next_item
    sta places,x
.next_item:
    inx
    cpx #ITEM_COUNT
    bne .item
}

    ldx #PASSWORD_CHECK_BITS        ; coding the CRC's own bits leaves it 0, and then they pad the last character
.check:
    lda password_crc + 1
    asl
    jsr code_bit
    dex
    beq .aligned
    bpl .check
.aligned:
    lda password_bits
    bne .check
    rts

; Codes one byte of the state, in the first of its ways that fits.
; In and out: A = the field's value   Out: V set if it is to be stored   Keeps: X
code_field:
    sta field_value
    jsr next_field_byte
    sta field_ways
    beq .fixed
    and #1 << WAY_LISTED
    beq .unlisted
    jsr next_field_byte
    sta field_guesses + WAY_LISTED
.unlisted:
    lda field_ways
    and #1 << WAY_BITS
    beq .unmasked
    jsr next_field_byte
.unmasked:
    sta field_mask
    ldy #$ff
.way:
    iny
    lsr field_ways
    bcc .way
    beq .chosen                     ; the last way needs no bit
    lda field_value
    eor field_guesses,y
    cmp #1
    jsr code_bit                    ; 0 takes this way, 1 goes on
    bcs .way
.chosen:
    lda field_guesses,y
    cpy #WAY_ROOM
    bcc .known
    beq .room
    lda field_mask
    jsr code_masked
    jmp .known
.room:
    lda #PASSWORD_ROOM_MASK
    jsr code_masked
    sta field_guesses + WAY_REPEAT
    cmp #LAST_ROOM + 1
    bcc .known
    jsr note_fault
.known:
    bit password_mode
    rts
.fixed:
    clv
    rts

; Codes the bits of field_value that a mask picks, highest first.
; In: A = mask   Out: A = the value, with its other bits 0   Keeps: X
code_masked:
    sta field_mask
    ldy #8
.bit:
    asl field_mask
    bcs .coded
    asl field_value
    jmp .next
.coded:
    lda field_value
    asl
    jsr code_bit
    rol field_value
.next:
    dey
    bne .bit
    lda field_value
    rts

; Writes or reads one bit, and adds it to the CRC.
; In and out: C = the bit   Keeps: X, Y
code_bit:
    txa
    pha
    dec password_bits
    bpl .in_hand
    lda #PASSWORD_SYMBOL_BITS - 1
    sta password_bits
    bit password_mode
    bmi .in_hand
    jsr read_password_symbol
.in_hand:
    rol password_symbol             ; a bit comes in at the bottom for writing, and leaves the top for reading
    bit password_mode
    bpl .sum
    lda password_symbol
    lsr
    ldx password_bits
    bne .sum
    php
    lda password_symbol
    and #(1 << PASSWORD_SYMBOL_BITS) - 1
    tax
    lda password_alphabet,x
    jsr put_char
    plp
.sum:
    php
    ror                             ; to bit 7
    eor password_crc + 1
    asl password_crc
    rol password_crc + 1
    asl
    bcc .summed
    lda password_crc
    eor #<PASSWORD_POLYNOMIAL
    sta password_crc
    lda password_crc + 1
    eor #>PASSWORD_POLYNOMIAL
    sta password_crc + 1
.summed:
    plp
    pla
    tax
    rts

; Reads the password's next character. One that is not in the alphabet is a fault.
; Out: password_symbol, with its bits at the top   Keeps: Y
read_password_symbol:
    ldx password_at
    jsr skip_spaces
    stx password_at
    ldx #(1 << PASSWORD_SYMBOL_BITS) - 1
.search:
    cmp password_alphabet,x
    beq .found
    dex
    bpl .search
    stx password_faults
.found:
    txa
    asl
    asl
    sta password_symbol
    rts

; Adds to password_faults.
; In: A = 0 if all is well
note_fault:
    ora password_faults
    sta password_faults
    rts

; Reads on in password_fields.
; Out: A = the byte, Z set if it is 0   Keeps: X, Y
next_field_byte:
    lda password_fields             ; code_password patches the address to this, and each call steps it on
    inc next_field_byte + 1
    bne .read
    inc next_field_byte + 2
.read:
    ora #0
    rts

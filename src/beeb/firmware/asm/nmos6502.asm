; The 151 documented NMOS 6502 opcodes, as customasm rules.
; Patterns hold no spaces, so source may write either `table,x` or `table, x`.
#once

#subruledef byte {
    {v: i8} => v
    <{v: u16} => v[7:0]
    >{v: u16} => v[15:8]
}

#subruledef branch {
    {target: u16} => {
        offset = target - $ - 2
        $assert(offset >= -128 && offset <= 127, "branch out of range")
        offset`8
    }
}

; In the two regular groups of instructions, the top three bits of an opcode give the operation. These give the rest.
#subruledef alu_address {
    ({v: u8},x) => 0b000_01 @ v
    {v: u8}     => 0b001_01 @ v
    {v: u16}    => 0b011_01 @ $le(v)
    ({v: u8}),y => 0b100_01 @ v
    {v: u8},x   => 0b101_01 @ v
    {v: u16},y  => 0b110_01 @ $le(v)
    {v: u16},x  => 0b111_01 @ $le(v)
}

#subruledef alu_value {
    #{v: byte}       => 0b010_01 @ v
    {v: alu_address} => v
}

#subruledef modified {
    {v: u8}    => 0b001_10 @ v
    {v: u16}   => 0b011_10 @ $le(v)
    {v: u8},x  => 0b101_10 @ v
    {v: u16},x => 0b111_10 @ $le(v)
}

#ruledef nmos6502 {
    ora {v: alu_value}   => 0b000 @ v
    and {v: alu_value}   => 0b001 @ v
    eor {v: alu_value}   => 0b010 @ v
    adc {v: alu_value}   => 0b011 @ v
    sta {v: alu_address} => 0b100 @ v
    lda {v: alu_value}   => 0b101 @ v
    cmp {v: alu_value}   => 0b110 @ v
    sbc {v: alu_value}   => 0b111 @ v

    asl {v: modified}  => 0b000 @ v
    rol {v: modified}  => 0b001 @ v
    lsr {v: modified}  => 0b010 @ v
    ror {v: modified}  => 0b011 @ v
    dec {v: modified}  => 0b110 @ v
    inc {v: modified}  => 0b111 @ v

    asl                => 0x0a
    asl a              => 0x0a
    rol                => 0x2a
    rol a              => 0x2a
    lsr                => 0x4a
    lsr a              => 0x4a
    ror                => 0x6a
    ror a              => 0x6a

    bcc {v: branch}    => 0x90 @ v
    bcs {v: branch}    => 0xb0 @ v
    beq {v: branch}    => 0xf0 @ v
    bit {v: u8}        => 0x24 @ v
    bit {v: u16}       => 0x2c @ $le(v)
    bmi {v: branch}    => 0x30 @ v
    bne {v: branch}    => 0xd0 @ v
    bpl {v: branch}    => 0x10 @ v
    brk                => 0x00
    bvc {v: branch}    => 0x50 @ v
    bvs {v: branch}    => 0x70 @ v
    clc                => 0x18
    cld                => 0xd8
    cli                => 0x58
    clv                => 0xb8
    cpx #{v: byte}     => 0xe0 @ v
    cpx {v: u8}        => 0xe4 @ v
    cpx {v: u16}       => 0xec @ $le(v)
    cpy #{v: byte}     => 0xc0 @ v
    cpy {v: u8}        => 0xc4 @ v
    cpy {v: u16}       => 0xcc @ $le(v)
    dex                => 0xca
    dey                => 0x88
    inx                => 0xe8
    iny                => 0xc8
    jmp {v: u16}       => 0x4c @ $le(v)
    jmp ({v: u16})     => 0x6c @ $le(v)
    jsr {v: u16}       => 0x20 @ $le(v)
    ldx #{v: byte}     => 0xa2 @ v
    ldx {v: u8}        => 0xa6 @ v
    ldx {v: u8},y      => 0xb6 @ v
    ldx {v: u16}       => 0xae @ $le(v)
    ldx {v: u16},y     => 0xbe @ $le(v)
    ldy #{v: byte}     => 0xa0 @ v
    ldy {v: u8}        => 0xa4 @ v
    ldy {v: u8},x      => 0xb4 @ v
    ldy {v: u16}       => 0xac @ $le(v)
    ldy {v: u16},x     => 0xbc @ $le(v)
    nop                => 0xea
    pha                => 0x48
    php                => 0x08
    pla                => 0x68
    plp                => 0x28
    rti                => 0x40
    rts                => 0x60
    sec                => 0x38
    sed                => 0xf8
    sei                => 0x78
    stx {v: u8}        => 0x86 @ v
    stx {v: u8},y      => 0x96 @ v
    stx {v: u16}       => 0x8e @ $le(v)
    sty {v: u8}        => 0x84 @ v
    sty {v: u8},x      => 0x94 @ v
    sty {v: u16}       => 0x8c @ $le(v)
    tax                => 0xaa
    tay                => 0xa8
    tsx                => 0xba
    txa                => 0x8a
    txs                => 0x9a
    tya                => 0x98
}

; customasm's own #d16 is big-endian.
#ruledef data {
    word {v: i16} => $le(v)
}

; Ends a routine that runs on into the next. It takes no bytes, and stops the assembly if anything comes between.
#ruledef flow {
    fall_into {next: u16} => {
        $assert(next == $, "the routine that this falls into does not come next")
        0`0
    }
}

//! How each opcode is written. In an operand, `b` is a byte, `w` a word and `r` a branch's target.

/// Eight to a row. A star marks one that is undocumented.
const NMOS: &str = "\
    brk;        ora (b,x);  *jam;       *slo (b,x); *nop b;     ora b;      asl b;      *slo b;\
    php;        ora #b;     asl a;      *anc #b;    *nop w;     ora w;      asl w;      *slo w;\
    bpl r;      ora (b),y;  *jam;       *slo (b),y; *nop b,x;   ora b,x;    asl b,x;    *slo b,x;\
    clc;        ora w,y;    *nop;       *slo w,y;   *nop w,x;   ora w,x;    asl w,x;    *slo w,x;\
    jsr w;      and (b,x);  *jam;       *rla (b,x); bit b;      and b;      rol b;      *rla b;\
    plp;        and #b;     rol a;      *anc #b;    bit w;      and w;      rol w;      *rla w;\
    bmi r;      and (b),y;  *jam;       *rla (b),y; *nop b,x;   and b,x;    rol b,x;    *rla b,x;\
    sec;        and w,y;    *nop;       *rla w,y;   *nop w,x;   and w,x;    rol w,x;    *rla w,x;\
    rti;        eor (b,x);  *jam;       *sre (b,x); *nop b;     eor b;      lsr b;      *sre b;\
    pha;        eor #b;     lsr a;      *alr #b;    jmp w;      eor w;      lsr w;      *sre w;\
    bvc r;      eor (b),y;  *jam;       *sre (b),y; *nop b,x;   eor b,x;    lsr b,x;    *sre b,x;\
    cli;        eor w,y;    *nop;       *sre w,y;   *nop w,x;   eor w,x;    lsr w,x;    *sre w,x;\
    rts;        adc (b,x);  *jam;       *rra (b,x); *nop b;     adc b;      ror b;      *rra b;\
    pla;        adc #b;     ror a;      *arr #b;    jmp (w);    adc w;      ror w;      *rra w;\
    bvs r;      adc (b),y;  *jam;       *rra (b),y; *nop b,x;   adc b,x;    ror b,x;    *rra b,x;\
    sei;        adc w,y;    *nop;       *rra w,y;   *nop w,x;   adc w,x;    ror w,x;    *rra w,x;\
    *nop #b;    sta (b,x);  *nop #b;    *sax (b,x); sty b;      sta b;      stx b;      *sax b;\
    dey;        *nop #b;    txa;        *ane #b;    sty w;      sta w;      stx w;      *sax w;\
    bcc r;      sta (b),y;  *jam;       *sha (b),y; sty b,x;    sta b,x;    stx b,y;    *sax b,y;\
    tya;        sta w,y;    txs;        *tas w,y;   *shy w,x;   sta w,x;    *shx w,y;   *sha w,y;\
    ldy #b;     lda (b,x);  ldx #b;     *lax (b,x); ldy b;      lda b;      ldx b;      *lax b;\
    tay;        lda #b;     tax;        *lxa #b;    ldy w;      lda w;      ldx w;      *lax w;\
    bcs r;      lda (b),y;  *jam;       *lax (b),y; ldy b,x;    lda b,x;    ldx b,y;    *lax b,y;\
    clv;        lda w,y;    tsx;        *las w,y;   ldy w,x;    lda w,x;    ldx w,y;    *lax w,y;\
    cpy #b;     cmp (b,x);  *nop #b;    *dcp (b,x); cpy b;      cmp b;      dec b;      *dcp b;\
    iny;        cmp #b;     dex;        *sbx #b;    cpy w;      cmp w;      dec w;      *dcp w;\
    bne r;      cmp (b),y;  *jam;       *dcp (b),y; *nop b,x;   cmp b,x;    dec b,x;    *dcp b,x;\
    cld;        cmp w,y;    *nop;       *dcp w,y;   *nop w,x;   cmp w,x;    dec w,x;    *dcp w,x;\
    cpx #b;     sbc (b,x);  *nop #b;    *isc (b,x); cpx b;      sbc b;      inc b;      *isc b;\
    inx;        sbc #b;     nop;        *sbc #b;    cpx w;      sbc w;      inc w;      *isc w;\
    beq r;      sbc (b),y;  *jam;       *isc (b),y; *nop b,x;   sbc b,x;    inc b,x;    *isc b,x;\
    sed;        sbc w,y;    *nop;       *isc w,y;   *nop w,x;   sbc w,x;    inc w,x;    *isc w,x;";

/// What the 65C12 has in place of the undocumented ones. The rest do nothing, in two bytes if they end in 2.
const CMOS: &str = "\
    04 tsb b;     0c tsb w;     12 ora (b);   14 trb b;     1a inc a;     1c trb w;     32 and (b);   34 bit b,x;\
    3a dec a;     3c bit w,x;   44 nop b;     52 eor (b);   54 nop b,x;   5a phy;       5c nop w;     64 stz b;\
    72 adc (b);   74 stz b,x;   7a ply;       7c jmp (w,x); 80 bra r;     89 bit #b;    92 sta (b);   9c stz w;\
    9e stz w,x;   b2 lda (b);   d2 cmp (b);   d4 nop b,x;   da phx;       dc nop w;     f2 sbc (b);   f4 nop b,x;\
    fa plx;       fc nop w;";

fn nmos(opcode: u8) -> &'static str {
    NMOS.split(';').nth(opcode.into()).unwrap_or_default().trim()
}

/// The mnemonic and the form of the operand.
pub fn form(opcode: u8, cmos: bool) -> (&'static str, &'static str) {
    let listed = || CMOS.split(';').find_map(|entry| entry.trim().strip_prefix(&format!("{opcode:02x} ")));
    let form = match nmos(opcode).strip_prefix('*') {
        None => nmos(opcode),
        Some(_) if cmos => listed().unwrap_or(if opcode & 15 == 2 { "nop #b" } else { "nop" }),
        Some(undocumented) => undocumented,
    };
    form.split_once(' ').unwrap_or((form, ""))
}

/// The NMOS 6502's documented opcodes.
pub fn documented() -> impl Iterator<Item = u8> {
    (0..=u8::MAX).filter(|&opcode| !nmos(opcode).starts_with('*'))
}

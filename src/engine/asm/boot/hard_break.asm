; The part of start-up that has the next BREAK count as CTRL-BREAK.
;
; On a Model B the program lies over the workspace of ROMs that are fitted but not in use. After a plain BREAK they
; trust it, and ADFS then stops the machine with "Bad sum". A Master keeps that workspace elsewhere.

BREAK_INTERCEPT = 247               ; three OSBYTEs: a JMP that the OS takes after BREAK, before it calls any ROM
LAST_BREAK_TYPE = 253
HARD_BREAK      = 2
JMP_OPCODE      = $4c

; Has the OS call on_break after BREAK, on a machine that needs it.
make_break_hard:
    lda #MACHINE_TYPE
    ldx #1
    jsr OSBYTE
    cpx #LEAST_OS_HIDING_WORKSPACE
    bcs .done
    ldx #on_break.end - on_break
.copy:
    lda on_break - 1,x
    sta BREAK_ROUTINE - 1,x
    dex
    bne .copy
    lda #BREAK_INTERCEPT + 2
    ldx #>BREAK_ROUTINE
    jsr .set
    lda #BREAK_INTERCEPT + 1
    ldx #<BREAK_ROUTINE
    jsr .set
    lda #BREAK_INTERCEPT
    ldx #JMP_OPCODE
.set:
    ldy #0
    jmp OSBYTE
.done:
    rts

; Runs once, at BREAK_ROUTINE: that is in the stack's page, which BREAK does not clear.
on_break:
    lda #BREAK_INTERCEPT
    ldx #0
    ldy #0
    jsr OSBYTE
    lda #LAST_BREAK_TYPE
    ldx #HARD_BREAK
    ldy #0
    jmp OSBYTE
.end:

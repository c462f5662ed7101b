; The documented entry points, and the processor's vectors.

#assert $ <= 0xfc00                     ; devices answer from there

LINE_FEED           = 10
RETURN              = 13

#addr 0xffb9
    jmp hook_lacks_call                 ; OSRDRM
    jmp hook_lacks_call
    jmp hook_lacks_call                 ; OSEVEN
    jmp hook_lacks_call                 ; GSINIT
    jmp hook_lacks_call                 ; GSREAD
    jmp read_character
    jmp write_character
    jmp (FINDV)
    jmp (GBPBV)
    jmp (BPUTV)
    jmp (BGETV)
    jmp (ARGSV)
    jmp (FILEV)
    jmp (RDCHV)
; Each of these two prints A. OSASCI adds a line feed to a RETURN.
osasci:
    cmp #RETURN
    bne oswrch
    lda #LINE_FEED                      ; OSNEWL
    jsr oswrch
    lda #RETURN
    fall_into oswrch
oswrch:
    jmp (WRCHV)
    jmp (WORDV)
    jmp (BYTEV)
    jmp (CLIV)
    word nmi
    word reset
    word irq_or_break

#assert osasci == 0xffe3

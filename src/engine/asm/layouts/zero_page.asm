; The readers' zero page, which has to be cleared at boot.

#bank zero_page
#if DENSE_LAYOUT {
; The cursor, which is put by while another record is read. Its first four bytes tell which action is in hand.
CURSOR_BYTES = 6
ACTION_MARK_BYTES = 4
stream_cursor:
action_mark:
stream_chunk:   #res 2
stream_left:    #res 1          ; its next byte; they are read from the last to the second
stream_bits:    #res 1          ; what is left of the byte in hand, then a 1
stream_mask:    #res 1          ; the length, in a chunk's first byte
pending_floor:  #res 1          ; where this record's part of `pending` starts

pending_top:    #res 1
stream_symbol:  #res 1
stream_level:   #res 1
record_series:  #res 1          ; these two are scratch once a record is open
record_count:   #res 1

action_state:   #res 1
action_series:  #res 1
action_noun:    #res 1
action_operand: #res 1          ; kept, since the next may be left out if it is the same
#if FIRST_TEST_COUNT > 0 {
line_in_hand:   #res 1          ; the automatic line that find_automatic left open, inverted; 0 for none
}

letter_case:    #res 1          ; bit 0: the next letter is to be small. Bit 1: the last one was
text_state:     #res 1          ; the state that the last character led to
} #else {
ACTION_MARK_BYTES = 2
action_mark:
line_pointer:   #res 2
line_length:    #res 1          ; 0 until the line is current
line_verb:      #res 1
line_slot:      #res 1          ; the next condition slot
line_commands:  #res 1          ; where the slots end, and later the next command
word_limit:     #res 1
record_pointer: #res 2
record_step:    #res 1          ; scratch for the routine that is moving record_pointer
}

#if STRING_PAGES > 0 {
cache_page:     #res 2
cache_entry:    #res 1
cache_fill:     #res 1          ; where the next character goes, or 0 if it is not to be kept
}
#bank code

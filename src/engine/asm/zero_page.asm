; The zero page of the screen and the pictures, and the scratch that all of the engine shares. Start-up clears it.

#bank zero_page
source:          #res 2             ; these three are kept across no call
target:          #res 2
scratch:         #res 2

; Words and windows
word_length:     #res 1             ; characters waiting in word_buffer
last_letter:     #res 1             ; on this row, spaces and closing quotes aside
put_x:           #res 1             ; X and Y during put_char
put_y:           #res 1
row:             #res 1             ; where the next character goes
column:          #res 1
in_view:         #res 1             ; 1 while the view is being written
unread_row:      #res 1             ; the first row printed since the player last pressed a key
reply_row:       #res 1             ; the replies' row, while `row` is elsewhere
scroll_step      = scratch          ; while rows are moved
#if QUICK {
view_is_paged:   #res 1             ; bit 7: its start has been written over
}

#if TELETEXT {
divider_row:     #res 1
row_start:       #res 2             ; the address of `row`
} #else {
band_rows:                          ; where the ink changes, from the top down
divider_row:     #res 1
typed_row:       #res 1             ; BELOW_TEXT unless a line is being typed
last_band_row:   #res 1             ; always BELOW_TEXT
band:            #res 1             ; which of those timer 2 is running to, from 1
band_tick:       #res 1             ; and its tick
text_cell:       #res 2             ; the screen byte in hand
glyph:           #res 2
kept_x:          #res 1
#if HAS_BITMAPS {
colours_waiting: #res 1             ; 1 until picture_colours are next put in force
}
picture_colours: #res 4
#if COLOUR_CHANGES {
change_colour:   #res 1             ; the bitmap painter counts on these three following picture_colours
change_logical:  #res 1
change_row:      #res 1             ; 0 if the picture has no change
change_due:      #res 1             ; what timer 2's next interrupt writes to the palette, or 0
}
}

#if PICTURES {
record:          #res 2             ; the next byte that the painter reads
pictures_off:    #res 1
#if RECORD_ENDS {
record_end:      #res 2
}
#if OVERLAYS {
overlay:         #res 2             ; the next byte of `overlays`
} #else {
shown_records:   #res 1
}
#if PAGED {
sectors_left:    #res 1
}
}
#if CLOSE_UP_COUNT > 0 {
close_up:        #res 1             ; the record that stands in for the room's until the next command
}
#bank code

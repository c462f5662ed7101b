; The painters' zero page. Only one paints at a time and none keeps anything between pictures, so they all share it.

#bank zero_page
painter_variables: #res 18
#bank code

; ---- Lines
pen             = painter_variables         ; x, y
pen_target      = painter_variables + 2     ; x, y: where the next stroke ends
fine            = painter_variables + 4     ; bit 0 is set while steps count single pixels
backward        = painter_variables + 5     ; bit 7 is set while the path is drawn from its far end
brush           = painter_variables + 6     ; below FILLING, strokes are lines in that brush; from there on, fills
cell            = painter_variables + 7     ; two bytes. With Y, the screen byte in hand
pixel_mask      = painter_variables + 9     ; both bits of one pixel in that byte
pattern         = painter_variables + 10    ; a byte's worth of the brush
unread_bits     = painter_variables + 11    ; from the top, and ended by a 1
code_in_use     = painter_variables + 12    ; where the code for the next symbol begins in code_limits
stroke_scratch  = painter_variables + 13    ; five bytes, for which each routine has its own names

; ---- Bitmaps and mosaics
bit_buffer      = painter_variables         ; the unread bits, then a 1, then 0s
unpack_length   = painter_variables + 1
unpack_rows     = painter_variables + 2
unpack_to       = painter_variables + 3     ; this and the next four have two bytes each
unpack_width    = painter_variables + 5
unpack_end      = painter_variables + 7     ; of this row
copy_distance   = painter_variables + 9     ; less 1
copy_from       = painter_variables + 11
two_nibbles     = painter_variables + 13
nibble_waiting  = painter_variables + 14    ; 1 if the low half of two_nibbles is unread
four_pixels     = painter_variables + 15

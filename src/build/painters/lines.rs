//! Line pictures, checked by drawing them with the 6502 code.

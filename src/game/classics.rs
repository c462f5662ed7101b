//! Recognises the classic games.

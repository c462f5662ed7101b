//! An author's likely mistakes.

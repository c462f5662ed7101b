//! Translations as gettext files.

//! Tells `play` where an engine's state and hooks are.

use super::{Assembly, Engine};
use crate::codec::layout::PackedGame;
use crate::game::language::CodedText;
use crate::play::{self, Hook, MemoryRange};

/// Each hook's label, in the engine or its start-up. A program that lacks the label has no use for the hook.
const HOOKS: [(Hook, &str); 21] = [
    (Hook::AskLanguage, "hook_language"),
    (Hook::LanguageKey, "hook_language.chosen"),
    (Hook::Started, "hook_started"),
    (Hook::Character, "hook_character"),
    (Hook::Message, "hook_message"),
    (Hook::Action, "hook_action"),
    (Hook::View, "open_view"),
    (Hook::Prompt, "hook_prompt"),
    (Hook::ReadLine, "read_line"),
    (Hook::Line, "hook_line"),
    (Hook::PageWait, "hook_page_wait"),
    (Hook::AwaitKey, "hook_await_key"),
    (Hook::KeyTaken, "hook_key_taken"),
    (Hook::Pause, "hook_pause"),
    (Hook::PauseEnd, "hook_pause_end"),
    (Hook::Picture, "hook_picture"),
    (Hook::PictureEnd, "hook_picture_end"),
    (Hook::Paint, "paint_record.paint"),
    (Hook::PaintEnd, "paint_record.painted"),
    (Hook::DiscRead, "fetch_page.from_disc"),
    (Hook::Items, "hook_items"),
];

/// Also gives the address of the digit of the save slot last used.
pub fn describe_program(engine: &Engine, start_up: &Assembly) -> (play::Program, u16) {
    let PackedGame { packed, coded_texts, .. } = &*engine.packed_game;
    let address = |label: &str| engine.labels.get(label).or(start_up.labels.get(label)).copied();
    let messages = &packed.numbering.messages;
    let is_renumbered = messages.iter().zip(0..).any(|(&games, engines)| games != engines);
    let name_length = engine.find("NAME_SIZE").unwrap_or(0) as u8;
    let program = play::Program {
        model: engine.target.machine.model,
        hooks: HOOKS.into_iter().filter_map(|(hook, label)| Some((hook, address(label)?))).collect(),
        state: engine.symbol("state"),
        undo_state: engine.symbol("undo_state"),
        in_view: engine.symbol("in_view"),
        shown_view: engine.symbol("shown_view"),
        exits: engine.symbol("exits"),
        line: engine.symbol("line"),
        player_name: MemoryRange { address: engine.find("player_name").unwrap_or(0), length: name_length },
        action_mark: MemoryRange {
            address: engine.symbol("action_mark"),
            length: engine.symbol("ACTION_MARK_BYTES") as u8,
        },
        message_numbers: messages.iter().filter(|_| is_renumbered).map(|&number| number as u8).collect(),
        characters: coded_texts.iter().map(unusual_characters).collect(),
    };
    (program, engine.symbol("save_slot"))
}

fn unusual_characters(coded_text: &CodedText) -> Vec<(u8, char)> {
    let is_unusual = |&(code, character): &(u8, char)| {
        character != char::from(code) && (character == '\n' || !character.is_control())
    };
    (0..=u8::MAX).zip(coded_text.characters.iter().copied()).filter(is_unusual).collect()
}

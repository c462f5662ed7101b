//! What a session notes each time that the engine reaches a hook.

use super::{MOST_PAGES_A_TURN, Question, Session};
use crate::play::record::{Activity, add_character, add_entry};
use crate::play::{Hook, MemoryRange, Turn};

impl Session {
    /// A menu lies where the engine will, so only one of them is watched at a time.
    pub(super) fn set_traps(&mut self) {
        match self.menu {
            Some((hooks, _)) => [hooks.asks, hooks.loaded].into_iter().for_each(|at| self.machine.set_trap(at)),
            None => self.program.hooks.iter().for_each(|&(_, at)| self.machine.set_trap(at)),
        }
    }

    /// Acts on the hooks at an address. True if the caller should have a look.
    pub(super) fn reach(&mut self, address: u16) -> bool {
        if let Some((hooks, key)) = self.menu {
            self.machine.clear_trap(address);
            if address == hooks.asks {
                self.machine.type_byte(key);
            } else if address == hooks.loaded {
                self.menu = None;
                self.set_traps();
            }
            return false;
        }
        let mut worth_a_look = false;
        for index in 0..self.program.hooks.len() {
            let (hook, at) = self.program.hooks[index];
            if at == address {
                self.observe(hook);
                worth_a_look |= matches!(hook, Hook::Prompt | Hook::Pause) || self.awaits_key && self.keys.is_empty();
            }
        }
        worth_a_look
    }

    fn observe(&mut self, hook: Hook) {
        let a = self.machine.cpu().a;
        match hook {
            Hook::AskLanguage => (self.question, self.awaits_key) = (Question::Language, true),
            Hook::LanguageKey => (self.language, self.awaits_key) = (a.wrapping_sub(b'1').into(), false),
            Hook::Started => self.start(),
            Hook::Character => self.print(a),
            Hook::Message => {
                let number = self.program.message_numbers.get(usize::from(a));
                add_entry(&mut self.turn.messages, number.copied().unwrap_or(a));
            }
            Hook::Action => {
                let mark =
                    self.read(self.program.action_mark).iter().rfold(0, |mark, &byte| mark << 8 | u32::from(byte));
                add_entry(&mut self.turn.action_marks, mark);
            }
            Hook::View => (self.view, self.items_start) = (String::new(), None),
            Hook::Items => self.view.truncate(*self.items_start.get_or_insert(self.view.len())),
            Hook::Prompt => {
                self.question = Question::Command;
                self.resume_at_prompt();
            }
            Hook::ReadLine if self.question != Question::Command => self.question = Question::Name,
            Hook::ReadLine => {}
            Hook::Line => self.enter_line(),
            Hook::PageWait => self.question = Question::Page,
            Hook::AwaitKey => {
                self.awaits_key = true;
                self.take_up(Activity::Waiting);
            }
            Hook::KeyTaken => {
                self.awaits_key = false;
                self.take_up(Activity::Responding);
            }
            Hook::Pause => {
                if self.turn.glimpses.len() < MOST_PAGES_A_TURN {
                    self.turn.glimpses.push(self.view.clone());
                }
                self.take_up(Activity::Pausing);
            }
            Hook::Picture | Hook::PaintEnd => self.take_up(Activity::Fetching),
            Hook::DiscRead => self.turn.disc_reads = self.turn.disc_reads.saturating_add(1),
            Hook::Paint => self.take_up(Activity::Painting),
            Hook::PauseEnd | Hook::PictureEnd => self.take_up(Activity::Responding),
        }
    }

    fn start(&mut self) {
        self.take_up(Activity::Responding);
        (self.question, self.turn) = (Question::Name, Turn::default());
        self.set_dice(self.stirring);
        self.save_slot = self.save_slot.or_else(|| self.find_save_slot());
    }

    fn print(&mut self, code: u8) {
        let in_view = self.peek(self.program.in_view, 0) != 0;
        if self.awaits_position() && !in_view {
            return self.skip_routine();
        }
        let Some(character) = self.program.character(self.language, code) else { return };
        if in_view {
            add_character(&mut self.view, character);
        } else {
            add_character(&mut self.turn.text, character);
            add_character(&mut self.unread_text, character);
        }
    }

    /// The turn's clock has been running since RETURN was taken.
    fn enter_line(&mut self) {
        if self.awaits_position() {
            return self.discard_command();
        }
        let typed = self.read(MemoryRange { address: self.program.line, length: u8::MAX });
        let printable = typed.iter().take_while(|&&code| code != 0).filter(|code| (b' '..=b'~').contains(code));
        let input: String = printable.map(|&code| char::from(code)).collect();
        add_entry(&mut self.unread_lines, input.clone());
        self.turn = Turn { input, ..Turn::default() };
    }

    fn take_up(&mut self, activity: Activity) {
        let now = self.machine.cycles();
        self.turn.charge(self.activity, now.saturating_sub(self.activity_began));
        (self.activity, self.activity_began) = (activity, now);
    }
}

//! Exports for a room's overlays. Each goes by its place among all of the game's.

use super::Workbench;
use super::images::read_image;
use super::pictures::SelectedLines;
use crate::codec::picture::CELL;
use crate::codec::picture::lines::{self, Edit};
use crate::formats::images::{self};
use crate::formats::sck::{CONDITIONS, Names, spelling};
use crate::game::art::{HEIGHT, Image, Overlay, Point, Slot, WIDTH};
use crate::game::{Command, Condition, DARK_FLAG, Op, Operand, Test};
use crate::web::values::{JsBytes, from_js, list_to_js};
use serde::Serialize;
use std::collections::BTreeSet;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

#[derive(Serialize, Tsify)]
pub struct ListedOverlay {
    index: usize,
    cell: (u8, u8),
    width: usize,
    rgba: JsBytes,
    /// As in "key is here".
    when: String,
}

/// A heading, and what is under it.
#[derive(Serialize, Tsify)]
pub struct ConditionGroup(&'static str, Vec<ConditionChoice>);

#[derive(Serialize, Tsify)]
struct ConditionChoice {
    name: String,
    test: u8,
    argument: i16,
}

#[wasm_bindgen]
impl Workbench {
    pub fn overlays(&self, room: u16) -> Result<Vec<Ts<ListedOverlay>>, JsError> {
        let names = self.project.names();
        let in_room =
            self.project.game.art.overlays.iter().enumerate().filter(|(_, overlay)| overlay.is_over_room(room));
        let listed = in_room.map(|(index, Overlay { cell, image, conditions, .. })| ListedOverlay {
            index,
            cell: *cell,
            width: image.width,
            rgba: JsBytes(image.to_rgba()),
            when: conditions.iter().map(|&condition| in_words(condition, &names)).collect::<Vec<_>>().join(" and "),
        });
        list_to_js(listed)
    }

    /// What an overlay can wait for.
    pub fn overlay_conditions(&self) -> Result<Vec<Ts<ConditionGroup>>, JsError> {
        let names = self.project.names();
        let group = |(heading, test)| {
            let choice = |argument| ConditionChoice {
                name: in_words(Condition { test, argument }, &names),
                test: test as u8,
                argument,
            };
            ConditionGroup(heading, self.arguments(test, &names).into_iter().map(choice).collect())
        };
        let tests = [
            ("An item is here", Test::Here),
            ("A flag is set", Test::FlagSet),
            ("An item is not here", Test::NotHere),
            ("A flag is clear", Test::FlagClear),
            ("An item is carried", Test::Carried),
        ];
        list_to_js(tests.map(group))
    }

    /// In the middle of the picture. An image that is larger than the picture is made half as high as that.
    pub fn add_overlay(&mut self, room: u16, name: String, blob: Blob) -> Result<(), JsError> {
        let mut image = read_image(name, blob)?;
        if image.width > WIDTH || image.height > HEIGHT {
            image = images::scale_to(image, WIDTH, HEIGHT / 2);
        }
        let cell = (((WIDTH - image.width) / 2 / CELL) as u8, ((HEIGHT - image.height) / 2 / CELL) as u8);
        self.push_overlay(room, cell, image)
    }

    /// Takes some lines out of a room's drawing, with the colours that they enclose, and makes them an overlay.
    pub fn overlay_from_drawing(&mut self, room: u16, selection: Ts<SelectedLines>) -> Result<(), JsError> {
        let SelectedLines(selection) = from_js(selection)?;
        let nothing = || JsError::new("select some of the drawing's lines first");
        let whole = lines::to_image(&lines::copy(&self.drawing_in(&Slot::Room(room)), &selection));
        let span = |along: fn(&Point) -> u8| {
            let places = selection.iter().flatten().map(along).map(usize::from);
            let first = places.clone().min()? / CELL;
            Some((first, places.max()? + 1 - first * CELL))
        };
        let ((column, width), (row, height)) = span(|point| point.x).zip(span(|point| point.y)).ok_or_else(nothing)?;
        self.push_overlay(room, (column as u8, row as u8), whole.part(column * CELL, row * CELL, width, height))?;
        self.edit(&Slot::Room(room), Edit::Delete(selection));
        Ok(())
    }

    /// As far as the picture allows.
    pub fn move_overlay(&mut self, index: usize, across: i32, down: i32) -> Result<(), JsError> {
        let Overlay { cell, image, .. } = self.overlay(index)?;
        let moved = |cell: u8, step: i32, length: usize, size: usize| {
            (i32::from(cell) + step).clamp(0, (size.saturating_sub(length) / CELL) as i32) as u8
        };
        *cell = (moved(cell.0, across, image.width, WIDTH), moved(cell.1, down, image.height, HEIGHT));
        Ok(())
    }

    pub fn set_overlay_condition(&mut self, index: usize, test: u8, argument: i16) -> Result<(), JsError> {
        let test = Test::from_code(test).ok_or_else(|| JsError::new("there is no such condition"))?;
        self.overlay(index)?.conditions = vec![Condition { test, argument }];
        Ok(())
    }

    pub fn remove_overlay(&mut self, index: usize) -> Result<(), JsError> {
        self.overlay(index)?;
        self.project.game.art.overlays.remove(index);
        Ok(())
    }

    /// What the overlays that are out of the game wait for.
    pub fn awaited_names(&self) -> Vec<String> {
        self.project.awaited_names().into_iter().collect()
    }

    pub fn discard_waiting_overlays(&mut self) {
        self.project.unplaced_overlays.clear();
    }
}

impl Workbench {
    fn overlay(&mut self, index: usize) -> Result<&mut Overlay, JsError> {
        self.project.game.art.overlays.get_mut(index).ok_or_else(|| JsError::new("that overlay has gone"))
    }

    /// The items or flags that the author knows of.
    fn arguments(&self, test: Test, names: &Names) -> BTreeSet<i16> {
        let game = &self.project.game;
        if test.operand() == Some(Operand::Flag) {
            return game.operands(Operand::Flag).filter(|flag| !names.helper_flags.contains(flag)).collect();
        }
        (0..).zip(&game.items).filter(|(_, item)| !item.text.trim().is_empty()).map(|(number, _)| number).collect()
    }

    /// It starts as the picture of an item: one that comes to the room and has none yet, if there is such a one.
    fn push_overlay(&mut self, room: u16, cell: (u8, u8), image: Image) -> Result<(), JsError> {
        let (game, names) = (&self.project.game, self.project.names());
        let choices = [Test::Here, Test::FlagSet].into_iter().flat_map(|test| {
            self.arguments(test, &names).into_iter().map(move |argument| Condition { test, argument })
        });
        let condition = choices.min_by_key(|&condition| {
            let is_put_here =
                |command: &Command| command.op == Op::Put && command.operands == [condition.argument, room as i16];
            let comes_here = condition.test == Test::Here
                && (game.items[condition.argument as usize].start == room
                    || game.actions.iter().flat_map(|action| &action.commands).any(is_put_here));
            (
                game.art.overlays.iter().any(|overlay| overlay.is_over_room(room) && overlay.conditions == [condition]),
                !comes_here,
            )
        });
        let condition = condition
            .ok_or_else(|| JsError::new("an overlay waits for an item or a flag, and the game has none yet"))?;
        self.news.push(format!("It shows while {}.", in_words(condition, &names)));
        self.project.game.art.overlays.push(Overlay {
            room,
            conditions: vec![condition],
            cell,
            image,
            ..Default::default()
        });
        Ok(())
    }
}

fn in_words(Condition { test, argument }: Condition, names: &Names) -> String {
    let name = test.operand().and_then(|kind| names.of(kind, argument)).map(String::from);
    let subject = match test.operand() {
        Some(Operand::Item) => name.unwrap_or(format!("item {argument}")),
        Some(Operand::Room) => name.unwrap_or(format!("room {argument}")),
        Some(Operand::Flag) if argument == DARK_FLAG => "the dark flag".to_owned(),
        Some(Operand::Flag) => format!("flag {}", name.unwrap_or(argument.to_string())),
        Some(_) => argument.to_string(),
        None => String::new(),
    };
    let state = match test {
        Test::Here => "here",
        Test::NotHere => "not here",
        Test::Carried => "carried",
        Test::Present => "here or carried",
        Test::FlagSet => "set",
        Test::FlagClear => "clear",
        _ => return format!("“{}”", format!("{} {subject}", spelling(CONDITIONS, test)).trim()),
    };
    format!("{subject} is {state}")
}

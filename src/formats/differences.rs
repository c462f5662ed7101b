//! Says in words what some added files did to a project, from the project before and after.

use super::Project;
use crate::game::art::Slot;
use crate::game::language::{Translation, language_name};

/// More slots than this are counted, not named.
const MOST_NAMED: usize = 3;

/// As in "Replaced room 23's picture, and added French". Empty if nothing differs.
pub fn describe(before: &Project, after: &Project) -> String {
    if before == after {
        return String::new();
    }
    let clauses: Vec<_> = pictures(before, after).into_iter().chain(translations(before, after)).collect();
    let text = if clauses.is_empty() { "added files to the project".into() } else { list(&clauses, ", and ") };
    text[..1].to_uppercase() + &text[1..]
}

fn pictures(before: &Project, after: &Project) -> Vec<String> {
    let [mut replaced, mut added, mut recoloured, mut waiting, mut displaced] = [const { Vec::new() }; 5];
    let was_placed = |source| {
        let mut placed = before.slots().into_iter().filter(|slot| !matches!(slot, Slot::Spare(_)));
        placed.any(|slot| before.picture_in(&slot).is_some_and(|old| old.source == source))
    };
    for slot in after.slots() {
        let (old, Some(new)) = (before.picture_in(&slot), after.picture_in(&slot)) else { continue };
        match (old, &slot) {
            (Some(old), _) if old == new => {}
            (Some(old), _) if old.source == new.source => recoloured.push(slot.to_string()),
            (Some(_), _) => replaced.push(slot.to_string()),
            (None, Slot::Spare(name)) if name.starts_with("from ") && was_placed(new.source.clone()) => {
                displaced.push(slot.to_string());
            }
            (None, Slot::Spare(_)) => waiting.push(slot.to_string()),
            (None, _) => added.push(slot.to_string()),
        }
    }
    let clause = |slots: &[String], one: &str, few: &str, many: &str| {
        let (form, subject) = match slots.len() {
            0 => return None,
            1 => (one, slots[0].clone()),
            2..=MOST_NAMED => (few, list(slots, " and ")),
            count => (many, count.to_string()),
        };
        Some(form.replace("{}", &subject))
    };
    let old_ones = "moved the old ones to the tray";
    [
        clause(&replaced, "replaced {}'s picture", "replaced the pictures of {}", "replaced {} pictures"),
        clause(&displaced, "moved the old one to the tray", old_ones, old_ones),
        clause(&added, "gave {} a picture", "gave pictures to {}", "added {} pictures"),
        clause(&recoloured, "changed {}'s colours", "changed the colours of {}", "changed the colours of {} pictures"),
        clause(&waiting, "put {} in the tray to wait for a room", "put {} in the tray", "put {} images in the tray"),
        match before.game.art.overlays.len().saturating_sub(after.game.art.overlays.len()) {
            0 => (before.game.art.overlays != after.game.art.overlays).then(|| "changed the overlays".into()),
            1 => Some("removed an overlay that would have hidden it".into()),
            count => Some(format!("removed {count} overlays that would have hidden it")),
        },
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn translations<'a>(before: &'a Project, after: &'a Project) -> impl Iterator<Item = String> + 'a {
    let describe = |new: &Translation| {
        let name = language_name(&new.code);
        let Some(old) = before.game.languages.translation(&new.code) else { return Some(format!("added {name}")) };
        match new.texts.keys().filter(|key| new.get(key) != old.get(key)).count() {
            0 => (old != new).then(|| format!("updated the notes on the {name}")),
            1 => Some(format!("changed 1 entry of the {name}")),
            count => Some(format!("changed {count} entries of the {name}")),
        }
    };
    after.game.languages.translations.iter().filter_map(describe)
}

fn list(parts: &[String], before_last: &str) -> String {
    match parts {
        [first @ .., last] if !first.is_empty() => format!("{}{before_last}{last}", first.join(", ")),
        _ => parts.concat(),
    }
}

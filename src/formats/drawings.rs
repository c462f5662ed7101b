//! A game's line pictures as text.
//!
//! ```text
//! room cave                        # a room's name or number; or: close-up 3; or: cover
//! colours black blue cyan white    # the four to show it in, if not ours to choose
//! background black
//! ink yellow                       # the lines' colour, if not the opposite of the background's
//! fills to-edge                    # without this, they stop short of the top and sides, as on the Spectrum
//! line 10,80 40,20 70,80 10,80     # moves to the first point and draws through the rest
//! fill blue 40,60                  # from each of the points
//! to 90,80                         # draws on from where the pen is
//! ```
//!
//! A room with `colours` alone keeps the picture that it has.

use super::ReadError;
use super::error::excerpt;
use super::images::find_place;
use super::sck::meaning;
use crate::game::Game;
use crate::game::art::{Artwork, Colour, Drawing, HEIGHT, Picture, Point, Slot, Source, Stroke, WIDTH};

/// The words of each line that has any, with its number. A name in quotes is one word, and keeps its quotes.
fn statements(text: &str) -> impl Iterator<Item = (usize, String, Vec<&str>)> {
    (1..).zip(text.lines()).filter_map(|(number, line)| {
        let mut words = line.split('#').next()?.split_whitespace();
        let keyword = words.next()?.to_lowercase();
        let quoted = line.find('"').filter(|&at| !line[..at].contains('#'));
        let quoted = quoted.and_then(|at| Some(vec![&line[at..at + 2 + line[at + 1..].find('"')?]]));
        Some((number, keyword, quoted.unwrap_or_else(|| words.collect())))
    })
}

/// ScottKit source opens with `room` too, but never goes on to a background or colours.
pub fn is_drawings(text: &str) -> bool {
    let keywords: Vec<String> = statements(text).take(2).map(|(_, keyword, _)| keyword).collect();
    matches!(&keywords[..], [place, next] if ["room", "close-up", "cover"].contains(&place.as_str())
        && ["background", "ink", "fills", "colours", "colors", "line", "fill"].contains(&next.as_str()))
}

#[derive(Default)]
struct Described {
    drawing: Option<Drawing>,
    colours: Option<[Colour; 4]>,
}

/// Gives the game the pictures in `text`, or none of them if there is a fault. `room_names` may be empty.
pub fn read(game: &mut Game, room_names: &[String], text: &str) -> Result<(), ReadError> {
    let guess = |game: &Game, name: &str| find_place(game, room_names, "", &format!("{name}.")).ok();
    read_with(game, room_names, text, guess).map(drop)
}

/// As [`read`], but a name must be a room's exactly. Returns the pictures that have other names.
pub(super) fn read_exactly(
    game: &mut Game,
    room_names: &[String],
    text: &str,
) -> Result<Vec<(String, Picture)>, ReadError> {
    read_with(game, room_names, text, |_, name| Some(Slot::Spare(name.to_owned())))
}

/// `otherwise` gives the slot for a name that no room has.
fn read_with(
    game: &mut Game,
    room_names: &[String],
    text: &str,
    otherwise: impl Fn(&Game, &str) -> Option<Slot>,
) -> Result<Vec<(String, Picture)>, ReadError> {
    let room_named = |name: &str| (0..=u16::MAX).zip(room_names).find(|(_, known)| *known == name).map(|it| it.0);
    let find_room = |name: &str| room_named(name).map(Slot::Room).or_else(|| otherwise(game, name));
    let mut sheets: Vec<(Slot, Described)> = Vec::new();
    for (line, keyword, words) in statements(text) {
        let done = if let Some(heading) = heading(game, &keyword, &words, find_room) {
            heading.and_then(|heading| {
                let is_new = sheets.iter().all(|(earlier, _)| *earlier != heading);
                sheets.push((heading, Described::default()));
                if is_new { Ok(()) } else { Err(format!("this {keyword} already has a picture above; keep one")) }
            })
        } else if let Some((_, sheet)) = sheets.last_mut() {
            sheet.add(&keyword, &words)
        } else {
            Err("a picture starts with its room, as in: room 1".into())
        };
        done.map_err(|message| ReadError::on_line(line, message))?;
    }
    let (art, mut unplaced) = (&mut game.art, Vec::new());
    for (heading, sheet) in sheets {
        let picture = sheet.over(art.replace(&heading, None));
        match heading {
            Slot::Spare(name) => unplaced.extend(picture.map(|picture| (name, picture))),
            slot => drop(art.replace(&slot, picture)),
        }
    }
    Ok(unplaced)
}

/// `None` if the statement is not one that starts a picture.
fn heading(
    game: &Game,
    keyword: &str,
    words: &[&str],
    find_room: impl Fn(&str) -> Option<Slot>,
) -> Option<Result<Slot, String>> {
    let name = words.join(" ");
    let found = match (keyword, name.parse::<u16>()) {
        ("room", Ok(room)) => (usize::from(room) < game.rooms.len()).then_some(Slot::Room(room)),
        ("room", Err(_)) => find_room(name.trim_matches('"')),
        ("close-up", _) => name.parse().ok().map(Slot::CloseUp),
        ("cover", _) => Some(Slot::Cover),
        _ => return None,
    };
    Some(found.ok_or_else(|| format!("the game has no {keyword} {}; give its number", excerpt(&name))))
}

impl Described {
    fn add(&mut self, keyword: &str, words: &[&str]) -> Result<(), String> {
        if let "colours" | "colors" = keyword {
            let colours = words.iter().map(|word| colour(word)).collect::<Result<Vec<_>, _>>()?;
            self.colours = Some(colours.try_into().or(Err("name four colours"))?);
            return Ok(());
        }
        let drawing = self.drawing.get_or_insert_default();
        let points = |words: &[&str]| words.iter().map(|word| point(word)).collect::<Result<Vec<_>, _>>();
        match (keyword, words) {
            ("background", [name]) => drawing.background = colour(name)?,
            ("ink", [name]) => drawing.ink = Some(colour(name)?),
            ("fills", [word]) if word.eq_ignore_ascii_case("to-edge") => drawing.fills_to_edge = true,
            ("line", [first, rest @ ..]) => {
                drawing.strokes.push(Stroke::Move(point(first)?));
                drawing.strokes.extend(points(rest)?.into_iter().map(Stroke::Line));
            }
            ("to", [_, ..]) => drawing.strokes.extend(points(words)?.into_iter().map(Stroke::Line)),
            ("fill", [name, seeds @ ..]) if !seeds.is_empty() => {
                let colour = colour(name)?;
                drawing.strokes.extend(points(seeds)?.into_iter().map(|seed| Stroke::Fill(seed, colour)));
            }
            _ => return Err(
                "expected one of: background COLOUR, ink COLOUR, fills to-edge, line X,Y X,Y, to X,Y, fill COLOUR X,Y"
                    .into(),
            ),
        }
        Ok(())
    }

    /// The picture, in a place that held `earlier`.
    fn over(self, earlier: Option<Picture>) -> Option<Picture> {
        let source = self.drawing.map(Source::Lines).or(earlier.map(|picture| picture.source))?;
        Some(Picture { source, colours: self.colours })
    }
}

fn colour(word: &str) -> Result<Colour, String> {
    let colour = meaning(&Colour::named(), &word.to_ascii_lowercase());
    colour.ok_or_else(|| format!("{} is no colour; the colours are {}", excerpt(word), Colour::NAMES.join(", ")))
}

fn point(word: &str) -> Result<Point, String> {
    let point = word.split_once(',').and_then(|(x, y)| Some(Point { x: x.parse().ok()?, y: y.parse().ok()? }));
    point.filter(|point| usize::from(point.y) < HEIGHT).ok_or_else(|| {
        format!("{} is no point; write X,Y with no space, from 0,0 to {},{}", excerpt(word), WIDTH - 1, HEIGHT - 1)
    })
}

/// Every line picture, and the colours chosen for any picture. Empty if there is neither. A room with no name in
/// `room_names` is given by its number.
pub fn write(art: &Artwork, room_names: &[String]) -> String {
    let name = |room: u16| match room_names
        .get(usize::from(room))
        .filter(|name| !name.is_empty() && !name.contains(['"', '\n']))
    {
        Some(name) if name.chars().all(|c| c.is_alphanumeric() || c == '_') && name.parse::<u16>().is_err() => {
            name.clone()
        }
        Some(name) => format!("\"{name}\""),
        None => room.to_string(),
    };
    let cover = art.cover.iter().map(|picture| ("cover".to_owned(), picture));
    let rooms = cover.chain(art.rooms.iter().map(|(&room, picture)| (format!("room {}", name(room)), picture)));
    let close_ups = art.close_ups.iter().map(|(number, picture)| (format!("close-up {number}"), picture));
    let sheets = rooms.chain(close_ups).map(|(heading, picture)| (heading, statements_of(picture)));
    let sheets = sheets.filter(|(_, body)| !body.is_empty()).map(|(heading, body)| format!("{heading}{body}\n"));
    sheets.collect::<Vec<_>>().join("\n")
}

/// Each with a line end before it.
fn statements_of(picture: &Picture) -> String {
    let name = |colour: Colour| Colour::NAMES[colour as usize];
    let mut text = picture.colours.map_or(String::new(), |four| format!("\ncolours {}", four.map(name).join(" ")));
    let Source::Lines(drawing) = &picture.source else { return text };
    text += &format!("\nbackground {}", name(drawing.background));
    text.extend(drawing.ink.map(|ink| format!("\nink {}", name(ink))));
    text.extend(drawing.fills_to_edge.then_some("\nfills to-edge"));
    let mut previous = None;
    for &stroke in &drawing.strokes {
        let (opening, Point { x, y }) = match (previous.replace(stroke), stroke) {
            (_, Stroke::Move(point)) => ("\nline".to_owned(), point),
            (Some(Stroke::Move(_) | Stroke::Line(_)), Stroke::Line(point)) => (String::new(), point),
            (_, Stroke::Line(point)) => ("\nto".to_owned(), point),
            (Some(Stroke::Fill(_, last)), Stroke::Fill(seed, colour)) if last == colour => (String::new(), seed),
            (_, Stroke::Fill(seed, colour)) => (format!("\nfill {}", name(colour)), seed),
        };
        text += &format!("{opening} {x},{y}");
    }
    text
}

//! Each room's picture is a short script that draws pieces, and then mirrors and recolours them.

use crate::formats::families::tiles::cells::{COLUMNS, PicturePiece, Pieces, SpectrumCell, mirrored};
use crate::formats::families::tiles::lines::conditions;
use crate::game::art::Colour;
use crate::game::{Game, Test};

const END: u8 = 0xff;
const MIRROR_LEFT_HALF: u8 = 0xfe;
const RECOLOUR: u8 = 0xfd;
const COLOUR_CELLS: u8 = 0xfc;
const BRIGHTEN: u8 = 0xfb;
const FLIP: u8 = 0xfa;
/// The room's items are drawn now, at this place, and so are recoloured with the rest.
const ITEMS: u8 = 0xf9;

/// `scripts` has one for each room but the last. An item shows its picture in one room, if it has any.
pub fn place(game: &mut Game, scripts: &[u8], item_rooms: &[u8], item_pictures: &[u8], pieces: &Pieces) {
    let scripts = (0..game.rooms.len() as u16 - 1).zip(scripts.split(|&byte| byte == END));
    for (room, script) in scripts.filter(|(_, script)| !script.is_empty()) {
        let Some(empty) = run(script, None, pieces) else { continue };
        game.art.rooms.insert(room, empty.picture());
        for (item, (_, &number)) in
            (0..).zip(item_rooms.iter().zip(item_pictures)).filter(|(_, it)| u16::from(*it.0) == room)
        {
            let change = pieces.get(number).and_then(|piece| run(script, Some(piece), pieces)?.difference_from(&empty));
            game.art.overlays.extend(change.map(|change| change.overlay(room, conditions(&[(Test::Here, item)]))));
        }
    }
}

/// `None` if the script is damaged, or needs a piece that is.
fn run(mut script: &[u8], mut item: Option<&PicturePiece>, pieces: &Pieces) -> Option<PicturePiece> {
    let mut scene = PicturePiece::blank();
    let flipped = |cell: SpectrumCell| SpectrumCell { pattern: mirrored(cell.pattern), ..cell };
    while let Some(&instruction) = script.split_off_first() {
        match instruction {
            MIRROR_LEFT_HALF => {
                for row in scene.cells.chunks_mut(COLUMNS) {
                    (0..COLUMNS / 2).for_each(|x| row[COLUMNS - 1 - x] = flipped(row[x]));
                }
            }
            FLIP => {
                scene.cells.chunks_mut(COLUMNS).for_each(<[SpectrumCell]>::reverse);
                scene.cells.iter_mut().for_each(|cell| *cell = flipped(*cell));
            }
            BRIGHTEN => scene.cells.iter_mut().for_each(|cell| cell.bright = true),
            RECOLOUR => {
                let [old, new] = operands(&mut script)?.map(Colour::from_spectrum);
                scene.recolour(|colour| if colour == old { new } else { colour });
            }
            COLOUR_CELLS => {
                let [x, y, attribute, count] = operands(&mut script)?;
                for cell in scene.cells.iter_mut().skip(usize::from(y) * COLUMNS + usize::from(x)).take(count.into()) {
                    *cell = SpectrumCell { pattern: cell.pattern, ..SpectrumCell::from_attribute(attribute) };
                }
            }
            ITEMS => {
                let [x, y] = operands(&mut script)?;
                item.take().into_iter().for_each(|piece| scene.draw_at(piece, (x, y)));
            }
            number => {
                let [x, y] = operands(&mut script)?;
                scene.draw_at(pieces.get(number)?, (x, y));
            }
        }
    }
    item.into_iter().for_each(|piece| scene.draw(piece));
    Some(scene)
}

fn operands<const N: usize>(script: &mut &[u8]) -> Option<[u8; N]> {
    script.split_off(..N)?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_mirrors_and_recolours_its_pieces_and_an_item_becomes_an_overlay() {
        let corner = SpectrumCell { pattern: 1 << 63, ink: Colour::Red, bright: true, ..SpectrumCell::default() };
        let pieces = Pieces(vec![Some(PicturePiece { corner: (9, 9), columns: 1, cells: vec![corner] })]);
        let script = [END, 0, 1, 2, MIRROR_LEFT_HALF, ITEMS, 5, 6, RECOLOUR, 2, 4, END];
        let mut game = Game { rooms: vec![Default::default(); 3], ..Game::default() };
        place(&mut game, &script, &[0, 1], &[0, 0], &pieces);

        let crate::game::art::Source::Bitmap(image) = &game.art.rooms[&1].source else { panic!("not a bitmap") };
        let green = (0..image.pixels.len()).filter(|&at| image.pixels[at] == Colour::Green.rgb());
        assert_eq!(green.map(|at| (at % 256, at / 256)).collect::<Vec<_>>(), [(8, 16), (247, 16)]);
        let [overlay] = &game.art.overlays[..] else { panic!("not one overlay") };
        assert_eq!((overlay.cell, overlay.image.at(0, 0)), ((5, 6), Colour::Green.rgb()));
        assert_eq!(overlay.conditions, conditions(&[(Test::Here, 1)]));
    }
}

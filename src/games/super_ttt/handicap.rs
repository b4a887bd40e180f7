//! Head starts for the weaker player: boards that are won before the first move.

use super::{Arrangement, Cell, WIN_MATRIX};
use crate::game::{Handicap, Side};
use crate::words::{Message, message};

const CORNER: usize = 0;
const CENTRE: usize = 4;
/// It shares no line with [`CORNER`], so the two leave more than one board to win.
const EDGE: usize = 5;

fn handicap(name: Message, boards: &[usize]) -> Handicap {
    let options = |side| {
        let mut arrangement = Arrangement::EMPTY;
        for &board in boards {
            for place in WIN_MATRIX[1] {
                arrangement.set_mark(Cell { board, place }, Some(side));
            }
        }
        arrangement.start_option()
    };
    let options = Side::BOTH.map(options);
    Handicap { name, options }
}

pub(super) fn handicaps() -> Vec<Handicap> {
    vec![
        handicap(message!(super_handicap_corner), &[CORNER]),
        handicap(message!(super_handicap_centre), &[CENTRE]),
        handicap(message!(super_handicap_two), &[CORNER, EDGE]),
    ]
}

use super::{BoardState, Cell, Position};
use crate::game::{Draw, Picture, UNIT};

const BOARD: usize = 3 * UNIT;
const GAP: usize = 3;
const MARGIN: usize = 1;

fn corner(board: usize) -> [usize; 2] {
    [board % 3, board / 3].map(|index| MARGIN + index * (BOARD + GAP))
}

impl Position {
    fn draw_board(&self, picture: &mut Picture, board: usize) {
        let state = self.board(board);
        let [x, y] = corner(board);
        let class = if state == BoardState::Playable {
            "ground lit"
        } else {
            "ground"
        };
        picture.square(class, [x, y], BOARD);
        if let BoardState::Won(side) = state {
            picture.stamp(Self::SYMBOLS[side.index()], [x, y], BOARD);
            return;
        }
        let grid = "m10 1v28m10-28v28m-19-19h28m-28 10h28";
        picture.markup += &format!("<path class='rule' d='M{x} {y}{grid}'/>");
        for place in 0..9 {
            if let Some(side) = self.mark(Cell { board, place }) {
                let at = [x + place % 3 * UNIT, y + place / 3 * UNIT];
                picture.stamp(Self::SYMBOLS[side.index()], at, UNIT);
            }
        }
    }
}

impl Draw for Position {
    fn picture(&self) -> Picture {
        let size = 3 * BOARD + 2 * GAP + 2 * MARGIN;
        let mut picture = Picture::new(size, size);
        for board in 0..9 {
            self.draw_board(&mut picture, board);
        }
        if let Some([from, _, to]) = self.winning_line() {
            let centre = |board| corner(board).map(|edge| edge + BOARD / 2);
            picture.strike([centre(from), centre(to)]);
        }
        picture
    }
}

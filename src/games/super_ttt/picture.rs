use super::{BoardState, Cell, Position};
use crate::game::{Draw, LIT, Move, Picture, UNIT, UNLIT};

const BOARD: usize = 3 * UNIT;
const WALL: usize = 2;
const SIZE: usize = 3 * BOARD + 4 * WALL;

fn corner(board: usize) -> [usize; 2] {
    [board % 3, board / 3].map(|index| WALL + index * (BOARD + WALL))
}

fn cell_corner(cell: Cell) -> [usize; 2] {
    let [x, y] = corner(cell.board);
    [x + cell.place % 3 * UNIT, y + cell.place / 3 * UNIT]
}

fn centre(board: usize) -> [usize; 2] {
    corner(board).map(|edge| edge + BOARD / 2)
}

impl Position {
    /// An arrow from the last move to the board that it sends to, by way of a closed one.
    pub fn sending(&self, last: Cell) -> Option<Picture> {
        self.status.turn()?;
        let mut points = vec![cell_corner(last).map(|edge| edge + UNIT / 2)];
        for board in [last.place].into_iter().chain(self.forced_board()) {
            if points.last() != Some(&centre(board)) {
                points.push(centre(board));
            }
        }
        let mut picture = Picture::new(SIZE, SIZE);
        picture.square("origin", cell_corner(last), UNIT);
        picture.arrow(&points);
        (points.len() > 1).then_some(picture)
    }

    fn draw_board(&self, picture: &mut Picture, board: usize) {
        let state = self.board(board);
        let class = match (state, self.status.turn()) {
            (BoardState::Playable, Some(side)) => LIT[side.index()],
            _ => UNLIT,
        };
        picture.square(class, corner(board), BOARD);
        let cover = match state {
            BoardState::Won(side) => Some(Self::SYMBOLS[side.index()]),
            BoardState::Drawn => Some("drawn"),
            BoardState::Playable | BoardState::Waiting => None,
        };
        let [x, y] = corner(board);
        let class = if cover.is_some() { "faint" } else { "" };
        let grid = "m10 0v30m10-30v30m-20-20h30m-30 10h30";
        picture.markup += &format!("<g class='{class}'><path class='rule' d='M{x} {y}{grid}'/>");
        for cell in (0..9).map(|place| Cell { board, place }) {
            if let Some(side) = self.mark(cell) {
                picture.stamp(Self::SYMBOLS[side.index()], cell_corner(cell), UNIT);
            }
        }
        picture.markup += "</g>";
        if let Some(symbol) = cover {
            picture.stamp(symbol, [x, y], BOARD);
        }
    }
}

impl Draw for Position {
    fn picture(&self) -> Picture {
        let mut picture = Picture::new(SIZE, SIZE);
        picture.square("wall", [0, 0], SIZE);
        for board in 0..9 {
            self.draw_board(&mut picture, board);
        }
        if let Some([from, _, to]) = self.winning_line() {
            picture.strike([centre(from), centre(to)]);
        }
        picture
    }

    fn pointer(&self, mv: Move) -> Picture {
        Picture::new(SIZE, SIZE).pointing_at(cell_corner(mv.into()).map(|edge| edge + UNIT / 2))
    }

    fn trace(&self, last: Move) -> Option<Picture> {
        self.sending(last.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::played;

    #[test]
    fn an_arrow_leads_to_the_next_board_by_way_of_a_closed_one() {
        let path = |options, moves: &str| {
            let position: Position = played(options, moves);
            let last = moves.rsplit(' ').next().unwrap().parse().unwrap();
            let markup = position.sending(last)?.markup;
            let path = markup.split('\'').find(|part| part.starts_with('M'));
            path.map(String::from)
        };
        let to_closed = "51 15 52 25 53 36 64 45";
        assert_eq!(path("", "53").unwrap(), "M 59 39 81 17");
        assert_eq!(path("", to_closed).unwrap(), "M 17 49 49 49 81 49");
        assert_eq!(path("closed=any", to_closed).unwrap(), "M 17 49 49 49");
        assert_eq!(path("", "55"), None);
    }
}

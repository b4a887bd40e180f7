use super::{Cell, Figure, Position, SIZE};
use crate::game::{Draw, Picture, Side, UNIT};

const WIDTH: usize = SIZE * UNIT;

fn corner(cell: Cell) -> [usize; 2] {
    [cell.column * UNIT, (SIZE - 1 - cell.row) * UNIT]
}

impl Position {
    /// Every scoring line and square, to lay over the board.
    pub fn points_picture(&self) -> Picture {
        let mut picture = Picture::new(WIDTH, WIDTH);
        for side in Side::BOTH {
            for point in self.points(side) {
                let centre = |cell| corner(cell).map(|edge| edge + UNIT / 2);
                let [[x1, y1], [x2, y2]] = point.ends.map(centre);
                let path = if point.figure == Figure::Square {
                    format!("<path d='M{x1} {y1}H{x2}V{y2}H{x1}z'/>")
                } else {
                    format!("<path d='M{x1} {y1}L{x2} {y2}'/>")
                };
                let colour = Self::SYMBOLS[side.index()];
                let figure = point.figure as u8;
                picture.markup +=
                    &format!("<g class='point {colour} figure-{figure}'>{path}{path}</g>");
            }
        }
        picture
    }
}

impl Draw for Position {
    const SYMBOLS: [&'static str; 2] = ["green", "black"];

    fn picture(&self) -> Picture {
        let mut picture = Picture::new(WIDTH, WIDTH);
        picture.square("rack", [0, 0], WIDTH);
        for cell in (0..SIZE * SIZE).map(Cell::at_index) {
            let [x, y] = corner(cell);
            let Some((side, bead)) = self.bead(cell) else {
                picture.stamp("hole", [x, y], UNIT);
                continue;
            };
            picture.stamp(Self::SYMBOLS[side.index()], [x, y], UNIT);
            let place = format!("x='{}' y='{}'", x + 5, y + 7);
            picture.markup += &format!("<text class='on-bead' {place}>{}</text>", bead.mark());
        }
        picture.markup += &self.points_picture().markup;
        picture
    }
}

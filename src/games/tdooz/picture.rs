use super::{Bead, Cell, Figure, Percent, Play, Point, Position, SIZE};
use crate::game::{Draw, Move, Picture, Side, UNIT};

const WIDTH: usize = SIZE * UNIT;

fn corner(cell: Cell) -> [usize; 2] {
    [cell.column * UNIT, (SIZE - 1 - cell.row) * UNIT]
}

fn centre(cell: Cell) -> [usize; 2] {
    corner(cell).map(|edge| edge + UNIT / 2)
}

impl Position {
    /// Where a marked bead points: the degrees, clockwise from straight down, to the bead that it
    /// turns.
    pub fn aim(&self, bead: Bead) -> Option<i32> {
        match (bead, self.setup().percent) {
            (Bead::Plain, _) => None,
            (Bead::Percent, Percent::Left) => Some(90),
            (Bead::Percent, Percent::LowerLeft) => Some(45),
            (Bead::Star, _) => Some(-45),
            (Bead::Dollar, _) => Some(0),
        }
    }

    /// An arrow down the column that the `last` bead fell through.
    pub fn fall(&self, last: Play) -> Option<Picture> {
        let column = last.column;
        let row = (column < SIZE).then(|| self.height(column))?;
        let [x, y] = (row < SIZE).then(|| centre(Cell { column, row }))?;
        let mut picture = Picture::new(WIDTH, WIDTH);
        picture.arrow(&[[x, 1], [x, y + 2]]);
        Some(picture)
    }

    /// Every point with its owner, Green's first.
    pub fn all_points(&self) -> Vec<(Side, Point)> {
        let owned = |side| {
            self.points(side)
                .into_iter()
                .map(move |point| (side, point))
        };
        Side::BOTH.into_iter().flat_map(owned).collect()
    }

    /// These scoring lines and squares, to lay over the board.
    pub fn points_picture(points: &[(Side, Point)]) -> Picture {
        let mut picture = Picture::new(WIDTH, WIDTH);
        for (side, point) in points {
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
            if let Some(degrees) = self.aim(bead) {
                let place = format!("x='{}' y='{}'", x + 5, y + 7);
                let turn = format!("rotate({degrees} {} {})", x + 5, y + 5);
                picture.markup += &format!("<text class='on-bead' {place}>{}</text>", bead.mark());
                picture.markup += &format!("<g transform='{turn}'>");
                picture.stamp("aim", [x, y], UNIT);
                picture.markup += "</g>";
            }
        }
        picture.markup += &Self::points_picture(&self.all_points()).markup;
        picture
    }

    fn pointer(&self, mv: Move) -> Picture {
        let landing = self.landing(mv.into());
        Picture::new(WIDTH, WIDTH).pointing_at(centre(landing.cell))
    }

    fn trace(&self, last: Move) -> Option<Picture> {
        self.fall(last.into())
    }
}

use super::{Ending, Face, Field, Position, Tile, Turn};
use crate::game::{Draw, Move, Picture, Side, UNIT};

/// One unit is left for the gap between tiles.
const TILE: usize = UNIT - 1;

fn corner(tile: Tile) -> [usize; 2] {
    [tile.column, tile.row].map(|index| usize::from(index) * UNIT)
}

impl Field {
    fn blank_picture(&self) -> Picture {
        let length = |tiles: u8| usize::from(tiles) * UNIT - 1;
        Picture::new(length(self.columns()), length(self.rows()))
    }

    /// The symbol in `index.html` for a side's flag.
    pub fn flag_symbol(side: Side) -> &'static str {
        match side {
            Side::A => "flag-x",
            Side::B => "flag-o",
        }
    }

    /// The symbol in `index.html` that a tile shows, if any.
    pub fn symbol(&self, tile: Tile) -> Option<&'static str> {
        match self.face(tile) {
            Face::Flag(side) => Some(Field::flag_symbol(side)),
            Face::Exploded => Some("blast"),
            Face::Covered if self.is_mine(tile) == Some(true) => Some("mine"),
            Face::Covered | Face::Number(_) => None,
        }
    }
}

impl Draw for Position {
    fn pointer(&self, mv: Move) -> Picture {
        let centre = corner(Turn::from(mv).tile).map(|edge| edge + TILE / 2);
        self.field().blank_picture().pointing_at(centre)
    }

    fn picture(&self) -> Picture {
        let field = self.field();
        let mut picture = field.blank_picture();
        for tile in field.tiles() {
            let [x, y] = corner(tile);
            let face = field.face(tile);
            let class = if matches!(face, Face::Number(_)) {
                "open"
            } else {
                "cover"
            };
            picture.square(class, [x, y], TILE);
            if let Some(symbol) = field.symbol(tile) {
                picture.stamp(symbol, [x, y], TILE);
            } else if let Face::Number(mines @ 1..) = face {
                let place = format!("x='{}.5' y='{}'", x + 4, y + 7);
                picture.markup += &format!("<text class='near-{mines}' {place}>{mines}</text>");
            }
        }
        if let Some(Ending::Line(ends)) = field.ending() {
            picture.strike(ends.map(corner).map(|[x, y]| [x + 4, y + 4]));
        }
        picture
    }
}

use super::{Ending, Face, Field, Position, Tile};
use crate::game::{Draw, Picture, Side, UNIT};

/// One unit is left for the gap between tiles.
const TILE: usize = UNIT - 1;

fn corner(tile: Tile) -> [usize; 2] {
    [tile.column, tile.row].map(|index| usize::from(index) * UNIT)
}

impl Field {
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
    fn picture(&self) -> Picture {
        let field = self.field();
        let length = |tiles: u8| usize::from(tiles) * UNIT - 1;
        let mut picture = Picture::new(length(field.columns()), length(field.rows()));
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

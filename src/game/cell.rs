use super::Side;

/// What the players see in one cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing has been played here.
    Empty,
    /// This side's mark, flag or plain bead.
    Held(Side),
    /// This side's bead, with the mark `%`, `*` or `$`.
    Marked(Side, char),
    /// A tile that has not been uncovered.
    Covered,
    /// An uncovered tile, with this many mines next to it.
    Number(u8),
    /// A mine without a flag, shown once the game is over.
    Mine,
    /// The mine that was uncovered.
    Exploded,
}

impl Cell {
    /// The side whose piece is here.
    pub const fn owner(self) -> Option<Side> {
        match self {
            Cell::Held(side) | Cell::Marked(side, _) => Some(side),
            Cell::Empty | Cell::Covered | Cell::Number(_) | Cell::Mine | Cell::Exploded => None,
        }
    }
}

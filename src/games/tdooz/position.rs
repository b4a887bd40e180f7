use super::{Bead, Cell, Percent, Play, Point, SIZE, Setup, points};
use crate::game::{Rules, Side};

/// What a drop does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub cell: Cell,
    pub turned: Option<Cell>,
}

/// What a drop would do, and the score after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    pub landing: Landing,
    pub score: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) beads: [u64; 2],
    pub(super) heights: [u8; 8],
    pub(super) hands: [[u8; 4]; 2],
    pub(super) mover: Side,
    /// The cell where each side's marked beads landed.
    marked: [[Option<u8>; 4]; 2],
    setup: Setup,
}

impl Position {
    pub fn new(setup: Setup) -> Position {
        Position {
            beads: [0; 2],
            heights: [0; 8],
            hands: [[29, 1, 1, 1]; 2],
            mover: setup.first,
            marked: [[None; 4]; 2],
            setup,
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn bead(&self, cell: Cell) -> Option<(Side, Bead)> {
        let side = Side::BOTH
            .into_iter()
            .find(|side| self.beads[side.index()] >> cell.index() & 1 == 1)?;
        let is_here = |bead: &Bead| {
            self.marked
                .iter()
                .any(|cells| cells[*bead as usize] == Some(cell.index() as u8))
        };
        let bead = Bead::ALL.into_iter().find(is_here).unwrap_or(Bead::Plain);
        Some((side, bead))
    }

    #[inline]
    pub fn in_hand(&self, side: Side, bead: Bead) -> u8 {
        self.hands[side.index()][bead as usize]
    }

    pub fn height(&self, column: usize) -> usize {
        self.heights[column].into()
    }

    #[inline]
    pub fn empty_cells(&self) -> u32 {
        (self.beads[0] | self.beads[1]).count_zeros()
    }

    pub fn points(&self, side: Side) -> Vec<Point> {
        points::list(self.beads[side.index()])
    }

    /// Nothing if the drop is not legal.
    pub fn preview(&self, play: Play) -> Option<Preview> {
        self.check(play.into()).ok()?;
        let mut next = *self;
        let landing = next.drop_bead(play);
        let score = next.score();
        Some(Preview { landing, score })
    }

    #[inline]
    pub(super) fn landing(&self, Play { column, bead }: Play) -> Landing {
        let row = self.height(column);
        // Past an edge these wrap, and so are off the board.
        let left = column.wrapping_sub(1);
        let below = row.wrapping_sub(1);
        let target = match (bead, self.setup.percent) {
            (Bead::Plain, _) => None,
            (Bead::Percent, Percent::Left) => Some(Cell { column: left, row }),
            (Bead::Percent, Percent::LowerLeft) => Some(Cell {
                column: left,
                row: below,
            }),
            (Bead::Star, _) => Some(Cell {
                column: column + 1,
                row: below,
            }),
            (Bead::Dollar, _) => Some(Cell { column, row: below }),
        };
        let theirs = self.beads[self.mover.other().index()];
        let turned = target.filter(|cell| {
            cell.column < SIZE && cell.row < SIZE && theirs >> cell.index() & 1 == 1
        });
        Landing {
            cell: Cell { column, row },
            turned,
        }
    }

    #[inline]
    pub(super) fn drop_bead(&mut self, play: Play) -> Landing {
        let landing = self.landing(play);
        let own = self.mover.index();
        let turned = landing.turned.map_or(0, |cell| 1 << cell.index());
        self.beads[own] |= 1 << landing.cell.index() | turned;
        self.beads[1 - own] &= !turned;
        self.heights[play.column] += 1;
        self.hands[own][play.bead as usize] -= 1;
        if play.bead != Bead::Plain {
            self.marked[own][play.bead as usize] = Some(landing.cell.index() as u8);
        }
        self.mover = self.mover.other();
        landing
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Status;
    use crate::games::tdooz::Figure;
    use crate::games::testing::played;
    use crate::rng::Rng;

    #[test]
    fn a_turned_bead_takes_a_point_away() {
        let after = |options, last| played::<Position>(options, &format!("1 8 2 8 3 8 4 {last}"));
        assert_eq!(after("first=green", "").score(), [1, 0]);
        for turning in ["4$", "5%", "3*"] {
            let position = after("first=green", turning);
            assert_eq!(position.status(), Status::Turn(Side::A));
            assert_eq!(position.score(), [0, 0]);
        }
        assert_eq!(
            after("first=green percent=lower-left", "5%").score(),
            [1, 0]
        );
    }

    #[test]
    fn a_full_row_scores_twice() {
        let position: Position = played("first=green", "1 1 2 1 3 1 4 2 5 2 6 2 7 3 8");
        let points = position.points(Side::A);
        let figures: Vec<_> = points.iter().map(|point| point.figure).collect();
        assert_eq!(figures, [Figure::Row, Figure::Eight]);
        assert_eq!(position.score(), [2, 0]);
    }

    #[test]
    fn the_points_shown_add_up_to_the_score() {
        let mut rng = Rng::new(1);
        for options in Position::PRESETS.repeat(16) {
            let mut position: Position = played(options, "");
            while let Some(mv) = rng.pick(&position.legal()) {
                position.apply(mv);
                let shown = Side::BOTH.map(|side| position.points(side).len() as u32);
                assert_eq!(shown, position.score());
            }
        }
    }
}

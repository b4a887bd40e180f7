//! The public field together with the mines, which stay private until the game ends.

use super::setup::Source;
use super::{Action, Ending, Face, Field, Setup, Tile, Turn, UNFLAG_LIMIT};
use crate::game::{Side, Status};
use crate::rng::Rng;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    field: Field,
    /// A seed turns into a layout at the first uncover.
    secret: Source,
}

impl Position {
    pub(super) fn new(setup: &Setup) -> Position {
        Position {
            field: Field::new(setup),
            secret: setup.source.clone(),
        }
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The first uncover that a seed picks, until one is made. Any tile is safe then, so this
    /// gives nothing away.
    pub(super) fn seeded_opening(&self) -> Option<Turn> {
        let Source::Seed(seed) = self.secret else {
            return None;
        };
        let tiles: Vec<Tile> = self.field.tiles().collect();
        Rng::new(!seed).pick(&tiles).map(Turn::uncover)
    }

    fn mines(&self) -> &[Tile] {
        match &self.secret {
            Source::Layout(mines) => mines,
            Source::Seed(_) => &[],
        }
    }

    pub(super) fn take(&mut self, Turn { tile, action }: Turn) {
        let Some(side) = self.field.status.turn() else {
            return;
        };
        let ending = match action {
            Action::Uncover => self.uncover(tile),
            Action::Flag => self.flag(tile, side),
            Action::Unflag => self.unflag(tile, side),
        };
        self.field.status = match ending {
            None => Status::Turn(side.other()),
            Some(Ending::Mine(_)) => Status::Win(side.other()),
            Some(Ending::Line(_)) => Status::Win(side),
            Some(Ending::AllFlagged(found)) => Status::by_score(found),
            Some(Ending::UnflagLimit) => Status::Draw,
        };
        if let Some(ending) = ending {
            self.field.end(ending, self.mines().to_vec());
        }
    }

    fn uncover(&mut self, tile: Tile) -> Option<Ending> {
        if let Source::Seed(seed) = self.secret {
            self.secret = Source::Layout(scatter(&self.field, seed, tile));
        }
        let mut rows = [0u32; 32];
        for mine in self.mines() {
            rows[usize::from(mine.row)] |= 1 << mine.column;
        }
        let is_mine = |tile: Tile| rows[usize::from(tile.row)] >> tile.column & 1 == 1;
        if is_mine(tile) {
            self.field.show(tile, Face::Exploded);
            return Some(Ending::Mine(tile));
        }
        let mines_near = |Tile { column, row }: Tile| {
            let columns = 0b111 << column >> 1;
            let near = &rows[usize::from(row.saturating_sub(1))..=usize::from(row + 1)];
            near.iter()
                .map(|row| (row & columns).count_ones() as u8)
                .sum()
        };
        self.field.show(tile, Face::Number(mines_near(tile)));
        let mut flood = vec![tile];
        while let Some(tile) = flood.pop() {
            if self.field.face(tile) != Face::Number(0) {
                continue;
            }
            for next in self.field.neighbours(tile) {
                if self.field.face(next) == Face::Covered {
                    self.field.show(next, Face::Number(mines_near(next)));
                    flood.push(next);
                }
            }
        }
        None
    }

    fn flag(&mut self, tile: Tile, side: Side) -> Option<Ending> {
        self.field.show(tile, Face::Flag(side));
        self.field.flags_left[side.index()] -= 1;
        if let Some(ends) = self.field.line_through(tile, side) {
            return Some(Ending::Line(ends));
        }
        let found = Side::BOTH.map(|side| self.mines_flagged_by(side));
        let are_all_found = found[0] + found[1] == self.field.mine_count();
        are_all_found.then_some(Ending::AllFlagged(found))
    }

    fn mines_flagged_by(&self, side: Side) -> u32 {
        let is_flagged = |&&mine: &&Tile| self.field.face(mine) == Face::Flag(side);
        self.mines().iter().filter(is_flagged).count() as u32
    }

    fn unflag(&mut self, tile: Tile, side: Side) -> Option<Ending> {
        self.field.show(tile, Face::Covered);
        self.field.flags_left[side.index()] += 1;
        self.field.unflags += 1;
        (self.field.unflags == UNFLAG_LIMIT).then_some(Ending::UnflagLimit)
    }
}

/// Saved games rely on this exact procedure, so it must never change.
fn scatter(field: &Field, seed: u64, first: Tile) -> Vec<Tile> {
    let is_far =
        |tile: &Tile| tile.column.abs_diff(first.column) > 1 || tile.row.abs_diff(first.row) > 1;
    let mut tiles: Vec<Tile> = field.tiles().filter(is_far).collect();
    Rng::new(seed).shuffle(&mut tiles);
    // A copy, since a position would otherwise keep room for every tile.
    tiles[..tiles.len().min(field.mine_count() as usize)].to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;
    use crate::games::testing::played;

    const EIGHT: &str = "size=7x7 layout=e1,g2,e3,g4,e5,a6,c6,g7";

    fn tile(name: &str) -> Tile {
        name.parse().unwrap()
    }

    #[track_caller]
    fn assert_ends(position: Position, ending: Ending, status: Status, score: [u32; 2]) {
        assert_eq!(position.field().ending(), Some(ending));
        assert_eq!(position.status(), status);
        assert_eq!(position.score(), score);
    }

    #[test]
    fn no_mine_touches_the_first_uncover() {
        for seed in 0..50 {
            let position: Position = played(&format!("size=5x5 mines=16 seed={seed}"), "c3");
            let mut names: Vec<_> = position.mines().iter().map(Tile::to_string).collect();
            names.sort();
            assert_eq!(
                names.join(" "),
                "a1 a2 a3 a4 a5 b1 b5 c1 c5 d1 d5 e1 e2 e3 e4 e5"
            );
        }
    }

    #[test]
    fn a_mine_loses() {
        let ending = Ending::Mine(tile("e1"));
        assert_ends(played(EIGHT, "e1"), ending, Status::Win(Side::B), [5, 5]);
    }

    #[test]
    fn a_line_wins() {
        let position = played(EIGHT, "a1 e1f a6f e4f b6f e6f c6f");
        let ending = Ending::Line([tile("a6"), tile("c6")]);
        assert_ends(position, ending, Status::Win(Side::A), [2, 2]);
    }

    #[test]
    fn the_flags_are_counted_once_every_mine_has_one() {
        let position = played("size=7x7 layout=c2,f3", "g7 c2f f3f");
        assert_ends(position, Ending::AllFlagged([1, 1]), Status::Draw, [0, 0]);
    }

    #[test]
    fn the_hundredth_unflag_draws() {
        let moves = format!("a1{}", " e1f a6f e1u a6u".repeat(50));
        assert_ends(
            played(EIGHT, &moves),
            Ending::UnflagLimit,
            Status::Draw,
            [5, 5],
        );
        let before: Position = played(EIGHT, moves.trim_end_matches(" a6u"));
        assert_eq!(before.field().ending(), None);
    }

    #[test]
    fn a_flood_leaves_flags_and_the_mines_stay_hidden() {
        let position: Position = played("size=5x5 layout=a1,a5", "b1 c1f e5");
        assert_eq!(position.field().face(tile("c1")), Face::Flag(Side::B));
        assert_eq!(position.field().face(tile("d1")), Face::Number(0));
        assert_eq!(position.field().is_mine(tile("a1")), None);
    }
}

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
        self.mines()
            .iter()
            .for_each(|mine| rows[usize::from(mine.row)] |= 1 << mine.column);
        let is_mine = |tile: Tile| rows[usize::from(tile.row)] >> tile.column & 1 == 1;
        if is_mine(tile) {
            self.field.show(tile, Face::Exploded);
            return Some(Ending::Mine(tile));
        }
        let mut flood = vec![tile];
        while let Some(tile) = flood.pop() {
            if self.field.face(tile) == Face::Covered {
                let near = self
                    .field
                    .neighbours(tile)
                    .filter(|&next| is_mine(next))
                    .count();
                self.field.show(tile, Face::Number(near as u8));
                if near == 0 {
                    flood.extend(self.field.neighbours(tile));
                }
            }
        }
        None
    }

    fn flag(&mut self, tile: Tile, side: Side) -> Option<Ending> {
        self.field.show(tile, Face::Flag(side));
        self.field.flags_left[side.index()] -= 1;
        let found = |side| {
            self.mines()
                .iter()
                .filter(|&&mine| self.field.face(mine) == Face::Flag(side))
                .count() as u32
        };
        let found = Side::BOTH.map(found);
        let all_flagged =
            (found[0] + found[1] == self.field.mine_count()).then_some(Ending::AllFlagged(found));
        self.field
            .line_through(tile, side)
            .map(Ending::Line)
            .or(all_flagged)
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
    tiles.truncate(field.mine_count() as usize);
    tiles
}

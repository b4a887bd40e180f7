//! The computer player and its hints. After the opening, each function here takes the field and
//! nothing else: even asking the rules how a move ends would give the mines away.

use super::odds::Odds;
use super::scrutiny::scrutinise;
use super::{Action, Face, Field, Position, Turn, planner};
use crate::game::{Grounds, Listed, Move, OwnReason, Rules, Scrutiny, Side};
use crate::search::{Analysis, Candidate, Level, Limit, Mind, Opponent, Study};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsGame,
    BlocksLine,
    /// Blocks by uncovering, with this chance of a mine in percent.
    BlocksAtRisk(u32),
    ThreatensLine,
    JoinsOwnFlag,
    FlagsMine,
    SafeTile,
    SafeOpening,
    /// The chance of a mine, in percent.
    Risk(u32),
    FreesFlag,
    BestFound,
}

impl Listed for Reason {
    fn all(number: u32) -> Vec<Reason> {
        vec![
            Reason::WinsGame,
            Reason::BlocksLine,
            Reason::BlocksAtRisk(number),
            Reason::ThreatensLine,
            Reason::JoinsOwnFlag,
            Reason::FlagsMine,
            Reason::SafeTile,
            Reason::SafeOpening,
            Reason::Risk(number),
            Reason::FreesFlag,
            Reason::BestFound,
        ]
    }

    fn number(&self) -> u32 {
        match *self {
            Reason::Risk(percent) | Reason::BlocksAtRisk(percent) => percent,
            _ => 0,
        }
    }
}

impl OwnReason for Reason {
    fn hint(self, side: Side, mv: Move) -> Message {
        let tile = Turn::from(mv).tile.to_string();
        let other = Position::side_name(side.other());
        match self {
            Reason::WinsGame => message!(mines_hint_wins_game, tile),
            Reason::BlocksLine => message!(mines_hint_blocks_line, tile, other),
            Reason::BlocksAtRisk(percent) => {
                message!(mines_hint_blocks_at_risk, tile, other, percent)
            }
            Reason::ThreatensLine => message!(mines_hint_threatens_line, tile),
            Reason::JoinsOwnFlag => message!(mines_hint_joins_own_flag, tile),
            Reason::FlagsMine => message!(mines_hint_flags_mine, tile),
            Reason::SafeTile => message!(mines_hint_safe_tile, tile),
            Reason::SafeOpening => message!(mines_hint_safe_opening, tile),
            Reason::Risk(percent) => message!(mines_hint_risk, tile, percent),
            Reason::FreesFlag => message!(mines_hint_frees_flag, tile),
            Reason::BestFound => message!(mines_hint_best_found, tile),
        }
    }
}

impl Opponent for Position {
    type Reason = Reason;

    const STUDY: Option<Study> = None;

    fn choose(&self, mind: &mut Mind, level: Level, allowed: Limit) -> Option<Candidate> {
        let field = self.field();
        let mut best = planner::choose(field, &Odds::new(field), level, allowed, mind)?;
        if let Some(opening) = self.seeded_opening() {
            best.mv = opening.into();
        }
        Some(best)
    }

    fn suggest(&self, mind: &mut Mind, limit: Limit) -> Option<(Move, Grounds<Reason>)> {
        if let Some(opening) = self.seeded_opening() {
            return Some((opening.into(), Grounds::Own(Reason::SafeOpening)));
        }
        let field = self.field();
        let odds = Odds::new(field);
        let mv = planner::choose(field, &odds, Level::STRONGEST, limit, mind)?.mv;
        let reason = reason(field, &odds, field.status.turn()?, mv.into());
        Some((mv, Grounds::Own(reason)))
    }

    fn analysis(&self) -> Option<&dyn Analysis> {
        None
    }

    fn scrutinise(&self, mv: Move) -> Option<Scrutiny> {
        scrutinise(self.field(), mv.into())
    }

    #[cfg(feature = "lab")]
    fn baseline(&self, _: Limit, _: f32, rng: &mut crate::rng::Rng) -> Option<(Move, u64)> {
        Some((super::careful::choose(self.field(), rng)?.into(), 0))
    }
}

fn reason(field: &Field, odds: &Odds, side: Side, Turn { tile, action }: Turn) -> Reason {
    let risk = odds.of(tile);
    // Only a tile that is proven safe gets 0.
    let percent = ((risk * 100.0).round() as u32).max(u32::from(risk > 0.0));
    let flags_left = |side: Side| field.flags_left[side.index()];
    let completes = |side| flags_left(side) > 0 && field.line_through(tile, side).is_some();
    let threatens = || {
        let flagged = field.with_flag(tile, side);
        let is_new_win = |next| {
            flagged.face(next) == Face::Covered
                && field.line_through(next, side).is_none()
                && flagged.line_through(next, side).is_some()
        };
        flags_left(side) > 1 && field.tiles().any(is_new_win)
    };
    let is_own_flag = |next| field.face(next) == Face::Flag(side);
    match action {
        Action::Unflag => Reason::FreesFlag,
        Action::Flag if completes(side) => Reason::WinsGame,
        Action::Flag if completes(side.other()) => Reason::BlocksLine,
        Action::Flag if threatens() => Reason::ThreatensLine,
        Action::Flag if risk >= 1.0 => Reason::FlagsMine,
        Action::Flag if field.neighbours(tile).any(is_own_flag) => Reason::JoinsOwnFlag,
        Action::Flag => Reason::BestFound,
        Action::Uncover if completes(side.other()) => Reason::BlocksAtRisk(percent),
        Action::Uncover if percent == 0 => Reason::SafeTile,
        Action::Uncover => Reason::Risk(percent),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::played;

    fn choice(position: &Position, level: Level, seed: u64) -> String {
        let mut mind = Mind::new(seed, 1 << 10);
        let best = position.choose(&mut mind, level, Limit::nodes(20_000));
        Position::write_move(best.unwrap().mv)
    }

    #[test]
    fn every_level_takes_a_win_and_blocks_a_loss() {
        let after = |moves| played("size=7x7 layout=e1,g2,e3,g4,e5,a6,c6,g7", moves);
        for level in Level::all() {
            assert_eq!(choice(&after("a1 e1f a6f e4f b6f e6f"), level, 0), "c6f");
            assert_eq!(choice(&after("a1 e1f a6f e2f"), level, 0), "e3f");
        }
    }

    #[test]
    fn a_seed_fixes_the_opening_at_every_level() {
        let openings = ["seed=7", "seed=8"].map(|options| {
            let start: Position = played(options, "");
            let opening = choice(&start, Level::STRONGEST, 0);
            for (level, mood) in Level::all().zip(1..) {
                assert_eq!(choice(&start, level, mood), opening);
            }
            opening
        });
        assert_ne!(openings[0], openings[1]);
    }

    #[test]
    fn layouts_that_look_alike_get_the_same_choice() {
        for moves in ["a1", "a1 e2f", "a1 e2f b6f"] {
            let one: Position = played("size=7x7 line=4 layout=e1,e3,e5,a6,c6,g2,g4,g7", moves);
            let other: Position = played("size=7x7 line=4 layout=e1,e3,e5,a6,c6,f7,g1,g5", moves);
            assert_eq!(one.field(), other.field());
            assert_ne!(one, other);
            for level in Level::all() {
                assert_eq!(choice(&one, level, 1), choice(&other, level, 1));
            }
        }
    }
}

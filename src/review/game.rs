//! Reviewing a whole game.

use super::Outlook;
use crate::bot::{Bot, Limit};
use crate::game::{Move, Side};
use crate::games::Kind;
use crate::record::Record;

/// A count, not a time, so that every device and the terminal give the same review.
pub fn nodes_per_position(kind: Kind) -> u64 {
    if kind == Kind::Tdooz {
        600_000
    } else {
        400_000
    }
}

/// A move is a mistake when it gives away this many thousandths of the chances.
const MISTAKE: u32 = 150;

/// One position of the game, as the side to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub outlook: Outlook,
    pub best: Option<Move>,
}

/// A move that went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The number of moves before it.
    pub ply: usize,
    pub side: Side,
    pub played: Move,
    pub better: Move,
    pub before: Outlook,
    pub after: Outlook,
}

impl Remark {
    pub fn is_missed_win(&self) -> bool {
        matches!(self.before, Outlook::Wins(_))
    }

    /// What follows the move in a list, as in chess.
    pub fn sign(&self) -> &'static str {
        if self.is_missed_win() { "??" } else { "?" }
    }
}

fn mover(record: &Record, ply: usize) -> Side {
    Side::BOTH[(record.setup().first().index() + ply) % 2]
}

/// Judges each position, the last first: what is proven late in a game then informs the moves before.
pub fn review(record: &Record, report: &mut dyn FnMut(usize, Verdict)) {
    let (mut bot, kind) = (Bot::with_memory(0, 16 << 20), record.kind());
    for ply in (0..=record.moves().len()).rev() {
        let position = record.position_at(ply);
        let best = bot.best_of(
            &position,
            &position.legal(),
            Limit::nodes(nodes_per_position(kind)),
        );
        let outlook = best.as_ref().map(|best| Outlook::of(kind, best));
        if let Some(outlook) = outlook.or(Outlook::of_result(position.status(), mover(record, ply)))
        {
            report(
                ply,
                Verdict {
                    outlook,
                    best: best.map(|best| best.mv),
                },
            );
        }
    }
}

/// The outlook of X or Green after so many moves.
pub fn outlook_of_first_side(record: &Record, ply: usize, verdict: Verdict) -> Outlook {
    if mover(record, ply) == Side::A {
        verdict.outlook
    } else {
        verdict.outlook.reversed()
    }
}

/// The mistakes and missed wins among the positions judged so far.
pub fn remarks(record: &Record, verdicts: &[Option<Verdict>]) -> Vec<Remark> {
    let remark = |(ply, &played): (usize, &Move)| {
        let (verdict, next) = ((*verdicts.get(ply)?)?, (*verdicts.get(ply + 1)?)?);
        let (before, after, better) = (verdict.outlook, next.outlook.reversed(), verdict.best?);
        // A win that is passed up at the last moment is missed even if the game stays won.
        let passes_up_win = before == Outlook::Wins(1) && !matches!(after, Outlook::Wins(_));
        let is_wrong = before.thousandths() >= after.thousandths() + MISTAKE || passes_up_win;
        (is_wrong && played != better).then_some(Remark {
            ply,
            side: mover(record, ply),
            played,
            better,
            before,
            after,
        })
    };
    record
        .moves()
        .iter()
        .enumerate()
        .filter_map(remark)
        .collect()
}

//! Reviewing a whole game.

use super::Outlook;
use crate::bot::{Bot, Limit};
use crate::game::{Move, Side};
use crate::games::Kind;
use crate::record::Record;
use crate::words::{Message, message};

/// A move is a mistake when it gives away this many thousandths of the chances.
const MISTAKE: u32 = 150;
const TABLE_BYTES: usize = 16 << 20;

/// The effort that a review spends on each position.
pub fn nodes_per_position(kind: Kind) -> u64 {
    kind.study().map_or(0, |study| study.review_nodes)
}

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

    pub fn message(&self, kind: Kind) -> Message {
        message!(
            review_remark,
            number = self.ply + 1,
            side = kind.side_name(self.side),
            played = kind.write_move(self.played),
            missed_win = self.is_missed_win(),
            better = kind.write_move(self.better),
            before = self.before.message(kind, self.side),
            after = self.after.message(kind, self.side),
            leads_to_draw = self.after == Outlook::Drawn
        )
    }
}

/// Judges each position, the last first: what is proven late in a game then informs the moves
/// before.
pub fn review(record: &Record, report: &mut dyn FnMut(usize, Verdict)) {
    let mut bot = Bot::with_memory(0, TABLE_BYTES);
    let kind = record.kind();
    let limit = Limit::nodes(nodes_per_position(kind));
    for ply in (0..=record.moves().len()).rev() {
        let position = record.position_at(ply);
        let best = bot.best_of(&position, &position.legal(), limit);
        let outlook = match &best {
            Some(best) => Some(Outlook::of(kind, best)),
            None => Outlook::of_result(position.status(), record.setup().mover(ply)),
        };
        if let Some(outlook) = outlook {
            let best = best.map(|best| best.mv);
            report(ply, Verdict { outlook, best });
        }
    }
}

/// The outlook of X or Green after so many moves.
pub fn outlook_of_first_side(record: &Record, ply: usize, verdict: Verdict) -> Outlook {
    match record.setup().mover(ply) {
        Side::A => verdict.outlook,
        Side::B => verdict.outlook.reversed(),
    }
}

/// The mistakes and missed wins among the positions judged so far.
pub fn remarks(record: &Record, verdicts: &[Option<Verdict>]) -> Vec<Remark> {
    let plies = 0..record.moves().len();
    plies
        .filter_map(|ply| remark_at(record, verdicts, ply))
        .collect()
}

fn remark_at(record: &Record, verdicts: &[Option<Verdict>], ply: usize) -> Option<Remark> {
    let verdict_at = |ply: usize| verdicts.get(ply).copied().flatten();
    let played = record.moves()[ply];
    let before = verdict_at(ply)?.outlook;
    let better = verdict_at(ply)?.best?;
    let after = verdict_at(ply + 1)?.outlook.reversed();
    // A win that is passed up at the last moment is missed even if the game stays won.
    let passes_up_win = before == Outlook::Wins(1) && !matches!(after, Outlook::Wins(_));
    let is_wrong = before.thousandths() >= after.thousandths() + MISTAKE || passes_up_win;
    (is_wrong && played != better).then(|| Remark {
        ply,
        side: record.setup().mover(ply),
        played,
        better,
        before,
        after,
    })
}

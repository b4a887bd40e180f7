//! What a review says about one move.

use super::Verdict;
use crate::game::{Move, Risk, Scrutiny, Side, Tactic};
use crate::record::Record;
use crate::review::Outlook;
use crate::words::{Message, message};

/// A move is a mistake when it gives away this many thousandths of the chances.
pub(super) const MISTAKE: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One of the few moves that the game hung on.
    TurningPoint,
    /// The winner's best.
    Best,
    /// Any other mistake.
    Other,
}

impl Role {
    pub const ALL: [Role; 3] = [Role::TurningPoint, Role::Best, Role::Other];

    pub fn heading(self) -> Message {
        match self {
            Role::TurningPoint => message!(review_turning_points),
            Role::Best => message!(review_best_move),
            Role::Other => message!(review_other_mistakes),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The number of moves before it.
    pub ply: usize,
    pub side: Side,
    pub played: Move,
    pub verdict: Verdict,
    pub role: Role,
}

impl Remark {
    /// The move to point at on the board.
    pub fn advice(&self) -> Move {
        self.verdict.better().unwrap_or(self.played)
    }

    /// What follows the move in a list, as in chess.
    pub fn sign(&self) -> &'static str {
        if self.role == Role::Best {
            "!"
        } else if self.verdict.misses_win() || self.verdict.forces_loss() {
            "??"
        } else if self.verdict.loss() >= MISTAKE {
            "?"
        } else {
            "?!"
        }
    }

    /// Whose move it was, and what kind.
    pub fn title(&self, record: &Record) -> Message {
        let number = self.ply + 1;
        let side = record.kind().side_name(self.side);
        let is_seen = matches!(self.verdict, Verdict::Seen(_));
        let has_ended =
            self.ply + 1 == record.moves().len() && record.position().status().is_over();
        if self.role == Role::Best {
            message!(review_best, number, side)
        } else if self.verdict.misses_win() {
            message!(review_missed_win, number, side)
        } else if self.verdict.is_last_straw() {
            message!(review_last_straw, number, side)
        } else if self.verdict.forces_loss() && !is_seen {
            message!(review_losing_move, number, side)
        } else if has_ended && self.verdict.risk().is_some() {
            message!(review_needless_risk, number, side)
        } else if self.verdict.loss() >= MISTAKE {
            message!(review_mistake, number, side)
        } else {
            message!(review_slip, number, side)
        }
    }

    /// The better move and why, or what was good about this one.
    pub fn explanation(&self, record: &Record) -> Message {
        let kind = record.kind();
        let played = kind.mention_move(self.played);
        if let Verdict::Weighed {
            after: Outlook::Loses(moves),
            rival: Some((rival, outlook)),
        } = self.verdict
            && self.verdict.is_last_straw()
        {
            let other = kind.side_name(self.side.other());
            let better = kind.mention_move(rival);
            let hope = message!(review_last_try, played, better, chance = outlook.percent());
            return hope.then(message!(review_now_loses, moves, other));
        }
        let opening = match self.verdict.better() {
            Some(better) => message!(review_better, played, better = kind.mention_move(better)),
            None => message!(review_well_played, played),
        };
        let reasons = match self.verdict {
            Verdict::Weighed { after, rival } => {
                rival.map_or_else(Vec::new, |rival| self.weighing(record, after, rival))
            }
            Verdict::Seen(scrutiny) => self.sighting(record, scrutiny).into_iter().collect(),
        };
        reasons.into_iter().fold(opening, Message::then)
    }

    fn weighing(&self, record: &Record, after: Outlook, rival: (Move, Outlook)) -> Vec<Message> {
        let (rival, outlook) = rival;
        let position = record.position_at(self.ply);
        let side = record.kind().side_name(self.side);
        let other = record.kind().side_name(self.side.other());
        let is_praise = self.role == Role::Best;
        let (worse, better, best) = if is_praise {
            (rival, self.played, after.before_own_move())
        } else {
            (self.played, rival, outlook)
        };
        // A proven win needs no other reason.
        if let Outlook::Wins(moves) = best {
            return vec![message!(review_it_wins, moves)];
        }
        let stakes = match (outlook, after) {
            (Outlook::Loses(_), _) => message!(review_only_defence),
            (_, Outlook::Loses(moves)) => message!(review_now_loses, moves, other),
            _ if is_praise => {
                message!(
                    review_kept,
                    chance = after.percent(),
                    rival = outlook.percent()
                )
            }
            _ => message!(
                review_fell,
                side,
                from = outlook.percent(),
                to = after.percent()
            ),
        };
        let contrast = position.contrast(self.side, worse, better);
        vec![contrast.unwrap_or(message!(review_no_plain_reason)), stakes]
    }

    fn sighting(&self, record: &Record, scrutiny: Scrutiny) -> Option<Message> {
        let other = record.kind().side_name(self.side.other());
        Some(match scrutiny.tactic {
            Some(Tactic::Missed(flags) | Tactic::Began(flags)) => message!(review_line, flags),
            Some(Tactic::Allowed(flags)) => message!(review_stops_line, flags, other),
            Some(Tactic::Faced(_)) | None => scrutiny.risk?.message(),
        })
    }
}

impl Risk {
    /// The risk taken and the least, in percent. Only what is certain is 0 or 100.
    pub fn percents(self) -> [u32; 2] {
        [self.taken, self.least].map(|thousandths| match thousandths {
            0 | 1000 => thousandths / 10,
            _ => ((thousandths + 5) / 10).clamp(1, 99),
        })
    }

    pub fn message(self) -> Message {
        match self.percents() {
            [0, _] => message!(review_no_risk),
            [taken, least] if taken == least => message!(review_least_risk, taken),
            [taken, least] => message!(review_risk, taken, least),
        }
    }
}

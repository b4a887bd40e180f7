use crate::game::{Side, Status};
use crate::games::Kind;
use crate::search::{Candidate, LOGIT, Proof};
use crate::words::{Message, Value, message};

/// How a position looks to one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// The expected result in thousandths, where a draw counts as half a win.
    Chance(u32),
    /// Proven, with at most so many moves by the winner.
    Wins(u32),
    Loses(u32),
    Drawn,
}

impl Outlook {
    /// The outlook of the side that plays the candidate.
    pub fn of(kind: Kind, candidate: &Candidate) -> Outlook {
        match candidate.proof() {
            Some(Proof::Wins(moves)) => Outlook::Wins(moves),
            Some(Proof::Loses(moves)) => Outlook::Loses(moves),
            Some(Proof::Drawn) => Outlook::Drawn,
            None => {
                let confidence = kind.study().map_or(1.0, |study| study.confidence);
                let chance = 1000.0 / (1.0 + (-candidate.score as f32 * confidence / LOGIT).exp());
                Outlook::Chance((chance.round() as u32).clamp(10, 990))
            }
        }
    }

    pub fn of_result(status: Status, side: Side) -> Option<Outlook> {
        match status {
            Status::Turn(_) => None,
            Status::Win(winner) if winner == side => Some(Outlook::Wins(0)),
            Status::Win(_) => Some(Outlook::Loses(0)),
            Status::Draw => Some(Outlook::Drawn),
        }
    }

    pub fn thousandths(self) -> u32 {
        match self {
            Outlook::Chance(chance) => chance,
            Outlook::Wins(_) => 1000,
            Outlook::Loses(_) => 0,
            Outlook::Drawn => 500,
        }
    }

    pub fn percent(self) -> u32 {
        (self.thousandths() + 5) / 10
    }

    /// The same position as the other side sees it.
    pub fn reversed(self) -> Outlook {
        match self {
            Outlook::Chance(chance) => Outlook::Chance(1000 - chance),
            Outlook::Wins(moves) => Outlook::Loses(moves),
            Outlook::Loses(moves) => Outlook::Wins(moves),
            Outlook::Drawn => Outlook::Drawn,
        }
    }

    /// The outlook of a side one move earlier, given that it makes that move.
    pub(super) fn before_own_move(self) -> Outlook {
        match self {
            Outlook::Wins(moves) => Outlook::Wins(moves + 1),
            outlook => outlook,
        }
    }

    /// The outlook of a side that may choose between two moves.
    pub(super) fn best_with(self, other: Outlook) -> Outlook {
        match (self, other) {
            (Outlook::Wins(one), Outlook::Wins(other)) => Outlook::Wins(one.min(other)),
            (Outlook::Loses(one), Outlook::Loses(other)) => Outlook::Loses(one.max(other)),
            // A draw isn't proven while the other move may win.
            (Outlook::Drawn, Outlook::Chance(chance))
            | (Outlook::Chance(chance), Outlook::Drawn) => Outlook::Chance(chance.max(500)),
            _ if other.thousandths() > self.thousandths() => other,
            _ => self,
        }
    }

    /// From 0 for a move far worse than the `best`, to 4 for one as good.
    pub fn heat(self, best: Outlook) -> u32 {
        const LOSSES: [u32; 4] = [200, 100, 40, 1];
        let loss = best.thousandths().saturating_sub(self.thousandths());
        LOSSES.iter().filter(|&&edge| loss < edge).count() as u32
    }

    /// The outlook of `of`, such as `X 62%` or `O wins in 5`.
    pub fn message(self, kind: Kind, of: Side) -> Message {
        let side = kind.side_name(of);
        match self {
            Outlook::Chance(_) => message!(outlook_chance, side, percent = self.percent()),
            Outlook::Wins(0) => message!(outlook_won, side),
            Outlook::Wins(moves) => message!(outlook_wins_in, side, moves),
            Outlook::Loses(_) => self.reversed().message(kind, of.other()),
            Outlook::Drawn => message!(outlook_drawn),
        }
    }

    /// The outlook in the few characters that fit a cell.
    pub fn brief(self) -> Value {
        match self {
            Outlook::Chance(_) => self.percent().into(),
            Outlook::Wins(moves) => message!(outlook_brief_win, moves).into(),
            Outlook::Loses(_) => message!(outlook_brief_loss).into(),
            Outlook::Drawn => "=".into(),
        }
    }
}

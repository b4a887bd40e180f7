use crate::bot::{Candidate, LOGIT, PROVEN, WIN};
use crate::game::{Side, Status};
use crate::games::Kind;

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

/// What scores are multiplied by to fit the results of self-play. `cargo lab calibrate` measures it.
fn confidence(kind: Kind) -> f32 {
    if kind == Kind::Tdooz { 0.8 } else { 1.0 }
}

impl Outlook {
    /// The outlook of the side that plays the candidate.
    pub fn of(kind: Kind, candidate: &Candidate) -> Outlook {
        let plies = (WIN - candidate.score.abs()).unsigned_abs();
        match candidate.score {
            score if score > PROVEN => Outlook::Wins(plies.div_ceil(2)),
            score if score < -PROVEN => Outlook::Loses(plies / 2),
            _ if candidate.exact => Outlook::Drawn,
            score => {
                let chance = 1000.0 / (1.0 + (-score as f32 * confidence(kind) / LOGIT).exp());
                Outlook::Chance((chance.round() as u32).clamp(10, 990))
            }
        }
    }

    pub fn of_result(status: Status, side: Side) -> Option<Outlook> {
        match status {
            Status::Turn(_) => None,
            Status::Win(winner) => Some(if winner == side {
                Outlook::Wins(0)
            } else {
                Outlook::Loses(0)
            }),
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
}

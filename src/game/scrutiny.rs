//! A move of a game with secrets, judged only on what its player could see.

use super::Move;

/// Chances of losing at once, in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Risk {
    pub taken: u32,
    /// The least that would have done as well.
    pub least: u32,
}

/// What a move did about lines. A number is the flags that the line's maker still needed, each
/// but the last of them a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Missed(u32),
    /// The opponent had such a line afterwards, and another move would have stopped it.
    Allowed(u32),
    /// The same, where no move was found that would have.
    Faced(u32),
    Began(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scrutiny {
    /// Nothing for a move that shows no secret.
    pub risk: Option<Risk>,
    pub tactic: Option<Tactic>,
    /// What would have avoided a fault.
    pub better: Option<Move>,
}

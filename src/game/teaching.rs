use super::Rules;
use crate::words::Message;

/// A position, as the setup and the moves that lead to it.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub setup: &'static str,
    /// With spaces between.
    pub moves: &'static str,
}

/// One rule, with a position to draw beside it.
#[derive(Clone)]
pub struct Rule {
    pub title: Message,
    pub text: Message,
    pub example: Example,
}

/// One step of a lesson: a position, and a move for X or Green to find in it.
#[derive(Clone)]
pub struct Step {
    pub title: Message,
    pub example: Example,
    pub task: Message,
    /// The right moves. Empty where any legal move is right.
    pub answers: &'static [&'static str],
    pub praise: Message,
    /// The help after a wrong move.
    pub retry: Option<Message>,
}

/// How a game is explained.
pub(crate) trait Teach: Rules {
    /// A game in progress that makes a good picture.
    const SHOWCASE: Example;

    fn guide() -> Vec<Rule>;
    fn lesson() -> Vec<Step>;
}

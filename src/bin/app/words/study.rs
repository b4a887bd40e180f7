//! What lessons, puzzles and analysis say.

use super_tic_tac_toe::game::{Move, Side};
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::review::Outlook;

use super::{count, side_label};

pub const STEP_DONE: &str = "This step is done. Go on to the next.";
pub const CHECKING: &str = "Checking your move…";
pub const PUZZLE_OVER: &str = "Press Try again or Next.";
pub const SOLVED: &str = "Solved!";
pub const PUZZLES_MISSING: &str = "The puzzles could not be loaded. Check your connection.";
pub const NO_SUCH_PUZZLE: &str = "There is no puzzle at this link.";
pub const NO_ANALYSIS: &str =
    "This game has hidden mines, so it can't be analysed. Hints work while you play it.";
pub const NO_MISTAKES: &str = "No mistakes were found.";
pub const LEGEND: &str = "Numbers are the mover's chances in percent, with a draw as half a win. W3 wins in 3, L loses and = draws.";

pub fn goal(side: Side, moves: u32) -> String {
    format!(
        "{} to play and win in {}.",
        side_label(Kind::Super, side),
        count(moves, "move")
    )
}

pub fn right(side: Side, reply: Move, left: u32) -> String {
    format!(
        "Right. {} answers {}. Now win in {}.",
        side_label(Kind::Super, side.other()),
        Kind::Super.write_move(reply),
        count(left, "move")
    )
}

pub fn refuted(side: Side, reply: Option<Move>, left: u32) -> String {
    let Some(reply) = reply else {
        return "That ends the game without a win.".into();
    };
    let answer = format!(
        "{} answers {}",
        side_label(Kind::Super, side.other()),
        Kind::Super.write_move(reply)
    );
    match left {
        0 => format!("That doesn't win the game, and {answer}."),
        _ => format!(
            "Not that one. {answer}, and there is no forced win in {}.",
            count(left, "more move")
        ),
    }
}

/// An outlook in the few characters that fit a cell.
pub fn brief(outlook: Outlook) -> String {
    match outlook {
        Outlook::Chance(_) => outlook.percent().to_string(),
        Outlook::Wins(moves) => format!("W{moves}"),
        Outlook::Loses(_) => "L".into(),
        Outlook::Drawn => "=".into(),
    }
}

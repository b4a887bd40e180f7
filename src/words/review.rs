//! What hints and reviews say.

use super::{count, place, side_label};
use crate::game::Side;
use crate::games::Kind;
use crate::review::Outlook;
use crate::review::game::Remark;
use crate::review::hint::Reason;

/// Why `side` should play a move, as a clause that can follow the move.
pub fn reason(reason: Reason, kind: Kind, side: Side) -> String {
    let other = side_label(kind, side.other());
    match reason {
        Reason::WinsGame => "it wins the game".into(),
        Reason::ForcesWin(moves) => format!("it forces a win within {}", count(moves, "move")),
        Reason::OnlyMove => "it is the only legal move".into(),
        Reason::OnlyDefence => format!("anything else lets {other} win"),
        Reason::HoldsDraw => "it holds the draw, and no move can force more".into(),
        Reason::Resists => format!("{other} can force a win after any move, so hope for a slip"),
        Reason::WinsBoard(board) => format!("it wins the {} board", place(board)),
        Reason::BlocksBoard(board) => {
            format!("it blocks {other}'s line in the {} board", place(board))
        }
        Reason::ThreatensBoard(board) => format!("it threatens to win the {} board", place(board)),
        Reason::SendsSafely(board) => {
            format!(
                "it sends {other} to the {} board, which {other} can't win at once",
                place(board)
            )
        }
        Reason::Scores(points) => format!("it scores {}", count(points, "point")),
        Reason::TakesAway(points) => format!("it takes {} from {other}", count(points, "point")),
        Reason::TurnsBead => format!("it turns one of {other}'s beads"),
        Reason::Denies => format!("{other} would score there"),
        Reason::BlocksLine => format!("{other} would win with a flag there"),
        Reason::ThreatensLine => "it threatens to win with the next flag".into(),
        Reason::JoinsOwnFlag => "it builds on a flag of your own".into(),
        Reason::FlagsMine => "the numbers prove that it is a mine".into(),
        Reason::SafeTile => "the numbers prove that it is safe".into(),
        Reason::Risk(percent) => format!("its risk of a mine is about {percent}%"),
        Reason::FreesFlag => "it returns a flag to your hand and risks no mine".into(),
        Reason::BestFound => "the computer finds nothing better".into(),
    }
}

/// The outlook of `side`, such as `X 62%` or `O wins in 5`.
pub fn outlook(outlook: Outlook, kind: Kind, side: Side) -> String {
    let name = side_label(kind, side);
    match outlook {
        Outlook::Chance(_) => format!("{name} {}%", outlook.percent()),
        Outlook::Wins(0) => format!("{name} wins"),
        Outlook::Wins(moves) => format!("{name} wins in {moves}"),
        Outlook::Loses(_) => self::outlook(outlook.reversed(), kind, side.other()),
        Outlook::Drawn => "A draw with best play".into(),
    }
}

pub fn remark(remark: &Remark, kind: Kind) -> String {
    format!(
        "Move {}, {} by {}: {}. {} was better: {}, not {}.",
        remark.ply + 1,
        kind.write_move(remark.played),
        side_label(kind, remark.side),
        if remark.is_missed_win() {
            "a missed win"
        } else {
            "a mistake"
        },
        kind.write_move(remark.better),
        outlook(remark.before, kind, remark.side),
        outlook(remark.after, kind, remark.side).replace("A draw", "a draw"),
    )
}

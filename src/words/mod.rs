//! The sentences that the app and the terminal share. The rest of the library speaks in types.

mod errors;
mod review;

pub use review::{outlook, reason, remark};

use crate::game::{Side, Status};
use crate::games::mines::{Ending, UNFLAG_LIMIT};
use crate::games::super_ttt::{Closed, Tiebreak};
use crate::games::tdooz::Percent;
use crate::games::{Kind, Position, Setup};

/// A place in a 3×3 grid, from 0 in reading order.
pub fn place(index: usize) -> &'static str {
    const NAMES: [&str; 9] = [
        "top-left",
        "top",
        "top-right",
        "left",
        "centre",
        "right",
        "bottom-left",
        "bottom",
        "bottom-right",
    ];
    NAMES.get(index).copied().unwrap_or("unknown")
}

pub fn title(kind: Kind) -> &'static str {
    match kind {
        Kind::Super => "Super Tic-Tac-Toe",
        Kind::Mines => "Mine-tac-toe",
        Kind::Tdooz => "Tdooz",
    }
}

/// What the score counts.
pub fn score_unit(kind: Kind) -> &'static str {
    match kind {
        Kind::Super => "boards",
        Kind::Mines => "flags left",
        Kind::Tdooz => "points",
    }
}

/// `X`, `O`, `Green` or `Black`.
pub fn side_label(kind: Kind, side: Side) -> String {
    capitalised(kind.side_name(side))
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars
        .next()
        .map(|first| first.to_ascii_uppercase())
        .into_iter()
        .chain(chars)
        .collect()
}

/// `1 point`, `2 points`.
pub fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The name of each preset, and how it differs, in the order of `Kind::presets`.
pub fn presets(kind: Kind) -> &'static [(&'static str, &'static str)] {
    match kind {
        Kind::Super => &[
            (
                "Super",
                "Sent to a closed board, you play in the next open one. No line is a draw.",
            ),
            (
                "Ultimate",
                "Sent to a closed board, you choose any open one. No line is a draw.",
            ),
            (
                "Ultimate, most boards",
                "As Ultimate, but with no line the player with more boards wins.",
            ),
        ],
        Kind::Mines => &[
            ("Classic", "16×16 with 40 mines. Three flags in a row win."),
            (
                "Five in a row",
                "16×16 with 40 mines. It takes five flags in a row.",
            ),
            (
                "Small",
                "9×9 with 10 mines and four in a row. The best fit for a phone.",
            ),
        ],
        Kind::Tdooz => &[
            ("Standard", "The % bead turns the bead to its left."),
            (
                "Lower left",
                "The % bead turns the bead below and to its left.",
            ),
        ],
    }
}

/// The rules in force, in a few words. They never tell where a mine is.
pub fn rules_in_force(setup: &Setup) -> String {
    match (setup, setup.start()) {
        (Setup::Super(rules), _) => format!(
            "Closed board: {}. No line: {}.",
            if rules.closed == Closed::Next {
                "play the next"
            } else {
                "play anywhere"
            },
            if rules.tiebreak == Tiebreak::Draw {
                "draw"
            } else {
                "most boards"
            },
        ),
        (Setup::Tdooz(rules), _) => {
            format!(
                "% turns the bead {}.",
                if rules.percent == Percent::Left {
                    "to its left"
                } else {
                    "below and to its left"
                }
            )
        }
        (_, Position::Mines(start)) => {
            let field = start.field();
            format!(
                "{}×{}, {} mines, {} in a row.",
                field.columns(),
                field.rows(),
                field.mine_count(),
                field.line()
            )
        }
        _ => String::new(),
    }
}

/// How a finished game ended. Empty while it goes on.
pub fn ending(position: &Position, name: &dyn Fn(Side) -> String) -> String {
    let (status, [a, b]) = (position.status(), position.score());
    let by_count = |[a, b]: [u32; 2], unit: &str| match status {
        Status::Win(side) => format!(
            "{} won on {unit}, {} to {}.",
            name(side),
            a.max(b),
            a.min(b)
        ),
        _ => format!("Level on {unit}, {a} each."),
    };
    match (position, status) {
        (_, Status::Turn(_)) => String::new(),
        (Position::Super(game), Status::Win(side)) if game.winning_line().is_some() => {
            format!("{} won three boards in a row.", name(side))
        }
        (Position::Super(game), _) if game.setup().tiebreak == Tiebreak::Draw => {
            "Every board is closed, and nobody has three in a row.".into()
        }
        (Position::Super(_), _) => {
            format!("Nobody has three in a row. {}", by_count([a, b], "boards"))
        }
        (Position::Mines(game), _) => match (game.ending(), status) {
            (Some(Ending::Mine(tile)), Status::Win(side)) => {
                format!("{} uncovered a mine at {tile}.", name(side.other()))
            }
            (Some(Ending::Line(_)), Status::Win(side)) => {
                format!("{} put {} flags in a row.", name(side), game.field().line())
            }
            (Some(Ending::AllFlagged(found)), _) => {
                format!("Every mine has a flag. {}", by_count(found, "mines found"))
            }
            _ => format!("That was the game's {UNFLAG_LIMIT}th unflag."),
        },
        (Position::Tdooz(_), _) => format!("The board is full. {}", by_count([a, b], "points")),
    }
}

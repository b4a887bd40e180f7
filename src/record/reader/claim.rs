//! What a text says of how its game ended.

use super::shapes::{has_digit, is_move_like};
use crate::game::{Side, Status};
use crate::games::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// It has no result yet.
    Open,
    Win(Side),
    WinOnTime(Side),
    Draw,
    /// The side to move has resigned.
    Resignation,
    /// It has ended, but the text doesn't say how in a way that can be read.
    Unclear,
}

/// A claim among the moves or after them.
#[derive(Clone, Copy)]
pub(super) struct Stated<'a> {
    pub claim: Claim,
    pub text: &'a str,
    /// Whether it is in figures, and not in prose. Prose may be about some other game.
    pub is_formal: bool,
}

impl Claim {
    /// A result in figures, with X's first.
    pub fn score(word: &str) -> Option<Claim> {
        Some(match word.trim_end_matches('.') {
            "*" | "0-0" => Claim::Open,
            "1-0" | "1:0" => Claim::Win(Side::A),
            "0-1" | "0:1" => Claim::Win(Side::B),
            "1/2-1/2" | "½-½" | "1/2" | "0.5-0.5" => Claim::Draw,
            _ => return None,
        })
    }

    /// A side of any game, or of chess, or by the name of its mark.
    pub fn side_named(word: &str) -> Option<Side> {
        let side = Kind::ALL.iter().find_map(|kind| kind.side_named(word));
        side.or(match word {
            "white" | "crosses" => Some(Side::A),
            "noughts" | "naughts" => Some(Side::B),
            _ => None,
        })
    }

    /// A result in words, such as `o resigns`, in a line in lower case.
    pub fn in_prose(line: &str) -> Option<Claim> {
        if line.trim_end().ends_with('?') {
            return None;
        }
        let words = line.split(|c: char| !c.is_alphanumeric() && !"-/".contains(c));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        (0..words.len()).find_map(|place| {
            let before = place.checked_sub(1).map(|before| words[before]);
            Claim::at(before, &words[place..])
        })
    }

    fn at(before: Option<&str>, words: &[&str]) -> Option<Claim> {
        let side = before.and_then(Claim::side_named);
        let stands_alone = before
            .is_none_or(|word| is_move_like(word) || ["result", "game", "agreed"].contains(&word));
        Some(match words {
            ["resigns"] if stands_alone => Claim::Resignation,
            ["resigns" | "resigned" | "forfeits" | "concedes", ..]
            | ["gave" | "gives", "up", ..] => {
                side.map_or(Claim::Unclear, |side| Claim::Win(side.other()))
            }
            ["wins" | "won", "on", "time", ..] => side.map_or(Claim::Unclear, Claim::WinOnTime),
            ["loses" | "lost", "on", "time", ..] | ["ran", "out", "of", "time", ..] => {
                side.map_or(Claim::Unclear, |side| Claim::WinOnTime(side.other()))
            }
            ["wins" | "won", "by", ..] => side.map_or(Claim::Unclear, Claim::Win),
            ["wins" | "won"] | ["wins" | "won", "the", "game", ..] => {
                side.map_or(Claim::Unclear, Claim::Win)
            }
            ["wins" | "won", score, ..] if has_digit(score) && score.contains('-') => {
                Claim::Win(side?)
            }
            ["draw" | "drawn" | "tie"] | ["draw" | "drawn", "agreed" | "by", ..]
                if stands_alone =>
            {
                Claim::Draw
            }
            _ => return None,
        })
    }

    /// Whether a game that stands so on the board can have this result.
    pub fn fits(self, status: Status) -> bool {
        match (self, status) {
            (Claim::Open, _) => true,
            (Claim::Unclear | Claim::Resignation, _) => status.is_over(),
            (_, Status::Turn(_)) => true,
            (Claim::Draw, _) => status == Status::Draw,
            (Claim::Win(side) | Claim::WinOnTime(side), _) => status == Status::Win(side),
        }
    }

    /// The result, whatever brought it about.
    pub fn status(self) -> Option<Status> {
        match self {
            Claim::Win(side) | Claim::WinOnTime(side) => Some(Status::Win(side)),
            Claim::Draw => Some(Status::Draw),
            Claim::Open | Claim::Resignation | Claim::Unclear => None,
        }
    }

    /// The value of the tag `Ended`, for a game that the board hasn't decided.
    pub fn ending(self, kind: Kind, is_on_time: bool) -> Option<String> {
        let loser = |winner: Side| kind.side_name(winner.other());
        match self {
            Claim::Win(side) if !is_on_time => Some(format!("resigned {}", loser(side))),
            Claim::Win(side) | Claim::WinOnTime(side) => Some(format!("time {}", loser(side))),
            Claim::Draw => Some("agreed".into()),
            Claim::Open | Claim::Resignation | Claim::Unclear => None,
        }
    }
}

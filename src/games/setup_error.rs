//! What a [`SetupError`] says: in English to a program, and as a message to a player.

use std::fmt;

use super::{Kind, with_game};
use crate::game::options::OR;
use crate::game::{Describe, Impossible, SetupError};
use crate::words::{Message, message};

fn game_names() -> Vec<&'static str> {
    Kind::ALL.iter().map(|kind| kind.name()).collect()
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SetupError::UnknownGame(name) => {
                let names = game_names().join(", ");
                write!(f, "there is no game \"{name}\"; the games are {names}")
            }
            SetupError::Malformed(word) => write!(f, "\"{word}\" is not of the form option=value"),
            SetupError::UnknownOption { option, known } => {
                let known = known.join(", ");
                write!(
                    f,
                    "there is no option \"{option}\"; the options are {known}"
                )
            }
            SetupError::Repeated(option) => write!(f, "{option} is given twice"),
            SetupError::BadValue {
                option,
                value,
                allowed,
            } => {
                write!(f, "{option} can't be \"{value}\"; it must be {allowed}")
            }
            SetupError::Conflict(one, other) => {
                write!(f, "{one} and {other} can't be given together")
            }
            SetupError::Impossible(cause) => write!(f, "the position is impossible: {cause}"),
        }
    }
}

impl SetupError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            SetupError::UnknownGame(name) => {
                message!(
                    setup_unknown_game,
                    game = name.as_str(),
                    games = game_names()
                )
            }
            SetupError::Malformed(word) => message!(setup_malformed, word = word.as_str()),
            SetupError::UnknownOption { option, known } => {
                message!(
                    setup_unknown_option,
                    option = option.as_str(),
                    options = known.to_vec()
                )
            }
            SetupError::Repeated(option) => message!(setup_repeated, option = *option),
            SetupError::BadValue {
                option,
                value,
                allowed,
            } => bad_value(option, value, allowed),
            SetupError::Conflict(first, second) => {
                message!(setup_conflict, first = *first, second = *second)
            }
            SetupError::Impossible(cause) => cause.message(),
        }
    }
}

impl Impossible {
    #[doc(hidden)]
    pub fn message(self) -> Message {
        match self {
            Impossible::TwoLines(board) => message!(impossible_two_lines, board),
            Impossible::Won => message!(impossible_won),
            Impossible::NoOpenBoard => message!(impossible_no_open_board),
            Impossible::Closed(board) => message!(impossible_closed, board),
        }
    }
}

/// The stable type holds what is allowed as English, so the facts are taken back out of that.
fn bad_value(option: &str, value: &str, allowed: &str) -> Message {
    let numbers = allowed.split(|c: char| !c.is_ascii_digit());
    let bounds: Vec<&str> = numbers.filter(|number| !number.is_empty()).collect();
    let explain = |&kind: &Kind| with_game!(kind, Game => Game::bad_value(option, value, &bounds));
    Kind::ALL.iter().find_map(explain).unwrap_or_else(|| {
        let choices: Vec<&str> = allowed.split(OR).collect();
        message!(setup_bad_choice, option, value, choices)
    })
}

#[cfg(test)]
mod tests {
    use crate::games::Setup;

    #[test]
    fn a_player_is_told_what_is_allowed() {
        for (setup, told) in [
            ("super closed=maybe", "It must be one of these: next, any."),
            ("mines line=6", "It must be one of these: 3, 4, 5."),
            (
                "mines size=4x9",
                "It must be columns x rows, each 5 to 26, such as 16x16.",
            ),
            (
                "mines size=6x5",
                "can't be \"40\". It must be 2 to 21 at size 6x5.",
            ),
            (
                "mines size=6x5 layout=a1",
                "2 to 21 different tiles of the 6x5 board",
            ),
            (
                "mines seed=-1",
                "a whole number from 0 to 18446744073709551615.",
            ),
        ] {
            let message = setup.parse::<Setup>().unwrap_err().message().to_string();
            assert!(message.contains(told), "{message}");
        }
    }

    #[test]
    fn a_program_is_told_the_cause() {
        for (setup, cause) in [
            ("chess", "no game \"chess\""),
            ("super closed", "option=value"),
            ("super closed=maybe", "next or any"),
            ("super closed=any closed=any", "twice"),
            ("super seed=1", "no option \"seed\""),
            ("super start=x", "nine groups of nine"),
            ("super board=0", "1 to 9"),
            ("mines size=5x5", "2 to 16"),
            ("mines size=4x9", "5 to 26"),
            ("mines seed=18446744073709551616", "whole number"),
            ("mines layout=a1,a1", "different tiles"),
            ("mines layout=a1,b1 seed=1", "together"),
        ] {
            let error = Setup::read(setup, 0).unwrap_err();
            assert!(error.to_string().contains(cause), "{setup}: {error}");
        }
    }
}

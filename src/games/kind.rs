use std::fmt;
use std::str::FromStr;

use super::{Kind, Setup, with_game};
use crate::game::options::excerpt;
use crate::game::{Move, NotationError, Rules, SetupError, Side};
use crate::search::{Opponent, Study};

impl Kind {
    /// The game with this name, in either letter case.
    pub fn named(name: &str) -> Result<Kind, SetupError> {
        let is_named = |kind: &Kind| kind.name().eq_ignore_ascii_case(name);
        let kind = Kind::ALL.iter().copied().find(is_named);
        kind.ok_or_else(|| SetupError::UnknownGame(excerpt(name)))
    }

    /// The name used in setups, such as `super`.
    pub fn name(self) -> &'static str {
        with_game!(self, Game => Game::NAME)
    }

    /// A side's name in options and in the engine protocol, such as `x` or `green`.
    pub fn side_name(self, side: Side) -> &'static str {
        with_game!(self, Game => Game::side_name(side))
    }

    /// The side with this name, in either letter case.
    pub fn side_named(self, name: &str) -> Option<Side> {
        let is_named = |&side: &Side| self.side_name(side).eq_ignore_ascii_case(name);
        Side::BOTH.into_iter().find(is_named)
    }

    /// The names of the game's options.
    pub fn options(self) -> &'static [&'static str] {
        with_game!(self, Game => Game::OPTIONS)
    }

    /// The options of each preset, with the default first.
    pub fn presets(self) -> &'static [&'static str] {
        with_game!(self, Game => Game::PRESETS)
    }

    /// Reads a move, in either letter case.
    pub fn read_move(self, text: &str) -> Result<Move, NotationError> {
        if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
            return self.read_move(&text.to_ascii_lowercase());
        }
        with_game!(self, Game => Game::read_move(text))
    }

    /// Spells a move.
    pub fn write_move(self, mv: Move) -> String {
        with_game!(self, Game => Game::write_move(mv))
    }

    /// Spells moves, with spaces between.
    pub fn write_moves(self, moves: &[Move]) -> String {
        let spellings: Vec<_> = moves.iter().map(|&mv| self.write_move(mv)).collect();
        spellings.join(" ")
    }

    /// Whether a move shows something that was hidden.
    pub fn reveals(self, mv: Move) -> bool {
        with_game!(self, Game => Game::reveals(mv))
    }

    /// Whether the starter is drawn at random unless one is named.
    #[doc(hidden)]
    pub fn draws_lot(self) -> bool {
        with_game!(self, Game => Game::DRAWS_LOT)
    }

    /// Whether chances can be worked out, which takes a game without secrets.
    #[doc(hidden)]
    pub fn can_analyse(self) -> bool {
        self.study().is_some()
    }

    pub(crate) fn study(self) -> Option<Study> {
        with_game!(self, Game => Game::STUDY)
    }

    pub(crate) fn write_link_move(self, mv: Move) -> String {
        with_game!(self, Game => Game::write_link_move(mv))
    }

    /// Spells moves as a link does, with dots between.
    #[doc(hidden)]
    pub fn write_link_moves(self, moves: &[Move]) -> String {
        let spellings: Vec<_> = moves.iter().map(|&mv| self.write_link_move(mv)).collect();
        spellings.join(".")
    }

    /// Whether an option may have this value, as far as the value alone tells.
    pub(crate) fn takes(self, option: &str, value: &str) -> bool {
        let setup = Setup::read(&format!("{self} {option}={value}"), 0);
        !value.contains(' ') && matches!(setup, Ok(_) | Err(SetupError::Impossible(_)))
    }

    /// The pairs of options that can't be given together.
    pub(crate) fn conflicts(self) -> &'static [[&'static str; 2]] {
        with_game!(self, Game => Game::CONFLICTS)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// ```
/// use super_tic_tac_toe::games::Kind;
///
/// assert_eq!("Tdooz".parse::<Kind>()?.to_string(), "tdooz");
/// assert!("chess".parse::<Kind>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Kind {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Kind, SetupError> {
        Kind::named(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_text_is_never_a_move() {
        for text in [
            "", "0", "é", "5é", "é5", "aé", "éf", "a0", "a01", "a27", "a+1", "af", "555", "9$",
            "4$$", "a1ff",
        ] {
            for kind in Kind::ALL {
                assert!(kind.read_move(text).is_err(), "{kind}: {text}");
            }
        }
    }
}

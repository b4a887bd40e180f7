use std::fmt;
use std::str::FromStr;

use super::{Kind, Setup, with_setup};
use crate::game::options::{FIRST, Options, SEED};
use crate::game::{Rules, SetupError, Side};

impl Setup {
    /// Reads a setup such as `super closed=any`. `entropy` decides the options that are drawn at
    /// random when absent.
    pub fn read(text: &str, entropy: u64) -> Result<Setup, SetupError> {
        let mut words = text.split_whitespace();
        let kind = Kind::named(words.next().unwrap_or_default())?;
        let options = Options::read(words, kind.options())?;
        for [one, other] in kind.conflicts() {
            if options.get(one).is_some() && options.get(other).is_some() {
                return Err(SetupError::Conflict(one, other));
            }
        }
        kind.setup(&options, entropy)
    }

    /// Every option with its value.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        with_setup!(self, Game, own => Game::write_setup(own))
    }

    /// The value of one option.
    pub fn option(&self, name: &str) -> Option<String> {
        let mut options = self.options().into_iter();
        let (_, value) = options.find(|(option, _)| *option == name)?;
        Some(value)
    }

    /// What fixes the game's secrets, where they come from a seed.
    #[doc(hidden)]
    pub fn seed(&self) -> Option<String> {
        self.option(SEED)
    }

    /// Who starts.
    pub fn first(&self) -> Side {
        self.start().status().turn().unwrap_or(Side::A)
    }

    /// Who makes the move that follows so many moves.
    pub fn mover(&self, moves: usize) -> Side {
        if moves.is_multiple_of(2) {
            self.first()
        } else {
            self.first().other()
        }
    }

    /// The place among [`Kind::presets`] of the preset that these options match.
    pub fn preset(&self) -> Option<usize> {
        let written = self.write_options(" ");
        let is_set = |option: &str| written.split(' ').any(|word| word == option);
        let matches = |preset: &&str| preset.split_whitespace().all(is_set);
        self.kind().presets().iter().position(matches)
    }

    /// Whether the game begins in a position that was set up, such as a handicap.
    pub fn has_set_position(&self) -> bool {
        with_setup!(self, Game, own => Game::has_set_position(own))
    }

    /// The same rules with the other side starting, and a new seed where there is one. The side to
    /// move is part of a set position, so that stays as it is.
    pub fn rematch(&self, entropy: u64) -> Setup {
        if self.has_set_position() {
            return self.clone();
        }
        self.started_by(self.first().other(), entropy)
    }

    /// The same with this side starting.
    #[doc(hidden)]
    pub fn started_by(&self, side: Side, entropy: u64) -> Setup {
        let kind = self.kind();
        let mut text = format!("{kind} {FIRST}={}", kind.side_name(side));
        for (option, value) in self.lasting_options() {
            text += &format!(" {option}={value}");
        }
        Setup::read(&text, entropy).unwrap_or_else(|_| self.clone())
    }

    /// The options that stay the same from one game to the next.
    pub(crate) fn lasting_options(&self) -> Vec<(&'static str, String)> {
        let mut options = self.options();
        options.retain(|(option, _)| *option != FIRST && *option != SEED);
        options
    }

    pub(crate) fn write_options(&self, separator: &str) -> String {
        let word = |(option, value)| format!("{option}={value}");
        let words: Vec<_> = self.options().into_iter().map(word).collect();
        words.join(separator)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.write_options(" "))
    }
}

/// As [`Setup::read`] with an entropy of 0, so what is left to chance comes out the same each time.
///
/// ```
/// use super_tic_tac_toe::games::Setup;
///
/// let setup: Setup = "mines size=9x9 mines=10 seed=7".parse()?;
/// assert_eq!(setup.to_string(), "mines size=9x9 mines=10 line=3 seed=7 first=x");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Setup {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Setup, SetupError> {
        Setup::read(text, 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_drawn_at_random_is_recorded() {
        let starter = |entropy| Setup::read("tdooz", entropy).unwrap().first();
        let starters: Vec<_> = (0..20).map(starter).collect();
        assert!(starters.contains(&Side::A) && starters.contains(&Side::B));
        assert_eq!(
            Setup::read("mines", 42).unwrap().to_string(),
            "mines size=16x16 mines=40 line=3 seed=42 first=x"
        );
    }
}

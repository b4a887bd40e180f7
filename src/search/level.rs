//! How strongly the computer plays.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level must be 1 to 8")]
pub struct LevelError;

impl Level {
    pub const WEAKEST: Level = Level(1);
    pub const STRONGEST: Level = Level(8);
    /// The level for a player who has chosen none.
    pub const USUAL: Level = Level(3);

    pub fn new(number: u8) -> Option<Level> {
        (1..=Level::STRONGEST.0)
            .contains(&number)
            .then_some(Level(number))
    }

    /// Every level, the weakest first.
    pub fn all() -> impl Iterator<Item = Level> + Clone {
        (1..=Level::STRONGEST.0).map(Level)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The level's place in a table of all eight.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn above(self) -> Option<Level> {
        Level::new(self.0 + 1)
    }

    pub fn below(self) -> Option<Level> {
        Level::new(self.0 - 1)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// ```
/// use super_tic_tac_toe::bot::Level;
///
/// assert_eq!("8".parse(), Ok(Level::STRONGEST));
/// assert_eq!(Level::STRONGEST.to_string(), "8");
/// assert!("9".parse::<Level>().is_err());
/// ```
impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Level, LevelError> {
        text.parse().ok().and_then(Level::new).ok_or(LevelError)
    }
}

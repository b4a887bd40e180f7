//! The `option=value` words of a setup.

/// The option that says who starts.
pub(crate) const FIRST: &str = "first";
/// The option that fixes what a game hides. A rematch draws a new one.
pub(crate) const SEED: &str = "seed";
/// What stands between a [`Choice`]'s values in [`SetupError::BadValue`].
pub(crate) const OR: &str = " or ";

/// Why a setup can't be used.
// Its texts list the games, so they are with the registry.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No game has this name.
    UnknownGame(String),
    /// This word is not of the form `option=value`.
    Malformed(String),
    /// The game has no such option.
    UnknownOption {
        /// The option that was given.
        option: String,
        /// The options that the game has.
        known: &'static [&'static str],
    },
    /// This option is given twice.
    Repeated(&'static str),
    /// The option can't have this value.
    BadValue {
        /// The option.
        option: &'static str,
        /// The value that was given.
        value: String,
        /// The values that it may have.
        allowed: String,
    },
    /// These two options exclude each other.
    Conflict(&'static str, &'static str),
    /// No game can begin in the position that the options give.
    Impossible(Impossible),
}

/// Why no game can begin in a position. Boards count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// Both sides have a line in this board.
    #[error("both sides have a line in board {0}")]
    TwoLines(usize),
    /// A side has won.
    #[error("the game is already over, with three boards in a row")]
    Won,
    /// Every board is won or full.
    #[error("the game is already over, as every board is closed")]
    NoOpenBoard,
    /// The first move must go in this board, which is won or full.
    #[error("the first move can't go in board {0}, which is closed")]
    Closed(usize),
}

/// The start of a text, short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 32;
    let printable = |c: char| if c.is_control() { '?' } else { c };
    let mut short: String = text.chars().take(LENGTH).map(printable).collect();
    if text.chars().nth(LENGTH).is_some() {
        short.push('…');
    }
    short
}

pub(crate) fn bad_value(option: &'static str, value: &str, allowed: String) -> SetupError {
    SetupError::BadValue {
        option,
        value: excerpt(value),
        allowed,
    }
}

/// A whole number written in digits alone.
pub(crate) fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// Options that a game knows, each at most once, in lower case.
pub(crate) struct Options(Vec<(&'static str, String)>);

impl Options {
    pub fn read<'a>(
        words: impl Iterator<Item = &'a str>,
        known: &'static [&'static str],
    ) -> Result<Options, SetupError> {
        let mut options = Options(Vec::new());
        for word in words {
            let Some((name, value)) = word.split_once('=') else {
                return Err(SetupError::Malformed(excerpt(word)));
            };
            let Some(option) = known.iter().find(|known| known.eq_ignore_ascii_case(name)) else {
                let option = excerpt(name);
                return Err(SetupError::UnknownOption { option, known });
            };
            if options.get(option).is_some() {
                return Err(SetupError::Repeated(option));
            }
            options.0.push((option, value.to_ascii_lowercase()));
        }
        Ok(options)
    }

    pub fn get(&self, option: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(name, _)| *name == option)?;
        Some(value)
    }
}

/// An option with a fixed list of values, each with its spelling. The first is the default.
pub(crate) struct Choice<T: 'static> {
    pub name: &'static str,
    pub values: &'static [(&'static str, T)],
}

impl<T: Copy + PartialEq> Choice<T> {
    pub fn read(&self, options: &Options) -> Result<T, SetupError> {
        let given = options.get(self.name).unwrap_or(self.values[0].0);
        match self.values.iter().find(|(spelling, _)| *spelling == given) {
            Some((_, value)) => Ok(*value),
            None => {
                let spellings: Vec<_> = self.values.iter().map(|(spelling, _)| *spelling).collect();
                Err(bad_value(self.name, given, spellings.join(OR)))
            }
        }
    }

    pub fn write(&self, value: T) -> (&'static str, String) {
        let entry = self.values.iter().find(|(_, known)| *known == value);
        let (spelling, _) = entry.unwrap_or(&self.values[0]);
        (self.name, (*spelling).into())
    }
}

//! The `option=value` words of a setup.

use super::Side;

/// Why a setup can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// The start of a text, short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 32;
    let mut short: String = text
        .chars()
        .take(LENGTH)
        .map(|c| if c.is_control() { '?' } else { c })
        .collect();
    if text.chars().nth(LENGTH).is_some() {
        short.push('…');
    }
    short
}

pub(crate) fn bad_value(
    option: &'static str,
    value: &str,
    allowed: impl Into<String>,
) -> SetupError {
    SetupError::BadValue {
        option,
        value: excerpt(value),
        allowed: allowed.into(),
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
    ) -> Result<Self, SetupError> {
        let mut options = Options(Vec::new());
        for word in words {
            let (name, value) = word
                .split_once('=')
                .ok_or_else(|| SetupError::Malformed(excerpt(word)))?;
            let option = known.iter().find(|known| known.eq_ignore_ascii_case(name));
            let option = *option.ok_or_else(|| SetupError::UnknownOption {
                option: excerpt(name),
                known,
            })?;
            if options.get(option).is_some() {
                return Err(SetupError::Repeated(option));
            }
            options.0.push((option, value.to_ascii_lowercase()));
        }
        Ok(options)
    }

    pub fn get(&self, option: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(name, _)| *name == option)
            .map(|(_, value)| value.as_str())
    }

    /// The place of the option's value among `values`, if the option is given.
    pub fn choice(
        &self,
        option: &'static str,
        values: &[&str],
    ) -> Result<Option<usize>, SetupError> {
        let Some(given) = self.get(option) else {
            return Ok(None);
        };
        let place = values.iter().position(|value| *value == given);
        place
            .map(Some)
            .ok_or_else(|| bad_value(option, given, values.join(" or ")))
    }

    pub fn first(&self, sides: [&str; 2]) -> Result<Option<Side>, SetupError> {
        Ok(self.choice("first", &sides)?.map(|place| Side::BOTH[place]))
    }
}

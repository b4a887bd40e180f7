//! The `.sttt` record file: tags in brackets, then numbered moves.

use std::fmt;

use super::text::{is_invisible, is_quote};
use super::{ReadError, Record};
use crate::game::options::{excerpt, number};
use crate::games::Setup;

const FORMAT: u64 = 1;
const OWN_TAGS: [&str; 3] = ["Format", "Game", "Options"];

impl fmt::Display for Record {
    /// Writes the record file.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = self.kind();
        writeln!(
            f,
            "[Format \"{FORMAT}\"]\n[Game \"{}\"]\n[Options \"{}\"]",
            kind.name(),
            self.setup.write_options(" ")
        )?;
        for (name, value) in &self.tags {
            writeln!(
                f,
                "[{name} \"{}\"]",
                value.replace('\\', "\\\\").replace('"', "\\\"")
            )?;
        }
        for (index, pair) in self.moves.chunks(2).enumerate() {
            write!(
                f,
                "{}{}. {}",
                if index % 8 == 0 { '\n' } else { ' ' },
                index + 1,
                kind.write_moves(pair)
            )?;
        }
        writeln!(f)
    }
}

/// The tags at the head of one game.
#[derive(Default)]
pub(super) struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(tag, _)| tag.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.trim())
    }

    /// Takes the tags at the start of a line, and returns what follows them.
    pub fn read_line<'a>(&mut self, mut line: &'a str) -> &'a str {
        while let Some((name, value, rest)) = read_tag(line) {
            self.0.push((name.into(), value));
            line = rest;
        }
        line
    }

    pub fn check_format(&self) -> Result<(), ReadError> {
        let Some(format) = self.get("Format") else {
            return Ok(());
        };
        let whole = format.split('.').next().unwrap_or_default();
        match number(format.strip_suffix(".0").unwrap_or(format)) {
            Some(FORMAT) => Ok(()),
            _ if whole.bytes().all(|digit| digit.is_ascii_digit())
                && !whole.trim_start_matches('0').is_empty() =>
            {
                Err(ReadError::Newer(excerpt(format)))
            }
            _ => Err(ReadError::BadTag(excerpt(&format!(
                "[Format \"{format}\"]"
            )))),
        }
    }

    /// A record with no moves yet, which keeps every tag that the setup doesn't stand for.
    pub fn start(&self, setup: Setup) -> Record {
        let is_kept = |(name, _): &&(String, String)| {
            !OWN_TAGS.iter().any(|own| own.eq_ignore_ascii_case(name))
        };
        Record {
            tags: self.0.iter().filter(is_kept).cloned().collect(),
            ..Record::new(setup)
        }
    }
}

/// A line less the blanks and the quoting of an email at its start.
pub(super) fn unindented(line: &str) -> &str {
    line.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c) || c == '>')
}

/// The name, the value, and the rest of the line.
pub(super) fn read_tag(line: &str) -> Option<(&str, String, &str)> {
    let line = unindented(line).strip_prefix('[')?.trim_start();
    let (name, rest) =
        line.split_at(line.find(|c: char| c.is_whitespace() || is_quote(c) || "[]".contains(c))?);
    let mut chars = unindented(rest)
        .strip_prefix(is_quote)
        .filter(|_| !name.is_empty())?
        .chars();
    // Only a plain quote ends a value that a plain quote began, unless the line ends there.
    let is_plain = unindented(rest).starts_with('"');
    let mut value = String::new();
    loop {
        match chars.next()? {
            '\\' if chars.as_str().starts_with(['"', '\\']) => value.extend(chars.next()),
            c if is_quote(c) => match unindented(chars.as_str()).strip_prefix(']') {
                Some(rest) if c == '"' || !is_plain || unindented(rest).is_empty() => {
                    return Some((name, value, rest));
                }
                _ => value.push(c),
            },
            c => value.push(if c.is_control() { ' ' } else { c }),
        }
    }
}

impl Record {
    /// Reads one game exactly as this program writes it, without the cost of [`super::Reader`].
    pub(crate) fn from_own_text(text: &str) -> Result<Record, ReadError> {
        let mut tags = Tags::default();
        let body: Vec<_> = text.lines().map(|line| tags.read_line(line)).collect();
        tags.check_format()?;
        let (game, options) = tags
            .get("Game")
            .zip(tags.get("Options"))
            .ok_or(ReadError::NoGame)?;
        let setup = Setup::read(&format!("{game} {options}"), 0)?;
        let mut moves = body
            .iter()
            .flat_map(|line| line.split_whitespace())
            .filter(|word| !word.ends_with('.'));
        Ok(tags.start(setup).continued(&mut moves)?)
    }
}

//! The `.sttt` record file: tags in brackets, then numbered moves.

use std::fmt;

use super::identity::{ID_TAG, read_id};
use super::text::{is_invisible, is_quote};
use super::{ReadError, Record};
use crate::game::options::{excerpt, number};
use crate::games::Setup;

const FORMAT: u64 = 1;
const TURNS_IN_A_LINE: usize = 8;
const OWN_TAGS: [&str; 3] = ["Format", "Game", "Options"];

impl Record {
    pub(super) fn write_tags(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "[Format \"{FORMAT}\"]")?;
        writeln!(f, "[Game \"{}\"]", self.kind().name())?;
        writeln!(f, "[Options \"{}\"]", self.setup.write_options(" "))?;
        for (name, value) in &self.tags {
            let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
            writeln!(f, "[{name} \"{escaped}\"]")?;
        }
        Ok(())
    }
}

impl fmt::Display for Record {
    /// Writes the record file.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = self.kind();
        self.write_tags(f)?;
        for (index, pair) in self.moves.chunks(2).enumerate() {
            let starts_line = index % TURNS_IN_A_LINE == 0;
            let gap = if starts_line { '\n' } else { ' ' };
            write!(f, "{gap}{}. {}", index + 1, kind.write_moves(pair))?;
        }
        writeln!(f)
    }
}

/// The tags at the head of one game.
#[derive(Clone, Default)]
pub(super) struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Whether it is one of the tags that a setup is written in.
    pub fn is_own(name: &str) -> bool {
        OWN_TAGS.iter().any(|own| own.eq_ignore_ascii_case(name))
    }

    pub fn has_our_id(&self) -> bool {
        self.get(ID_TAG).and_then(read_id).is_some()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    pub fn add(&mut self, name: &str, value: &str) {
        self.0.push((name.into(), value.into()));
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(tag, _)| tag.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.trim())
    }

    /// Takes the tags at the start of a line until there are `most`, and returns what follows them.
    pub fn read_line<'a>(&mut self, mut line: &'a str, most: usize) -> &'a str {
        while let Some(Tag { name, value, rest }) = Tag::read(line) {
            if self.count() < most {
                self.0.push((name.into(), value));
            }
            line = rest;
        }
        line
    }

    pub fn check_format(&self) -> Result<(), ReadError> {
        let Some(format) = self.get("Format") else {
            return Ok(());
        };
        if number(format.strip_suffix(".0").unwrap_or(format)) == Some(FORMAT) {
            return Ok(());
        }
        let major = format.split('.').next().unwrap_or_default();
        let is_number = major.bytes().all(|digit| digit.is_ascii_digit());
        if is_number && !major.trim_start_matches('0').is_empty() {
            return Err(ReadError::Newer(excerpt(format)));
        }
        let tag = format!("[Format \"{format}\"]");
        Err(ReadError::BadTag(excerpt(&tag)))
    }

    /// A record with no moves yet, which keeps every tag that the setup doesn't stand for.
    pub fn start(&self, setup: Setup) -> Record {
        let is_kept = |(name, _): &&(String, String)| !Tags::is_own(name);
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

/// A `[Name "value"]` at the start of a line.
pub(super) struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
    /// What follows it on the line.
    rest: &'a str,
}

impl<'a> Tag<'a> {
    pub fn read(line: &'a str) -> Option<Tag<'a>> {
        let line = unindented(line).strip_prefix('[')?.trim_start();
        let ends_name = |c: char| c.is_whitespace() || is_quote(c) || "[]".contains(c);
        let (name, rest) = line.split_at(line.find(ends_name)?);
        if name.is_empty() {
            return None;
        }
        let (value, rest) = read_value(unindented(rest))?;
        Some(Tag { name, value, rest })
    }
}

/// Reads `"value"]`, and returns the value and what follows the bracket.
fn read_value(text: &str) -> Option<(String, &str)> {
    let mut chars = text.strip_prefix(is_quote)?.chars();
    let began_plain = text.starts_with('"');
    let mut value = String::new();
    loop {
        let c = chars.next()?;
        // Only a plain quote ends a value that a plain quote began, unless the line ends there.
        if is_quote(c)
            && let Some(rest) = unindented(chars.as_str()).strip_prefix(']')
            && (c == '"' || !began_plain || unindented(rest).is_empty())
        {
            return Some((value, rest));
        }
        value.push(match c {
            '\\' if chars.as_str().starts_with(['"', '\\']) => chars.next()?,
            _ if c.is_control() => ' ',
            _ => c,
        });
    }
}

impl Record {
    /// Reads one game exactly as this program writes it, without the cost of [`super::Reader`].
    pub(crate) fn from_own_text(text: &str) -> Result<Record, ReadError> {
        let mut tags = Tags::default();
        let mut body = Vec::new();
        for line in text.lines() {
            // A stored save must open, however many tags it came with.
            body.push(tags.read_line(line, usize::MAX));
        }
        tags.check_format()?;
        let game = tags.get("Game").ok_or(ReadError::NoGame)?;
        let options = tags.get("Options").ok_or(ReadError::NoGame)?;
        let setup = Setup::read(&format!("{game} {options}"), 0)?;
        let mut moves = body
            .iter()
            .flat_map(|line| line.split_whitespace())
            .filter(|word| !word.ends_with('.'));
        Ok(tags.start(setup).continued(&mut moves)?)
    }
}

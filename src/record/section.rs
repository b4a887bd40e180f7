//! Splitting a text into its games.

use super::GAME_LIMIT;
use super::file::{Tag, Tags, unindented};
use super::text::is_quote;
use crate::games::Kind;

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// A game has each of these once, so a second starts another game.
const OPENING_TAGS: [&str; 2] = ["Format", "Game"];
/// How many characters of a line are looked at to tell a broken tag from text in brackets.
const TAG_LOOKAHEAD: usize = 64;

/// One game's tags, and the other lines up to the next game's tags.
#[derive(Default)]
pub(super) struct Section<'a> {
    pub tags: Tags,
    pub lines: Vec<&'a str>,
}

impl<'a> Section<'a> {
    /// At least one section, or nothing if there are too many.
    pub fn split(text: &'a str) -> Option<Vec<Section<'a>>> {
        let mut sections = Vec::new();
        let mut current = Section::default();
        for line in text.split(LINE_ENDS) {
            if Tag::read(line).is_some_and(|tag| current.is_ended_by(tag.name)) {
                sections.push(std::mem::take(&mut current));
            }
            let rest = current.tags.read_line(line);
            if !unindented(rest).is_empty() {
                current.lines.push(rest);
            }
            if sections.len() >= GAME_LIMIT {
                return None;
            }
        }
        sections.push(current);
        Some(sections)
    }

    /// Whether the tags are those of this program's records.
    pub fn is_ours(&self) -> bool {
        let is_known = |name| Kind::named(name).is_ok();
        self.tags.get("Format").is_some() || self.tags.get("Game").is_some_and(is_known)
    }

    pub fn broken_tag(&self) -> Option<&'a str> {
        let mut lines = self.lines.iter().map(|line| unindented(line));
        lines.find(|line| is_broken_tag(line))
    }

    /// A link that is repeated at once, as in `[link](link)`, is given once.
    pub fn links(&self) -> Vec<&'a str> {
        let words = self.lines.iter().flat_map(|line| line.split(ends_link));
        let mut links: Vec<_> = words
            .filter(|word| is_link(word))
            .take(GAME_LIMIT + 1)
            .collect();
        links.dedup();
        links
    }

    /// Whether a tag with this name belongs to the next game.
    fn is_ended_by(&self, name: &str) -> bool {
        let is_opening = OPENING_TAGS
            .iter()
            .any(|tag| tag.eq_ignore_ascii_case(name));
        (is_opening && self.tags.get(name).is_some()) || !self.is_in_head()
    }

    /// Whether only tags have come so far. A broken one among them doesn't end the head.
    fn is_in_head(&self) -> bool {
        match self.lines.first() {
            Some(line) => !self.tags.is_empty() && is_broken_tag(unindented(line)),
            None => true,
        }
    }
}

/// Whether a line starts as a tag does, or is a tag that was cut off. A whole tag never gets here.
fn is_broken_tag(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('[') else {
        return false;
    };
    let mut after_name = rest
        .chars()
        .take(TAG_LOOKAHEAD)
        .skip_while(|c| c.is_alphanumeric())
        .skip_while(|c| c.is_whitespace());
    rest.starts_with(char::is_alphabetic) && after_name.next().is_none_or(is_quote)
}

fn ends_link(c: char) -> bool {
    c.is_whitespace() || is_quote(c) || "<>()[]{}|".contains(c)
}

fn is_link(word: &str) -> bool {
    let has = |key: &[u8]| {
        let mut parts = word.as_bytes().windows(key.len());
        parts.any(|part| part.eq_ignore_ascii_case(key))
    };
    has(b"game=") || has(b"moves=")
}

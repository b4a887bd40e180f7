//! Splitting a text into its games.

use super::LINE_ENDS;
use super::address::{ends_link, is_link};
use super::comments::{Piece, pieces};
use crate::games::Kind;
use crate::record::file::{Tag, Tags, unindented};
use crate::record::text::is_quote;
use crate::record::{GAME_LIMIT, GAME_TEXT_LIMIT, TAG_LIMIT};

/// A game has each of these once, so a second starts another game.
const OPENING_TAGS: [&str; 2] = ["Format", "Game"];
/// How many characters of a line are looked at to tell a broken tag from text in brackets.
const TAG_LOOKAHEAD: usize = 64;

/// One game's tags, and the other lines up to the next game's tags.
#[derive(Default)]
pub(super) struct Section<'a> {
    pub tags: Tags,
    /// From the first of those lines that isn't blank.
    body: &'a str,
    /// Whether more than tags has come. A broken one among them doesn't end the head.
    is_past_head: bool,
}

impl<'a> Section<'a> {
    /// The first section of a text, and the text after it, which is empty after the last.
    pub fn take(text: &'a str) -> (Section<'a>, &'a str) {
        let mut section = Section::default();
        let mut rest = text;
        while !rest.is_empty() {
            let (line, later) = rest.split_once(LINE_ENDS).unwrap_or((rest, ""));
            if Tag::read(line).is_some_and(|tag| section.is_ended_by(tag.name)) {
                break;
            }
            // One tag more shows that the limit is passed.
            let after_tags = section.tags.read_line(line, TAG_LIMIT + 1);
            if section.body.is_empty() && !unindented(after_tags).is_empty() {
                section.body = &rest[line.len() - after_tags.len()..];
                section.is_past_head =
                    section.tags.is_empty() || !is_broken_tag(unindented(after_tags));
            }
            rest = later;
        }
        section.body = &section.body[..section.body.len().saturating_sub(rest.len())];
        (section, rest)
    }

    /// The lines that aren't blank.
    fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let lines = self.body.split(LINE_ENDS);
        lines.filter(|line| !unindented(line).is_empty())
    }

    /// Those lines, each with its end. One line past [`GAME_TEXT_LIMIT`] is the last.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for line in self.lines() {
            text.extend([line, "\n"]);
            if text.len() > GAME_TEXT_LIMIT {
                break;
            }
        }
        text
    }

    /// Each has to be told from the start of a comment.
    pub fn semicolons(&self) -> usize {
        self.body.matches(';').count()
    }

    /// Whether the tags are those of this program's records.
    pub fn is_ours(&self) -> bool {
        let is_known = |name| Kind::named(name).is_ok();
        self.tags.get("Format").is_some() || self.tags.get("Game").is_some_and(is_known)
    }

    pub fn broken_tag(&self) -> Option<&'a str> {
        if !self.body.contains('[') {
            return None;
        }
        let mut lines = self.lines().map(unindented);
        lines.find(|line| is_broken_tag(line))
    }

    /// The links that aren't in comments, and the rest of the text.
    pub fn links(&self) -> (Vec<&'a str>, String) {
        if !self.body.contains('=') {
            return (Vec::new(), String::new());
        }
        let mut links = Vec::new();
        let mut around = String::new();
        for piece in pieces(self.body) {
            if let Piece::Text(text) = piece {
                links.extend(links_in(text));
                let parts = text.split_inclusive(ends_link);
                around.extend(parts.map(|part| {
                    let word = part.trim_end_matches(ends_link);
                    if is_link(word) {
                        &part[word.len()..]
                    } else {
                        part
                    }
                }));
            }
        }
        (links, around)
    }

    /// Also those in braces, as in a line of JSON.
    pub fn all_links(&self) -> Vec<&'a str> {
        links_in(self.body)
    }

    /// Whether a tag with this name belongs to the next game.
    fn is_ended_by(&self, name: &str) -> bool {
        let is_opening = OPENING_TAGS
            .iter()
            .any(|tag| tag.eq_ignore_ascii_case(name));
        (is_opening && self.tags.get(name).is_some()) || self.is_past_head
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

/// A link that is repeated at once, as in `[link](link)`, is given once.
fn links_in(text: &str) -> Vec<&str> {
    let links = text.split(ends_link).filter(|word| is_link(word));
    let mut links: Vec<_> = links.take(GAME_LIMIT + 1).collect();
    links.dedup();
    links
}

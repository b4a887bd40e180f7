//! Going through a text one game at a time, within limits that bound the time and the memory.

use std::vec;

use super::body::Body;
use super::file::Tags;
use super::link::Link;
use super::reader::Found;
use super::section::Section;
use super::{FILE_LIMIT, GAME_LIMIT, GAME_TEXT_LIMIT, ReadError, Reader, Reading, TAG_LIMIT};
use crate::game::options::excerpt;

/// The most tags in one text: enough for the most games, each a save with every tag.
const ALL_TAGS_LIMIT: usize = 17 * GAME_LIMIT;
/// The most words in one text whose notation has to be guessed, which takes eight readings of each.
const GUESS_LIMIT: usize = 1_000_000;

/// The games of a text, from [`Reader::games`]. There is at least one entry. An error about the
/// whole text is the last.
pub struct Games<'a> {
    reader: &'a Reader,
    length: usize,
    /// Nothing once the last section has been taken.
    rest: Option<&'a str>,
    /// Those of the last section that are yet to be read.
    links: vec::IntoIter<&'a str>,
    games: usize,
    tags: usize,
    guessed_words: usize,
}

impl<'a> Games<'a> {
    pub(super) fn new(reader: &'a Reader, text: &'a str) -> Games<'a> {
        Games {
            reader,
            length: text.len(),
            rest: Some(text),
            links: Vec::new().into_iter(),
            games: 0,
            tags: 0,
            guessed_words: 0,
        }
    }

    /// How many bytes of the text have been looked at.
    pub fn offset(&self) -> usize {
        self.length - self.rest.map_or(0, str::len)
    }

    fn find(&mut self) -> Option<Found> {
        loop {
            if let Some(link) = self.links.next() {
                return Some(self.read_link(link));
            }
            let text = self.rest?;
            if text.len() > FILE_LIMIT {
                return Some(Err(ReadError::FileTooLong));
            }
            let (section, rest) = Section::take(text);
            self.rest = Some(rest).filter(|rest| !rest.is_empty());
            if let Some(found) = self.read_section(&section) {
                return Some(found);
            }
        }
    }

    /// Nothing for a heading, and for a section whose games are links.
    fn read_section(&mut self, section: &Section<'a>) -> Option<Found> {
        let tags = &section.tags;
        self.tags += tags.count();
        if self.tags > ALL_TAGS_LIMIT {
            return Some(Err(ReadError::TooMuchWork));
        }
        if tags.count() > TAG_LIMIT {
            return Some(Err(ReadError::GameTooLong));
        }
        if let Some(broken) = section.broken_tag() {
            // A newer format explains a tag that can't be read, so that is reported first.
            let newer = tags.check_format().err();
            return Some(Err(newer.unwrap_or(ReadError::BadTag(excerpt(broken)))));
        }
        if section.is_ours() {
            return Some(body_of(section).and_then(|body| self.reader.read_own(tags, &body)));
        }
        self.links = section.links().into_iter();
        // Untagged text above tagged games is a heading, not a game.
        let is_heading = tags.is_empty() && self.rest.is_some();
        if self.links.len() > 0 || is_heading {
            return None;
        }
        Some(body_of(section).and_then(|body| self.guess(tags, &body)))
    }

    fn read_link(&mut self, address: &str) -> Found {
        let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
        let is_in_fragment = fragment.contains('=');
        let query = page.rsplit_once('?').map(|(_, query)| query);
        let link = Link::split(if is_in_fragment {
            fragment
        } else {
            query.unwrap_or(page)
        })?;

        // Other sites put their moves in a query, or give nothing but moves.
        let is_in_query = !is_in_fragment && query.is_some();
        let names_our_game = link.game.is_some() && link.kind().is_ok();
        if link.has_only_moves() || (is_in_query && !names_our_game) {
            return self.guess(&Tags::default(), &Body::new(&[&link.moves]));
        }
        self.reader.read_link(&link)
    }

    fn guess(&mut self, tags: &Tags, body: &Body) -> Found {
        self.guessed_words += body.word_count();
        if self.guessed_words > GUESS_LIMIT {
            return Err(ReadError::TooMuchWork);
        }
        self.reader.read_foreign(tags, body)
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Reading, ReadError>;

    fn next(&mut self) -> Option<Found> {
        let mut found = self.find()?;
        self.games += 1;
        if self.games + self.links.len() > GAME_LIMIT {
            found = Err(ReadError::TooManyGames);
        }
        if found.as_ref().is_err_and(ReadError::refuses_all) {
            self.rest = None;
            self.links = Vec::new().into_iter();
        }
        Some(found)
    }
}

fn body_of(section: &Section) -> Result<Body, ReadError> {
    let mut lines = Vec::new();
    let mut length = 0;
    for line in section.lines() {
        length += line.len() + 1;
        if length > GAME_TEXT_LIMIT {
            return Err(ReadError::GameTooLong);
        }
        lines.push(line);
    }
    Ok(Body::new(&lines))
}

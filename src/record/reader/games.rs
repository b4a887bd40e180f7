//! Going through a text one game at a time, within limits that bound the time and the memory.

use std::collections::VecDeque;

use super::address::Address;
use super::body::Body;
use super::header::Header;
use super::section::Section;
use super::{Found, Reader};
use crate::game::Move;
use crate::game::options::excerpt;
use crate::record::{
    Doubt, FILE_LIMIT, GAME_LIMIT, GAME_TEXT_LIMIT, ReadError, Reading, TAG_LIMIT,
};

/// The most tags in one text: enough for the most games, each a save with every tag.
const ALL_TAGS_LIMIT: usize = 17 * GAME_LIMIT;
/// The most words in one text that are slow to read: prose, those of games with notes, those
/// whose notation has to be guessed, which takes a reading in each, and semicolons.
const SLOW_WORD_LIMIT: usize = 1_000_000;

/// A game that is yet to be read.
enum Waiting<'a> {
    Link(&'a str),
    Foreign(Header, Body),
    Read(Box<Found>),
}

/// The games of a text, from [`Reader::games`]. There is at least one entry. An error about the
/// whole text is the last.
pub struct Games<'a> {
    reader: &'a Reader,
    length: usize,
    /// Nothing once the last section has been taken.
    rest: Option<&'a str>,
    /// Those of the last section.
    waiting: VecDeque<Waiting<'a>>,
    /// What the text around its links says.
    around: Header,
    games: usize,
    tags: usize,
    slow_words: usize,
}

impl<'a> Games<'a> {
    pub(super) fn new(reader: &'a Reader, text: &'a str) -> Games<'a> {
        Games {
            reader,
            length: text.len(),
            rest: Some(text),
            waiting: VecDeque::new(),
            around: Header::default(),
            games: 0,
            tags: 0,
            slow_words: 0,
        }
    }

    /// How many bytes of the text have been looked at.
    pub fn offset(&self) -> usize {
        self.length - self.rest.map_or(0, str::len)
    }

    fn find(&mut self) -> Option<Found> {
        loop {
            match self.waiting.pop_front() {
                Some(Waiting::Link(link)) => return Some(self.read_link(link)),
                Some(Waiting::Foreign(header, body)) => return Some(self.guess(header, &body)),
                Some(Waiting::Read(found)) => return Some(*found),
                None => {}
            }
            let text = self.rest?;
            if text.len() > FILE_LIMIT {
                return Some(Err(ReadError::FileTooLong));
            }
            let (section, rest) = Section::take(text);
            self.rest = Some(rest).filter(|rest| !rest.is_empty());
            if let Err(error) = self.take_section(&section) {
                return Some(Err(error));
            }
        }
    }

    fn add(&mut self, found: Found) {
        self.waiting.push_back(Waiting::Read(Box::new(found)));
    }

    fn take_section(&mut self, section: &Section<'a>) -> Result<(), ReadError> {
        let tags = &section.tags;
        self.tags += tags.count();
        if self.tags > ALL_TAGS_LIMIT {
            return Err(ReadError::TooMuchWork);
        }
        if tags.count() > TAG_LIMIT {
            return Err(ReadError::GameTooLong);
        }
        if let Some(broken) = section.broken_tag() {
            // A newer format explains a tag that can't be read, so that is reported first.
            tags.check_format()?;
            return Err(ReadError::BadTag(excerpt(broken)));
        }
        self.count_work(section.semicolons())?;
        if section.is_ours() {
            let text = section.text();
            if let Some(record) = self.reader.read_plain(tags, &text) {
                self.add(Ok(Reading::of(record, None)));
                return Ok(());
            }
            let body = body_of(&text)?;
            self.count_work(body.slow_words())?;
            let mut games = body.into_games().into_iter();
            self.add(
                self.reader
                    .read_own(tags, &games.next().unwrap_or_default()),
            );
            return match games.next() {
                Some(_) => Err(ReadError::Untagged),
                None => Ok(()),
            };
        }
        let header = Header::of_tags(tags, false);
        let (links, around) = section.links();
        if !links.is_empty() {
            self.take_links(&links, header, &around);
            return Ok(());
        }
        let body = body_of(&section.text())?;
        if !body.seems_to_hold_game() && !section.all_links().is_empty() {
            self.take_links(&section.all_links(), header, "");
        } else if tags.is_empty() && self.rest.is_some() {
            self.take_heading(body)?;
        } else {
            self.take_games(header, body);
        }
        Ok(())
    }

    /// The tags belong to the first game. If that is set up, a later one might be meant to begin
    /// there too, unless it has its own position.
    fn take_games(&mut self, mut header: Header, body: Body) {
        let mut follows_setup = false;
        for body in body.into_games() {
            if follows_setup && !body.has_position() {
                return self.add(Err(ReadError::Untagged));
            }
            follows_setup |= header.changes_start() || body.has_position();
            let own = std::mem::take(&mut header);
            self.waiting.push_back(Waiting::Foreign(own, body));
        }
    }

    /// Text with no tags above a game with tags is passed over, unless it is more than a title.
    fn take_heading(&mut self, body: Body) -> Result<(), ReadError> {
        let has_moves = body.lines.iter().any(|line| line.seems_to_hold_moves());
        if has_moves && self.holds_moves(&body)? {
            self.take_games(Header::default(), body);
            return Ok(());
        }
        let mut header = Header::default();
        header.add_body(&body);
        match header
            .statements
            .iter()
            .find(|statement| statement.changes_start())
        {
            Some(statement) => Err(Doubt::Unknown.about(&statement.text, None)),
            None => Ok(()),
        }
    }

    /// Whether there is more to a text than a number that happens to be a move.
    fn holds_moves(&mut self, body: &Body) -> Result<bool, ReadError> {
        Ok(match self.guess(Header::default(), body) {
            Ok(reading) => reading.record.moves().len() > 1,
            Err(error) if error.refuses_all() => return Err(error),
            Err(ReadError::Ambiguous(_)) => true,
            Err(error) => error
                .sound_part()
                .is_some_and(|record| record.moves().len() > 1),
        })
    }

    /// The text `around` links may set their games up, or have moves that go on from them.
    fn take_links(&mut self, links: &[&'a str], header: Header, around: &str) {
        // A text that is too long for a game is a log with links in it.
        let body = body_of(around).unwrap_or_default();
        self.around = header;
        self.around.add_body(&body);
        if let Some(line) = body.lines.iter().find(|line| line.seems_to_hold_moves()) {
            let written = self.guess(Header::default(), &body);
            let is_prose = written == Err(ReadError::NoGame);
            let repeats_link = written.is_ok() && moves(written) == moves(self.read_link(links[0]));
            if !is_prose && !repeats_link {
                let words: Vec<_> = line.words().collect();
                self.add(Err(Doubt::BesideLink.about(&words.join(" "), None)));
            }
        }
        self.waiting
            .extend(links.iter().copied().map(Waiting::Link));
    }

    fn read_link(&mut self, address: &str) -> Found {
        match Address::read(address)? {
            Address::Ours(link) => self.reader.read_link(&link),
            Address::Foreign(own, moves) => {
                let mut header = self.around.clone();
                header.statements.extend(own.statements);
                self.guess(header, &Body::new(&moves)?)
            }
        }
    }

    fn guess(&mut self, header: Header, body: &Body) -> Found {
        self.count_work(body.word_count() + header.statements.len() + header.tags.count())?;
        self.reader.read_foreign(header, body)
    }

    fn count_work(&mut self, words: usize) -> Result<(), ReadError> {
        self.slow_words += words;
        if self.slow_words > SLOW_WORD_LIMIT {
            return Err(ReadError::TooMuchWork);
        }
        Ok(())
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Reading, ReadError>;

    fn next(&mut self) -> Option<Found> {
        let mut found = self.find()?;
        self.games += 1;
        if self.games + self.waiting.len() > GAME_LIMIT {
            found = Err(ReadError::TooManyGames);
        }
        if found.as_ref().is_err_and(ReadError::refuses_all) {
            self.rest = None;
            self.waiting.clear();
        }
        Some(found)
    }
}

fn moves(found: Found) -> Option<Vec<Move>> {
    Some(found.ok()?.record.moves)
}

fn body_of(text: &str) -> Result<Body, ReadError> {
    if text.len() > GAME_TEXT_LIMIT {
        return Err(ReadError::GameTooLong);
    }
    Body::new(text)
}

//! A game as a setup and a list of moves, and the ways to spell one.

mod error;
mod file;
mod identity;
mod link;
mod reader;
mod reading;
#[doc(hidden)]
mod study;
mod text;

pub use error::{Doubt, MoveError, MoveFault, ReadError};
pub(crate) use identity::{ENDED_TAG, ID_TAG, TO_TAG, name_tag};
pub use link::has_notes;
pub(crate) use reader::position_string;
pub use reader::{Games, Reader};
pub use reading::Reading;
#[doc(hidden)]
pub use study::{Entry, Node, Part, Row, Sign, Study};
pub use text::decode;
pub(crate) use text::{escape, plain_digit, unescape};

#[doc(inline)]
pub use crate::games::{Notation, UnknownNotation};

use crate::game::Move;
use crate::game::options::excerpt;
use crate::games::{Illegal, Kind, Position, Setup};

/// The longest link that is read, in bytes.
pub const LINK_LIMIT: usize = 64 * 1024;
/// The longest file or pasted text that is read, in bytes.
pub const FILE_LIMIT: usize = 16 * 1024 * 1024;
/// The most games that one text may hold.
pub const GAME_LIMIT: usize = 50_000;
/// The longest text of one game below its tags, in bytes, without blank lines.
pub const GAME_TEXT_LIMIT: usize = 256 * 1024;
/// The most tags that one game may have.
pub const TAG_LIMIT: usize = 1000;
/// How deep variations may lie within one another.
pub const NESTING_LIMIT: usize = 32;
/// No game has this many moves.
const MOST_MOVES: usize = 4096;

/// A setup, moves that are all legal, and tags such as the players' names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    setup: Setup,
    moves: Vec<Move>,
    position: Position,
    tags: Vec<(String, String)>,
}

impl Record {
    /// A game with no moves yet.
    pub fn new(setup: Setup) -> Record {
        Record {
            position: setup.start(),
            setup,
            moves: Vec::new(),
            tags: Vec::new(),
        }
    }

    /// Reads and checks every move.
    pub fn replay<'a>(
        setup: Setup,
        moves: impl IntoIterator<Item = &'a str>,
    ) -> Result<Record, MoveError> {
        Record::new(setup).continued(&mut moves.into_iter())
    }

    fn continued(self, moves: &mut dyn Iterator<Item = &str>) -> Result<Record, MoveError> {
        let kind = self.kind();
        let read = |text| kind.read_move(text).map_err(MoveFault::Notation);
        self.extended(&mut moves.map(|text| (text, read(text))))
    }

    fn extended(
        mut self,
        moves: &mut dyn Iterator<Item = (&str, Result<Move, MoveFault>)>,
    ) -> Result<Record, MoveError> {
        for (text, mv) in moves {
            if let Err(fault) = mv.and_then(|mv| self.play(mv).map_err(MoveFault::Illegal)) {
                return Err(MoveError {
                    text: excerpt(text),
                    fault,
                    before: Box::new(self),
                });
            }
        }
        Ok(self)
    }

    /// The game and its options.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Which game this is.
    pub fn kind(&self) -> Kind {
        self.setup.kind()
    }

    /// The moves, from the first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position after so many moves, or after all if there are fewer.
    pub fn position_at(&self, moves: usize) -> Position {
        if moves >= self.moves.len() {
            return self.position.clone();
        }
        let mut position = self.setup.start();
        for &mv in &self.moves[..moves] {
            let played = position.play(mv);
            debug_assert!(played.is_ok(), "a record holds only legal moves");
        }
        position
    }

    /// Adds a move. An illegal move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.position.play(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// Keeps only the first so many moves.
    pub fn truncate(&mut self, moves: usize) {
        self.position = self.position_at(moves);
        self.moves.truncate(moves);
    }

    /// Whether this is the same game as `earlier`, with the same moves and perhaps more.
    pub fn continues(&self, earlier: &Record) -> bool {
        self.setup == earlier.setup && self.moves.starts_with(&earlier.moves)
    }

    /// The value of a tag, whatever the letter case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(tag, _)| tag.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    #[doc(hidden)]
    pub fn without_tags(self) -> Record {
        let tags = Vec::new();
        Record { tags, ..self }
    }

    /// Sets a tag. An empty value removes it.
    pub(crate) fn set_tag(&mut self, name: &str, value: &str) {
        self.tags.retain(|(tag, _)| !tag.eq_ignore_ascii_case(name));
        if !value.is_empty() {
            self.tags
                .push((name.into(), value.replace(char::is_control, " ")));
        }
    }
}

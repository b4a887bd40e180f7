//! The one reader for whatever people paste: our records and links, and other programs' notations.

use std::cmp::Reverse;
use std::str::FromStr;

use super::body::{Body, MoveTexts, Spelling};
use super::file::Tags;
use super::link::Link;
use super::text::plain;
use super::{Games, MoveError, MoveFault, Notation, ReadError, Reading, Record};
use crate::game::options::FIRST;
use crate::game::{Move, SetupError};
use crate::games::{Illegal, Kind, Setup};

/// Reads games from text. Time grows in step with the text's size.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    options: String,
    notation: Option<Notation>,
    entropy: u64,
}

pub(super) type Found = Result<Reading, ReadError>;

impl Reader {
    /// `entropy` is as for [`Setup::read`].
    pub fn new(entropy: u64) -> Reader {
        Reader {
            entropy,
            ..Reader::default()
        }
    }

    /// Sets `option=value` words that apply where the text names none.
    pub fn options(self, options: &str) -> Reader {
        Reader {
            options: plain(options),
            ..self
        }
    }

    /// Reads moves that name no rules in this notation only.
    pub fn notation(self, notation: Option<Notation>) -> Reader {
        Reader { notation, ..self }
    }

    /// Every game in the text, each with its own outcome. There is at least one entry.
    pub fn read(&self, text: &str) -> Vec<Result<Reading, ReadError>> {
        let mut all = Vec::new();
        for found in self.games(text) {
            if found.as_ref().is_err_and(ReadError::refuses_all) {
                return vec![found];
            }
            all.push(found);
        }
        all
    }

    /// The same one at a time, for a caller that has other things to do in between.
    pub fn games<'a>(&'a self, text: &'a str) -> Games<'a> {
        Games::new(self, text)
    }

    /// The named options, then the reader's, then the usual ones, each where the former are silent.
    fn setup(&self, kind: Kind, named: &str, usual: &str) -> Result<Setup, SetupError> {
        let mut text = format!("{} {named}", kind.name());
        let defaults = self
            .options
            .split_whitespace()
            .chain(usual.split_whitespace());
        for word in defaults {
            let option = word.split('=').next().unwrap_or_default();
            if !is_settled(kind, &text, option) && !is_for_other_games(kind, option) {
                text += &format!(" {word}");
            }
        }
        Setup::read(&text, self.entropy)
    }

    pub(super) fn read_own(&self, tags: &Tags, body: &Body) -> Found {
        tags.check_format()?;
        let game = tags.get("Game").ok_or(ReadError::NoGame)?;
        let kind = Kind::named(plain(game).trim())?;
        let options = plain(tags.get("Options").unwrap_or_default());
        let setup = self.setup(kind, &options, "")?;
        let moves = body.moves(kind, Notation::Digits);
        Ok(Reading {
            record: replay(tags.start(setup), &moves)?,
            assumed: None,
        })
    }

    pub(super) fn read_link(&self, link: &Link) -> Found {
        let setup = self.setup(link.kind()?, &link.options, "")?;
        Ok(Reading {
            record: link.replay(setup)?,
            assumed: None,
        })
    }

    /// Reads moves that name no rules, in whichever notation makes a legal game of them.
    pub(super) fn read_foreign(&self, tags: &Tags, body: &Body) -> Found {
        let mut readings = Vec::new();
        let mut errors = Vec::new();
        for moves in self.likeliest_moves(body) {
            let setup = self.setup(Kind::MAIN, &starter(&moves), moves.notation.usual_options())?;
            match replay(tags.start(setup), &moves) {
                Ok(record) => readings.push(Reading {
                    record,
                    assumed: Some(moves.notation),
                }),
                Err(error) => errors.push(error),
            }
        }
        let mut readings = readings.into_iter();
        let Some(reading) = readings.next() else {
            return Err(furthest(errors));
        };
        match readings.next() {
            Some(other) if other.record != reading.record => {
                Err(ReadError::Ambiguous(Box::new([reading, other])))
            }
            _ => Ok(reading),
        }
    }

    /// The moves in each of the notations that can read the most of them.
    fn likeliest_moves(&self, body: &Body) -> Vec<MoveTexts> {
        let mut attempts: Vec<MoveTexts> = Notation::ALL
            .iter()
            .filter(|&&notation| self.notation.is_none_or(|only| only == notation))
            .map(|&notation| body.moves(Kind::MAIN, notation))
            .collect();
        let most = attempts.iter().map(|moves| moves.readable).max();
        attempts.retain(|moves| moves.readable > 0 && Some(moves.readable) == most);
        attempts
    }
}

/// Reads a text that holds one game, as [`Reader`] does with an entropy of 0.
///
/// ```
/// use super_tic_tac_toe::record::Record;
///
/// let record: Record = "https://example.org/play#game=tdooz&first=green&moves=4.4d".parse()?;
/// assert!(record.to_string().ends_with("1. 4 4$\n"));
/// assert_eq!(record.to_string().parse(), Ok(record.clone()));
/// assert!(record.to_string().repeat(2).parse::<Record>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Record, ReadError> {
        let mut found = Reader::new(0).read(text);
        if found.len() > 1 {
            return Err(ReadError::SeveralGames);
        }
        Ok(found.pop().ok_or(ReadError::NoGame)??.record)
    }
}

/// Whether the text of a setup has this option, or one that excludes it.
fn is_settled(kind: Kind, setup: &str, option: &str) -> bool {
    let is_set = |option: &str| setup.contains(&format!(" {option}="));
    let excludes = |pair: &[&str; 2]| pair.contains(&option) && pair.iter().copied().any(is_set);
    is_set(option) || kind.conflicts().iter().any(excludes)
}

/// An option of no game at all is not passed over, so that it is reported.
fn is_for_other_games(kind: Kind, option: &str) -> bool {
    let has_option = |kind: &Kind| kind.options().contains(&option);
    !has_option(&kind) && Kind::ALL.iter().any(has_option)
}

/// The option that says who starts, if the first move names its side.
fn starter(moves: &MoveTexts) -> String {
    match moves
        .texts
        .first()
        .and_then(|text| moves.notation.side(text))
    {
        Some(side) => format!("{FIRST}={}", Kind::MAIN.side_name(side)),
        None => String::new(),
    }
}

/// The error of the first reading among those that got furthest.
fn furthest(errors: Vec<MoveError>) -> ReadError {
    let error = errors
        .into_iter()
        .min_by_key(|error| Reverse(error.before.moves.len()));
    error.map_or(ReadError::NoGame, ReadError::Move)
}

fn replay(start: Record, moves: &MoveTexts) -> Result<Record, MoveError> {
    let setup = start.setup.clone();
    let texts = moves.texts.iter().map(String::as_str).enumerate();
    let mut read = texts.map(|(ply, text)| (text, read_in_turn(&setup, moves.notation, ply, text)));
    match start.extended(&mut read) {
        Err(error) if is_remark_on_result(&error, moves) => Ok(*error.before),
        outcome => outcome,
    }
}

/// Reads the move that follows `ply` others, and checks the side that it may name.
fn read_in_turn(
    setup: &Setup,
    notation: Notation,
    ply: usize,
    text: &str,
) -> Result<Move, MoveFault> {
    let spelling = Spelling {
        kind: setup.kind(),
        notation,
    };
    let mv = spelling.read(text).map_err(MoveFault::Notation)?;
    match notation.side(text) {
        Some(side) if side != setup.mover(ply) => Err(MoveFault::OutOfTurn),
        _ => Ok(mv),
    }
}

/// Whatever follows a finished game and holds no move is a remark on it.
fn is_remark_on_result(error: &MoveError, moves: &MoveTexts) -> bool {
    error.before.position.status().is_over()
        && error.fault != MoveFault::Illegal(Illegal::GameOver)
        && moves.readable == error.before.moves.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Side;
    use crate::record::{FILE_LIMIT, GAME_TEXT_LIMIT, LINK_LIMIT, TAG_LIMIT};

    fn read_with(reader: Reader, text: &str) -> Result<Record, ReadError> {
        let mut found = reader.read(text);
        assert_eq!(found.len(), 1, "{text}");
        Ok(found.remove(0)?.record)
    }

    fn read(text: &str) -> Result<Record, ReadError> {
        read_with(Reader::new(0), text)
    }

    fn moves(record: &Record) -> String {
        record.kind().write_moves(record.moves())
    }

    #[test]
    fn small_forms_that_people_type() {
        for text in [
            "55, 53, 39.",
            "55.53.39",
            "1.55 53 2.39",
            "1) 55 2) 53 3) 39",
            "Moves: 55 53 39",
            "[12:30] Ada: 55 53 39 your turn",
            "1. 55! 53?? 2. 39 *",
            "1. 55 53 2. 39 X resigns",
            "５５ ５３ ３９",
            "5,5\n5,3\n3,9",
            "[Event \"Club night\"]\n[Game \"Ultimate\"]\n1. B2b2 B2c1 2. C1c3",
            "https://example.org/a?id=7&moves=5-5%205-3%2B3-9",
        ] {
            assert_eq!(moves(&read(text).unwrap()), "55 53 39", "{text}");
        }
        let escaped = read("#game=tdooz&first=green&moves=4%25.4*.5$").unwrap();
        assert_eq!(moves(&escaped), "4% 4* 5$");
        assert_eq!(read("o40x38").unwrap().setup().first(), Side::B);
    }

    #[test]
    fn a_bad_move_is_named_and_never_skipped() {
        for (text, cause) in [
            ("55 51 99", "move 3, \"99\": the move has to be in board 1"),
            ("55 55", "move 2, \"55\": that cell is taken"),
            ("55 51 1", "move 3, \"1\": it is incomplete"),
            ("55 51 zz", "move 3, \"zz\""),
            ("55 51 10 19", "move 3, \"10\""),
            ("55 51 19 oops 95", "move 4, \"oops\""),
            ("5 5\n5 1\n1 9\n9", "move 4, \"9\": it is incomplete"),
            ("x40x38", "move 2, \"x38\": it is the other side's turn"),
            ("C/C C/", "move 2, \"c/\": it is incomplete"),
            ("[Game \"mines\"]\n1. zz", "move 1, \"zz\""),
            ("[Game \"tdooz\"]\n1. 4 9", "move 2, \"9\""),
            (
                "[Format \"1\"]\n[Game \"super\"]\n[Options \"closed=an",
                "cut off",
            ),
            ("[Format \"2\"]\n[Game \"chess\"]\n1. e4", "newer version"),
            ("Dear diary", "no game"),
            ("", "no game"),
        ] {
            let error = read(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
        let error = read("#game=super&moves=55.51.99").unwrap_err();
        let sound = Record::replay(Setup::default(), ["55", "51"]).unwrap();
        assert_eq!(error.sound_part(), Some(&sound));
    }

    #[test]
    fn two_legal_readings_are_both_named() {
        let error = read("4 4").unwrap_err().to_string();
        assert!(error.contains("board 4 cell 4"), "{error}");
        assert!(error.contains("row 4 column 4"), "{error}");
        let grid = read_with(Reader::new(0).notation(Some(Notation::Grid)), "4 4");
        let setup = "super closed=any tiebreak=boards".parse().unwrap();
        assert_eq!(grid, Ok(Record::replay(setup, ["55"]).unwrap()));
    }

    #[test]
    fn options_apply_only_where_the_text_names_none() {
        let setup = |text| {
            let record = read_with(Reader::new(0).options("closed=next first=o"), text);
            record.unwrap().setup().to_string()
        };
        assert_eq!(setup("55"), "super closed=next tiebreak=draw first=o");
        assert_eq!(
            setup("#game=super&closed=any"),
            "super closed=any tiebreak=draw first=o"
        );
        assert!(read_with(Reader::new(0).options("colour=red"), "55").is_err());
    }

    #[test]
    fn input_past_a_limit_is_refused() {
        assert_eq!(
            read(&" ".repeat(FILE_LIMIT + 1)),
            Err(ReadError::FileTooLong)
        );
        let link = format!("game=super&moves={}", ".".repeat(LINK_LIMIT));
        assert_eq!(read(&link), Err(ReadError::LinkTooLong));
        assert_eq!(Record::from_fragment(&link, 0), Err(ReadError::LinkTooLong));
        let games = "[Game \"super\"]\n".repeat(50_002);
        assert_eq!(read(&games), Err(ReadError::TooManyGames));
    }

    #[test]
    fn a_text_that_would_take_long_is_refused() {
        let lines = "a\n".repeat(GAME_TEXT_LIMIT / 2);
        assert_eq!(read(&lines), Err(ReadError::NoGame));
        assert_eq!(read(&(lines.clone() + "a")), Err(ReadError::GameTooLong));
        let tags = "[a \"\"]\n".repeat(TAG_LIMIT);
        assert_eq!(
            read(&(tags.clone() + "[b \"\"]")),
            Err(ReadError::GameTooLong)
        );
        let guesses = format!("[a \"\"]\n{lines}").repeat(8);
        assert_eq!(read(&guesses), Err(ReadError::TooMuchWork));
        assert_eq!(
            read(&(tags + "55\n").repeat(900)),
            Err(ReadError::TooMuchWork)
        );
    }
}

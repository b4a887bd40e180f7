//! The one reader for whatever people paste: our records and links, and other programs' notations.
//!
//! A text is cut into sections at its tags, and those into lines of tokens. Each notation makes a
//! script of the tokens, which is then replayed. Whatever could change the game is either understood
//! or refused by name.

mod address;
mod attempt;
mod body;
mod claim;
mod comments;
mod games;
mod guess;
mod header;
mod lexer;
mod line;
mod meaning;
mod numbering;
mod replay;
mod script;
mod section;
mod shapes;
mod spelling;
mod statements;
// Its lists would take a line for each word.
#[rustfmt::skip]
mod vocabulary;

use std::str::FromStr;

pub use games::Games;

use self::attempt::Attempt;
use self::body::Body;
use self::guess::Guess;
use self::header::Header;
use self::replay::Replay;
use self::script::Script;
use self::spelling::Spelling;
use super::file::Tags;
use super::link::Link;
use super::text::{plain, tidy};
use super::{Doubt, GAME_TEXT_LIMIT, Notation, ReadError, Reading, Record, Study};
use crate::game::SetupError;
use crate::game::options::number;
use crate::games::{Arrangement, Fit, Kind, Setup};

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// Reads games from text. Time grows in step with the text's size.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    options: String,
    notation: Option<Notation>,
    position_notation: Option<Notation>,
    entropy: u64,
}

type Found = Result<Reading, ReadError>;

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

    /// Reads moves that name no rules in this notation only, or position strings if it is one for
    /// those. One of each may be set. `None` leaves both to be guessed.
    pub fn notation(mut self, notation: Option<Notation>) -> Reader {
        if notation.is_none_or(Notation::is_for_positions) {
            self.position_notation = notation;
        }
        if !notation.is_some_and(Notation::is_for_positions) {
            self.notation = notation;
        }
        self
    }

    /// Each different game that a text of one game is in some notation, with that notation. The
    /// reading of this reader's own choice comes first, if there is one.
    #[doc(hidden)]
    pub fn readings(&self, text: &str) -> Vec<(Option<Notation>, Reading)> {
        // Another notation would only be blind to what is in doubt.
        let is_in_doubt = || {
            let first = self.games(text).next();
            matches!(
                first,
                Some(Err(ReadError::Doubtful {
                    doubt: Doubt::MayBeMove,
                    ..
                }))
            )
        };
        if text.len() > GAME_TEXT_LIMIT || is_in_doubt() {
            return Vec::new();
        }
        let body = Body::new(text).unwrap_or_default();
        let words = body.words();
        let may_be_meant = |notation: &Notation| {
            let form = notation.move_form();
            form.is_none_or(|form| (form.fit)(&words) > Fit::No)
        };
        let others = Notation::ALL.iter().copied().filter(may_be_meant);
        let mut readings: Vec<(_, Reading)> = Vec::new();
        for notation in [None].into_iter().chain(others.map(Some)) {
            let reader = match notation {
                Some(_) => self.clone().notation(notation),
                None => self.clone(),
            };
            let mut games = reader.games(text);
            if let (Some(Ok(reading)), None) = (games.next(), games.next())
                && notation.is_none_or(|own| reading.notations().any(|used| used == own))
                && readings
                    .iter()
                    .all(|(_, known)| !known.is_same_game(&reading))
            {
                readings.push((notation, reading));
            }
        }
        readings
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

    /// A record of nothing but legal moves and their numbers, as those of a backup are. That leaves
    /// nothing to guess, and takes half the time. Nothing for any other, whether it is sound or not.
    fn read_plain(&self, tags: &Tags, text: &str) -> Option<Record> {
        let header = Header::of_tags(tags, true);
        if !header.statements.is_empty() || text.len() > GAME_TEXT_LIMIT {
            return None;
        }
        let kind = kind_of(tags).ok()?;
        let options = plain(tags.get("Options").unwrap_or_default());
        let mut record = header.tags.start(self.setup(kind, &options, "").ok()?);
        let mut last_turn = 0;
        for word in text.split_ascii_whitespace() {
            if let Some(digits) = word.strip_suffix('.') {
                let turn = record.moves.len() as u64 / 2 + 1;
                last_turn = number(digits).filter(|&own| own == turn && own > last_turn)?;
            } else {
                record.play(kind.read_move(word).ok()?).ok()?;
            }
        }
        (!Study::is_named(&record)).then_some(record)
    }

    fn read_own(&self, tags: &Tags, body: &Body) -> Found {
        let kind = kind_of(tags)?;
        let mut header = Header::of_tags(tags, true);
        header.statements.extend(body.statements().cloned());
        header.check()?;
        let attempt = Attempt {
            reader: self,
            header: &header,
            script: &Script::new(&body.lines, Spelling::own(kind)?),
            own_options: &plain(tags.get("Options").unwrap_or_default()),
        };
        attempt.read("")
    }

    fn read_link(&self, link: &Link) -> Found {
        let setup = self.setup(link.kind()?, &link.options, "")?;
        let study = Study::of_link(link.replay(setup)?, link)?;
        Ok(Reading::of_study(study, None))
    }

    /// Reads a text that names no rules.
    fn read_foreign(&self, mut header: Header, body: &Body) -> Found {
        header.statements.extend(body.statements().cloned());
        header.statements.extend(body.statements_in_comments());
        header.check()?;
        let guess = Guess {
            reader: self,
            header: &header,
            body,
        };
        guess.read()
    }

    /// Reads a link's `notes`, which repeat the moves of its game.
    pub(super) fn read_notes(game: Record, notes: &str) -> Result<Study, ReadError> {
        let body = Body::new(notes)?;
        let script = Script::new(&body.lines, Spelling::own(game.kind())?);
        match Replay::run(Record::new(game.setup.clone()), &script, None) {
            Ok(played) if played.record.moves == game.moves => {
                Study::with_notes(game, played.notes.unwrap_or_default())
            }
            Err(ReadError::TooManyNotes) => Err(ReadError::TooManyNotes),
            _ => Err(Doubt::Notes.about(notes, Some(&game))),
        }
    }
}

/// The game of a record of ours, if its format is one that can be read.
fn kind_of(tags: &Tags) -> Result<Kind, ReadError> {
    tags.check_format()?;
    let game = tags.get("Game").ok_or(ReadError::NoGame)?;
    Ok(Kind::named(plain(game).trim())?)
}

/// The position in a text that is one position string and no more, whether or not it is possible.
pub(crate) fn position_string(text: &str) -> Option<(Arrangement, Notation)> {
    let text = tidy(text).split_whitespace().collect::<Vec<_>>().join(" ");
    let notation = Notation::of_position(&text)?;
    Some((notation.read_position(&text)?, notation))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Side;
    use crate::record::{FILE_LIMIT, LINK_LIMIT, TAG_LIMIT};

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

//! The one reader for whatever people paste: our records and links, and other programs' notations.

use std::str::FromStr;

use super::body::{Body, MoveTexts, read_move};
use super::file::{Tags, read_tag, unindented};
use super::link::Link;
use super::text::{is_quote, plain};
use super::{FILE_LIMIT, GAME_LIMIT, MoveFault, Notation, ReadError, Reading, Record};
use crate::game::SetupError;
use crate::game::options::{FIRST, excerpt};
use crate::games::{Illegal, Kind, Setup};

/// Reads games from text. Time grows in step with the text's size.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    options: String,
    notation: Option<Notation>,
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

    /// Reads moves that name no rules in this notation only.
    pub fn notation(self, notation: Option<Notation>) -> Reader {
        Reader { notation, ..self }
    }

    /// Every game in the text, each with its own outcome. There is at least one entry.
    pub fn read(&self, text: &str) -> Vec<Result<Reading, ReadError>> {
        if text.len() > FILE_LIMIT {
            return vec![Err(ReadError::FileTooLong)];
        }
        let Some(sections) = sections(text) else {
            return vec![Err(ReadError::TooManyGames)];
        };
        let mut found = Vec::new();
        for (tags, lines) in &sections {
            let mut links: Vec<&str> = lines
                .iter()
                .flat_map(|line| links(line))
                .take(GAME_LIMIT + 1)
                .collect();
            links.dedup();
            let is_ours = tags.get("Format").is_some()
                || tags
                    .get("Game")
                    .is_some_and(|name| Kind::named(name).is_ok());
            if found.len() + links.len() > GAME_LIMIT {
                return vec![Err(ReadError::TooManyGames)];
            } else if let Some(broken) = lines
                .iter()
                .map(|line| unindented(line))
                .find(|line| is_broken_tag(line))
            {
                found.push(
                    tags.check_format()
                        .and(Err(ReadError::BadTag(excerpt(broken)))),
                );
            } else if is_ours {
                found.push(self.own(tags, lines));
            } else if !links.is_empty() {
                found.extend(links.into_iter().map(|link| self.link(link)));
            } else if !tags.is_empty() || sections.len() == 1 {
                found.push(self.foreign(tags, lines));
            }
        }
        found
    }

    /// The named options, then the reader's, then the usual ones, each where the former are silent.
    fn setup(&self, kind: Kind, named: &str, usual: &str) -> Result<Setup, SetupError> {
        let mut text = format!("{} {named}", kind.name());
        for word in self
            .options
            .split_whitespace()
            .chain(usual.split_whitespace())
        {
            let option = word.split('=').next().unwrap_or_default();
            let is_set = |option: &str| text.contains(&format!(" {option}="));
            let excludes = |&[one, other]: &[&str; 2]| {
                (one == option && is_set(other)) || (other == option && is_set(one))
            };
            let is_replaced = kind.conflicts().iter().any(excludes);
            let is_for = |kind: &Kind| kind.options().contains(&option);
            if !is_set(option) && !is_replaced && (is_for(&kind) || !Kind::ALL.iter().any(is_for)) {
                text += &format!(" {word}");
            }
        }
        Setup::read(&text, self.entropy)
    }

    fn own(&self, tags: &Tags, lines: &[&str]) -> Found {
        tags.check_format()?;
        let kind = Kind::named(plain(tags.get("Game").ok_or(ReadError::NoGame)?).trim())?;
        let setup = self.setup(kind, &plain(tags.get("Options").unwrap_or_default()), "")?;
        let record = replay(
            tags.start(setup),
            &Body::new(lines).moves(kind, Notation::Digits),
        )?;
        Ok(Reading {
            record,
            assumed: None,
        })
    }

    fn link(&self, address: &str) -> Found {
        let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
        let is_query = page.contains('?') && !fragment.contains('=');
        let link = Link::split(if fragment.contains('=') {
            fragment
        } else {
            page.rsplit('?').next().unwrap_or(page)
        })?;
        if (is_query || link.game.is_none() && link.options.is_empty())
            && (link.game.is_none() || link.kind().is_err())
        {
            return self.foreign(&Tags::default(), &[&link.moves]);
        }
        let record = Record::replay(
            self.setup(link.kind()?, &link.options, "")?,
            link.moves.split_whitespace(),
        )?;
        Ok(Reading {
            record,
            assumed: None,
        })
    }

    fn foreign(&self, tags: &Tags, lines: &[&str]) -> Found {
        let body = Body::new(lines);
        let notations = Notation::ALL
            .iter()
            .filter(|&&notation| self.notation.is_none_or(|only| only == notation));
        let attempts: Vec<MoveTexts> = notations
            .map(|&notation| body.moves(Kind::MAIN, notation))
            .collect();
        let most = attempts
            .iter()
            .map(|moves| moves.readable)
            .max()
            .filter(|&most| most > 0)
            .ok_or(ReadError::NoGame)?;
        let (mut readings, mut errors) = (Vec::new(), Vec::new());
        for moves in attempts.iter().filter(|moves| moves.readable == most) {
            let first = moves
                .texts
                .first()
                .and_then(|text| moves.notation.side(text));
            let named = first
                .map(|side| format!("{FIRST}={}", Kind::MAIN.side_name(side)))
                .unwrap_or_default();
            let setup = self.setup(Kind::MAIN, &named, moves.notation.usual_options())?;
            match replay(tags.start(setup), moves) {
                Ok(record) => readings.push(Reading {
                    record,
                    assumed: Some(moves.notation),
                }),
                Err(error) => errors.push(error),
            }
        }
        let mut readings = readings.into_iter();
        match (readings.next(), readings.next()) {
            (Some(one), Some(other)) if one.record != other.record => {
                Err(ReadError::Ambiguous(Box::new([one, other])))
            }
            (Some(reading), _) => Ok(reading),
            _ => Err(errors
                .into_iter()
                .rev()
                .max_by_key(|error| error.before.moves.len())
                .map_or(ReadError::NoGame, Into::into)),
        }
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

fn replay(start: Record, moves: &MoveTexts) -> Result<Record, super::MoveError> {
    let setup = start.setup.clone();
    let kind = setup.kind();
    let notation = moves.notation;
    let mut read = moves.texts.iter().enumerate().map(|(index, text)| {
        let mv = read_move(kind, notation, text).map_err(MoveFault::Notation);
        (
            text.as_str(),
            mv.and_then(|mv| {
                if notation
                    .side(text)
                    .is_some_and(|side| side != setup.mover(index))
                {
                    Err(MoveFault::OutOfTurn)
                } else {
                    Ok(mv)
                }
            }),
        )
    });
    start.extended(&mut read).or_else(|error| {
        // Whatever follows a finished game and is no move is a remark on it.
        let is_remark = error.before.position.status().is_over()
            && error.fault != MoveFault::Illegal(Illegal::GameOver);
        if is_remark && moves.readable == error.before.moves.len() {
            Ok(*error.before)
        } else {
            Err(error)
        }
    })
}

/// Splits a text into games: tags, and the other lines up to the next tags.
fn sections(text: &str) -> Option<Vec<(Tags, Vec<&str>)>> {
    let (mut sections, mut tags, mut lines) = (Vec::new(), Tags::default(), Vec::new());
    for line in text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']) {
        let is_repeat = |name: &str| {
            ["Format", "Game"]
                .iter()
                .any(|own| own.eq_ignore_ascii_case(name) && tags.get(own).is_some())
        };
        let is_in_head = !tags.is_empty()
            && lines
                .iter()
                .take(1)
                .all(|line: &&str| is_broken_tag(unindented(line)));
        if read_tag(line)
            .is_some_and(|(name, ..)| is_repeat(name) || !(lines.is_empty() || is_in_head))
        {
            sections.push((std::mem::take(&mut tags), std::mem::take(&mut lines)));
        }
        lines.extend(Some(tags.read_line(line)).filter(|rest| !unindented(rest).is_empty()));
        if sections.len() >= GAME_LIMIT {
            return None;
        }
    }
    sections.push((tags, lines));
    Some(sections)
}

/// Whether a line starts as a tag does, or is a tag that was cut off. A whole tag never gets here.
fn is_broken_tag(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('[') else {
        return false;
    };
    let mut after_name = rest
        .chars()
        .take(64)
        .skip_while(|c| c.is_alphanumeric())
        .skip_while(|c| c.is_whitespace());
    rest.starts_with(char::is_alphabetic) && after_name.next().is_none_or(is_quote)
}

fn links(line: &str) -> impl Iterator<Item = &str> {
    let has = |word: &str, key: &str| {
        word.as_bytes()
            .windows(key.len())
            .any(|part| part.eq_ignore_ascii_case(key.as_bytes()))
    };
    let words = line.split(|c: char| c.is_whitespace() || is_quote(c) || "<>()[]{}|".contains(c));
    words.filter(move |word| has(word, "game=") || has(word, "moves="))
}

//! Finding the notation of a text that names none.

use std::cmp::Reverse;

use super::attempt::Attempt;
use super::body::Body;
use super::header::Header;
use super::script::Script;
use super::spelling::Spelling;
use super::{Found, Reader};
use crate::games::{Fit, Kind, Notation};
use crate::record::{Doubt, ReadError, Reading};

/// A notation that reads so many moves before it fails is taken to be the text's own.
const GOOD_START: usize = 3;

pub(super) struct Guess<'a> {
    pub reader: &'a Reader,
    pub header: &'a Header,
    pub body: &'a Body,
}

impl Guess<'_> {
    /// Reads the text in whichever notation makes a legal game of it.
    pub fn read(&self) -> Found {
        let spelling = |&notation: &Notation| Spelling::new(Kind::MAIN, notation);
        if let Some(named) = &self.reader.notation {
            return self.read_among(spelling(named));
        }
        let words = self.body.words();
        let all = Notation::ALL.iter().filter_map(spelling);
        let fits: Vec<_> = all.map(|own| (own, (own.form.fit)(&words))).collect();
        let fitting = |wanted| {
            fits.iter()
                .filter(move |(_, fit)| *fit == wanted)
                .map(|(own, _)| *own)
        };
        if fitting(Fit::Sure).next().is_some() {
            return self.read_among(fitting(Fit::Sure));
        }
        match self.read_among(fitting(Fit::Maybe)) {
            Err(error) if progress(&error) < GOOD_START => {
                self.read_among(fitting(Fit::LastResort)).or(Err(error))
            }
            found => found,
        }
    }

    /// Tries those that can read the most of the text.
    fn read_among(&self, spellings: impl IntoIterator<Item = Spelling>) -> Found {
        let script = |spelling| Script::new(&self.body.lines, spelling);
        let mut scripts: Vec<_> = spellings.into_iter().map(script).collect();
        let most = scripts
            .iter()
            .map(|script| script.readable)
            .max()
            .unwrap_or(0);
        scripts.retain(|script| script.readable == most);
        if most == 0 {
            return self.read_position_alone(&scripts);
        }
        let mut readings = Vec::new();
        let mut errors = Vec::new();
        for script in &scripts {
            match self.read_script(script) {
                Ok(reading) => readings.push(reading),
                Err(error) => errors.push(error),
            }
        }
        let mut readings = readings.into_iter();
        let Some(reading) = readings.next() else {
            let furthest = errors
                .into_iter()
                .min_by_key(|error| Reverse(progress(error)));
            return Err(furthest.unwrap_or(ReadError::NoGame));
        };
        match readings.find(|other| other.record != reading.record) {
            Some(other) => Err(ReadError::Ambiguous(Box::new([reading, other]))),
            None => Ok(reading),
        }
    }

    /// Where no notation finds a move, none may so much as suspect one.
    fn read_position_alone(&self, scripts: &[Script]) -> Found {
        let has_position = self.body.has_position() || self.header.positions().next().is_some();
        let [first, others @ ..] = scripts else {
            return Err(ReadError::NoGame);
        };
        if !has_position {
            return Err(ReadError::NoGame);
        }
        let is_doubt = |error: &ReadError| {
            matches!(
                error,
                ReadError::Doubtful {
                    doubt: Doubt::MayBeMove,
                    ..
                }
            )
        };
        let mut errors = others
            .iter()
            .filter_map(|script| self.read_script(script).err());
        errors
            .find(is_doubt)
            .map_or_else(|| self.read_script(first), Err)
    }

    /// A result that the usual rules don't give may show that the others were played by.
    fn read_script(&self, script: &Script) -> Found {
        let attempt = Attempt {
            reader: self.reader,
            header: self.header,
            script,
            own_options: "",
        };
        let [usual, other] = script.spelling.form.usual_options();
        let reading = match attempt.read(usual) {
            Err(
                error @ ReadError::Doubtful {
                    doubt: Doubt::Result,
                    ..
                },
            ) => attempt.read(other).or(Err(error)),
            found => found,
        }?;
        let of_moves = (script.readable > 0).then_some(script.spelling.notation);
        Ok(Reading {
            assumed: of_moves.or(reading.position_notation),
            ..reading
        })
    }
}

/// How many moves were sound. A text that is legal in two ways is so to its end.
fn progress(error: &ReadError) -> usize {
    match error {
        ReadError::Ambiguous(_) => usize::MAX,
        _ => error.sound_part().map_or(0, |record| record.moves().len()),
    }
}

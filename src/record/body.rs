//! Finding the moves among move numbers, comments, a title and a result.

use super::Notation;
use super::text::plain;
use crate::game::{Move, NotationError};
use crate::games::Kind;

/// No game has this many moves, so later words can't change the outcome.
const MOST_MOVES: usize = 4096;
const RESULTS: [&str; 9] = [
    "*", "1-0", "0-1", "0-0", "1/2-1/2", "½-½", "1/2", "0.5-0.5", "1:0",
];
const RESULT_WORDS: [&str; 11] = [
    "win", "wins", "won", "winner", "draw", "drawn", "tie", "result", "score", "resigns",
    "resigned",
];

struct Line {
    /// With one space between words, and no move numbers.
    words: String,
    is_numbered: bool,
}

/// The text below a game's tags.
pub(super) struct Body(Vec<Line>);

/// The texts of a game's moves in one notation, and how many of them can be read.
pub(super) struct MoveTexts {
    pub notation: Notation,
    pub texts: Vec<String>,
    pub readable: usize,
}

impl Body {
    pub fn new(lines: &[&str]) -> Body {
        let (mut comments_left, mut in_comment) = (
            lines
                .iter()
                .map(|line| line.matches('}').count())
                .sum::<usize>(),
            false,
        );
        let mut uncommented = |c: char| {
            let was_in_comment = in_comment;
            comments_left -= usize::from(c == '}' && comments_left > 0);
            in_comment = c != '}' && (in_comment || (c == '{' && comments_left > 0));
            if in_comment || was_in_comment { ' ' } else { c }
        };
        let mut numbering = Numbering::default();
        let lines = lines.iter().map(|line| {
            numbering.strip(
                &plain(line)
                    .chars()
                    .map(&mut uncommented)
                    .collect::<String>(),
            )
        });
        Body(lines.filter(|line| !line.words.is_empty()).collect())
    }

    /// Lines of prose are passed over. A stray word among moves is kept, to be reported as a bad move.
    pub fn moves(&self, kind: Kind, notation: Notation) -> MoveTexts {
        let read = |text: &str| read_move(kind, notation, text);
        let count_readable = |words: &[&str]| {
            notation
                .cut(words)
                .iter()
                .filter(|text| read(text).is_ok())
                .count()
        };
        let is_prose = |word: &&str| {
            looks_like_prose(notation, word) && read(word) == Err(NotationError::Unreadable)
        };
        let mut texts = Vec::new();
        for line in &self.0 {
            let all: Vec<&str> = line.words.split(' ').take(2 * MOST_MOVES).collect();
            let mut words = &all[..];
            let result = words
                .iter()
                .position(|word| RESULT_WORDS.contains(&word.trim_end_matches(':')));
            if let Some(result) = result.filter(|&result| count_readable(&words[result..]) < 3) {
                let is_name =
                    |word: &&str| word.chars().all(char::is_alphabetic) && read(word).is_err();
                words = &words[..words[..result]
                    .iter()
                    .rposition(|word| !is_name(word))
                    .map_or(0, |last| last + 1)];
            }
            // The moves are the longest run of words without prose. What stands before them is a label.
            let run = words.split(is_prose).map(count_readable).max().unwrap_or(0);
            let starts_well = count_readable(&words[..words.len().min(2)]) > 0
                && !words.first().is_some_and(is_prose);
            let is_moves = match words.iter().any(is_prose) {
                true => {
                    run >= 3
                        || line.is_numbered
                        || ((starts_well || run >= 2) && (!texts.is_empty() || self.0.len() == 1))
                }
                false => run > 0 || line.is_numbered || !texts.is_empty(),
            };
            if !is_moves {
                continue;
            }
            if !starts_well && texts.is_empty() && run > 0 {
                let label = words
                    .split_inclusive(is_prose)
                    .take_while(|part| count_readable(part) < run.min(2));
                words = &words[label.map(<[_]>::len).sum::<usize>()..];
            }
            let remark = words.iter().rposition(|word| {
                word.contains(|c: char| c.is_ascii_digit()) || read(word).is_ok()
            });
            let remark = remark.map_or(0, |last| last + 1);
            texts.extend(notation.cut(
                if words.len() - remark >= 2 && words[remark..].iter().any(is_prose) {
                    &words[..remark]
                } else {
                    words
                },
            ));
            if texts.len() > MOST_MOVES {
                break;
            }
        }
        MoveTexts {
            notation,
            readable: texts.iter().filter(|text| read(text).is_ok()).count(),
            texts,
        }
    }
}

/// Tells the move number in `12. 55` from the move in `55 12.` and in `55.51.12`, by counting.
#[derive(Default)]
struct Numbering {
    last: usize,
}

impl Numbering {
    fn strip(&mut self, text: &str) -> Line {
        let mut line = Line {
            words: String::new(),
            is_numbered: false,
        };
        let words = text.split([' ', ',', ';', '|', '"', '(', '[', ']', '>']);
        let mut words = words
            .filter(|word| !word.is_empty() && !RESULTS.contains(&word.trim_end_matches('.')))
            .peekable();
        while let Some(mut word) = words.next() {
            if let Some((Ok(number), rest)) = word
                .split_once(['.', ')'])
                .map(|(number, rest)| (number.parse::<usize>(), rest))
            {
                let leads = words.peek().is_some() || !rest.is_empty();
                let counts = if self.last == 0 {
                    number == 1 && leads
                } else {
                    leads || number == self.last + 1
                };
                if counts && !is_date(word) && number < MOST_MOVES {
                    (self.last, line.is_numbered, word) = (number, true, rest);
                }
            }
            for part in word
                .split(|c| c == '.' && !is_date(word))
                .map(|part| part.trim_end_matches(['!', '?', ')', '#', '+']))
            {
                if part.contains(char::is_alphanumeric) {
                    line.words += if line.words.is_empty() { "" } else { " " };
                    line.words += part;
                }
            }
        }
        line
    }
}

/// Only our own notation serves every game.
pub(super) fn read_move(kind: Kind, notation: Notation, text: &str) -> Result<Move, NotationError> {
    if notation == Notation::Digits {
        kind.read_move(text)
    } else {
        notation.read_move(text)
    }
}

/// Whether a word that can't be read is prose rather than a mistyped move.
fn looks_like_prose(notation: Notation, word: &str) -> bool {
    let shortest = if notation.is_alphabetic() { 3 } else { 1 };
    let is_word =
        word.len() >= shortest && !word.contains(|c: char| c.is_ascii_digit() || c == '/');
    is_word || word.contains(':') || word.starts_with('#') || is_date(word)
}

fn is_date(word: &str) -> bool {
    word.len() <= 10
        && word.split(['.', '-', '/']).count() == 3
        && word.split(['.', '-', '/']).any(|part| part.len() == 4)
}

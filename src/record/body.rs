//! Guessing which words are the moves.
//!
//! A line is taken to be a label, moves, a remark and a result, in that order and each optional:
//! `Ada: 55 53 39 your turn`, or `55 53 39 X resigns`.

use super::line::{Line, is_date};
use super::{MOST_MOVES, Notation};
use crate::game::{Move, NotationError};
use crate::games::Kind;

const RESULT_WORDS: [&str; 11] = [
    "win", "wins", "won", "winner", "draw", "drawn", "tie", "result", "score", "resigns",
    "resigned",
];
/// So many moves together are no accident, whatever stands around them.
const SURE_RUN: usize = 3;
/// So many are moves where moves are expected. Fewer may be a number in a title.
const LIKELY_RUN: usize = 2;
/// The most words that a notation takes for one move.
const WORDS_IN_A_MOVE: usize = 2;
/// A lone word after the moves is more likely a mistyped move than a remark.
const FEWEST_WORDS_IN_A_REMARK: usize = 2;
/// Where moves are written in letters, a shorter word is taken for a mistyped move.
const SHORTEST_WORD_AMONG_LETTERS: usize = 3;

/// The text below a game's tags.
pub(super) struct Body(Vec<Line>);

/// The texts of a game's moves in one notation, and how many of them can be read.
pub(super) struct MoveTexts {
    pub notation: Notation,
    pub texts: Vec<String>,
    pub readable: usize,
}

/// What is known of a line, apart from its words.
struct Context {
    is_numbered: bool,
    follows_moves: bool,
    is_only_line: bool,
}

impl Body {
    pub fn new(lines: &[&str]) -> Body {
        Body(Line::read_all(lines))
    }

    pub fn word_count(&self) -> usize {
        self.0.iter().map(|line| line.words().count()).sum()
    }

    /// Lines of prose are passed over. A stray word among moves is kept, to be reported as a bad
    /// move.
    pub fn moves(&self, kind: Kind, notation: Notation) -> MoveTexts {
        let spelling = Spelling { kind, notation };
        let mut texts = Vec::new();
        let mut words = Vec::new();
        for line in &self.0 {
            let context = Context {
                is_numbered: line.is_numbered,
                follows_moves: !texts.is_empty(),
                is_only_line: self.0.len() == 1,
            };
            words.clear();
            words.extend(line.words().take(WORDS_IN_A_MOVE * MOST_MOVES));
            texts.extend(spelling.moves_of_line(&words, &context));
            if texts.len() > MOST_MOVES {
                break;
            }
        }
        MoveTexts {
            notation,
            readable: texts.iter().filter(|text| spelling.is_move(text)).count(),
            texts,
        }
    }
}

/// One game's moves in one notation. Every guess depends on what would be a move.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub kind: Kind,
    pub notation: Notation,
}

impl Spelling {
    /// Only our own notation serves every game.
    pub fn read(self, text: &str) -> Result<Move, NotationError> {
        if self.notation == Notation::Digits {
            self.kind.read_move(text)
        } else {
            self.notation.read_move(text)
        }
    }

    fn moves_of_line(self, words: &[&str], context: &Context) -> Vec<String> {
        // Most lines leave nothing to guess.
        if self.notation.has_word_for_move() && words.iter().all(|word| self.is_move(word)) {
            return self.notation.cut(words);
        }
        let mut words = self.without_result(words);
        if !self.holds_moves(words, context) {
            return Vec::new();
        }
        if !context.follows_moves {
            words = self.without_label(words);
        }
        self.notation.cut(self.without_remark(words))
    }

    /// A result is a word such as `wins`, the names before it and all that follows it.
    fn without_result<'a>(self, words: &'a [&'a str]) -> &'a [&'a str] {
        let Some(start) = words.iter().position(|word| is_result_word(word)) else {
            return words;
        };
        let (before, result) = words.split_at(start);
        if self.count_moves(result) >= SURE_RUN {
            return words;
        }
        let names = before.iter().rev().take_while(|word| self.is_name(word));
        &before[..before.len() - names.count()]
    }

    fn holds_moves(self, words: &[&str], context: &Context) -> bool {
        if context.is_numbered {
            return true;
        }
        let run = self.longest_run(words);
        if !self.has_prose(words) {
            return run > 0 || context.follows_moves;
        }
        let are_moves_expected = context.follows_moves || context.is_only_line;
        let is_likely = run >= LIKELY_RUN || self.starts_with_move(words);
        run >= SURE_RUN || (are_moves_expected && is_likely)
    }

    /// A label is whatever stands before the first likely run of moves.
    fn without_label<'a>(self, words: &'a [&'a str]) -> &'a [&'a str] {
        if self.starts_with_move(words) {
            return words;
        }
        let wanted = self.longest_run(words).min(LIKELY_RUN);
        let label = words
            .split_inclusive(|word| self.is_prose(word))
            .take_while(|part| self.count_moves(part) < wanted);
        let length: usize = label.map(|part| part.len()).sum();
        &words[length..]
    }

    /// A remark is prose after the last word that could be meant as a move.
    fn without_remark<'a>(self, words: &'a [&'a str]) -> &'a [&'a str] {
        let could_be_move = |word: &&str| has_digit(word) || self.is_move(word);
        let start = words
            .iter()
            .rposition(could_be_move)
            .map_or(0, |last| last + 1);
        let (moves, rest) = words.split_at(start);
        if rest.len() >= FEWEST_WORDS_IN_A_REMARK && self.has_prose(rest) {
            moves
        } else {
            words
        }
    }

    /// The most moves that stand together with no prose between.
    fn longest_run(self, words: &[&str]) -> usize {
        let runs = words.split(|word| self.is_prose(word));
        runs.map(|run| self.count_moves(run)).max().unwrap_or(0)
    }

    fn starts_with_move(self, words: &[&str]) -> bool {
        let start = &words[..words.len().min(WORDS_IN_A_MOVE)];
        self.count_moves(start) > 0 && !self.is_prose(start[0])
    }

    fn count_moves(self, words: &[&str]) -> usize {
        if self.notation.has_word_for_move() {
            return words.iter().filter(|word| self.is_move(word)).count();
        }
        let texts = self.notation.cut(words);
        texts.iter().filter(|text| self.is_move(text)).count()
    }

    fn is_move(self, text: &str) -> bool {
        self.read(text).is_ok()
    }

    fn is_name(self, word: &str) -> bool {
        word.chars().all(char::is_alphabetic) && !self.is_move(word)
    }

    fn has_prose(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.is_prose(word))
    }

    /// Whether a word is neither a move, nor the start of one, nor likely to be a mistyped one.
    fn is_prose(self, word: &str) -> bool {
        let shortest = if self.notation.is_alphabetic() {
            SHORTEST_WORD_AMONG_LETTERS
        } else {
            1
        };
        let is_plain_word = word.len() >= shortest && !has_digit(word) && !word.contains('/');
        // Such as `12:30`, `#3` and `2026-12-25`.
        let is_heading = word.contains(':') || word.starts_with('#') || is_date(word);
        (is_plain_word || is_heading) && self.read(word) == Err(NotationError::Unreadable)
    }
}

fn is_result_word(word: &str) -> bool {
    RESULT_WORDS.contains(&word.trim_end_matches(':'))
}

fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

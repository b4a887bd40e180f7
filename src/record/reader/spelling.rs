//! Guessing which of a line's words are moves in one notation.
//!
//! A line is taken to be a label, moves, a remark and a result, in that order and each optional:
//! `Ada: 55 53 39 your turn`, or `55 53 39 X resigns`.

use std::ops::Range;

use super::shapes::{has_digit, is_date, is_move_like};
use super::vocabulary::{MONTHS, NUMBERED_THINGS, RESULT_WORDS};
use crate::game::{Move, NotationError};
use crate::games::{Kind, MoveForm, Notation};
use crate::record::ReadError;

/// So many moves together are no accident, whatever stands around them.
const SURE_RUN: usize = 3;
/// So many are moves where moves are expected. Fewer may be a number in a title.
const LIKELY_RUN: usize = 2;
/// A lone word after the moves is more likely a mistyped move than a remark.
const FEWEST_WORDS_IN_A_REMARK: usize = 2;
/// Where moves are written in letters, a shorter word is taken for a mistyped move.
const SHORTEST_WORD_AMONG_LETTERS: usize = 3;

/// What is known of a line, apart from its words.
pub(super) struct Context {
    pub is_numbered: bool,
    pub follows_moves: bool,
    pub is_only_line: bool,
}

/// One game's moves in one notation. Every guess depends on what would be a move.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub kind: Kind,
    pub notation: Notation,
    pub form: &'static MoveForm,
}

impl Spelling {
    /// Nothing for a notation of positions.
    pub fn new(kind: Kind, notation: Notation) -> Option<Spelling> {
        let form = notation.move_form()?;
        Some(Spelling {
            kind,
            notation,
            form,
        })
    }

    pub fn own(kind: Kind) -> Result<Spelling, ReadError> {
        Spelling::new(kind, Notation::Digits).ok_or(ReadError::NoGame)
    }

    /// Only our own notation serves every game.
    pub fn read(self, text: &str) -> Result<Move, NotationError> {
        if self.notation == Notation::Digits {
            self.kind.read_move(text)
        } else {
            self.form.read_move(text)
        }
    }

    /// A board or a cell alone counts, where the board may be left out.
    pub fn is_move(self, text: &str) -> bool {
        match self.read(text) {
            Ok(_) => true,
            Err(error) => self.form.omits_board && error == NotationError::Incomplete,
        }
    }

    /// Which words are the moves. A stray word among them is kept, to be reported as a bad move.
    pub fn moves_among(self, words: &[&str], context: &Context) -> Range<usize> {
        // Most lines leave nothing to guess.
        if self.form.width == 1 && words.iter().all(|word| self.is_move(word)) {
            return 0..words.len();
        }
        let words = self.without_result(words);
        if !self.holds_moves(words, context) {
            return 0..0;
        }
        let label = if context.follows_moves {
            0
        } else {
            self.label_length(words)
        };
        label..label + self.without_remark(&words[label..]).len()
    }

    /// What could be moves among words that are taken for prose.
    pub fn doubtful_moves(self, words: &[&str]) -> Vec<String> {
        if words.iter().all(|word| self.is_prose(word)) {
            return Vec::new();
        }
        let words = self.without_result(words);
        let is_month = |word: &str| MONTHS.iter().any(|month| word.starts_with(month));
        let mut doubtful = Vec::new();
        let mut start = 0;
        for run in words.split(|word| self.is_prose(word)) {
            let before = words[..start].last().copied().unwrap_or_default();
            start += run.len() + 1;
            let after = words.get(start - 1).copied().unwrap_or_default();
            let is_counted = NUMBERED_THINGS.has(before.trim_end_matches(':'));
            if !is_counted && !is_month(before) && !is_month(after) {
                doubtful.extend(self.cut(run).filter(|text| self.is_move(text)));
            }
        }
        doubtful
    }

    fn cut<'a>(self, words: &'a [&'a str]) -> impl Iterator<Item = String> {
        words.chunks(self.form.width).map(|parts| parts.join(" "))
    }

    /// A result is a word such as `wins`, the names before it and all that follows it.
    fn without_result<'a>(self, words: &'a [&'a str]) -> &'a [&'a str] {
        let Some(start) = words.iter().position(|word| is_result_word(word)) else {
            return words;
        };
        let (before, result) = words.split_at(start);
        if self.longest_run(result) >= SURE_RUN {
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
        if !words.iter().any(|word| self.is_prose(word)) {
            // A year alone is a title.
            let is_no_year = |word: &&str| is_move_like(word) || word.parse::<u16>().is_err();
            return context.follows_moves || words.iter().any(is_no_year);
        }
        let are_moves_expected = context.follows_moves || context.is_only_line;
        // Below moves, `15 minutes later` is as likely as `39 your turn`.
        let is_likely = run >= LIKELY_RUN || (context.is_only_line && self.starts_with_move(words));
        run >= SURE_RUN || (are_moves_expected && is_likely)
    }

    /// A label is whatever stands before the first likely run of moves.
    fn label_length(self, words: &[&str]) -> usize {
        if self.starts_with_move(words) {
            return 0;
        }
        let wanted = self.longest_run(words).min(LIKELY_RUN);
        let label = words
            .split_inclusive(|word| self.is_prose(word))
            .take_while(|part| self.count_moves(part) < wanted);
        label.map(|part| part.len()).sum()
    }

    /// A remark is prose after the last word that could be meant as a move.
    fn without_remark<'a>(self, words: &'a [&'a str]) -> &'a [&'a str] {
        let could_be_move = |word: &&str| has_digit(word) || self.is_move(word);
        let start = words
            .iter()
            .rposition(could_be_move)
            .map_or(0, |last| last + 1);
        let (moves, rest) = words.split_at(start);
        if rest.len() >= FEWEST_WORDS_IN_A_REMARK && rest.iter().any(|word| self.is_prose(word)) {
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
        let start = &words[..words.len().min(self.form.width.max(2))];
        self.count_moves(start) > 0 && !self.is_prose(start[0])
    }

    fn count_moves(self, words: &[&str]) -> usize {
        if self.form.width == 1 {
            return words.iter().filter(|word| self.is_move(word)).count();
        }
        self.cut(words).filter(|text| self.is_move(text)).count()
    }

    fn is_name(self, word: &str) -> bool {
        word.chars().all(char::is_alphabetic) && !self.is_move(word)
    }

    /// Whether a word is neither a move, nor the start of one, nor likely to be a mistyped one.
    fn is_prose(self, word: &str) -> bool {
        let shortest = if self.form.is_alphabetic {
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
    RESULT_WORDS.has(word.trim_end_matches(':'))
}

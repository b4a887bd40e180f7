//! Reducing lines of text to bare words: no comments, move numbers, scores or punctuation.

use super::MOST_MOVES;
use super::text::plain;

const SEPARATORS: [char; 9] = [' ', ',', ';', '|', '"', '(', '[', ']', '>'];
/// What may follow a move, as in chess.
const ANNOTATIONS: [char; 5] = ['!', '?', ')', '#', '+'];
/// How a game's result is written in figures.
const SCORES: [&str; 9] = [
    "*", "1-0", "0-1", "0-0", "1/2-1/2", "½-½", "1/2", "0.5-0.5", "1:0",
];

#[derive(Default)]
pub(super) struct Line {
    /// With one space between words.
    words: String,
    /// Whether it had a move number.
    pub is_numbered: bool,
}

impl Line {
    /// The lines that have words left.
    pub fn read_all(texts: &[&str]) -> Vec<Line> {
        let mut comments = Comments::new(texts);
        let mut numbering = Numbering::default();
        let mut lines = Vec::new();
        for text in texts {
            let line = Line::read(&comments.blank_out(plain(text)), &mut numbering);
            if !line.words.is_empty() {
                lines.push(line);
            }
        }
        lines
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.split(' ')
    }

    fn read(text: &str, numbering: &mut Numbering) -> Line {
        let mut line = Line::default();
        let mut words = text
            .split(SEPARATORS)
            .filter(|word| !word.is_empty() && !is_score(word))
            .peekable();
        while let Some(mut word) = words.next() {
            if let Some(rest) = numbering.strip(word, words.peek().is_some()) {
                line.is_numbered = true;
                word = rest;
            }
            if is_date(word) {
                line.push(word);
            } else {
                // Links put dots between moves.
                for part in word.split('.') {
                    line.push(part);
                }
            }
        }
        line
    }

    fn push(&mut self, word: &str) {
        if !word.contains(char::is_alphanumeric) {
            return;
        }
        if !self.words.is_empty() {
            self.words.push(' ');
        }
        self.words += word.trim_end_matches(ANNOTATIONS);
    }
}

/// Follows `{comments}` from line to line.
struct Comments {
    /// A brace that is never closed starts no comment, or it would hide the rest of the game.
    closing_braces_left: usize,
    is_inside: bool,
}

impl Comments {
    fn new(texts: &[&str]) -> Comments {
        Comments {
            closing_braces_left: texts.iter().map(|text| text.matches('}').count()).sum(),
            is_inside: false,
        }
    }

    fn blank_out(&mut self, text: String) -> String {
        if self.closing_braces_left == 0 {
            return text;
        }
        let mut kept = String::with_capacity(text.len());
        for c in text.chars() {
            if c == '{' && self.closing_braces_left > 0 {
                self.is_inside = true;
            }
            kept.push(if self.is_inside { ' ' } else { c });
            if c == '}' {
                self.closing_braces_left = self.closing_braces_left.saturating_sub(1);
                self.is_inside = false;
            }
        }
        kept
    }
}

/// Tells the move number in `12. 55` from the move in `55 12.` and in `55.51.12`, by counting.
#[derive(Default)]
struct Numbering {
    /// 0 before the first move number.
    last: usize,
}

impl Numbering {
    /// What follows the move number, if the word starts with one.
    fn strip<'a>(&mut self, word: &'a str, has_next_word: bool) -> Option<&'a str> {
        let (number, rest) = word.split_once(['.', ')'])?;
        let number: usize = number.parse().ok()?;
        let leads_something = has_next_word || !rest.is_empty();
        let is_next = number == self.last + 1;
        let is_move_number = if self.last == 0 {
            is_next && leads_something
        } else {
            is_next || leads_something
        };
        if !is_move_number || number >= MOST_MOVES || is_date(word) {
            return None;
        }
        self.last = number;
        Some(rest)
    }
}

fn is_score(word: &str) -> bool {
    SCORES.contains(&word.trim_end_matches('.'))
}

/// Whether a word is shaped like `2026-12-25` or `25.12.2026`.
pub(super) fn is_date(word: &str) -> bool {
    const LONGEST: usize = "2026-12-25".len();
    const YEAR: usize = "2026".len();
    let parts = || word.split(['.', '-', '/']);
    word.len() <= LONGEST && parts().count() == 3 && parts().any(|part| part.len() == YEAR)
}

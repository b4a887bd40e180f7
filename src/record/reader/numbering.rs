//! Move numbers: telling them from moves, and holding the moves to them.

use std::fmt;

use super::shapes::{is_date, is_prose};
use crate::game::options::number;
use crate::record::MOST_MOVES;

/// How many words ahead the next move number may be.
const LOOKAHEAD: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Number {
    pub value: usize,
    /// Whether it is the `12...` of a turn's second move.
    is_second: bool,
}

impl Number {
    pub fn bare(digits: &str) -> Option<Number> {
        let value = usize::try_from(number(digits)?).ok()?;
        (value < MOST_MOVES).then_some(Number {
            value,
            is_second: false,
        })
    }

    /// Whether a game begins with it.
    pub fn is_first(self) -> bool {
        self.value == 1 && !self.is_second
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.value,
            if self.is_second { "..." } else { "." }
        )
    }
}

/// Tells the move number in `12. 55` from the move in `55 12.` and in `55.51.12`.
#[derive(Default)]
pub(super) struct NumberFinder {
    /// The last number at each depth of brackets, down to the present one.
    last: Vec<usize>,
}

impl NumberFinder {
    /// The number that a word starts with, and the rest of the word. It `leads` unless it follows
    /// another word of its line.
    pub fn strip<'a>(
        &mut self,
        word: &'a str,
        later: &[&str],
        leads: bool,
        depth: usize,
    ) -> Option<(Number, &'a str)> {
        let (digits, after) = word.split_once('.')?;
        let mut number = Number::bare(digits).filter(|_| !is_date(word))?;
        let rest = after.trim_start_matches('.');
        let next = later.first().filter(|next| !matches!(**next, ")" | "]"));
        let leads_something = next.is_some() || !rest.is_empty();
        number.is_second =
            after.starts_with('.') || next.is_some_and(|next| next.starts_with(".."));
        self.last.truncate(depth + 1);
        let is_number = match self.last.last() {
            Some(&last) => {
                number.value == last + 1 || leads_something || number.is_second || number.value == 1
            }
            None if number.value == 1 => leads_something,
            None => {
                let following = format!("{}.", number.value + 1);
                let mut ahead = later.iter().take(LOOKAHEAD);
                let is_counted_on = ahead.any(|word| word.starts_with(&following));
                let leads_move = next.is_some_and(|next| !next.ends_with('.') && !is_prose(next));
                leads && (is_counted_on || (leads_move && rest.is_empty()))
            }
        };
        is_number.then(|| (self.note(number, depth), rest))
    }

    /// The number in `12) 55`.
    pub fn closed(&mut self, digits: &str) -> Option<Number> {
        let number = Number::bare(digits)?;
        let is_next = number.value == self.last.first().map_or(1, |last| last + 1);
        (is_next || number.value == 1).then(|| self.note(number, 0))
    }

    fn note(&mut self, number: Number, depth: usize) -> Number {
        self.last.resize(depth + 1, number.value);
        self.last[depth] = number.value;
        number
    }
}

/// One way to number moves.
#[derive(Clone, Copy)]
struct Scheme {
    /// A number stands for one move, or for a move of each side.
    moves_in_a_number: usize,
    /// 1 where the first move is the second of its turn.
    shift: usize,
    /// The first move's number. It may be any in a game from a set position.
    base: Option<usize>,
}

/// The ways of numbering that a game's numbers have all agreed with. A move that is missing or
/// extra leaves none.
pub(super) struct Numbering(Vec<Scheme>);

impl Numbering {
    pub fn new(has_set_position: bool, second_side_starts: bool) -> Numbering {
        let scheme = |moves_in_a_number, shift, base| Scheme {
            moves_in_a_number,
            shift,
            base: Some(base).filter(|_| !has_set_position),
        };
        let mut schemes = vec![scheme(2, 0, 1), scheme(1, 0, 1), scheme(1, 0, 0)];
        if second_side_starts {
            schemes.push(scheme(2, 1, 1));
        }
        Numbering(schemes)
    }

    /// Notes that a move has no number, so the numbers can't be of single moves.
    pub fn pass(&mut self) {
        self.0.retain(|scheme| scheme.moves_in_a_number > 1);
    }

    /// Whether this can be the number of the move that follows `ply` others.
    pub fn allows(&mut self, number: Number, ply: usize) -> bool {
        self.0.retain_mut(|scheme| {
            let count = ply + scheme.shift;
            let Some(base) = number.value.checked_sub(count / scheme.moves_in_a_number) else {
                return false;
            };
            let is_second = count % scheme.moves_in_a_number == 1;
            *scheme.base.get_or_insert(base) == base && (is_second || !number.is_second)
        });
        !self.0.is_empty()
    }
}

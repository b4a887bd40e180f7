//! Cutting a text into lines of tokens.

use super::LINE_ENDS;
use super::claim::Claim;
use super::comments::{Piece, pieces, unescaped};
use super::header::Statement;
use super::line::{Line, Token};
use super::meaning::{Meaning, is_label};
use super::numbering::{Number, NumberFinder};
use super::shapes::{
    has_digit, holds_position, is_date, is_diagram, is_move_like, is_position_like, is_time,
};
use super::statements::take_statements;
use crate::game::options::excerpt;
use crate::games::Kind;
use crate::record::file::unindented;
use crate::record::study::Sign;
use crate::record::text::{plain, tidy};
use crate::record::{NESTING_LIMIT, ReadError};

const SEPARATORS: [char; 6] = [' ', ',', ';', '|', '"', '>'];
const BRACKETS: [char; 6] = ['(', ')', '[', ']', '{', '}'];
/// In PGN, a turn that is passed.
const NULL_MOVE: &str = "--";
/// What may follow a move, as in chess.
const SUFFIXES: [char; 4] = ['!', '?', '#', '+'];

/// The lines that have anything left.
pub(super) fn read_lines(text: &str) -> Result<Vec<Line>, ReadError> {
    let mut lexer = Lexer::default();
    for (place, piece) in pieces(text).into_iter().enumerate() {
        match piece {
            Piece::Text(text) => lexer.read_text(text, place == 0)?,
            Piece::Braced(text) => lexer.push(Token::Comment(unescaped(text))),
            Piece::Remark { text, may_be_moves } => {
                lexer.push(Token::Comment(text.into()));
                if may_be_moves {
                    lexer.push(Token::Unsure(first_words(text)));
                }
            }
        }
    }
    lexer.end_line();
    Ok(lexer.lines)
}

#[derive(Default)]
struct Lexer {
    lines: Vec<Line>,
    line: Line,
    numbers: NumberFinder,
    /// How many brackets are open.
    depth: usize,
    has_moves: bool,
}

impl Lexer {
    fn push(&mut self, token: Token) {
        self.line.tokens.push(token);
    }

    fn end_line(&mut self) {
        let mut line = std::mem::take(&mut self.line);
        mark_sides(&mut line.tokens);
        self.has_moves = self.has_moves || line.seems_to_hold_game();
        if !line.tokens.is_empty() || !line.statements.is_empty() {
            self.lines.push(line);
        }
    }

    fn refuse(&mut self, text: &str) {
        let statement = Statement::new(Meaning::Unknown, text);
        self.line.statements.push(statement);
    }

    /// Reads what stands between two comments. A line that starts with `%` is passed over, as in
    /// PGN.
    fn read_text(&mut self, text: &str, starts_line: bool) -> Result<(), ReadError> {
        for (index, part) in text.split(LINE_ENDS).enumerate() {
            if index > 0 {
                self.end_line();
            }
            let is_escaped = (index > 0 || starts_line) && unindented(part).starts_with('%');
            if !is_escaped {
                self.read(part)?;
            } else if holds_position(part) {
                self.refuse(part);
            }
        }
        Ok(())
    }

    /// Reads a stretch of a line that has no comment in it.
    fn read(&mut self, text: &str) -> Result<(), ReadError> {
        if text.is_empty() {
            return Ok(());
        }
        let mut text = tidy(text);
        let drawn = text.trim();
        if drawn.len() >= 3 && drawn.bytes().all(|byte| b"-=_*".contains(&byte)) {
            self.push(Token::Rule);
            return Ok(());
        }
        if says_nothing(&text) {
            text.make_ascii_lowercase();
            return self.read_words(&text);
        }
        let words: Vec<_> = text.split_whitespace().collect();
        if is_diagram(&words) && !words.iter().any(|word| word.contains('/')) {
            self.refuse(&text);
            return Ok(());
        }
        let mut rest = &words[..];
        while let Some((start, length, position)) = find_position(rest) {
            self.read_prose(&rest[..start].join(" "))?;
            self.push(Token::Position(position));
            rest = &rest[start + length..];
        }
        self.read_prose(&rest.join(" "))
    }

    fn read_prose(&mut self, text: &str) -> Result<(), ReadError> {
        let text = take_statements(
            &text.to_ascii_lowercase(),
            self.has_moves,
            &mut self.line.statements,
        );
        self.read_words(&text)?;
        if let Some(claim) = Claim::in_prose(&text) {
            // The result comes last, after any moves.
            let start = text
                .rmatch_indices(' ')
                .nth(2)
                .map_or(0, |(space, _)| space + 1);
            self.push(Token::Outcome(claim, excerpt(&text[start..])));
        }
        Ok(())
    }

    fn read_words(&mut self, text: &str) -> Result<(), ReadError> {
        let words = split_words(text);
        let mut place = 0;
        while let Some(&word) = words.get(place) {
            place += 1;
            let later = &words[place..];
            let is_closed_number = self.depth == 0 && later.first() == Some(&")");
            match word {
                "(" | "[" if matches!(later, [time, ")" | "]", ..] if is_time(time)) => place += 2,
                "(" | "[" => self.open()?,
                ")" | "]" => self.close(),
                "{" => self.push(Token::Unpaired('{')),
                "}" => self.push(Token::Unpaired('}')),
                _ if let Some(claim) = Claim::score(word) => {
                    self.push(Token::Score(claim, word.into()));
                }
                _ if is_closed_number && let Some(number) = self.numbers.closed(word) => {
                    self.number(number);
                    place += 1;
                }
                _ => self.read_word(word, later),
            }
        }
        Ok(())
    }

    fn read_word(&mut self, mut word: &str, later: &[&str]) {
        let leads = !matches!(self.line.tokens.last(), Some(Token::Word(_)));
        if let Some((number, rest)) = self.numbers.strip(word, later, leads, self.depth) {
            self.number(number);
            word = rest;
        }
        if is_date(word) {
            return self.push(Token::Word(word.into()));
        }
        // Links put dots between moves.
        for part in word.split('.') {
            let bare = part.trim_end_matches(SUFFIXES);
            if bare.starts_with('$')
                && let Some(sign) = Sign::read(bare)
            {
                self.push(Token::Sign(sign));
            } else if bare.contains(char::is_alphanumeric) || bare == NULL_MOVE {
                self.push(Token::Word(bare.into()));
            }
            if let Some(sign) = Sign::read(part[bare.len()..].trim_matches(['#', '+'])) {
                self.push(Token::Sign(sign));
            }
        }
    }

    /// Another game may begin at move 1, so that begins a line.
    fn number(&mut self, number: Number) {
        let follows_game = |token: &Token| matches!(token, Token::Number(_) | Token::Score(..));
        if number.is_first() && self.depth == 0 && self.line.has(follows_game) {
            self.end_line();
        }
        self.push(Token::Number(number));
    }

    fn open(&mut self) -> Result<(), ReadError> {
        if self.depth == NESTING_LIMIT {
            return Err(ReadError::TooDeep);
        }
        self.depth += 1;
        self.push(Token::Open);
        Ok(())
    }

    fn close(&mut self) {
        if self.depth == 0 {
            // After prose it is more likely half a smiley.
            if matches!(self.line.tokens.last(), Some(Token::Word(word)) if is_move_like(word)) {
                self.push(Token::Unpaired(')'));
            }
            return;
        }
        self.depth -= 1;
        let tokens = &mut self.line.tokens;
        let start = tokens
            .iter()
            .rposition(|token| !matches!(token, Token::Word(_) | Token::Sign(_)));
        match start.filter(|&start| tokens[start] == Token::Open && is_aside(&tokens[start + 1..]))
        {
            Some(start) => tokens.truncate(start),
            None => tokens.push(Token::Close),
        }
    }
}

/// Whether a text is too plain for a statement, a result in words, a position or a drawing, as
/// most lines of moves are. That saves looking for them.
fn says_nothing(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" .-!?%*$".contains(&byte);
    let has_word = |word: &str| word.len() > 8 || word.matches(char::is_alphabetic).count() > 2;
    text.bytes().all(is_plain)
        && !text.contains(['x', 'o', 'X', 'O'])
        && !text.split(' ').any(has_word)
}

fn first_words(comment: &str) -> Vec<String> {
    let comment = plain(comment);
    let words = comment
        .split(SEPARATORS)
        .map(|word| word.trim_end_matches(SUFFIXES));
    let words = words.filter(|word| !word.is_empty() && !word.ends_with(['.', ')']));
    words
        .take_while(|word| is_move_like(word))
        .map(String::from)
        .collect()
}

/// Whether what stands in brackets is a few words of prose, such as `(only move)`.
fn is_aside(tokens: &[Token]) -> bool {
    let is_word =
        |token: &Token, test: fn(&str) -> bool| matches!(token, Token::Word(word) if test(word));
    let moves = tokens.iter().filter(|token| is_word(token, has_digit));
    tokens
        .first()
        .is_some_and(|first| is_word(first, |word| !is_move_like(word) && !has_digit(word)))
        && moves.count() < 2
}

/// The words between separators, with each bracket as a word of its own.
fn split_words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for part in text
        .split(SEPARATORS)
        .flat_map(|word| word.split_inclusive(BRACKETS))
    {
        let word = part.strip_suffix(BRACKETS).unwrap_or(part);
        words.extend([word, &part[word.len()..]]);
    }
    words.retain(|word| !word.is_empty());
    words
}

/// The first position string among words: where it starts, how many it takes, and its text. Its
/// side and its board are words of one character.
fn find_position(words: &[&str]) -> Option<(usize, usize, String)> {
    let wrapping = |c: char| "\"()[]<>,".contains(c);
    let start = words
        .iter()
        .position(|word| is_position_like(word.trim_matches(wrapping)))?;
    let mut parts = vec![words[start].trim_matches(wrapping)];
    if !parts[0].contains([';', '_']) && parts[0].contains(['/', '.']) {
        let fields = words[start + 1..].iter().take(2);
        let fields = fields.map(|word| word.trim_end_matches(|c| wrapping(c) || c == '.'));
        parts.extend(fields.take_while(|word| word.len() == 1));
    }
    Some((start, parts.len(), parts.join(" ")))
}

/// Finds the sides in `X: 55` and in a table's `1 X 55`, and that table's move numbers.
fn mark_sides(tokens: &mut [Token]) {
    for place in 1..tokens.len() {
        if let [Token::Word(name), Token::Word(next)] = &tokens[place - 1..=place]
            && let Some(side) = Kind::MAIN.side_named(name.trim_end_matches(':'))
            && (is_move_like(next) || is_label(next))
        {
            tokens[place - 1] = Token::Side(side);
        }
    }
    if let [Token::Word(word), Token::Side(_), ..] = tokens
        && let Some(number) = Number::bare(word)
    {
        tokens[0] = Token::Number(number);
    }
}

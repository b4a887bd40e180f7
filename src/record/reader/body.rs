//! The text below a game's tags, and where one game ends in it and the next begins.

use super::header::Statement;
use super::lexer::read_lines;
use super::line::{Line, Token};
use super::meaning::{Meaning, is_label};
use super::numbering::Number;
use super::shapes::{has_digit, holds_position, is_move_like};
use super::statements::take_statements;
use super::vocabulary::TITLES;
use crate::record::ReadError;
use crate::record::text::plain;

#[derive(Default)]
pub(super) struct Body {
    pub lines: Vec<Line>,
}

impl Body {
    pub fn new(text: &str) -> Result<Body, ReadError> {
        let mut lines = read_lines(text)?;
        drop_speakers(&mut lines);
        number_rows(&mut lines);
        Ok(Body { lines })
    }

    /// At least one. A game ends with its result, and another begins at move 1 or at a title.
    pub fn into_games(self) -> Vec<Body> {
        let last_moves = self.lines.iter().rposition(Line::seems_to_hold_game);
        let Some(last_moves) = last_moves.filter(|&last| last > 0) else {
            return vec![self];
        };
        let mut games = Vec::new();
        let mut game = Body::default();
        let mut progress = Progress::default();
        for (place, line) in self.lines.into_iter().enumerate() {
            if place <= last_moves && progress.is_ended_by(&line) {
                games.push(std::mem::take(&mut game));
                progress = Progress::default();
            }
            progress.pass(&line);
            game.lines.push(line);
        }
        games.push(game);
        games
    }

    /// Those of each line.
    pub fn words(&self) -> Vec<Vec<&str>> {
        self.lines
            .iter()
            .map(|line| line.words().collect())
            .collect()
    }

    pub fn word_count(&self) -> usize {
        self.lines.iter().map(|line| line.tokens.len()).sum()
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.lines.iter().flat_map(|line| &line.statements)
    }

    /// Another program may put a position or an option in a comment above the moves. As it may be
    /// no more than a comment, it is not understood.
    pub fn statements_in_comments(&self) -> Vec<Statement> {
        let end = self
            .lines
            .iter()
            .position(Line::seems_to_hold_game)
            .map_or(0, |first| first + 1);
        let mut statements = Vec::new();
        for (place, line) in self.lines[..end].iter().enumerate() {
            let is_above = |token: &&Token| place + 1 < end || matches!(token, Token::Comment(_));
            for token in line.tokens.iter().take_while(is_above) {
                let Token::Comment(text) = token else {
                    continue;
                };
                let mut said = Vec::new();
                take_statements(&plain(text), true, &mut said);
                let is_option = |said: &Statement| matches!(said.meaning, Meaning::Options(_));
                if holds_position(text) || (text.contains('=') && said.iter().any(is_option)) {
                    statements.push(Statement::new(Meaning::Unknown, text));
                }
            }
        }
        statements
    }

    /// How many words are more than a plain record's moves: all where there are notes, and else
    /// those of the lines of prose.
    pub fn slow_words(&self) -> usize {
        if self.lines.iter().any(|line| line.has(Token::is_note)) {
            return self.word_count();
        }
        let prose = self.lines.iter().filter(|line| !line.seems_to_hold_moves());
        prose.map(|line| line.tokens.len()).sum()
    }

    pub fn has_position(&self) -> bool {
        self.lines.iter().any(Line::has_position)
    }

    /// Whether it has moves or a position, by the look of it.
    pub fn seems_to_hold_game(&self) -> bool {
        self.lines.iter().any(Line::seems_to_hold_game)
    }
}

/// The name in `Ada: 55`, where nothing but moves follows it.
fn speaker(line: &Line) -> Option<&str> {
    let [Token::Word(name), Token::Word(_), ..] = &line.tokens[..] else {
        return None;
    };
    let name = name.strip_suffix(':')?;
    let is_name = !TITLES.has(name) && !is_label(name);
    let mut rest = line.words().skip(1);
    (is_name && rest.all(|word| is_move_like(word) || is_label(word))).then_some(name)
}

/// In a chat each move has a name before it. A name that comes twice tells that from `Age: 12`.
fn drop_speakers(lines: &mut [Line]) {
    let mut names: Vec<_> = lines.iter().filter_map(speaker).collect();
    names.sort_unstable();
    if names.windows(2).any(|pair| pair[0] == pair[1]) {
        for line in lines.iter_mut().filter(|line| speaker(line).is_some()) {
            line.tokens.remove(0);
        }
    }
}

/// A score sheet numbers its rows with no dot: `1 55 51`, `2 19 95`.
fn number_rows(lines: &mut [Line]) {
    let mut rows = Vec::new();
    for (place, line) in lines.iter().enumerate() {
        let is_move = |word: &str| word.len() > 1 && is_move_like(word);
        if let [Token::Word(first), Token::Word(_), ..] = &line.tokens[..]
            && let Some(number) = Number::bare(first).filter(|own| own.value == rows.len() + 1)
            && line.words().skip(1).all(is_move)
        {
            rows.push((place, number));
        }
    }
    if rows.len() > 1 {
        for (place, number) in rows {
            lines[place].tokens[0] = Token::Number(number);
        }
    }
}

/// How far a game's text has come.
#[derive(Default)]
struct Progress {
    is_begun: bool,
    is_numbered: bool,
    has_result: bool,
    /// How many brackets are open.
    depth: usize,
}

impl Progress {
    fn pass(&mut self, line: &Line) {
        let mut has_word = self.is_begun;
        for token in &line.tokens {
            match token {
                Token::Open => self.depth += 1,
                Token::Close => self.depth = self.depth.saturating_sub(1),
                Token::Number(number) => self.is_numbered |= number.value > 0,
                Token::Word(_) | Token::Position(_) => has_word = true,
                Token::Score(..) if self.depth == 0 && has_word => {
                    self.has_result = line.seems_to_hold_game() || line.words().next().is_none();
                }
                _ => {}
            }
        }
        self.is_begun |= line.seems_to_hold_game();
    }

    fn is_ended_by(&self, line: &Line) -> bool {
        let restarts =
            matches!(line.tokens.first(), Some(Token::Number(number)) if number.is_first());
        let mut words = line.words();
        let is_title = words.next().is_some_and(|word| TITLES.has(word))
            && words.next().is_some_and(has_digit);
        let is_next = self.has_result || is_title || (restarts && self.is_numbered);
        self.is_begun && self.depth == 0 && is_next
    }
}

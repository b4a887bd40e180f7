//! A game's text as one notation reads it: its moves among the other tokens, without the prose.

use std::borrow::Cow;

use super::claim::Stated;
use super::line::{Line, Token};
use super::meaning::is_label;
use super::spelling::{Context, Spelling};
use super::vocabulary::{INTERRUPTING, PLAYING, SUPPOSING};
use crate::game::Side;

/// A move in a title is doubted where that has no more words than this, or speaks of playing.
const SHORT_LINE: usize = 4;

pub(super) enum Item<'a> {
    Move(Cow<'a, str>),
    /// It stands in prose, and could be a move.
    Doubtful(String),
    /// Prose after which only a move number shows that the same game goes on.
    Break(String),
    /// Prose that speaks of the moves beside it as ones that may not have been played.
    Supposing(String),
    /// A bracket that is never closed, with moves after it.
    Unclosed,
    Result(Stated<'a>),
    /// Any other but a word.
    Token(&'a Token),
}

pub(super) struct Script<'a> {
    pub spelling: Spelling,
    pub items: Vec<Item<'a>>,
    /// How much of the text is moves that can be read, in bytes.
    pub readable: usize,
    has_moves: bool,
}

impl<'a> Script<'a> {
    pub fn new(lines: &'a [Line], spelling: Spelling) -> Script<'a> {
        let mut script = Script {
            spelling,
            items: Vec::new(),
            readable: 0,
            has_moves: false,
        };
        let worded = lines.iter().filter(|line| line.words().next().is_some());
        let is_only_line = worded.count() == 1;
        for line in lines {
            let context = Context {
                is_numbered: line.is_numbered(),
                follows_moves: script.has_moves,
                is_only_line,
            };
            script.add_line(line, &context);
        }
        script.settle_brackets();
        script
    }

    /// The side that the first move is said to be by.
    pub fn starter(&self) -> Option<Side> {
        self.items.iter().find_map(|item| match item {
            Item::Token(Token::Side(side)) => Some(Some(*side)),
            Item::Move(text) => Some(self.spelling.form.side(text)),
            _ => None,
        })?
    }

    /// The position string that stands before the moves.
    pub fn opening_position(&self) -> Option<&'a str> {
        self.items.iter().find_map(|item| match item {
            Item::Token(Token::Position(text)) => Some(Some(text.as_str())),
            Item::Move(_) => Some(None),
            _ => None,
        })?
    }

    pub fn positions(&self) -> impl Iterator<Item = &'a str> {
        self.items.iter().filter_map(|item| match item {
            Item::Token(Token::Position(text)) => Some(text.as_str()),
            _ => None,
        })
    }

    fn add_parts(&self, word: &'a str, parts: &mut Vec<&'a str>) {
        match self.spelling.form.split {
            _ if is_label(word) => {}
            Some(split) => parts.extend(split(word)),
            None => parts.push(word),
        }
    }

    fn add_line(&mut self, line: &'a Line, context: &Context) {
        let mut words = Vec::with_capacity(line.tokens.len());
        // For each token, how many of those words have come by its end.
        let mut counts = Vec::with_capacity(line.tokens.len());
        for token in &line.tokens {
            if let Token::Word(word) = token {
                self.add_parts(word, &mut words);
            }
            counts.push(words.len());
        }
        let moves = self.spelling.moves_among(&words, context);
        let is_short = words.len() <= SHORT_LINE * self.spelling.form.width;
        let has_moves = !moves.is_empty();
        if is_short
            || PLAYING.has_any(&words)
            || (context.follows_moves && !self.spelling.form.is_alphabetic)
            || has_moves
        {
            self.doubt(if has_moves {
                &words[..moves.start]
            } else {
                &words
            });
        }
        let remark = &words[moves.end..];
        if has_moves && SUPPOSING.has_any(remark) {
            self.items.push(Item::Supposing(words.join(" ")));
        } else if !has_moves && context.follows_moves && interrupts(&words) {
            self.items.push(Item::Break(words.join(" ")));
        }
        let width = self.spelling.form.width;
        let mut next = moves.start;
        for (token, &count) in line.tokens.iter().zip(&counts) {
            while next < moves.end && moves.end.min(next + width) <= count {
                let end = moves.end.min(next + width);
                self.add_move(&words[next..end]);
                next = end;
            }
            let is_kept = match token {
                Token::Word(_) => false,
                Token::Side(_) => moves.contains(&count),
                Token::Sign(_) => words.is_empty() || (moves.start < count && count <= moves.end),
                _ => true,
            };
            if let Token::Score(claim, text) | Token::Outcome(claim, text) = token {
                let is_in_prose = !words.is_empty() && (!has_moves || count > moves.end);
                self.items.push(Item::Result(Stated {
                    claim: *claim,
                    text,
                    is_formal: matches!(token, Token::Score(..)) && !is_in_prose,
                }));
            } else if let Token::Unsure(words) = token {
                let mut parts = Vec::new();
                for word in words {
                    self.add_parts(word, &mut parts);
                }
                self.doubt(&parts);
            } else if is_kept {
                self.items.push(Item::Token(token));
            }
        }
    }

    fn add_move(&mut self, words: &[&'a str]) {
        let text = match words {
            [word] => Cow::Borrowed(*word),
            _ => Cow::Owned(words.join(" ")),
        };
        if self.spelling.is_move(&text) {
            self.readable += words.iter().map(|word| word.len()).sum::<usize>();
        }
        self.has_moves = true;
        self.items.push(Item::Move(text));
    }

    fn doubt(&mut self, prose: &[&str]) {
        let doubtful = self.spelling.doubtful_moves(prose);
        self.items.extend(doubtful.into_iter().map(Item::Doubtful));
    }

    /// Keeps only the brackets that hold a variation. Where no move stands outside them, as in
    /// `[(5, 5), (5, 3)]`, they are punctuation.
    fn settle_brackets(&mut self) {
        let mut is_kept = vec![true; self.items.len()];
        // The place of each open bracket, and how many moves had come before it.
        let mut open = Vec::new();
        let mut moves = 0;
        let mut bracketed_moves = 0;
        for (place, item) in self.items.iter().enumerate() {
            match item {
                Item::Move(_) => moves += 1,
                Item::Token(Token::Open) => open.push((place, moves, bracketed_moves)),
                Item::Token(Token::Close) => {
                    let (start, before, bracketed) =
                        open.pop().unwrap_or((place, moves, bracketed_moves));
                    bracketed_moves = bracketed + moves - before;
                    is_kept[start] = moves > before;
                    is_kept[place] = moves > before;
                }
                _ => {}
            }
        }
        for (place, before, _) in open {
            self.items[place] = Item::Unclosed;
            is_kept[place] = before > 0 && moves > before;
        }
        let is_punctuation = |item: &Item| {
            bracketed_moves == moves && matches!(item, Item::Token(Token::Open | Token::Close))
        };
        let mut is_kept = is_kept.into_iter();
        self.items
            .retain(|item| is_kept.next().unwrap_or(true) && !is_punctuation(item));
    }
}

fn interrupts(prose: &[&str]) -> bool {
    let leads_on = prose.last().is_some_and(|word| word.ends_with(':'));
    leads_on || INTERRUPTING.has_any(prose) || SUPPOSING.has_any(prose)
}

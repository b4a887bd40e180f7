//! A line of a text as tokens, before anything is known of its notation.

use super::claim::Claim;
use super::header::Statement;
use super::meaning::is_label;
use super::numbering::Number;
use super::shapes::is_move_like;
use crate::game::Side;
use crate::record::study::Sign;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// In lower case.
    Word(String),
    Number(Number),
    /// The side that makes the next move.
    Side(Side),
    Sign(Sign),
    Comment(String),
    /// The first words of a comment that may have been meant as moves.
    Unsure(Vec<String>),
    Open,
    Close,
    /// A brace or a closing bracket with no partner.
    Unpaired(char),
    /// A line across the page.
    Rule,
    /// In its own letter case.
    Position(String),
    /// A result in figures.
    Score(Claim, String),
    /// A result in words.
    Outcome(Claim, String),
}

impl Token {
    pub fn is_note(&self) -> bool {
        matches!(self, Token::Open | Token::Comment(_) | Token::Sign(_))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub tokens: Vec<Token>,
    pub statements: Vec<Statement>,
}

impl Line {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(|token| match token {
            Token::Word(word) => Some(word.as_str()),
            _ => None,
        })
    }

    pub fn has(&self, is_wanted: impl Fn(&Token) -> bool) -> bool {
        self.tokens.iter().any(is_wanted)
    }

    pub fn is_numbered(&self) -> bool {
        self.has(|token| matches!(token, Token::Number(_)))
    }

    pub fn has_position(&self) -> bool {
        self.has(|token| matches!(token, Token::Position(_)))
    }

    pub fn seems_to_hold_game(&self) -> bool {
        self.seems_to_hold_moves() || self.has_position()
    }

    /// Whether it has moves in some notation, by the look of it.
    pub fn seems_to_hold_moves(&self) -> bool {
        let like_moves = self.words().filter(|word| is_move_like(word)).count();
        let is_bare = self
            .words()
            .all(|word| is_move_like(word) || is_label(word));
        like_moves > 2 || (like_moves > 0 && (is_bare || self.is_numbered()))
    }
}

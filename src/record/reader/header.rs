//! All that a text says of its game besides the moves.

use super::body::Body;
use super::claim::Claim;
use super::line::Token;
use super::meaning::Meaning;
use crate::game::options::excerpt;
use crate::record::file::Tags;
use crate::record::study::NAME_TAG;
use crate::record::text::plain;
use crate::record::{Doubt, ReadError};

/// Something that a text says, and the words that it says it in.
#[derive(Clone, Debug)]
pub(super) struct Statement {
    pub meaning: Meaning,
    pub text: String,
}

impl Statement {
    pub fn new(meaning: Meaning, text: &str) -> Statement {
        let text = excerpt(text.trim());
        Statement { meaning, text }
    }

    /// Whether it makes the game another than its moves alone would.
    pub fn changes_start(&self) -> bool {
        matches!(
            self.meaning,
            Meaning::Options(_) | Meaning::Position(_) | Meaning::NeedsPosition | Meaning::Unknown
        )
    }
}

/// A text with a side in place of the name of its player.
pub(super) fn with_sides(tags: &Tags, text: &str) -> String {
    let lower = format!(" {} ", plain(text));
    for side in ["x", "o", "green", "white", "black"] {
        let name = format!(" {} ", plain(tags.get(side).unwrap_or_default()));
        if name.trim().len() > 1 && lower.contains(&name) {
            return lower.replace(&name, &format!(" {side} ")).trim().into();
        }
    }
    text.into()
}

/// People write anything in these.
fn is_free_text(tag: &str) -> bool {
    let is_name = Claim::side_named(&tag.to_ascii_lowercase()).is_some();
    is_name || tag.eq_ignore_ascii_case(NAME_TAG)
}

#[derive(Clone, Default)]
pub(super) struct Header {
    /// Those that aren't understood, to be kept with the game.
    pub tags: Tags,
    pub statements: Vec<Statement>,
}

impl Header {
    /// A tag that the setup or the ending will stand for is not kept. `Format`, `Game` and `Options`
    /// of our own records are left to the caller.
    pub fn of_tags(tags: &Tags, is_ours: bool) -> Header {
        let mut header = Header::default();
        // This program has written these, and any other tag is one that it only kept.
        let is_settled = is_ours && (tags.get("Save").is_some() || tags.has_our_id());
        for (name, value) in tags.iter() {
            let is_exempt = is_settled || (is_ours && Tags::is_own(name)) || is_free_text(name);
            if is_exempt {
                header.tags.add(name, value);
                continue;
            }
            let meaning = match Meaning::of(name, value, true) {
                Meaning::Result(Claim::Unclear) => {
                    Meaning::of(name, &with_sides(tags, value), true)
                }
                Meaning::Unrelated if !is_ours && Meaning::is_suspect(name, value) => {
                    Meaning::Unknown
                }
                meaning => meaning,
            };
            if matches!(meaning, Meaning::Unrelated | Meaning::Harmless) {
                header.tags.add(name, value);
            } else {
                header.add(meaning, &format!("[{name} \"{value}\"]"));
            }
        }
        for (side, chess_side) in [("X", "White"), ("O", "Black")] {
            let name = tags.get(chess_side).filter(|name| !is_ours && *name != "?");
            if let (None, Some(name)) = (tags.get(side), name) {
                header.tags.add(side, name);
            }
        }
        header
    }

    pub fn add(&mut self, meaning: Meaning, text: &str) {
        self.statements.push(Statement::new(meaning, text));
    }

    /// Takes in a text that stands beside the game's own, with any position that it has.
    pub fn add_body(&mut self, body: &Body) {
        self.statements.extend(body.statements().cloned());
        self.statements.extend(body.statements_in_comments());
        for token in body.lines.iter().flat_map(|line| &line.tokens) {
            if let Token::Position(text) = token {
                self.add(Meaning::Position(text.clone()), text);
            }
        }
    }

    pub fn changes_start(&self) -> bool {
        self.statements.iter().any(Statement::changes_start)
    }

    pub fn find(&self, meaning: &Meaning) -> Option<&Statement> {
        let mut statements = self.statements.iter();
        statements.find(|statement| statement.meaning == *meaning)
    }

    /// Refuses what is not understood.
    pub fn check(&self) -> Result<(), ReadError> {
        match self.find(&Meaning::Unknown) {
            Some(statement) => Err(Doubt::Unknown.about(&statement.text, None)),
            None => Ok(()),
        }
    }

    /// The `option=value` words, each once.
    pub fn options(&self) -> Vec<&str> {
        let mut words = Vec::new();
        for statement in &self.statements {
            if let Meaning::Options(options) = &statement.meaning {
                words.extend(options.split_whitespace());
            }
        }
        words.sort_unstable();
        words.dedup();
        words
    }

    pub fn positions(&self) -> impl Iterator<Item = &str> {
        let statements = self.statements.iter();
        statements.filter_map(|statement| match &statement.meaning {
            Meaning::Position(text) => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn results(&self) -> impl Iterator<Item = (Claim, &str)> {
        let statements = self.statements.iter();
        statements.filter_map(|statement| match statement.meaning {
            Meaning::Result(claim) => Some((claim, statement.text.as_str())),
            _ => None,
        })
    }
}

//! Playing a script's moves, and holding them to all else that the text says.

use super::claim::Stated;
use super::line::Token;
use super::numbering::{Number, Numbering};
use super::script::{Item, Script};
use crate::game::options::excerpt;
use crate::game::{Move, NotationError, Side};
use crate::games::{Arrangement, Notation, OwnView, Position};
use crate::record::study::{MOVE_LIMIT, Node};
use crate::record::{Doubt, MoveError, MoveFault, ReadError, Record};

pub(super) struct Played<'a> {
    pub record: Record,
    /// Nothing unless there is a variation, a comment or a sign.
    pub notes: Option<Node>,
    pub results: Vec<Stated<'a>>,
}

pub(super) struct Replay<'a> {
    script: &'a Script<'a>,
    /// That of any position strings among the moves.
    positions: Option<Notation>,
    /// The line being read.
    line: Record,
    /// The lines that open variations have left, with the main one first.
    outer: Vec<Record>,
    /// The position before the last move of each of those lines and of this one, where there are
    /// notes. A variation begins there.
    forks: Vec<Option<Position>>,
    notes: Option<Node>,
    numbering: Numbering,
    results: Vec<Stated<'a>>,
    move_count: usize,
    /// These wait for the move that they are about.
    number: Option<Number>,
    side: Option<Side>,
    board: Option<&'a str>,
    doubtful: Vec<&'a str>,
    interruption: Option<&'a str>,
    /// The comments before a variation's first move, until that comes.
    leading_comments: Option<Vec<&'a str>>,
}

type Outcome = Result<(), ReadError>;

impl<'a> Replay<'a> {
    pub fn run(
        start: Record,
        script: &'a Script<'a>,
        positions: Option<Notation>,
    ) -> Result<Played<'a>, ReadError> {
        let is_note = |item: &Item| matches!(item, Item::Token(token) if token.is_note());
        let setup = start.setup();
        let mut replay = Replay {
            script,
            positions,
            numbering: Numbering::new(setup.has_set_position(), setup.first() == Side::B),
            line: start,
            outer: Vec::new(),
            forks: vec![None],
            notes: script.items.iter().any(is_note).then(Node::default),
            results: Vec::new(),
            move_count: 0,
            number: None,
            side: None,
            board: None,
            doubtful: Vec::new(),
            interruption: None,
            leading_comments: None,
        };
        for item in &script.items {
            match item {
                Item::Move(text) => replay.read_move(text)?,
                // Any digit could be a board or a cell there.
                Item::Doubtful(text) if script.spelling.form.omits_board => {
                    return Err(replay.doubt(Doubt::MayBeMove, text));
                }
                Item::Doubtful(text) => replay.doubtful.push(text),
                Item::Break(text) => replay.interruption = Some(text),
                Item::Supposing(text) => return Err(replay.doubt(Doubt::Unknown, text)),
                Item::Unclosed => return Err(replay.doubt(Doubt::Unclosed, "(")),
                // One above the moves is a title's, and one in a variation is that line's.
                Item::Result(_) if replay.move_count == 0 || !replay.outer.is_empty() => {}
                Item::Result(result) => replay.results.push(*result),
                Item::Token(token) => replay.take(token)?,
            }
        }
        replay.end_line()?;
        Ok(Played {
            record: replay.line,
            notes: replay.notes,
            results: replay.results,
        })
    }

    fn take(&mut self, token: &'a Token) -> Outcome {
        match token {
            Token::Number(number) => self.number = Some(*number),
            Token::Side(side) => self.side = Some(*side),
            Token::Sign(sign) if self.leading_comments.is_none() && self.move_count > 0 => {
                self.annotate(|node| node.add_sign(*sign));
            }
            Token::Comment(text) => match &mut self.leading_comments {
                Some(comments) => comments.push(text),
                None => self.annotate(|node| node.add_comment(text)),
            },
            Token::Open => self.open()?,
            Token::Close => {
                self.end_line()?;
                self.leading_comments = None;
                if let Some(outer) = self.outer.pop() {
                    self.line = outer;
                    self.forks.pop();
                }
            }
            Token::Rule if self.move_count > 0 => self.interruption = Some("---"),
            Token::Unpaired(brace) if self.move_count > 0 => {
                return Err(self.doubt(Doubt::Unclosed, &brace.to_string()));
            }
            Token::Position(text) => self.reach(text)?,
            _ => {}
        }
        Ok(())
    }

    fn annotate(&mut self, change: impl FnOnce(&mut Node)) {
        if let Some(root) = &mut self.notes {
            change(root.reach(self.line.moves()));
        }
    }

    /// A variation stands in place of the move before it.
    fn open(&mut self) -> Outcome {
        let (Some(Some(fork)), Some((_, moves))) =
            (self.forks.last(), self.line.moves.split_last())
        else {
            return Err(self.doubt(Doubt::Unknown, "("));
        };
        let variation = Record {
            setup: self.line.setup.clone(),
            moves: moves.to_vec(),
            position: fork.clone(),
            tags: Vec::new(),
        };
        self.forks.push(None);
        self.outer
            .push(std::mem::replace(&mut self.line, variation));
        self.leading_comments = Some(Vec::new());
        Ok(())
    }

    fn end_line(&mut self) -> Outcome {
        self.number = None;
        match self.board.take() {
            Some(text) => Err(self.fault(text, MoveFault::Notation(NotationError::Incomplete))),
            None => self.check_doubtful(None),
        }
    }

    fn read_move(&mut self, text: &'a str) -> Outcome {
        let spelling = self.script.spelling;
        let is_over = self.line.position().status().is_over();
        // What follows a finished game and is no move is a remark on it.
        if is_over && self.outer.is_empty() && !spelling.is_move(text) {
            return Ok(());
        }
        let read = if spelling.form.omits_board {
            let board = self.board.take().map(String::from);
            let Some(board) = board.or_else(|| self.omitted_board()) else {
                self.board = Some(text);
                return Ok(());
            };
            spelling.read(&format!("{board} {text}"))
        } else {
            spelling.read(text)
        };
        let mv = read.map_err(|error| self.fault(text, MoveFault::Notation(error)))?;
        let mover = self.line.setup().mover(self.line.moves().len());
        let mut sides = self.side.take().into_iter().chain(spelling.form.side(text));
        if sides.any(|side| side != mover) {
            return Err(self.fault(text, MoveFault::OutOfTurn));
        }
        self.play(mv, text)
    }

    fn omitted_board(&self) -> Option<String> {
        let view = self.line.position().view();
        let last = self.line.moves().last().copied();
        let form = self.script.spelling.form;
        form.omitted_board(OwnView::of(&view)?, last)
    }

    fn play(&mut self, mv: Move, text: &str) -> Outcome {
        if let Err(illegal) = self.line.position().check(mv) {
            return Err(self.fault(text, MoveFault::Illegal(illegal)));
        }
        match self.number.take() {
            Some(number) if !self.numbering.allows(number, self.line.moves().len()) => {
                return Err(self.doubt(Doubt::Number, &format!("{number} {text}")));
            }
            Some(_) => self.doubtful.clear(),
            None => self.check_unnumbered(mv)?,
        }
        self.interruption = None;
        if let Some(result) = self.results.iter().find(|result| result.is_formal) {
            return Err(self.doubt(Doubt::AfterResult, &format!("{} {text}", result.text)));
        }
        self.results.clear();
        self.move_count += 1;
        if self.move_count > MOVE_LIMIT {
            return Err(ReadError::TooManyNotes);
        }
        if self.notes.is_some()
            && let Some(fork) = self.forks.last_mut()
        {
            *fork = Some(self.line.position().clone());
        }
        let played = self.line.play(mv);
        played.map_err(|illegal| self.fault(text, MoveFault::Illegal(illegal)))?;
        let comments = self.leading_comments.take().unwrap_or_default();
        self.annotate(|node| {
            for comment in comments {
                node.add_comment(comment);
            }
        });
        Ok(())
    }

    fn check_unnumbered(&mut self, mv: Move) -> Outcome {
        if let Some(text) = self.interruption {
            return Err(self.doubt(Doubt::Interruption, text));
        }
        if self.outer.is_empty() {
            self.numbering.pass();
        }
        self.check_doubtful(Some(mv))
    }

    /// Refuses words of prose that would fit in as moves, before the `next` move or at the end.
    fn check_doubtful(&mut self, next: Option<Move>) -> Outcome {
        if self.doubtful.is_empty() {
            return Ok(());
        }
        let mut position = self.line.position().clone();
        let spelling = self.script.spelling;
        let mut fitting = std::mem::take(&mut self.doubtful);
        fitting.retain(|text| {
            spelling
                .read(text)
                .is_ok_and(|mv| position.play(mv).is_ok())
        });
        match fitting.first() {
            Some(text) if next.is_none_or(|mv| position.check(mv).is_ok()) => {
                Err(self.doubt(Doubt::MayBeMove, text))
            }
            _ => Ok(()),
        }
    }

    /// A position among the moves is the one that stands, or the one after one more move.
    fn reach(&mut self, text: &str) -> Outcome {
        let read = self
            .positions
            .and_then(|notation| notation.read_position(text));
        let wanted = read.ok_or_else(|| self.doubt(Doubt::Position, text))?;
        let is_wanted = |position: &Position| {
            OwnView::of(&position.view()).is_some_and(|own| Arrangement::describes(&wanted, own))
        };
        let position = self.line.position();
        if is_wanted(position) {
            return Ok(());
        }
        let leads_there = |&mv: &Move| position.after(mv).is_ok_and(|next| is_wanted(&next));
        match position.legal().into_iter().find(leads_there) {
            Some(mv) => self.play(mv, text),
            None => Err(self.doubt(Doubt::OtherPosition, text)),
        }
    }

    fn main_line(&self) -> &Record {
        self.outer.first().unwrap_or(&self.line)
    }

    fn doubt(&self, doubt: Doubt, text: &str) -> ReadError {
        doubt.about(text, Some(self.main_line()))
    }

    fn fault(&self, text: &str, fault: MoveFault) -> ReadError {
        let error = MoveError {
            text: excerpt(text),
            fault,
            before: Box::new(self.line.clone()),
        };
        if self.outer.is_empty() {
            ReadError::Move(error)
        } else {
            ReadError::Variation(error, Box::new(self.main_line().clone()))
        }
    }
}

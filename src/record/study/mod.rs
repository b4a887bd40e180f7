//! A game with its variations, comments and signs. A position in it is known by the line of moves
//! that leads there.

mod node;
mod outline;
mod rows;
mod sign;
mod spelling;
mod title;

pub use node::Node;
pub use outline::{Entry, Part};
pub use rows::Row;
pub use sign::Sign;

use super::{ENDED_TAG, NESTING_LIMIT, ReadError, Record};
use crate::game::Move;
use crate::words::{Value, message};

/// The most moves, in all lines together, and the most bytes of comments and signs. A study within
/// them is written within [`super::GAME_TEXT_LIMIT`].
pub(super) const MOVE_LIMIT: usize = 4000;
pub(super) const COMMENT_LIMIT: usize = 64 * 1024;
/// About what a sign without a mark takes when it is written.
const SIGN_BYTES: usize = 3;
pub(super) const NAME_TAG: &str = "Study";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// The main line. It follows the first choice of each node, but may end before those do.
    record: Record,
    root: Node,
}

impl Study {
    pub fn new(record: Record) -> Study {
        let mut root = Node::default();
        root.reach(record.moves());
        Study { record, root }
    }

    /// `root` holds only legal moves.
    pub(super) fn with_notes(record: Record, root: Node) -> Result<Study, ReadError> {
        let mut study = Study { record, root };
        study.put_main_line_first();
        study.check()?;
        Ok(study)
    }

    /// The main line, with the tags.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn has_notes(&self) -> bool {
        self.root != Study::new(self.record.clone()).root
    }

    /// Whether there is more to it than a game.
    pub fn is_more_than_game(&self) -> bool {
        self.name().is_some() || self.has_notes()
    }

    pub(super) fn is_named(record: &Record) -> bool {
        record.tag(NAME_TAG).is_some()
    }

    pub(crate) fn set_tag(&mut self, name: &str, value: &str) {
        self.record.set_tag(name, value);
    }

    pub fn node(&self, line: &[Move]) -> Option<&Node> {
        self.root.at(line)
    }

    pub fn is_main(&self, line: &[Move]) -> bool {
        self.record.moves().starts_with(line)
    }

    /// The longest start of a line that the study has.
    pub fn known_part<'a>(&self, line: &'a [Move]) -> &'a [Move] {
        let mut starts = (0..=line.len()).rev().map(|length| &line[..length]);
        starts
            .find(|start| self.node(start).is_some())
            .unwrap_or_default()
    }

    /// A line of the study, followed to its end. Only the main line keeps the game's ending.
    pub fn through(&self, line: &[Move]) -> Record {
        let mut record = self.record.clone();
        if !self.is_main(line) {
            let onward = self.node(line).into_iter().flat_map(Node::continuation);
            replace_moves(&mut record, line.iter().copied().chain(onward));
        }
        record
    }

    /// Adds a move after a line, unless it is there. An illegal move changes nothing. A move after
    /// the main line's last makes that longer, unless the game `is_settled` or has an ending.
    pub fn play(&mut self, line: &[Move], mv: Move, is_settled: bool) -> Result<(), ReadError> {
        let mut record = self.through(line);
        record.truncate(line.len());
        if record.play(mv).is_err() || self.node(record.moves()).is_some() {
            return Ok(());
        }
        let stays_short = is_settled || self.record.tag(ENDED_TAG).is_some();
        // PGN can't write a variation where there is no move for it to stand beside.
        let extends = self.record.moves() == line && (!stays_short || line.is_empty());
        self.change(|study| {
            study.root.reach(record.moves());
            if extends {
                replace_moves(&mut study.record, record.moves().iter().copied());
            }
        })
    }

    /// Lets the variation that a line is in change places with the line that it leaves.
    pub fn promote(&mut self, line: &[Move]) -> Result<(), ReadError> {
        if self.is_main(line) || self.node(line).is_none() {
            return Ok(());
        }
        let is_side_step = |&ply: &usize| {
            let place = self
                .node(&line[..ply])
                .and_then(|node| node.place_of(line[ply]));
            place != Some(0)
        };
        let fork = (0..line.len()).rfind(is_side_step);
        self.change(|study| {
            if let Some(fork) = fork {
                study.root.reach(&line[..fork]).prefer(line[fork]);
            }
            if fork.is_none_or(|fork| study.is_main(&line[..fork])) {
                study.follow_first_choices();
            }
        })
    }

    /// Removes a line's last move and all that follows it.
    pub fn delete(&mut self, line: &[Move]) {
        if let Some((last, before)) = line.split_last()
            && self.node(line).is_some()
        {
            self.root.reach(before).next.retain(|(mv, _)| mv != last);
            if self.is_main(line) {
                self.follow_first_choices();
            }
        }
    }

    /// The comment on no moves at all is on the whole game.
    pub fn set_comment(&mut self, line: &[Move], text: &str) -> Result<(), ReadError> {
        self.change_node(line, |node| node.set_comment(text))
    }

    /// Gives a line's last move one of [`Sign::MARKED`], or none.
    pub fn set_mark(&mut self, line: &[Move], sign: Option<Sign>) -> Result<(), ReadError> {
        self.change_node(line, |node| match sign {
            Some(sign) if !line.is_empty() => node.add_sign(sign),
            _ => node.clear_mark(),
        })
    }

    /// Takes in the notes and the lines of another copy, and returns whether they fit.
    pub fn absorb(&mut self, other: &Study) -> bool {
        let merge = |study: &mut Study| {
            study.root.absorb(&other.root);
            if study.record.moves().is_empty() {
                study.follow_first_choices();
            }
        };
        self.record.setup() == other.record.setup() && self.change(merge).is_ok()
    }

    /// Brings back what an `earlier` copy had, in its place, and keeps all that has been added.
    pub fn restore(&mut self, earlier: &Study) -> Result<(), ReadError> {
        let mut restored = earlier.clone();
        restored.change(|study| study.root.absorb(&self.root))?;
        restored.set_name(self.name().unwrap_or_default());
        *self = restored;
        Ok(())
    }

    /// A few facts about it.
    pub fn summary(&self) -> Vec<Value> {
        let outline = self.outline();
        let is_open = |part: &&Part| matches!(part, Part::Open);
        let variations = outline.iter().filter(is_open).count();
        let is_commented = |row: &Row| !row.comment.is_empty();
        let comments = self.rows().into_iter().filter(is_commented).count();
        let mut facts = vec![
            self.record.setup().name(),
            message!(summary_moves, count = self.record.moves().len()),
        ];
        if variations > 0 {
            facts.push(message!(summary_variations, count = variations));
        }
        if comments > 0 {
            facts.push(message!(summary_comments, count = comments));
        }
        facts.into_iter().map(Value::from).collect()
    }

    fn change_node(&mut self, line: &[Move], edit: impl Fn(&mut Node)) -> Result<(), ReadError> {
        if self.node(line).is_none() {
            return Ok(());
        }
        self.change(|study| edit(study.root.reach(line)))
    }

    /// A change that would pass a limit is not made, or the study could not be read again.
    fn change(&mut self, edit: impl FnOnce(&mut Study)) -> Result<(), ReadError> {
        let mut changed = self.clone();
        edit(&mut changed);
        changed.put_main_line_first();
        changed.check()?;
        *self = changed;
        Ok(())
    }

    fn put_main_line_first(&mut self) {
        let mut node = &mut self.root;
        for &mv in self.record.moves() {
            node.reach(&[mv]);
            node.prefer(mv);
            node = node.reach(&[mv]);
        }
    }

    fn follow_first_choices(&mut self) {
        replace_moves(&mut self.record, self.root.continuation());
    }

    fn check(&self) -> Result<(), ReadError> {
        let mut depth = 0;
        let mut moves = 0;
        let mut bytes = self.root.comment().len();
        for part in self.outline() {
            match part {
                Part::Open if depth == NESTING_LIMIT => return Err(ReadError::TooDeep),
                Part::Open => depth += 1,
                Part::Close => depth -= 1,
                Part::Move(Entry { node, .. }) => {
                    moves += 1;
                    bytes += node.comment().len() + SIGN_BYTES * node.signs().len();
                }
            }
        }
        if moves > MOVE_LIMIT || bytes > COMMENT_LIMIT {
            return Err(ReadError::TooManyNotes);
        }
        Ok(())
    }
}

/// Puts other legal moves in a record. Its ending went with the old ones.
fn replace_moves(record: &mut Record, moves: impl Iterator<Item = Move>) {
    record.truncate(0);
    record.set_tag(ENDED_TAG, "");
    for mv in moves {
        if record.play(mv).is_err() {
            break;
        }
    }
}

//! A study as a record file and as a link. One with no notes is spelled as its game is.

use std::fmt;

use super::{NAME_TAG, Part, Study};
use crate::game::Move;
use crate::games::Setup;
use crate::record::link::Link;
use crate::record::{ReadError, Reader, Record, escape};

const LINE_LENGTH: usize = 80;

fn braced(comment: &str) -> Option<String> {
    let escaped = comment.replace('\\', "\\\\").replace('}', "\\}");
    (!comment.is_empty()).then(|| format!("{{{}}}", escaped.replace('\n', "\\n")))
}

impl Study {
    /// The moves with their notes, in pieces that a line may end after. `spell` gets the moves
    /// before each, and whether the run of moves was broken.
    fn pieces(&self, spell: impl Fn(usize, Move, bool) -> String) -> Vec<String> {
        let mut pieces = Vec::from_iter(braced(self.root.comment()));
        let mut opening = "";
        let mut is_resumed = true;
        for part in self.outline() {
            match part {
                Part::Move(entry) => {
                    let ply = entry.line.len() - 1;
                    let mut piece = opening.to_owned() + &spell(ply, entry.line[ply], is_resumed);
                    let mut comment = None;
                    if !entry.is_repeat {
                        piece.extend(entry.node.signs().iter().map(ToString::to_string));
                        comment = braced(entry.node.comment());
                    }
                    opening = "";
                    is_resumed = comment.is_some();
                    pieces.push(piece);
                    pieces.extend(comment);
                }
                Part::Open => {
                    opening = "(";
                    is_resumed = true;
                }
                Part::Close => {
                    if let Some(last) = pieces.last_mut() {
                        last.push(')');
                    }
                    is_resumed = true;
                }
            }
        }
        pieces
    }

    fn numbered_pieces(&self) -> Vec<String> {
        self.pieces(|ply, mv, is_resumed| {
            let mv = self.record.kind().write_move(mv);
            let turn = ply / 2 + 1;
            if ply.is_multiple_of(2) {
                format!("{turn}. {mv}")
            } else if is_resumed {
                format!("{turn}... {mv}")
            } else {
                mv
            }
        })
    }

    /// The numbered moves with their notes, on one line.
    pub fn movetext(&self) -> String {
        self.numbered_pieces().join(" ")
    }

    /// What follows `#` in a link. The game is there as in any other, and the notes come beside it.
    pub fn fragment(&self) -> String {
        let mut fragment = self.record.tagged_fragment();
        if let Some(name) = self.name() {
            fragment += &format!("&study={}", escape(name));
        }
        if self.has_notes() {
            let pieces = self.pieces(|_, mv, _| self.record.kind().write_link_move(mv));
            fragment += &format!("&notes={}", escape(&pieces.join(" ")).replace("%20", "+"));
        }
        fragment
    }

    /// Reads what follows `#` in a link. `entropy` is as for [`Setup::read`].
    pub fn from_fragment(fragment: &str, entropy: u64) -> Result<Study, ReadError> {
        let link = Link::split(fragment)?;
        let setup = Setup::read(&link.setup()?, entropy)?;
        Study::of_link(link.replay(setup)?, &link)
    }

    pub(in crate::record) fn of_link(mut record: Record, link: &Link) -> Result<Study, ReadError> {
        if let Some(name) = &link.study {
            record.set_tag(NAME_TAG, name);
        }
        match &link.notes {
            Some(notes) => Reader::read_notes(record, notes),
            None => Ok(Study::new(record)),
        }
    }
}

/// Writes the record file.
impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.has_notes() {
            return self.record.fmt(f);
        }
        self.record.write_tags(f)?;
        let mut length = LINE_LENGTH;
        for piece in self.numbered_pieces() {
            length += 1 + piece.len();
            let starts_line = length > LINE_LENGTH;
            if starts_line {
                length = piece.len();
            }
            write!(f, "{}{piece}", if starts_line { '\n' } else { ' ' })?;
        }
        writeln!(f)
    }
}

use super::Sign;
use crate::game::Move;

/// A position among the variations, with what is said of the move that leads to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// At most one has a mark, and that is the first.
    signs: Vec<Sign>,
    comment: String,
    /// The first goes on with this line, and the others are its variations.
    pub(super) next: Vec<(Move, Node)>,
}

impl Node {
    pub fn comment(&self) -> &str {
        &self.comment
    }

    pub fn signs(&self) -> &[Sign] {
        &self.signs
    }

    pub(super) fn at(&self, line: &[Move]) -> Option<&Node> {
        line.iter().try_fold(self, |node, &mv| {
            let (_, next) = node.next.get(node.place_of(mv)?)?;
            Some(next)
        })
    }

    /// The node after these moves, which are added where they are new.
    pub(in crate::record) fn reach(&mut self, line: &[Move]) -> &mut Node {
        line.iter().fold(self, |node, &mv| {
            let place = node.place_of(mv).unwrap_or_else(|| {
                node.next.push((mv, Node::default()));
                node.next.len() - 1
            });
            &mut node.next[place].1
        })
    }

    pub(super) fn place_of(&self, mv: Move) -> Option<usize> {
        self.next.iter().position(|(own, _)| *own == mv)
    }

    /// The moves that follow, by the first choice each time.
    pub(super) fn continuation(&self) -> impl Iterator<Item = Move> {
        let steps = std::iter::successors(self.next.first(), |(_, node)| node.next.first());
        steps.map(|(mv, _)| *mv)
    }

    /// Makes a move the first choice.
    pub(super) fn prefer(&mut self, mv: Move) {
        if let Some(place) = self.place_of(mv) {
            self.next[..=place].rotate_right(1);
        }
    }

    pub(super) fn set_comment(&mut self, text: &str) {
        self.comment.clear();
        self.add_comment(text);
    }

    /// Line ends become `\n`, other control characters spaces, and blanks at the ends go.
    pub(in crate::record) fn add_comment(&mut self, text: &str) {
        let tame = |c: char| match c {
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            _ if c.is_control() => ' ',
            _ => c,
        };
        let text: String = text.replace("\r\n", "\n").chars().map(tame).collect();
        if !self.comment.is_empty() && !text.trim().is_empty() {
            self.comment.push(' ');
        }
        self.comment += text.trim();
    }

    /// A sign with a mark takes the place of another.
    pub(in crate::record) fn add_sign(&mut self, sign: Sign) {
        if sign.mark().is_some() {
            self.clear_mark();
            self.signs.insert(0, sign);
        } else if !self.signs.contains(&sign) {
            self.signs.push(sign);
        }
    }

    pub(super) fn clear_mark(&mut self) {
        self.signs.retain(|sign| sign.mark().is_none());
    }

    /// Takes in all that another copy has. Where they disagree, this one's order and marks stand,
    /// and both comments are kept.
    pub(super) fn absorb(&mut self, other: &Node) {
        if other.comment.contains(&self.comment) {
            self.comment.clone_from(&other.comment);
        } else if !self.comment.contains(&other.comment) {
            self.comment = format!("{}\n{}", self.comment, other.comment);
        }
        if self.signs.is_empty() {
            self.signs.clone_from(&other.signs);
        }
        for (mv, next) in &other.next {
            self.reach(&[*mv]).absorb(next);
        }
    }
}

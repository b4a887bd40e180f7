//! The tags that tell one game from another with the same moves: its id, its players and an ending
//! that the board doesn't show. Files and links both carry them.

use super::Record;
use crate::game::Side;
use crate::games::Kind;

pub(crate) const ID_TAG: &str = "Id";
pub(crate) const ENDED_TAG: &str = "Ended";
/// In a game by link, the side of the player that it is sent to.
pub(crate) const TO_TAG: &str = "SentTo";
const ID_DIGITS: usize = 16;

/// The tag that holds a side's player: `X`, `O`, `Green` or `Black`.
pub(crate) fn name_tag(kind: Kind, side: Side) -> String {
    let mut tag = kind.side_name(side).to_owned();
    if let Some(initial) = tag.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    tag
}

pub(super) fn read_id(text: &str) -> Option<u64> {
    let is_id = text.len() == ID_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    u64::from_str_radix(text, 16).ok().filter(|_| is_id)
}

impl Record {
    /// Other programs have an `Id` tag too, so only one of our own shape counts.
    #[doc(hidden)]
    pub fn id(&self) -> Option<u64> {
        read_id(self.tag(ID_TAG)?)
    }

    /// Takes over those tags of another record that this one lacks.
    pub(crate) fn add_missing_tags(&mut self, other: &Record) {
        for (name, value) in &other.tags {
            if self.tag(name).is_none() {
                self.set_tag(name, value);
            }
        }
    }
}

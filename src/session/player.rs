use super::{Seats, Session};
use crate::bot::Level;
use crate::game::Side;
use crate::games::Kind;
use crate::record::name_tag;
use crate::words::{Value, message};

const SHORT_NAME: usize = 14;
/// The `$side` of a message that speaks to the player.
const YOU: &str = "you";

/// Who sits on one side of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Named(String),
    /// The computer's opponent, with no name given.
    You,
    Computer(Level),
    /// Anyone else with no name, known by the side.
    Unnamed(Kind, Side),
}

impl Player {
    /// What stored games are indexed by. It looks like English, but it is never shown and must
    /// never change. A name can spell any key, so a key doesn't tell which kind of player it is.
    pub fn key(&self) -> String {
        match self {
            Player::Named(name) => name.clone(),
            Player::You => "You".into(),
            Player::Computer(level) => format!("Computer {level}"),
            Player::Unnamed(kind, side) => name_tag(*kind, *side),
        }
    }

    /// With a name cut to leave room for the rest of a line.
    pub fn shortened(self) -> Player {
        match self {
            Player::Named(name) if name.chars().count() > SHORT_NAME => {
                let start: String = name.chars().take(SHORT_NAME - 1).collect();
                Player::Named(format!("{}…", start.trim_end()))
            }
            player => player,
        }
    }

    /// What the player is called where that stands alone.
    pub fn label(&self) -> Value {
        match self {
            Player::Named(name) => name.as_str().into(),
            Player::You => message!(player_you).into(),
            Player::Computer(level) => level.name().into(),
            Player::Unnamed(kind, side) => kind.side_label(*side).into(),
        }
    }

    /// The same inside a sentence, isolated so that right-to-left script can't reorder the rest.
    pub fn mention(&self) -> Value {
        match self {
            Player::Named(name) if !name.is_ascii() => isolated(name),
            _ => self.label(),
        }
    }

    /// The same as a message's `$side`. A name that spells one of its variants is kept from
    /// matching it.
    pub(super) fn into_side(self) -> Value {
        let is_side = |name| Kind::ALL.iter().any(|kind| kind.side_named(name).is_some());
        match &self {
            Player::You => YOU.into(),
            // A language may inflect a side's name.
            Player::Unnamed(kind, side) => kind.side_name(*side).into(),
            Player::Named(name) if name == YOU || is_side(name) => isolated(name),
            _ => self.shortened().mention(),
        }
    }
}

fn isolated(name: &str) -> Value {
    format!("\u{2068}{name}\u{2069}").into()
}

impl Session {
    pub fn player(&self, side: Side) -> Player {
        match (self.seats, self.name(side)) {
            (Seats::Computer(computer, level), _) if computer == side => Player::Computer(level),
            (_, Some(name)) => Player::Named(name.into()),
            (Seats::Computer(..), None) => Player::You,
            (Seats::Shared | Seats::Live(_) | Seats::ByLink(_), None) => {
                Player::Unnamed(self.kind(), side)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_are_those_of_the_first_release() {
        let players = [
            Player::Named("Zoë".into()),
            Player::You,
            Player::Computer(Level::STRONGEST),
            Player::Unnamed(Kind::Super, Side::B),
            Player::Unnamed(Kind::Tdooz, Side::A),
        ];
        let keys = players.map(|player| player.key());
        assert_eq!(keys, ["Zoë", "You", "Computer 8", "O", "Green"]);
    }
}

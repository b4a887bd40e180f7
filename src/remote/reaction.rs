//! The few things that players can say to each other. There is no free text.

use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Hello,
    NiceMove,
    Oops,
    Thanks,
    RightBack,
    GoodGame,
}

impl Reaction {
    pub const ALL: [Reaction; 6] = [
        Reaction::Hello,
        Reaction::NiceMove,
        Reaction::Oops,
        Reaction::Thanks,
        Reaction::RightBack,
        Reaction::GoodGame,
    ];

    /// Its spelling on the wire.
    pub(super) fn word(self) -> &'static str {
        match self {
            Reaction::Hello => "hello",
            Reaction::NiceMove => "nice",
            Reaction::Oops => "oops",
            Reaction::Thanks => "thanks",
            Reaction::RightBack => "back",
            Reaction::GoodGame => "good-game",
        }
    }

    pub(super) fn read(word: &str) -> Option<Reaction> {
        Reaction::ALL
            .into_iter()
            .find(|reaction| reaction.word() == word)
    }

    pub fn message(self) -> Message {
        match self {
            Reaction::Hello => message!(reaction_hello),
            Reaction::NiceMove => message!(reaction_nice_move),
            Reaction::Oops => message!(reaction_oops),
            Reaction::Thanks => message!(reaction_thanks),
            Reaction::RightBack => message!(reaction_right_back),
            Reaction::GoodGame => message!(reaction_good_game),
        }
    }
}

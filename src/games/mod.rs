//! The registry of games. Everything above it works on [`Setup`] and [`Position`], whatever the game.

#[doc(hidden)]
pub mod mines;
#[doc(hidden)]
pub mod super_ttt;
#[doc(hidden)]
pub mod tdooz;

use std::fmt;

use crate::game::options::{Options, excerpt};
use crate::game::{Move, NotationError, Rules, SetupError, Side, Status};

macro_rules! registry {
    ($($(#[$doc:meta])* $Game:ident => $game:ident,)*) => {
        /// Which game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Kind { $($(#[$doc])* $Game,)* }

        /// A game and a value for each of its options.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Setup { $(#[doc(hidden)] $Game($game::Setup),)* }

        /// The state of a game after some moves.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Position { $(#[doc(hidden)] $Game($game::Position),)* }

        /// Why a move is not allowed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Illegal {
            /// The game has ended.
            GameOver,
            $(#[doc(hidden)] $Game($game::Refusal),)*
        }

        impl Kind {
            /// Every game, with Super first.
            pub const ALL: &'static [Kind] = &[$(Kind::$Game),*];

            /// The name used in setups, such as `super`.
            pub fn name(self) -> &'static str { match self { $(Kind::$Game => $game::Position::NAME,)* } }

            /// A side's name in options and in the engine protocol, such as `x` or `green`.
            pub fn side_name(self, side: Side) -> &'static str {
                match self { $(Kind::$Game => $game::Position::SIDES[side.index()],)* }
            }

            /// The names of the game's options.
            pub fn options(self) -> &'static [&'static str] { match self { $(Kind::$Game => $game::Position::OPTIONS,)* } }

            /// The options of each preset, with the default first.
            pub fn presets(self) -> &'static [&'static str] { match self { $(Kind::$Game => $game::Position::PRESETS,)* } }

            /// Reads a move, in either letter case.
            pub fn read_move(self, text: &str) -> Result<Move, NotationError> {
                let text = text.to_ascii_lowercase();
                match self { $(Kind::$Game => $game::Position::read_move(&text),)* }
            }

            /// Spells a move.
            pub fn write_move(self, mv: Move) -> String { match self { $(Kind::$Game => $game::Position::write_move(mv),)* } }

            pub(crate) fn write_link_move(self, mv: Move) -> String {
                match self { $(Kind::$Game => $game::Position::write_link_move(mv),)* }
            }

            /// Whether a move shows something that was hidden.
            pub fn reveals(self, mv: Move) -> bool { match self { $(Kind::$Game => $game::Position::reveals(mv),)* } }

            fn setup(self, options: &Options, entropy: u64) -> Result<Setup, SetupError> {
                match self { $(Kind::$Game => $game::Position::read_setup(options, entropy).map(Setup::$Game),)* }
            }
        }

        impl Setup {
            /// Which game this is.
            pub fn kind(&self) -> Kind { match self { $(Setup::$Game(_) => Kind::$Game,)* } }

            /// Every option with its value.
            pub fn options(&self) -> Vec<(&'static str, String)> {
                match self { $(Setup::$Game(setup) => $game::Position::write_setup(setup),)* }
            }

            /// The position before the first move.
            pub fn start(&self) -> Position {
                match self { $(Setup::$Game(setup) => Position::$Game($game::Position::start(setup)),)* }
            }
        }

        impl Position {
            /// Which game this is.
            pub fn kind(&self) -> Kind { match self { $(Position::$Game(_) => Kind::$Game,)* } }

            /// Whose turn it is, or the result.
            pub fn status(&self) -> Status { match self { $(Position::$Game(game) => game.status(),)* } }

            /// Each side's score: boards won, flags left or points.
            pub fn score(&self) -> [u32; 2] { match self { $(Position::$Game(game) => game.score(),)* } }

            /// Every legal move. There is none exactly when the game is over.
            pub fn legal(&self) -> Vec<Move> { match self { $(Position::$Game(game) => game.legal(),)* } }

            /// The number of legal move sequences of exactly this length.
            pub fn perft(&self, depth: u32) -> u64 { match self { $(Position::$Game(game) => game.perft(depth),)* } }

            /// Tells whether a move is allowed, without playing it.
            pub fn check(&self, mv: Move) -> Result<(), Illegal> {
                if self.status().is_over() {
                    return Err(Illegal::GameOver);
                }
                match self { $(Position::$Game(game) => game.check(mv).map_err(Illegal::$Game),)* }
            }

            /// Plays a move. An illegal move changes nothing.
            pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
                self.check(mv)?;
                match self { $(Position::$Game(game) => game.apply(mv),)* }
                Ok(())
            }
        }
    };
}

registry! {
    /// Super Tic-Tac-Toe.
    Super => super_ttt,
    /// Mine-tac-toe.
    Mines => mines,
    /// Tdooz.
    Tdooz => tdooz,
}

impl Kind {
    /// The game with this name, in either letter case.
    pub fn named(name: &str) -> Result<Kind, SetupError> {
        let kind = Kind::ALL
            .iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(name));
        kind.copied()
            .ok_or_else(|| SetupError::UnknownGame(excerpt(name)))
    }

    /// The side with this name, in either letter case.
    pub fn side_named(self, name: &str) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.side_name(side).eq_ignore_ascii_case(name))
    }

    /// Spells moves, with spaces between.
    pub fn write_moves(self, moves: &[Move]) -> String {
        moves
            .iter()
            .map(|&mv| self.write_move(mv))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Setup {
    /// Reads a setup such as `super closed=any`. `entropy` decides the options that are drawn at
    /// random when absent.
    pub fn read(text: &str, entropy: u64) -> Result<Setup, SetupError> {
        let mut words = text.split_whitespace();
        let kind = Kind::named(words.next().unwrap_or_default())?;
        kind.setup(&Options::read(words, kind.options())?, entropy)
    }

    /// The value of one option.
    pub fn option(&self, name: &str) -> Option<String> {
        self.options()
            .into_iter()
            .find(|(option, _)| *option == name)
            .map(|(_, value)| value)
    }

    /// Who starts.
    pub fn first(&self) -> Side {
        self.option("first")
            .and_then(|name| self.kind().side_named(&name))
            .unwrap_or(Side::A)
    }

    /// The place among [`Kind::presets`] of the preset that these options match.
    pub fn preset(&self) -> Option<usize> {
        let written = self.write_options(" ");
        let is_set = |option: &str| written.split(' ').any(|word| word == option);
        self.kind()
            .presets()
            .iter()
            .position(|preset| preset.split(' ').all(is_set))
    }

    /// The same rules with the other side starting, and a new seed where there is one.
    pub fn rematch(&self, entropy: u64) -> Setup {
        let kind = self.kind();
        let mut text = format!(
            "{} first={}",
            kind.name(),
            kind.side_name(self.first().other())
        );
        for (option, value) in self
            .options()
            .iter()
            .filter(|(option, _)| !["first", "seed"].contains(option))
        {
            text += &format!(" {option}={value}");
        }
        Setup::read(&text, entropy).unwrap_or_else(|_| self.clone())
    }

    pub(crate) fn write_options(&self, separator: &str) -> String {
        self.options()
            .iter()
            .map(|(option, value)| format!("{option}={value}"))
            .collect::<Vec<_>>()
            .join(separator)
    }
}

impl Default for Setup {
    /// Super with its default rules.
    fn default() -> Setup {
        use super_ttt::{Closed, Tiebreak};
        Setup::Super(super_ttt::Setup {
            closed: Closed::Next,
            tiebreak: Tiebreak::Draw,
            first: Side::A,
        })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind().name(), self.write_options(" "))
    }
}

impl Position {
    /// The status as the engine protocol spells it, such as `turn x score 0 0`.
    pub fn status_line(&self) -> String {
        let ([a, b], kind) = (self.score(), self.kind());
        match self.status() {
            Status::Turn(side) => format!("turn {} score {a} {b}", kind.side_name(side)),
            Status::Win(side) => format!("win {} score {a} {b}", kind.side_name(side)),
            Status::Draw => format!("draw score {a} {b}"),
        }
    }

    /// The position after a move.
    pub fn after(&self, mv: Move) -> Result<Position, Illegal> {
        let mut next = self.clone();
        next.play(mv).map(|()| next)
    }
}

//! What the list of games expands to: an enum for each type that every game has, and macros that
//! run one expression for whichever game a value is of. All dispatch is static, so a program
//! carries only the parts of each game that it uses.

macro_rules! registry {
    ($($(#[$doc:meta])* $Game:ident => $game:ident,)*) => {
        /// Which game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $Game,)*
        }

        /// A game and a value for each of its options.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Setup {
            $(#[doc(hidden)] $Game($game::Setup),)*
        }

        /// The state of a game after some moves.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Position {
            $(#[doc(hidden)] $Game($game::Position),)*
        }

        /// Why a move is not allowed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
        #[non_exhaustive]
        pub enum Illegal {
            /// The game has ended.
            #[error("the game is over")]
            GameOver,
            $(#[doc(hidden)] #[error(transparent)] $Game($game::Refusal),)*
        }

        /// A position without its secrets. Unlike the others it can be matched in full, so a
        /// program that does so fails to compile until it has an arm for a new game.
        #[doc(hidden)]
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum View {
            $($Game($game::View),)*
        }

        /// One game's own part of a [`View`].
        #[doc(hidden)]
        pub trait OwnView {
            fn of(view: &View) -> Option<&Self>;
        }

        $(impl OwnView for $game::View {
            fn of(view: &View) -> Option<&Self> {
                if let View::$Game(own) = view { Some(own) } else { None }
            }
        })*

        /// Why a hint suggests its move.
        #[doc(hidden)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Reason {
            Search($crate::game::Finding),
            $($Game($game::Reason),)*
        }

        /// `with_game!(kind, Game => Game::NAME)`
        macro_rules! with_game {
            ($kind:expr, $Alias:ident => $work:expr) => {
                match $kind {
                    $($crate::games::Kind::$Game => {
                        type $Alias = $crate::games::$game::Position;
                        $work
                    })*
                }
            };
        }

        /// `with_setup!(setup, Game, own => Game::start(own))`
        macro_rules! with_setup {
            ($setup:expr, $Alias:ident, $own:ident => $work:expr) => {
                match $setup {
                    $($crate::games::Setup::$Game($own) => {
                        type $Alias = $crate::games::$game::Position;
                        $work
                    })*
                }
            };
        }

        /// `with_position!(position, game => game.status())`
        macro_rules! with_position {
            ($position:expr, $own:ident => $work:expr) => {
                match $position {
                    $($crate::games::Position::$Game($own) => $work,)*
                }
            };
        }

        pub(crate) use {with_game, with_position, with_setup};

        /// The functions that must name a game's variant.
        mod variants {
            use $crate::game::options::Options;
            use $crate::game::{
                Describe, Finding, Grounds, Listed, Move, OwnReason, Rules, SetupError, Side,
            };
            use $crate::search::{Limit, Mind, Opponent};
            use $crate::words::{Message, message};

            use super::*;

            impl Kind {
                /// Every game, with Super first.
                pub const ALL: &'static [Kind] = &[$(Kind::$Game),*];

                pub(super) fn setup(
                    self,
                    options: &Options,
                    entropy: u64,
                ) -> Result<Setup, SetupError> {
                    Ok(match self {
                        $(Kind::$Game => {
                            Setup::$Game($game::Position::read_setup(options, entropy)?)
                        })*
                    })
                }
            }

            impl Setup {
                /// Which game this is.
                pub fn kind(&self) -> Kind {
                    match self {
                        $(Setup::$Game(_) => Kind::$Game,)*
                    }
                }

                /// The position before the first move.
                pub fn start(&self) -> Position {
                    match self {
                        $(Setup::$Game(own) => Position::$Game($game::Position::start(own)),)*
                    }
                }
            }

            impl Position {
                /// Which game this is.
                pub fn kind(&self) -> Kind {
                    match self {
                        $(Position::$Game(_) => Kind::$Game,)*
                    }
                }

                /// Tells whether a move is allowed, without playing it.
                pub fn check(&self, mv: Move) -> Result<(), Illegal> {
                    if self.status().is_over() {
                        return Err(Illegal::GameOver);
                    }
                    match self {
                        $(Position::$Game(game) => game.check(mv).map_err(Illegal::$Game),)*
                    }
                }

                #[doc(hidden)]
                pub fn view(&self) -> View {
                    match self {
                        $(Position::$Game(game) => View::$Game(game.view()),)*
                    }
                }

                pub(crate) fn suggest(
                    &self,
                    mind: &mut Mind,
                    limit: Limit,
                ) -> Option<(Move, Reason)> {
                    Some(match self {
                        $(Position::$Game(game) => match game.suggest(mind, limit)? {
                            (mv, Grounds::Search(finding)) => (mv, Reason::Search(finding)),
                            (mv, Grounds::Own(reason)) => (mv, Reason::$Game(reason)),
                        })*
                    })
                }
            }

            impl Illegal {
                #[doc(hidden)]
                pub fn message(self) -> Message {
                    match self {
                        Illegal::GameOver => message!(move_game_over),
                        $(Illegal::$Game(refusal) => $game::Position::refusal(refusal),)*
                    }
                }
            }

            impl Reason {
                /// The hint for `side` to play `mv`.
                pub fn hint(self, kind: Kind, side: Side, mv: Move) -> Message {
                    match self {
                        Reason::Search(finding) => kind.hint(finding, side, mv),
                        $(Reason::$Game(own) => own.hint(side, mv),)*
                    }
                }
            }

            impl Listed for Reason {
                fn all(number: u32) -> Vec<Reason> {
                    let mut all = Vec::new();
                    all.extend(Finding::all(number).into_iter().map(Reason::Search));
                    $(all.extend($game::Reason::all(number).into_iter().map(Reason::$Game));)*
                    all
                }

                fn number(&self) -> u32 {
                    match self {
                        Reason::Search(finding) => finding.number(),
                        $(Reason::$Game(own) => own.number(),)*
                    }
                }
            }
        }
    };
}

pub(super) use registry;

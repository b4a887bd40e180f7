use leptos::prelude::*;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::variations::Variations;
use super_tic_tac_toe::session::Session;

use crate::state::Table;

/// The branch that is the game itself.
pub const GAME: usize = 0;

/// A position among the variations.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub branch: usize,
    pub moves: usize,
}

/// A game, the variations tried from it, and the position shown.
#[derive(Clone, Copy)]
pub struct Study {
    pub table: Table,
    pub variations: RwSignal<Variations>,
    pub spot: RwSignal<Spot>,
}

impl Study {
    pub fn new(game: Record) -> Study {
        let spot = RwSignal::new(Spot {
            branch: GAME,
            moves: game.moves().len(),
        });
        let variations = RwSignal::new(Variations::new(game.clone()));
        let session = RwSignal::new(Session::new(game, GAME as u64));
        Effect::new(move |_| {
            let Spot { branch, moves } = spot.get();
            let record = variations.read_untracked().branches()[branch]
                .record
                .clone();
            let mut shown = Session::new(record, branch as u64);
            shown.go_to(moves);
            session.set(shown);
        });
        let study = move |table| Study {
            table,
            variations,
            spot,
        };
        study(Table::new(session, move |table, mv| {
            study(table).try_move(mv)
        }))
    }

    /// Plays a move in the position shown, as a variation unless it is known.
    pub fn try_move(self, mv: Move) {
        let spot = self.spot.get_untracked();
        let holder = self.variations.write().play(spot.branch, spot.moves, mv);
        if let Ok(branch) = holder {
            let moves = spot.moves + 1;
            self.spot.set(Spot { branch, moves });
        }
    }

    /// Goes along the branch that is shown.
    pub fn step_to(self, moves: usize) {
        let length = self.table.session.read_untracked().record().moves().len();
        self.spot.write().moves = moves.min(length);
    }

    pub fn show_game(self, moves: usize) {
        let branch = GAME;
        self.spot.set(Spot { branch, moves });
    }

    /// How many of the game's moves are on the board, unless a variation is.
    pub fn game_moves_shown(self) -> Option<usize> {
        let spot = self.spot.get();
        (spot.branch == GAME).then_some(spot.moves)
    }
}

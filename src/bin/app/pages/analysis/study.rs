use leptos::prelude::*;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::review::variations::Variations;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::Message;

use crate::browser::words::say_facts;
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
    /// With its players and its ending. At the table, both sides are the player's to move.
    pub game: StoredValue<Session>,
    pub table: Table,
    pub variations: RwSignal<Variations>,
    pub spot: RwSignal<Spot>,
}

impl Study {
    /// Opens after so many moves, or else at the end.
    pub fn new(game: Session, place: Option<usize>) -> Study {
        let first = Spot {
            branch: GAME,
            moves: place.unwrap_or(game.moves().len()),
        };
        let spot = RwSignal::new(first);
        let variations = RwSignal::new(Variations::new(game.record().clone()));
        let termination = game.termination;
        let session_at = move |Spot { branch, moves }| {
            let record = variations.read_untracked().branches()[branch]
                .record
                .clone();
            let mut shown = Session::new(record, branch as u64);
            shown.termination = termination.filter(|_| branch == GAME);
            shown.go_to(moves);
            shown
        };
        let session = RwSignal::new(session_at(first));
        Effect::new(move |_| session.set(session_at(spot.get())));
        let game = StoredValue::new(game);
        let study = move |table| Study {
            game,
            table,
            variations,
            spot,
        };
        study(Table::new(session, move |table, mv| {
            study(table).try_move(mv)
        }))
    }

    /// Whose turn it is or the result, and after that any `outlook`.
    pub fn heading(self, outlook: Option<Message>) -> String {
        let game = self.game.read_value();
        let status = self.table.status.get();
        let mut facts = vec![game.headline(status).into()];
        if let Some(outlook) = outlook.filter(|_| !status.is_over()) {
            facts.push(game.with_names(outlook).into());
        }
        say_facts(facts)
    }

    /// The outlook that the analysis of the position shown has come to.
    pub fn best_found(self) -> Option<Message> {
        Some(self.table.marks.read().first()?.spoken.clone())
    }

    /// How the game ended, if the position shown is an end.
    pub fn ending(self) -> Option<Message> {
        let ending = self.table.session.read().ending()?;
        Some(self.game.read_value().with_names(ending))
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

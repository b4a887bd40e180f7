use leptos::prelude::*;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::record::{ReadError, Study};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::Message;

use super::Keeper;
use crate::browser::words::say_facts;
use crate::reactive::{effect, memo};
use crate::state::{Baggage, Table};

/// A position among the variations.
#[derive(Clone, PartialEq, Eq)]
struct Spot {
    /// The line last chosen, which Forward goes along.
    line: Vec<Move>,
    /// How many moves are shown.
    moves: usize,
    /// Grows with each jump. Two lines may show the same last move, and the table must tell.
    visit: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Analysis,
    /// The game stays as it was played, so a move after its last is a variation.
    Review,
}

/// A game, the study made of it, and the position shown.
#[derive(Clone, Copy)]
pub struct Explorer {
    /// With its players and its ending. At the table, both sides are the player's to move.
    pub game: StoredValue<Session>,
    pub table: Table,
    pub keeper: Keeper,
    /// The moves up to the position shown.
    pub line: Memo<Vec<Move>>,
    purpose: Purpose,
    spot: RwSignal<Spot>,
}

fn session_at(study: &Study, spot: &Spot) -> Session {
    let record = study.through(study.known_part(&spot.line));
    let mut shown = Session::adopt(&record).unwrap_or_else(|_| Session::new(record, 0));
    shown.id = spot.visit;
    shown.go_to(spot.moves);
    shown
}

impl Explorer {
    /// Opens after the moves of `line`.
    pub fn new(game: Session, keeper: Keeper, purpose: Purpose, line: &[Move]) -> Explorer {
        let first = Spot {
            line: line.to_vec(),
            moves: line.len(),
            visit: 0,
        };
        let spot = Baggage::signal("spot", first);
        let shown = session_at(&keeper.study.read_untracked(), &spot.read_untracked());
        let session = RwSignal::new(shown);
        let wanted = memo(move || session_at(&keeper.study.read(), &spot.read()));
        effect(move || session.set(wanted.get()));
        let line = memo(move || wanted.read().moves().to_vec());
        let game = StoredValue::new(game);
        let explorer = move |table| Explorer {
            game,
            table,
            keeper,
            line,
            purpose,
            spot,
        };
        explorer(Table::new(session, move |table, mv| {
            explorer(table).try_move(mv)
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

    /// What the study says of the position shown.
    pub fn comment(self) -> String {
        let study = self.keeper.study.read();
        let node = study.node(&self.line.read());
        node.map(|node| node.comment().into()).unwrap_or_default()
    }

    /// Changes the study at the position shown. Returns whether that is within its limits, and says
    /// why if it isn't.
    pub fn edit(self, change: impl FnOnce(&mut Study, &[Move]) -> Result<(), ReadError>) -> bool {
        let line = self.line.get_untracked();
        let outcome = self.keeper.edit(|study| change(study, &line));
        if let Err(error) = &outcome {
            self.table.refuse(error.message());
        }
        outcome.is_ok()
    }

    /// Plays a move in the position shown, as a variation unless it is known.
    pub fn try_move(self, mv: Move) {
        let line = [self.line.get_untracked(), vec![mv]].concat();
        if self.edit(|study, before| study.play(before, mv, self.purpose == Purpose::Review)) {
            let mut spot = self.spot.write();
            spot.moves = line.len();
            spot.line = line;
        }
    }

    /// Goes along the line that is shown.
    pub fn step_to(self, moves: usize) {
        let length = self.table.session.read_untracked().record().moves().len();
        self.spot.write().moves = moves.min(length);
    }

    pub fn show(self, line: &[Move]) {
        let mut spot = self.spot.write();
        spot.line = line.to_vec();
        spot.moves = line.len();
        spot.visit += 1;
    }

    pub fn show_game(self, moves: usize) {
        let game = self.game.read_value();
        self.show(game.moves().get(..moves).unwrap_or(game.moves()));
    }

    /// How many of the game's moves are on the board, unless a variation is.
    pub fn game_moves_shown(self) -> Option<usize> {
        let line = self.line.read();
        let is_game = self.game.read_value().moves().starts_with(&line);
        is_game.then_some(line.len())
    }
}

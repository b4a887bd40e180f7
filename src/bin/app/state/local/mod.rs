//! The app's game while it is being played on this device alone.

mod clock;
mod computer;
mod engaging;
mod hints;
mod stepping;

use leptos::prelude::*;
use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::session::{Seats, Session};

use super::{App, Baggage, Moment, Table, Timer};
use crate::browser::settings::{self, Remembered};
use crate::browser::store::Change;
use crate::browser::{entropy, time};
use crate::reactive::{Handle, effect, memo};

pub type LocalGame = Handle<LocalGameSignals>;

pub struct LocalGameSignals {
    app: App,
    pub table: Table,
    timer: Timer,
    /// The position that a hint was asked for.
    hint_asked_at: RwSignal<Option<Moment>>,
    pub has_computer_failed: RwSignal<bool>,
    wakings: Trigger,
}

fn play(app: App, table: Table, timer: Timer, mv: Move) {
    timer.settle();
    table.play(mv);
    app.save_after(Change::NextMove);
}

/// A banner at the start means that this may not be the game that the player came for.
fn is_blank_slate(app: App) -> bool {
    let session = app.session.read_untracked();
    let is_empty = session.record().moves().is_empty() && !session.setup().has_set_position();
    is_empty && !session.is_begun() && app.banners.read_untracked().is_empty()
}

impl LocalGame {
    /// Runs the clock and the computer for as long as the calling component lives.
    pub fn start(app: App) -> LocalGame {
        let carried = Baggage::unpack("advice");
        if carried.is_none() {
            app.session.update(Session::stop_looking_back);
        }
        let has_computer_failed = RwSignal::new(false);
        let timer = clock::start(app, has_computer_failed);
        let game = Handle::to(LocalGameSignals {
            app,
            table: Table::new(app.session, move |table, mv| play(app, table, timer, mv)),
            timer,
            hint_asked_at: RwSignal::new(None),
            has_computer_failed,
            wakings: Trigger::new(),
        });
        if let Some(advice) = carried {
            game.table.restore(advice);
        }
        Baggage::declare("advice", move || game.table.advice());
        game.table.is_as_placeholder.set_value(is_blank_slate(app));
        game.engage_worker_when_needed();
        game.hold_for_friend();
        app.ask_to_keep_after(app.session);
        game
    }

    /// A live game gets here where its ticket is missing, as after an import.
    fn hold_for_friend(self) {
        let hold = memo(move || self.app.session.read().hold());
        effect(move || self.table.hold.set(hold.get()));
    }

    /// The same rules, with the other side starting.
    pub fn play_again(self) {
        let setup = self.app.session.read_untracked().setup().rematch(entropy());
        self.restart(setup);
    }

    /// The same rules and the same starter, against another of the computer's characters.
    pub fn challenge(self, level: Level) {
        let last = self.app.session.get_untracked();
        let setup = last.setup().started_by(last.setup().first(), entropy());
        let mut next = last.again(setup, entropy(), &time::today());
        if let Seats::Computer(side, _) = next.seats {
            next.seats = Seats::Computer(side, level);
        }
        settings::LEVEL.set(&level);
        self.app.switch_to(next);
    }

    /// A new game between the same players.
    pub fn restart(self, setup: Setup) {
        let last = self.app.session.get_untracked();
        self.app
            .switch_to(last.again(setup, entropy(), &time::today()));
    }
}

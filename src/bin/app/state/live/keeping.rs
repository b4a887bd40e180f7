//! Bringing the session and the store in line with the station.

use leptos::prelude::*;
use super_tic_tac_toe::remote::{Event, Station, Ticket};
use super_tic_tac_toe::session::Session;
use wasm_bindgen_futures::spawn_local;

use super::Live;
use crate::browser::address::{self, Page};
use crate::browser::store;
use crate::state::games::dated;

/// Only a player's games go into History.
fn store_game(station: &Station, session: &Session) {
    if station.peer().has_guest() && station.side().is_some() {
        store::save(session);
    }
}

impl Live {
    pub(super) fn show(self) {
        let station = self.station.read_untracked();
        let Some(round) = station.round() else {
            return;
        };
        let mut session = self.session.get_untracked();
        // A game's end and its rematch may arrive together, and the end must be stored too.
        for ended in self.round.get_value()..round {
            station.show(ended, &mut session, dated);
            store_game(&station, &session);
        }
        self.round.set_value(round);
        station.show(round, &mut session, dated);
        if *self.session.read_untracked() != session {
            self.session.set(session);
        }
    }

    pub(super) fn store(self) {
        let station = self.station.read_untracked();
        if station.peer().is_closed() {
            return spawn_local(self.forget());
        }
        store_game(&station, &self.session.read_untracked());
        let saving = self.tickets.read_value().save(station.ticket());
        // A reminder with each move would never stay dismissed.
        spawn_local(async move {
            if !saving.await && self.is_store_sound.try_update_value(std::mem::take) == Some(true) {
                self.app.report_not_saved();
            }
        });
    }

    fn forget(self) -> impl Future<Output = ()> {
        let key = self.station.read_untracked().ticket().invite.key.clone();
        let tickets = self.tickets.get_value();
        async move { tickets.remove(&key).await }
    }

    /// Gives up an invite that no game has come of, and goes home.
    pub fn abandon(self) {
        self.handle(Event::Leave);
        let forgetting = self.forget();
        spawn_local(async move {
            forgetting.await;
            address::go(&Page::Home.href());
        });
    }

    async fn stored_ticket(self) -> Option<Ticket> {
        let key = self
            .station
            .try_with_untracked(|station| station.ticket().invite.key.clone())?;
        self.tickets.get_value().load(&key).await
    }

    pub(super) async fn read_store(self) {
        if let Some(ticket) = self.stored_ticket().await {
            self.handle(Event::Stored(Box::new(ticket)));
        }
    }

    /// Another tab has given up the invite. This one does too, unless it was joined anew since.
    pub(super) async fn follow_removal(self) {
        let is_gone = self.stored_ticket().await.is_none();
        let has_guest = |station: &Station| station.peer().has_guest();
        if is_gone && self.station.try_with_untracked(has_guest) == Some(false) {
            self.handle(Event::Leave);
        }
    }
}

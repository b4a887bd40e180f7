//! Deleting games, and bringing them back.

use leptos::prelude::*;
use super_tic_tac_toe::remote::Ticket;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use super::{Action, App, BannerKind, remembered_game};
use crate::browser::store;
use crate::browser::tickets::Tickets;
use crate::ui::Glyph;

/// All that was stored of a game.
#[derive(Clone)]
pub struct Deleted {
    pub game: Session,
    /// When it last changed, in milliseconds since 1970.
    pub updated: f64,
    /// A live game's ticket, as text.
    ticket: Option<String>,
}

/// Removes the ticket that holds a live game's key, its players and its moves, and returns it. It
/// holds every game of an invite, so it stays while a rematch goes on.
async fn take_ticket(game_id: u64) -> Option<String> {
    let tickets = Tickets::open().await?;
    let ticket = tickets.of_game(game_id).await?;
    if ticket.is_open() && ticket.game_ids().last() != Some(&game_id) {
        return None;
    }
    tickets.remove(&ticket.invite.key).await;
    Some(ticket.save())
}

async fn restore_ticket(text: String) {
    if let Some(ticket) = Ticket::load(&text)
        && let Some(tickets) = Tickets::open().await
    {
        tickets.save(&ticket).await;
    }
}

impl App {
    pub async fn delete(self, game: Session, updated: f64) {
        let key = game.key();
        self.previous
            .write()
            .take_if(|previous| previous.id == game.id);
        if self.session.read_untracked().id == game.id {
            self.session.set(remembered_game(game.kind()));
        }
        let ticket = if game.is_remote() {
            take_ticket(game.id).await
        } else {
            None
        };
        self.deleted.write_value().push(Deleted {
            game,
            updated,
            ticket,
        });
        self.offer_undo();
        if !store::remove(&key).await {
            self.announce(BannerKind::StoreFailed, message!(history_not_deleted));
        }
    }

    /// Offers the game that was deleted last. Once that is back, it offers the one before.
    fn offer_undo(self) {
        let deleted = self.deleted.read_value();
        if let Some((last, earlier)) = deleted.split_last() {
            let players = last.game.versus();
            let mut text = message!(history_deleted, players, earlier = earlier.len());
            if last.ticket.is_some() && last.game.is_live() {
                text = text.then(message!(history_seat_deleted));
            }
            let undo = Action::new(Glyph::Undo, message!(undo_deletion), move || {
                self.restore_last()
            });
            self.offer(BannerKind::Deleted, text, vec![undo]);
        }
    }

    fn restore_last(self) {
        let Some(last) = self.deleted.write_value().pop() else {
            return;
        };
        if let Some(ticket) = last.ticket.clone() {
            spawn_local(restore_ticket(ticket));
        }
        store::save_dated(&last.game, last.updated);
        self.restored.set(Some(last));
        self.offer_undo();
    }
}

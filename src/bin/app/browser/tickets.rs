//! The stored tickets of live games. The library's `Ticket` says what becomes of two copies.

use super_tic_tac_toe::remote::{Invite, Ticket};
use wasm_bindgen::prelude::*;

use super::settings::{self, first_live};
use super::text_store::{Merge, TextStore};
use super::texts;
use super::time::wall_clock;

#[wasm_bindgen(raw_module = "#browser/loader.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadTickets)]
    async fn load_tickets() -> Result<JsValue, JsValue>;

    /// The loaded `tickets.js`.
    #[derive(Clone)]
    #[wasm_bindgen(extends = TextStore)]
    pub type Tickets;
    #[wasm_bindgen(method, js_name = hasAny)]
    async fn has_any_raw(this: &Tickets) -> JsValue;
    #[wasm_bindgen(method, js_name = localKeys)]
    fn local_keys(this: &Tickets) -> JsValue;
    /// The key that the first release signed all of this device's games with.
    #[wasm_bindgen(method, js_name = firstSecret)]
    pub fn first_secret(this: &Tickets) -> Option<String>;
}

thread_local! {
    static MERGE: Merge = Merge::new(Ticket::merge);
}

impl Tickets {
    pub async fn open() -> Option<Tickets> {
        load_tickets().await.ok().map(JsCast::unchecked_into)
    }

    /// This needs none of the code that reads them.
    pub async fn has_any(&self) -> bool {
        self.has_any_raw().await.is_truthy()
    }

    /// Starts to store a ticket, merged with any copy that is there. Ends with whether it was kept.
    pub fn save(&self, ticket: &Ticket) -> impl Future<Output = bool> + use<> {
        MERGE.with(|merge| self.put(merge, &ticket.invite.key, &ticket.save()))
    }

    async fn text(&self, key: &str) -> Option<String> {
        self.get(&MERGE.with(Merge::clone), key).await
    }

    pub async fn load(&self, key: &str) -> Option<Ticket> {
        Ticket::load(&self.text(key).await?)
    }

    /// The signing key in a ticket that can't be read. The rest comes back from the other player.
    pub async fn salvage(&self, key: &str) -> Option<String> {
        Ticket::secret_in(&self.text(key).await?)
    }

    /// An invite's ticket, also if the first release stored it.
    pub async fn find(&self, invite: &Invite) -> Option<Ticket> {
        self.migrate(invite).await;
        self.load(&invite.key).await
    }

    /// Every ticket, the latest first. Those that are abandoned are deleted.
    pub async fn all(&self) -> Vec<Ticket> {
        for invite in first_live::invites(&texts(&self.local_keys()), settings::stored) {
            self.migrate(&invite).await;
        }
        let mut tickets: Vec<Ticket> = Vec::new();
        let (keys, _) = self.list().await;
        for key in keys {
            match self.load(&key).await {
                Some(ticket) if ticket.is_abandoned(wall_clock()) => self.remove(&key).await,
                ticket => tickets.extend(ticket),
            }
        }
        tickets.sort_by_key(|ticket| std::cmp::Reverse(ticket.updated()));
        tickets
    }

    /// The ticket that holds a game.
    pub async fn of_game(&self, id: u64) -> Option<Ticket> {
        let mut tickets = self.all().await.into_iter();
        tickets.find(|ticket| ticket.game_ids().contains(&id))
    }

    async fn migrate(&self, invite: &Invite) {
        if let Some(secret) = self.first_secret()
            && let Some((ticket, keys)) =
                first_live::ticket(invite, &secret, wall_clock(), settings::stored)
            && self.save(&ticket).await
        {
            for key in keys {
                settings::remove(&key);
            }
        }
    }
}

//! Getting a ticket: as a host, as a visitor, or by a seat link.

use super_tic_tac_toe::remote::{Invite, InviteError, Peer, Preview, SeatLink, Terms, Ticket};
use super_tic_tac_toe::words::Message;

use crate::browser::relay::{Client, Identity};
use crate::browser::tickets::Tickets;
use crate::browser::time::wall_clock;
use crate::ui::{Task, fetch, on_demand};

on_demand! {
    live: fn find_invite(game_id: u64) -> Task<Option<String>> => Box::pin(async move {
        Some(Tickets::open().await?.of_game(game_id).await?.invite.to_string())
    });
}

/// The fragment of the invite that a game belongs to, if this device has a ticket for it.
pub async fn invite_of(game_id: u64) -> Option<String> {
    fetch(find_invite(game_id)).await?.await
}

/// The parts of live play that load on demand.
#[derive(Clone)]
pub struct LiveKit {
    pub client: Client,
    pub tickets: Tickets,
}

impl LiveKit {
    pub async fn load() -> Option<LiveKit> {
        Some(LiveKit {
            client: Client::load().await?,
            tickets: Tickets::open().await?,
        })
    }

    /// A key that is lost can't be had again, so it is stored before anything is signed with it.
    async fn issue(&self, invite: Invite, secret: String, peer: Peer) -> Ticket {
        let ticket = Ticket::new(invite, secret, peer, wall_clock());
        self.tickets.save(&ticket).await;
        ticket
    }

    async fn visit(&self, invite: Invite, identity: Identity, name: &str) -> Ticket {
        let peer = Peer::visitor(&identity.id, name, &invite.host);
        self.issue(invite, identity.secret, peer).await
    }

    pub async fn host(
        &self,
        name: &str,
        terms: Terms,
        relays: Vec<String>,
    ) -> Result<Invite, Message> {
        let Identity { id, secret } = self.client.new_identity().await?;
        let invite = Invite {
            key: self.client.new_key(),
            host: id.clone(),
            relays,
            preview: Some(Preview::new(name, &terms)),
        };
        Ok(self
            .issue(invite, secret, Peer::host(&id, name, terms))
            .await
            .invite)
    }

    /// The ticket that this device already has for an invite.
    pub async fn find(&self, invite: &Invite) -> Option<Ticket> {
        let ticket = self.tickets.find(invite).await?;
        let identity = self.client.identify(ticket.secret.clone()).await;
        if identity.is_some_and(|identity| identity.id == ticket.peer.id()) {
            return Some(ticket);
        }
        // Without its key it holds no seat, and would keep a seat link from taking its place.
        self.tickets.remove(&invite.key).await;
        None
    }

    pub async fn join(&self, invite: Invite, name: &str) -> Result<Ticket, Message> {
        // Another tab may have joined meanwhile.
        if let Some(ticket) = self.find(&invite).await {
            return Ok(ticket);
        }
        // Either of these keys may hold a seat already.
        let first_secret = self
            .tickets
            .first_secret()
            .filter(|_| invite.preview.is_none());
        let known = self.tickets.salvage(&invite.key).await.or(first_secret);
        let identity = match self.client.identify(known.unwrap_or_default()).await {
            Some(identity) => identity,
            None => self.client.new_identity().await?,
        };
        Ok(self.visit(invite, identity, name).await)
    }

    /// Returns whether the link's seat is now this device's. It isn't if this holds the other.
    pub async fn take_seat(&self, link: SeatLink) -> Result<bool, Message> {
        let identity = self.client.identify(link.secret).await;
        let identity = identity.ok_or(InviteError::Damaged.message())?;
        if let Some(own) = self.find(&link.invite).await.filter(Ticket::is_players) {
            return Ok(own.secret == identity.secret);
        }
        self.visit(link.invite, identity, "").await;
        Ok(true)
    }
}

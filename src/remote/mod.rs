//! Play on two devices, as a state machine without sockets. `docs/protocol.md` describes it.
//!
//! Each player keeps a list of their own acts, and publishes all of it. The game is a function of
//! the two lists, so lost, doubled and reordered messages can't make the sides disagree.
//!
//! From the inside out: a `Ledger` holds the lists, a [`Peer`] says and hears them, a [`Ticket`] is
//! what a device stores, and a [`Station`] adds the relays and the time.

mod act;
mod agreement;
mod contact;
mod contest;
mod invite;
mod ledger;
mod peer;
mod preview;
mod reaction;
mod relay;
mod station;
mod ticket;
mod turn;
mod wire;

pub use act::{Deed, Offer};
pub use contest::{Contest, Game, Lapse, Terms};
pub use invite::{Invite, InviteError, SeatLink};
pub use peer::{Peer, Role};
pub use preview::Preview;
pub use reaction::Reaction;
pub use relay::{PUBLIC_RELAYS, PublicRelay, RELAY_LIMIT, RelayState, check_relays};
pub use station::{Claim, Delivery, Event, Hold, Now, Order, Station};
pub use ticket::Ticket;
pub use wire::{Channel, Letter, MESSAGE_LIMIT, Outgoing};

/// The seats, as places in whatever is kept for both players.
const HOST: usize = 0;
const GUEST: usize = 1;

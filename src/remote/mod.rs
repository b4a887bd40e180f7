//! Play on two devices, as a state machine without sockets. `docs/live.md` describes the protocol.
//!
//! Each player keeps a list of their own acts that only ever grows, and publishes all of it. The
//! game is a function of the two lists, so lost, doubled and reordered messages can't make the
//! sides disagree.

mod act;
mod contest;
mod invite;
mod peer;
mod relay;
mod wire;

pub use act::{Deed, Offer};
pub use contest::{Contest, Game, Terms};
pub use invite::{Invite, InviteError};
pub use peer::{Channel, Heard, MESSAGE_LIMIT, Outgoing, Peer, Role};
pub use relay::{PUBLIC_RELAYS, PublicRelay, check_relay};

//! What live play says.

use super_tic_tac_toe::remote::{InviteError, Offer};

pub const NO_CRYPTO: &str = "Live play needs WebCrypto, which browsers offer only over HTTPS or on localhost. You can still play by link.";
pub const THIRD_PARTY: &str = "This site has no relay of its own. A third party will carry your encrypted moves. It sees your network address and when you play, but no name and no move.";
pub const BY_LINK: &str = "Or play by link, which needs no relay: make a move, press Share, and send the link back and forth.";
pub const NEWER: &str =
    "The other player has a newer version of the app. Reload this page to update.";
pub const NO_GAME: &str = "No game has answered at this invite. The link may be wrong or expired, or the host must open the game again. Still listening…";
pub const SEEKING: &str = "Looking for the game…";
pub const AWAITING_GUEST: &str = "Waiting for the other player to join.";
pub const AWAITING_HOST: &str = "Waiting for the host's device to let you in.";
pub const WATCHING: &str = "You are watching. Both seats are taken.";
pub const INVITE_FULL: &str = "This invite has no room for more. Send a new one.";

/// Brokers that anyone may use, by the names of those who run them.
pub const PUBLIC_RELAYS: [(&str, &str); 3] = [
    ("wss://broker.emqx.io:8084/mqtt", "EMQX"),
    ("wss://broker.hivemq.com:8884/mqtt", "HiveMQ"),
    ("wss://test.mosquitto.org:8081", "Eclipse Mosquitto"),
];

pub fn invite_error(error: InviteError) -> &'static str {
    match error {
        InviteError::Damaged => "This invite is damaged or cut off. Ask for the link again.",
        InviteError::Relay => {
            "A relay's address must look like wss://example.org/mqtt. Plain ws:// works only for localhost and 127.0.0.1."
        }
    }
}

pub fn foreign_relay(relay: &str) -> String {
    format!(
        "This invite uses the relay {relay}, which is not this site's own. It will see your network address and carry the encrypted moves."
    )
}

pub fn unreachable(relay: &str) -> String {
    format!("Can't reach the relay at {relay}. Nothing is lost; still trying…")
}

fn offer(offer: Offer) -> &'static str {
    match offer {
        Offer::TakeBack => "a take-back",
        Offer::Draw => "a draw",
        Offer::Rematch => "a rematch",
    }
}

pub fn offered(name: &str, what: Offer) -> String {
    format!("{name} asks for {}.", offer(what))
}

pub fn awaiting_answer(what: Offer) -> String {
    format!("You asked for {}. Waiting for the answer…", offer(what))
}

pub fn presence(name: &str, is_there: bool) -> String {
    format!("{name} is {}", if is_there { "connected" } else { "away" })
}

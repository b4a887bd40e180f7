//! The brokers that carry a game's messages.

use super::InviteError;
use crate::words::{Message, message};

const ADDRESS_LIMIT: usize = 200;
/// The most relays in an invite. Each costs a connection, and makes the QR code denser.
pub const RELAY_LIMIT: usize = 5;

/// A broker that anyone may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublicRelay {
    pub address: &'static str,
    /// What stands for the address in an invite, and so must never change.
    pub short: &'static str,
}

pub const PUBLIC_RELAYS: [PublicRelay; 3] = [
    PublicRelay {
        address: "wss://broker.emqx.io:8084/mqtt",
        short: "emqx",
    },
    PublicRelay {
        address: "wss://broker.hivemq.com:8884/mqtt",
        short: "hivemq",
    },
    PublicRelay {
        address: "wss://test.mosquitto.org:8081",
        short: "eclipse",
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayState {
    Connecting,
    /// Connected, and subscribed to the game's topics.
    Up,
    Unreachable,
    /// With MQTT's reason code.
    Refused(u8),
}

impl RelayState {
    pub(super) fn is_down(self) -> bool {
        matches!(self, RelayState::Unreachable | RelayState::Refused(_))
    }
}

/// Why a relay has refused. The codes below 128 are those of MQTT 3.
pub(super) fn refusal(code: u8) -> Message {
    match code {
        1 | 132 => message!(relay_too_old),
        4 | 134 | 140 => message!(relay_bad_password),
        5 | 135 => message!(relay_not_allowed),
        138 => message!(relay_banned),
        3 | 136 | 137 | 139 => message!(relay_busy),
        150 | 151 | 159 => message!(relay_over_quota),
        149 => message!(relay_too_large),
        154 => message!(relay_keeps_nothing),
        code => message!(relay_other_reason, code),
    }
}

/// Checks a list of relays, and drops those that it repeats.
pub fn check_relays<'a>(
    addresses: impl Iterator<Item = &'a str>,
) -> Result<Vec<String>, InviteError> {
    let mut relays = Vec::new();
    for address in addresses {
        check_relay(address)?;
        if !relays.iter().any(|relay| relay == address) {
            relays.push(address.to_owned());
        }
        if relays.len() > RELAY_LIMIT {
            return Err(InviteError::TooManyRelays);
        }
    }
    Ok(relays)
}

/// A relay is `wss://`, or `ws://` on this very device. The content security policy allows no more.
fn check_relay(address: &str) -> Result<(), InviteError> {
    let (scheme, rest) = address.split_once("://").ok_or(InviteError::Relay)?;
    let authority = rest.split('/').next().unwrap_or_default();
    let (host, port) = authority.split_once(':').unwrap_or((authority, "443"));
    let is_plain = |text: &str, extra: &str| {
        text.chars()
            .all(|c| c.is_ascii_alphanumeric() || extra.contains(c))
    };
    let is_secure =
        scheme == "wss" || (scheme == "ws" && ["localhost", "127.0.0.1"].contains(&host));
    let is_sound = !host.is_empty()
        && is_plain(host, ".-")
        && is_plain(rest, ".-_~:/")
        && port.parse::<u16>().is_ok();
    if is_secure && is_sound && address.len() <= ADDRESS_LIMIT {
        Ok(())
    } else {
        Err(InviteError::Relay)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_is_secure_or_on_this_device() {
        assert_eq!(check_relay("ws://127.0.0.1:9001"), Ok(()));
        for relay in [
            "ws://example.org",
            "https://example.org",
            "wss://",
            "wss://a@b",
            "ws://localhost.example.org",
            "wss://a:99999",
            "wss://a/&b",
        ] {
            assert_eq!(check_relay(relay), Err(InviteError::Relay), "{relay}");
        }
    }
}

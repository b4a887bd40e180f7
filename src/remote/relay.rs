//! The brokers that carry a game's messages.

use super::InviteError;

const ADDRESS_LIMIT: usize = 200;

/// A broker that anyone may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublicRelay {
    pub address: &'static str,
    /// Who runs it.
    pub owner: &'static str,
}

pub const PUBLIC_RELAYS: [PublicRelay; 3] = [
    PublicRelay {
        address: "wss://broker.emqx.io:8084/mqtt",
        owner: "EMQX",
    },
    PublicRelay {
        address: "wss://broker.hivemq.com:8884/mqtt",
        owner: "HiveMQ",
    },
    PublicRelay {
        address: "wss://test.mosquitto.org:8081",
        owner: "Eclipse Mosquitto",
    },
];

/// A relay is `wss://`, or `ws://` on this very device. The content security policy allows no more.
pub fn check_relay(address: &str) -> Result<(), InviteError> {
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

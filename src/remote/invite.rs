//! The fragment of an invite: `key=…&host=…&relay=wss://…`.

use crate::record::{LINK_LIMIT, unescape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// 128 random bits in hexadecimal.
    pub key: String,
    /// The fingerprint of the host's signing key, in the same form.
    pub host: String,
    pub relay: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InviteError {
    Damaged,
    Relay,
}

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
    (is_secure && is_sound && address.len() <= 200)
        .then_some(())
        .ok_or(InviteError::Relay)
}

impl Invite {
    pub fn fragment(&self) -> String {
        format!("relay={}&host={}&key={}", self.relay, self.host, self.key)
    }

    pub fn read(fragment: &str) -> Result<Invite, InviteError> {
        let fragment = Some(fragment)
            .filter(|text| text.len() <= LINK_LIMIT)
            .map(unescape)
            .ok_or(InviteError::Damaged)?;
        let parts = fragment.trim_end_matches(['.', ',', ')', '!']).split('&');
        let field = |name: &str| {
            parts
                .clone()
                .find_map(|part| part.strip_prefix(name))
                .ok_or(InviteError::Damaged)
        };
        let bits = |name| {
            let is_bits = |text: &&str| {
                text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit())
            };
            field(name)
                .ok()
                .filter(is_bits)
                .map(str::to_ascii_lowercase)
                .ok_or(InviteError::Damaged)
        };
        let invite = Invite {
            key: bits("key=")?,
            host: bits("host=")?,
            relay: field("relay=")?.into(),
        };
        check_relay(&invite.relay).map(|()| invite)
    }
}

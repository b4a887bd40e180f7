//! An invite, which is spelled as a link's fragment: `relay=wss://…&host=…&key=…`.

use std::fmt;
use std::str::FromStr;

use super::check_relay;
use crate::record::{LINK_LIMIT, unescape};
use crate::rng::hash;
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// 128 random bits in hexadecimal.
    pub key: String,
    /// The fingerprint of the host's signing key, in the same form.
    pub host: String,
    pub relay: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InviteError {
    #[error("the invite is damaged")]
    Damaged,
    #[error("the relay's address is not allowed")]
    Relay,
}

impl InviteError {
    pub fn message(self) -> Message {
        match self {
            InviteError::Damaged => message!(live_damaged_invite),
            InviteError::Relay => message!(live_bad_relay),
        }
    }
}

impl Invite {
    /// The id of the game after so many rematches. Stored games hold it, so it must never change.
    pub fn game_id(&self, round: usize) -> u64 {
        hash(&format!("{} {round}", self.key))
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "relay={}&host={}&key={}",
            self.relay, self.host, self.key
        )
    }
}

/// ```
/// use super_tic_tac_toe::remote::Invite;
///
/// let bits = "0123456789abcdef".repeat(2);
/// let fragment = format!("relay=ws://localhost:9001&host={bits}&key={bits}");
/// let invite: Invite = fragment.parse()?;
/// assert_eq!(invite.relay, "ws://localhost:9001");
/// assert_eq!(invite.to_string(), fragment);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Invite {
    type Err = InviteError;

    fn from_str(fragment: &str) -> Result<Invite, InviteError> {
        if fragment.len() > LINK_LIMIT {
            return Err(InviteError::Damaged);
        }
        let fragment = unescape(fragment);
        let fragment = fragment.trim_end_matches(['.', ',', ')', '!']);
        let field = |name: &str| {
            let value = fragment.split('&').find_map(|part| part.strip_prefix(name));
            value.ok_or(InviteError::Damaged)
        };
        let invite = Invite {
            key: read_bits(field("key=")?)?,
            host: read_bits(field("host=")?)?,
            relay: field("relay=")?.into(),
        };
        check_relay(&invite.relay)?;
        Ok(invite)
    }
}

fn read_bits(text: &str) -> Result<String, InviteError> {
    if text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        Ok(text.to_ascii_lowercase())
    } else {
        Err(InviteError::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invite_may_end_a_sentence_but_not_be_cut_off() {
        let invite = Invite {
            key: "a".repeat(32),
            host: "b".repeat(32),
            relay: "wss://example.org:8084/mqtt".into(),
        };
        let text = invite.to_string();
        assert_eq!(format!("{text}).").parse(), Ok(invite));
        assert_eq!(text[..90].parse::<Invite>(), Err(InviteError::Damaged));
    }
}

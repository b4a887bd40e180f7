//! An invite, which is spelled as a link's fragment: `relay=wss://…&relay=…&host=…&key=…`.
//!
//! The first release takes the first relay, and passes over the parts that it doesn't know.

use std::fmt;
use std::str::FromStr;

use super::{PUBLIC_RELAYS, Preview, RELAY_LIMIT, check_relays};
use crate::record::{LINK_LIMIT, unescape};
use crate::rng::hash;
use crate::words::{Message, message};

/// Three numbers of 256 bits in base64url: a P-256 key's `d`, `x` and `y`.
const SECRET_LENGTH: usize = 3 * 43;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// 128 random bits in hexadecimal.
    pub key: String,
    /// The fingerprint of the host's signing key, in the same form.
    pub host: String,
    /// At least one.
    pub relays: Vec<String>,
    pub preview: Option<Preview>,
}

/// An invite with a player's signing key, which takes that player's seat to another device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatLink {
    pub invite: Invite,
    pub secret: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InviteError {
    #[error("the invite is damaged")]
    Damaged,
    #[error("the relay's address is not allowed")]
    Relay,
    #[error("there are too many relays")]
    TooManyRelays,
}

impl InviteError {
    pub fn message(self) -> Message {
        match self {
            InviteError::Damaged => message!(live_damaged_invite),
            InviteError::Relay => message!(live_bad_relay),
            InviteError::TooManyRelays => message!(live_too_many_relays, most = RELAY_LIMIT),
        }
    }
}

impl Invite {
    /// The id of the game after so many rematches. Stored games hold it, so it must never change.
    pub fn game_id(&self, round: usize) -> u64 {
        hash(&format!("{} {round}", self.key))
    }
}

/// The key comes last, so that a link which is cut short is always found out.
impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (place, address) in self.relays.iter().enumerate() {
            let public = PUBLIC_RELAYS.iter().find(|relay| relay.address == address);
            let short = public.filter(|_| place > 0).map(|relay| relay.short);
            write!(f, "relay={}&", short.unwrap_or(address))?;
        }
        let preview = self
            .preview
            .as_ref()
            .map(Preview::write)
            .unwrap_or_default();
        write!(f, "{preview}host={}&key={}", self.host, self.key)
    }
}

impl fmt::Display for SeatLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "seat={}&{}", self.secret, self.invite)
    }
}

/// The names and values in a fragment, or in a whole link that was pasted.
struct Parts(Vec<(String, String)>);

impl Parts {
    fn split(text: &str) -> Result<Parts, InviteError> {
        if text.len() > LINK_LIMIT {
            return Err(InviteError::Damaged);
        }
        // Some mail programs escape the whole link once more, or wrap it.
        let text = if text.contains("key=") {
            text.into()
        } else {
            unescape(text)
        };
        let fragment = text
            .split_once('#')
            .map_or(&*text, |(_, fragment)| fragment);
        let fragment: String = fragment.replace("&amp;", "&").split_whitespace().collect();
        let fragment = fragment.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let parts = fragment.split('&').filter_map(|part| part.split_once('='));
        Ok(Parts(
            parts
                .map(|(name, value)| (name.into(), unescape(value)))
                .collect(),
        ))
    }

    fn all(&self, wanted: &str) -> Vec<&str> {
        let parts = self.0.iter().filter(|(name, _)| name == wanted);
        parts.map(|(_, value)| &**value).collect()
    }

    fn get(&self, wanted: &str) -> Option<&str> {
        self.all(wanted).first().copied()
    }

    fn bits(&self, name: &str) -> Result<String, InviteError> {
        let is_bits =
            |text: &&str| text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        let bits = self.get(name).filter(is_bits).ok_or(InviteError::Damaged)?;
        Ok(bits.to_ascii_lowercase())
    }

    fn invite(&self) -> Result<Invite, InviteError> {
        let addresses = self.all("relay").into_iter().map(|text| {
            let public = PUBLIC_RELAYS.iter().find(|relay| relay.short == text);
            public.map_or(text, |relay| relay.address)
        });
        let invite = Invite {
            key: self.bits("key")?,
            host: self.bits("host")?,
            relays: check_relays(addresses)?,
            preview: Preview::read(|name| self.get(name)),
        };
        if invite.relays.is_empty() {
            return Err(InviteError::Damaged);
        }
        Ok(invite)
    }
}

/// ```
/// use super_tic_tac_toe::remote::Invite;
///
/// let bits = "0123456789abcdef".repeat(2);
/// let fragment = format!("relay=ws://localhost:9001&relay=hivemq&host={bits}&key={bits}");
/// let invite: Invite = fragment.parse()?;
/// assert_eq!(invite.relays, ["ws://localhost:9001", "wss://broker.hivemq.com:8884/mqtt"]);
/// assert_eq!(invite.to_string(), fragment);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Invite {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Invite, InviteError> {
        Parts::split(text)?.invite()
    }
}

impl SeatLink {
    /// Nothing if the text is an ordinary invite.
    pub fn read(text: &str) -> Result<Option<SeatLink>, InviteError> {
        let parts = Parts::split(text)?;
        let Some(secret) = parts.get("seat") else {
            return Ok(None);
        };
        let is_digit = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        if secret.len() != SECRET_LENGTH || !secret.chars().all(is_digit) {
            return Err(InviteError::Damaged);
        }
        Ok(Some(SeatLink {
            invite: parts.invite()?,
            secret: secret.into(),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Side;
    use crate::record::escape;
    use crate::remote::Terms;

    fn invite(name: &str, setup: &str) -> Invite {
        let terms = Terms {
            setup: setup.parse().unwrap(),
            host_side: Side::A,
            control: "300+3".parse().ok(),
        };
        Invite {
            key: "a".repeat(32),
            host: "b".repeat(32),
            relays: PUBLIC_RELAYS.map(|relay| relay.address.into()).into(),
            preview: Some(Preview::new(name, &terms)),
        }
    }

    #[test]
    fn an_invite_survives_a_sentence_and_a_mail_program_but_not_a_cut() {
        let invite = invite("Zoë & key=1 #2", "mines size=9x9 mines=10 seed=7");
        let text = invite.to_string();
        for sent in [
            format!("{text})."),
            format!("Join me: https://example.org/live#{text}\r\n"),
            format!("{}\n {}", &text[..70], &text[70..]),
            text.replace('&', "&amp;"),
            escape(&text),
        ] {
            assert_eq!(sent.parse(), Ok(invite.clone()), "{sent}");
        }
        for length in 0..text.len() {
            assert!(text[..length].parse::<Invite>().is_err(), "{length}");
        }
    }

    #[test]
    fn a_preview_tells_the_rules_but_not_the_mines_and_stays_short() {
        let text = invite(&"李".repeat(40), "mines size=9x9 mines=10 seed=7").to_string();
        let name = escape(&("李".repeat(10) + "…"));
        assert!(
            text.contains(&format!(
                "&game=mines/size=9x9/mines=10&clock=300-3&from={name}&"
            )),
            "{text}"
        );
    }

    #[test]
    fn a_previews_name_is_whole_or_shows_that_it_was_cut() {
        let shown = |name| {
            let sent: Invite = invite(name, "super").to_string().parse().unwrap();
            sent.preview.unwrap().host_name
        };
        assert_eq!(shown("Alexandra Ivanova"), "Alexandra Ivanova");
        assert_eq!(shown("Александра"), "Александра");
        assert_eq!(shown("Александра Иванова"), "Александра…");
        assert_eq!(shown("Анастасия Иванова"), "Анастасия…");
    }

    #[test]
    fn a_preview_has_the_whole_of_a_set_position() {
        let setup = format!(
            "super first=o start=xo-------{} board=2",
            "/---------".repeat(8)
        );
        let sent: Invite = invite("", &setup).to_string().parse().unwrap();
        assert_eq!(sent.preview.unwrap().setup, setup.parse().unwrap());
    }

    #[test]
    fn a_seat_link_is_an_invite_with_a_whole_key() {
        let link = SeatLink {
            invite: invite("", "super"),
            secret: "A-_".repeat(43),
        };
        let text = link.to_string();
        assert_eq!(SeatLink::read(&link.invite.to_string()), Ok(None));
        assert_eq!(
            SeatLink::read(&text.replacen("A-_", "", 1)),
            Err(InviteError::Damaged)
        );
        assert_eq!(SeatLink::read(&text), Ok(Some(link)));
    }

    #[test]
    fn an_invite_has_at_most_five_relays() {
        let with = |count| {
            let relays: String = (0..count)
                .map(|n| format!("relay=wss://r{n}.example&"))
                .collect();
            format!("{relays}host={0}&key={0}", "a".repeat(32)).parse::<Invite>()
        };
        assert_eq!(with(0), Err(InviteError::Damaged));
        assert_eq!(with(5).unwrap().relays.len(), 5);
        assert_eq!(with(6), Err(InviteError::TooManyRelays));
    }
}

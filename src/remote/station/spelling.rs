//! Events and orders as the relay client, `relay.js`, spells them: words on the first line, and any
//! message below.

use super::{Delivery, Event, Order};
use crate::remote::{Channel, Letter, Outgoing, RelayState};

impl Event {
    pub fn read(spelled: &str) -> Option<Event> {
        let (head, text) = spelled.split_once('\n').unwrap_or((spelled, ""));
        let words: Vec<&str> = head.split(' ').collect();
        let relay = words.get(1)?.parse().ok()?;
        Some(match words[..] {
            ["connecting", _] => Event::Relay(relay, RelayState::Connecting),
            ["up", _] => Event::Relay(relay, RelayState::Up),
            ["unreachable", _] => Event::Relay(relay, RelayState::Unreachable),
            ["refused", _, code] => Event::Relay(relay, RelayState::Refused(code.parse().ok()?)),
            ["answer", _, stamp] => Event::Answer(relay, stamp.parse().ok()?),
            ["mail", _, channel, kept_for, from, sealed] => Event::Mail(Delivery {
                relay,
                channel: Channel::named(channel)?,
                kept_for: kept_for.parse().ok(),
                letter: Letter {
                    from: from.into(),
                    text: text.into(),
                    sealed: sealed.into(),
                },
            }),
            _ => return None,
        })
    }
}

impl Order {
    /// Nothing for an order that is not for a relay.
    pub fn write(&self) -> Option<String> {
        Some(match self {
            Order::Send(relay, Outgoing::Own(channel, text)) => {
                format!("send {relay} {}\n{text}", channel.name())
            }
            Order::Send(relay, Outgoing::PassedOn(sealed)) => format!("pass {relay} {sealed}"),
            Order::Probe(relay, stamp) => format!("probe {relay} {stamp}"),
            Order::Reread(relay) => format!("reread {relay}"),
            Order::Store | Order::ShowReaction(..) | Order::ShowSetback => return None,
        })
    }
}

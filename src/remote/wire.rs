//! Messages as text: a version and a kind on the first line, then one `key value` a line.

use super::act::Act;
use super::contest::Terms;
use crate::games::{Kind, Setup};
use crate::session::NAME_LIMIT;

/// Longer messages are dropped unread.
pub const MESSAGE_LIMIT: usize = 64 * 1024;
/// A player's acts must fit in one message.
pub const ACT_LIMIT: usize = 2400;
/// Every release reads this version, and passes over the kinds and keys that it doesn't know.
pub const FIRST_VERSION: u32 = 1;
/// For what the first release must not pass over. That asks its player to update.
pub const VERSION: u32 = 2;

/// A topic under the game's own. All but `Chatter` are retained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Host,
    Guest,
    Door,
    Chatter,
}

impl Channel {
    pub const ALL: [Channel; 4] = [
        Channel::Host,
        Channel::Guest,
        Channel::Door,
        Channel::Chatter,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Channel::Host => "host",
            Channel::Guest => "guest",
            Channel::Door => "door",
            Channel::Chatter => "chatter",
        }
    }

    pub fn named(name: &str) -> Option<Channel> {
        Channel::ALL
            .into_iter()
            .find(|channel| channel.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// For this device to sign and encrypt.
    Own(Channel, String),
    /// Another's [`Letter::sealed`], to be sent on as it is, as chatter.
    PassedOn(String),
}

/// A message that has arrived.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// Whose signature it bears. The caller has checked that.
    pub from: String,
    pub text: String,
    /// The same, still signed and encrypted, as one word.
    pub sealed: String,
}

pub struct Fields<'a> {
    pub kind: &'a str,
    text: &'a str,
}

pub type Field = (&'static str, String);

pub fn write(version: u32, kind: &str, fields: &[Field]) -> String {
    let mut text = format!("{version} {kind}");
    append(&mut text, fields);
    text
}

pub fn append(text: &mut String, fields: &[Field]) {
    for (key, value) in fields {
        if !value.is_empty() {
            *text += &format!("\n{key} {value}");
        }
    }
}

fn version_of(text: &str) -> Option<u32> {
    text.split(' ').next()?.parse().ok()
}

pub fn is_newer(text: &str) -> bool {
    version_of(text).is_some_and(|version| version > VERSION)
}

pub fn write_numbers(numbers: &[u64]) -> String {
    let words: Vec<String> = numbers.iter().map(u64::to_string).collect();
    words.join(" ")
}

pub fn write_terms(terms: &Terms) -> String {
    let control = terms
        .control
        .map_or("-".into(), |control| control.to_string());
    format!(
        "{} {control} {}",
        terms.setup.kind().side_name(terms.host_side),
        terms.setup
    )
}

pub fn write_acts(acts: &[Act], kind: Kind) -> String {
    acts.iter()
        .map(|act| act.write(kind))
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn clean_name(name: &str) -> String {
    name.trim()
        .chars()
        .filter(|c| !c.is_control())
        .take(NAME_LIMIT)
        .collect()
}

impl<'a> Fields<'a> {
    pub fn read(text: &'a str) -> Option<Fields<'a>> {
        let (_, kind) = text.lines().next()?.split_once(' ')?;
        let is_known = (FIRST_VERSION..=VERSION).contains(&version_of(text)?);
        is_known.then_some(Fields { kind, text })
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.text
            .lines()
            .skip(1)
            .find_map(|line| line.strip_prefix(key)?.strip_prefix(' '))
    }

    /// Nothing unless there are at least so many.
    pub fn numbers<const N: usize>(&self, key: &str) -> Option<[u64; N]> {
        let mut words = self.get(key)?.split(' ');
        let mut numbers = [0; N];
        for number in &mut numbers {
            *number = words.next()?.parse().ok()?;
        }
        Some(numbers)
    }

    pub fn name(&self, key: &str) -> String {
        clean_name(self.get(key).unwrap_or_default())
    }

    pub fn terms(&self) -> Option<Terms> {
        let [side, control, setup] = self.get("terms")?.splitn(3, ' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let setup = Setup::read(setup, 0).ok()?;
        let control = if control == "-" {
            None
        } else {
            Some(control.parse().ok()?)
        };
        Some(Terms {
            host_side: setup.kind().side_named(side)?,
            control,
            setup,
        })
    }

    /// Nothing if there are too many, or if their author would have had to forget something.
    pub fn acts(&self, key: &str, kind: Kind) -> Option<Vec<Act>> {
        let words = self.get(key).unwrap_or_default().split_whitespace();
        let acts: Vec<Act> = words
            .map(|act| Act::read(act, kind))
            .collect::<Option<_>>()?;
        (acts.len() <= ACT_LIMIT && acts.is_sorted_by_key(|act| act.seen)).then_some(acts)
    }
}

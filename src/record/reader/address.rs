//! A link in a text: ours, or another site's with its game in parameters.

use super::header::Header;
use super::meaning::Meaning;
use super::shapes::holds_position;
use super::vocabulary::{HARMLESS_PARAMETERS, MOVE_NAMES};
use crate::record::link::{Link, is_for_tracking};
use crate::record::text::{is_quote, unescape};
use crate::record::{Doubt, ReadError};

/// A word with one of these is a link to a game.
const KEYS: [&str; 6] = ["game=", "moves=", "actions=", "position=", "state=", "fen="];

pub(super) enum Address {
    Ours(Box<Link>),
    /// What its parameters say, and its moves as text.
    Foreign(Header, String),
}

pub(super) fn ends_link(c: char) -> bool {
    c.is_whitespace() || is_quote(c) || "<>()[]{}|".contains(c)
}

pub(super) fn is_link(word: &str) -> bool {
    let has = |key: &&str| {
        let mut parts = word.as_bytes().windows(key.len());
        parts.any(|part| part.eq_ignore_ascii_case(key.as_bytes()))
    };
    // `actions=[1, 2]` is a list.
    let is_label = word.ends_with('=') && word.matches('=').count() == 1;
    word.contains('=') && !is_label && KEYS.iter().any(has)
}

impl Address {
    pub fn read(address: &str) -> Result<Address, ReadError> {
        let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
        let fragment = Some(fragment).filter(|fragment| fragment.contains('='));
        let (path, query) = match page.split_once('?') {
            Some((path, query)) => (path, Some(query)),
            None if fragment.is_some() => (page, None),
            None => ("", None),
        };
        let main = fragment.or(query).unwrap_or(page);
        let main = main.rsplit_once('?').map_or(main, |(_, query)| query);
        let link = Link::split(main)?;
        let beside = query.filter(|_| fragment.is_some()).unwrap_or_default();

        let names_our_game = link.game.is_some() && link.kind().is_ok();
        let is_in_query = fragment.is_none() && query.is_some();
        let has_foreign_key = KEYS[2..]
            .iter()
            .any(|key| link.options.contains(&format!(" {key}")));
        if names_our_game || !(link.has_only_moves() || is_in_query || has_foreign_key) {
            let is_telling = |(name, value): &(String, String)| {
                !matches!(
                    Meaning::of(name, value, false),
                    Meaning::Unrelated | Meaning::Harmless
                )
            };
            return match parameters(beside).find(is_telling) {
                Some((name, value)) => Err(Doubt::Unknown.about(&format!("{name}={value}"), None)),
                None => Ok(Address::Ours(Box::new(link))),
            };
        }
        if holds_position(&unescape(path)) {
            return Err(Doubt::Unknown.about(path, None));
        }
        Ok(foreign(
            parameters(beside).chain(parameters(without_punctuation(main))),
        ))
    }
}

fn foreign(parameters: impl Iterator<Item = (String, String)>) -> Address {
    let mut header = Header::default();
    let mut moves = String::new();
    for (name, value) in parameters {
        if MOVE_NAMES.has(&name) && moves.is_empty() {
            moves = format!("{name}: {}", value.replace(['+', '_'], " "));
            continue;
        }
        let is_known = HARMLESS_PARAMETERS.has(&name) || is_for_tracking(&name);
        let meaning = match Meaning::of(&name, &value, false) {
            Meaning::Unrelated if !is_known => Meaning::Unknown,
            meaning => meaning,
        };
        header.add(meaning, &format!("{name}={value}"));
    }
    Address::Foreign(header, moves)
}

/// Each name in lower case, with its value.
fn parameters(text: &str) -> impl Iterator<Item = (String, String)> {
    // Some mail programs escape the whole link once more.
    let text = if text.contains('=') {
        text.replace("&amp;", "&")
    } else {
        unescape(text)
    };
    let read = |part: &str| {
        let (name, value) = part.split_once('=').unwrap_or((part, ""));
        let name = unescape(name).to_ascii_lowercase();
        (name, unescape(&value.replace('+', " ")))
    };
    let parts = text.split('&').filter(|part| !part.is_empty());
    parts.map(read).collect::<Vec<_>>().into_iter()
}

/// A position string with semicolons may end in a dot of its own.
fn without_punctuation(text: &str) -> &str {
    let last = unescape(text.rsplit('=').next().unwrap_or_default());
    if last.matches(';').count() == 2 && holds_position(&last) {
        return text;
    }
    text.trim_end_matches(['.', ',', ';', ':', '!', '?'])
}

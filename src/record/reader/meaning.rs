//! What a tag, a link's parameter or a `name: value` line means for the game.

use super::claim::Claim;
use super::shapes::{has_digit, holds_position, is_date, is_move_like};
use super::vocabulary::{
    JOINING_WORDS, MOVE_NAMES, MOVER_NAMES, OCCASION_PARTS, ORDINARY, OTHER_RULES, POSITION_NAMES,
    REPLIER_NAMES, STARTER_NAMES, SWITCHES, TELLING_PARTS, TELLING_WORDS, Words,
};
use crate::game::options::FIRST;
use crate::games::Kind;
use crate::record::text::{plain, tidy};

/// The longest name that is taken apart.
const NAME_LENGTH: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// Neither its name nor its value has anything to do with the game.
    Unrelated,
    /// It is understood, and changes nothing.
    Harmless,
    /// `option=value` words.
    Options(String),
    /// A position string, in its own letter case.
    Position(String),
    /// It says that a position is given.
    NeedsPosition,
    Result(Claim),
    /// It says that time decided the game.
    OnTime,
    /// It could change the game, and is not understood.
    Unknown,
}

impl Meaning {
    /// `is_tag` tells a tag or a line of prose from the `name=value` of our own options.
    pub fn of(name: &str, value: &str, is_tag: bool) -> Meaning {
        let name = letters_and_digits(name);
        let lower = plain(value);
        let lower = lower.trim();
        let side = Kind::MAIN.side_named(lower);
        let is_option = Kind::MAIN.options().contains(&&*name);
        let is_about_game = is_telling(&name);
        match &*name {
            "result" | "winner" | "outcome" => Meaning::result(lower),
            "termination" if lower.contains("time") => Meaning::OnTime,
            "termination" => Claim::in_prose(lower).map_or(Meaning::Unrelated, Meaning::Result),
            "options" if lower.contains('=') => Meaning::Options(lower.into()),
            "setup" if lower == "1" => Meaning::NeedsPosition,
            "setup" | "handicap" if lower == "0" => Meaning::Harmless,
            // In PGN, `Board` is the table in a team match.
            "moves" | "board" if is_tag && lower.parse::<u32>().is_ok() => Meaning::Harmless,
            _ if (STARTER_NAMES.has(&name) || MOVER_NAMES.has(&name)) && side.is_some() => {
                Meaning::Options(format!("{FIRST}={lower}"))
            }
            _ if let Some(side) = side.filter(|_| REPLIER_NAMES.has(&name)) => {
                Meaning::Options(format!("{FIRST}={}", Kind::MAIN.side_name(side.other())))
            }
            _ if is_option && Kind::MAIN.takes(&name, lower) => {
                Meaning::Options(format!("{name}={lower}"))
            }
            _ if is_position_name(&name) && holds_position(&tidy(value)) => {
                let words: Vec<_> = tidy(value).split_whitespace().map(String::from).collect();
                Meaning::Position(words.join(" "))
            }
            _ if holds_position(lower) => Meaning::Unknown,
            "game" if has_digit(lower) || is_ordinary(lower) => Meaning::Harmless,
            "game" => Meaning::Unknown,
            _ if !is_about_game => Meaning::Unrelated,
            _ if is_ordinary(lower) => Meaning::Harmless,
            "start" | "begin" if is_date(lower) || lower.contains(':') => Meaning::Harmless,
            _ => Meaning::Unknown,
        }
    }

    /// Whether another program's tag looks like a setting or like moves, whatever its name.
    pub fn is_suspect(name: &str, value: &str) -> bool {
        let value = plain(value);
        let words: Vec<_> = value
            .split([' ', ','])
            .filter(|word| !word.is_empty())
            .collect();
        let is_setting = SWITCHES.has(value.trim()) || OTHER_RULES.has_any(&words);
        let is_move = |word: &&str| is_move_like(word) && has_digit(word);
        let are_moves = !words.is_empty() && words.iter().all(is_move);
        (is_setting || are_moves) && !OCCASION_PARTS.are_in(&letters_and_digits(name))
    }

    fn result(value: &str) -> Meaning {
        let winner = Claim::side_named(value).map(Claim::Win);
        let first_word = value.split([' ', ',']).next().unwrap_or_default();
        let claim = Claim::score(first_word).or(winner);
        match claim.or_else(|| Claim::in_prose(value)) {
            Some(claim) => Meaning::Result(claim),
            None if is_ordinary(value) || value.contains("progress") => Meaning::Harmless,
            None => Meaning::Result(Claim::Unclear),
        }
    }
}

/// Whether a word only says that moves follow.
pub(super) fn is_label(word: &str) -> bool {
    MOVE_NAMES.has(word.trim_end_matches([':', '=']))
}

fn letters_and_digits(text: &str) -> String {
    let text = plain(text).replace('è', "e");
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

fn is_ordinary(value: &str) -> bool {
    let value = letters_and_digits(value);
    value.is_empty() || ORDINARY.has(&value)
}

/// Such as `Position` and `StartFEN`, but not `FinalPosition`.
fn is_position_name(name: &str) -> bool {
    let prefixes = ["starting", "start", "initial"];
    let rest = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix));
    POSITION_NAMES.has(rest.unwrap_or(name))
}

fn is_telling(name: &str) -> bool {
    TELLING_PARTS.are_in(name) || (name.len() <= NAME_LENGTH && is_put_together(name, false))
}

fn is_put_together(name: &str, has_telling_word: bool) -> bool {
    let goes_on = |words: Words, is_telling| {
        let mut rests = words.iter().filter_map(|word| name.strip_prefix(word));
        rests.any(|rest| is_put_together(rest, is_telling))
    };
    (name.is_empty() && has_telling_word)
        || goes_on(TELLING_WORDS, true)
        || goes_on(JOINING_WORDS, has_telling_word)
}

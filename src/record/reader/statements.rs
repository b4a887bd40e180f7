//! What a line of prose says about the rules or the start: `Variant: misère`, `closed=next`,
//! `O starts`.

use super::claim::Claim;
use super::header::Statement;
use super::meaning::Meaning;
use super::shapes::{holds_position, is_move_like};
use super::vocabulary::{MOVE_NAMES, MOVER_NAMES, OTHER_RULE_PHRASES, OTHER_RULES, OTHER_TURNS};
use crate::game::Side;
use crate::game::options::FIRST;
use crate::games::Kind;
use crate::record::file::Tag;

const SHORT_LINE: usize = 3;
const LONGEST_NAME: usize = 24;

/// Adds what a line in lower case says, and returns the rest of it. Below the moves, whose turn it
/// is says nothing of who started.
pub(super) fn take_statements(
    line: &str,
    follows_moves: bool,
    statements: &mut Vec<Statement>,
) -> String {
    let mut add = |meaning, text: &str| statements.push(Statement::new(meaning, text));
    if let Some((name, value)) = line.split_once(':')
        && let Some(meaning) =
            of_labelled(name.trim_start_matches(['#', '*', '-', '>', ' ']), value)
    {
        if !(follows_moves && MOVER_NAMES.are_in(&name.replace(' ', ""))) {
            add(meaning, line);
        }
        return String::new();
    }
    for (place, _) in line.match_indices('[').take(SHORT_LINE) {
        if let Some(tag) = Tag::read(&line[place..])
            && Meaning::of(tag.name, &tag.value, true) != Meaning::Unrelated
        {
            add(Meaning::Unknown, &line[place..]);
        }
    }
    let mut rest = Vec::new();
    for word in line.split(' ') {
        match of_assignment(word) {
            Some(meaning) => add(meaning, word),
            None => rest.push(word),
        }
    }
    let rest = rest.join(" ");
    if let Some(meaning) = of_sentence(&rest, follows_moves) {
        add(meaning, line);
    }
    rest
}

/// `name: value`
fn of_labelled(name: &str, value: &str) -> Option<Meaning> {
    let name = name.trim();
    let is_name = name.len() <= LONGEST_NAME && name.chars().all(|c| c.is_alphabetic() || c == ' ');
    // `Move: 55` and `Game: 55 53` are labels.
    let leads_moves = value.split_whitespace().next().is_some_and(is_move_like);
    let is_label = MOVE_NAMES.has(name) || name == "game" || name.contains("move");
    if !is_name || (is_label && (leads_moves || !name.contains("to move"))) {
        return None;
    }
    match Meaning::of(name, value, true) {
        Meaning::Unrelated | Meaning::Harmless => None,
        meaning => Some(meaning),
    }
}

/// `name=value`
fn of_assignment(word: &str) -> Option<Meaning> {
    let (name, value) = word.trim_matches(['(', ')', ',', ';']).split_once('=')?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || c == '_');
    if !is_name || MOVE_NAMES.has(name) {
        return holds_position(word).then_some(Meaning::Unknown);
    }
    match Meaning::of(name, value, false) {
        Meaning::Unrelated => None,
        meaning => Some(meaning),
    }
}

fn of_sentence(line: &str, follows_moves: bool) -> Option<Meaning> {
    let words = line.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let is_short = words.len() <= SHORT_LINE;
    let spells_move =
        |four: &[&str]| matches!(four, ["board", _, "cell" | "square", cell] if is_move_like(cell));
    // The heads of a table whose columns are the other way round.
    let is_reversed = matches!(
        words[..],
        [.., "o", "x"] | [.., "col" | "column", "row"] | [.., "x", "y"]
    );
    if OTHER_RULES.has_any(&words)
        || OTHER_RULE_PHRASES.are_in(line)
        || words.windows(4).any(spells_move)
        || (is_short && (OTHER_TURNS.has_any(&words) || is_reversed))
    {
        return Some(Meaning::Unknown);
    }
    let starter = (0..words.len()).find_map(|place| match words[place..] {
        [
            side,
            "starts" | "started" | "begins" | "began" | "opens" | "opened" | "first",
            ..,
        ]
        | [
            side,
            "goes" | "went" | "moves" | "moved" | "plays" | "played",
            "first",
            ..,
        ]
        | [side, "is" | "was", "first"] => Claim::side_named(side),
        [side, "second"]
        | [side, "is" | "was", "second"]
        | [
            side,
            "goes" | "went" | "moves" | "moved" | "plays" | "played",
            "second",
            ..,
        ] => Claim::side_named(side).map(Side::other),
        [side, "to", "move" | "play", ..]
            if !follows_moves && !words[..place].iter().any(|word| is_move_like(word)) =>
        {
            Claim::side_named(side)
        }
        _ => None,
    })?;
    let side = Kind::MAIN.side_name(starter);
    Some(Meaning::Options(format!("{FIRST}={side}")))
}

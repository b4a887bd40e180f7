//! Telling a text's comments from the rest: `{…}`, and from `;`, `#` or `//` to the end of the line.

use super::LINE_ENDS;
use super::shapes::{is_move_like, is_prose};

/// How many bytes on each side of a semicolon are looked at.
const LOOKAROUND: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Piece<'a> {
    Text(&'a str),
    /// What stands between the braces, still escaped.
    Braced(&'a str),
    /// From a semicolon on. Its first words `may_be_moves` where that may only part two moves.
    Remark {
        text: &'a str,
        may_be_moves: bool,
    },
}

/// A brace that is never closed is left in the text.
pub(super) fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut may_close = true;
    let numbers_begin = text.find("1.").unwrap_or(text.len());
    for (place, sign) in text.match_indices(['{', ';', '#', '/']) {
        if place < start {
            continue;
        }
        let after = &text[place + 1..];
        let before = &text[..place];
        let is_numbered = numbers_begin < place;
        let (comment, length) = if sign != "{" {
            let is_remark = match sign {
                ";" => starts_remark(before, after, is_numbered),
                // At the start of a line, these lead a heading.
                _ => {
                    follows_word(before) && after.starts_with(if sign == "#" { " " } else { "/ " })
                }
            };
            if !is_remark {
                continue;
            }
            let length = after.find(LINE_ENDS).unwrap_or(after.len());
            let is_attached = before.ends_with(|c: char| !c.is_whitespace());
            let text = after[..length].trim_start_matches('/');
            let is_bare = sign == ";" && follows_word(before) && !text.split(' ').any(is_prose);
            let may_be_moves = is_attached || (is_bare && !is_numbered);
            (Piece::Remark { text, may_be_moves }, length)
        } else if may_close && let Some(length) = closing_brace(after) {
            (Piece::Braced(&after[..length]), length + 1)
        } else {
            may_close = false;
            continue;
        };
        pieces.extend([Piece::Text(&text[start..place]), comment]);
        start = place + 1 + length;
    }
    pieces.push(Piece::Text(&text[start..]));
    pieces
}

/// Whether a line so far ends in a word and a space.
fn follows_word(before: &str) -> bool {
    let word = before.trim_end_matches([' ', '\t']);
    word.len() < before.len() && word.ends_with(|c: char| c.is_alphanumeric() || "!?)".contains(c))
}

fn closing_brace(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b'}' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

/// The comment that [`Piece::Braced`] spells. A line that was only wrapped goes on after a space.
pub(super) fn unescaped(braced: &str) -> String {
    let lines = braced.split(LINE_ENDS).map(str::trim);
    let joined = Vec::from_iter(lines.filter(|line| !line.is_empty())).join(" ");
    let mut comment = String::new();
    let mut chars = joined.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|&next| c == '\\' && matches!(next, '\\' | '}' | 'n'));
        comment.push(match escaped {
            Some('n') => '\n',
            _ => escaped.unwrap_or(c),
        });
    }
    comment
}

/// People also put semicolons between moves, and they stand inside links and position strings.
fn starts_remark(before: &str, after: &str, is_numbered: bool) -> bool {
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(LOOKAROUND))..];
    let before = before.rsplit(LINE_ENDS).next().unwrap_or_default();
    let after = &after[..after.floor_char_boundary(LOOKAROUND)];
    let after = after.split(LINE_ENDS).next().unwrap_or_default();
    if before.trim().is_empty() {
        return true;
    }
    let left = before
        .rsplit(char::is_whitespace)
        .next()
        .unwrap_or_default();
    let right = after.split(char::is_whitespace).next().unwrap_or_default();
    let is_attached = !left.is_empty();
    let is_in_word = |part: &str| part.contains('=') || part.matches('/').count() > 2;
    if is_attached && (is_in_word(left) || is_in_word(right) || left.ends_with("&amp")) {
        return false;
    }
    let words = after.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let is_in_list = after.contains(';') || before.contains(';');
    let is_between_columns = before.split_whitespace().count() == words.len();
    match words.first() {
        None => false,
        Some(first) if !is_move_like(first.trim_matches(['(', ')', '.', '!', '?'])) => true,
        _ if words.iter().any(|word| is_prose(word)) => {
            !is_attached || (is_numbered && !is_in_list)
        }
        _ => !is_attached && !is_in_list && (is_numbered || !is_between_columns),
    }
}

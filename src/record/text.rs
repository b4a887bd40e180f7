//! Undoing what editors, chat programs and operating systems do to text.

use super::{FILE_LIMIT, ReadError};

/// Turns a file's bytes into text: UTF-8, UTF-16 with or without a byte-order mark, or Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > FILE_LIMIT {
        return Err(ReadError::FileTooLong);
    }
    let start = &bytes[..bytes.len().min(512)];
    let mostly_zero = |offset| {
        start
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
            * 4
            > start.len()
    };
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units)
            .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    };
    Ok(match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ if mostly_zero(1) => utf16(u16::from_le_bytes),
        _ if mostly_zero(0) => utf16(u16::from_be_bytes),
        _ => bytes
            .utf8_chunks()
            .flat_map(|run| run.valid().chars().chain(run.invalid().iter().map(windows)))
            .collect(),
    })
}

fn windows(byte: &u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    FROM_0X80
        .chars()
        .nth(usize::from(byte & 0x7f))
        .unwrap_or(char::from(*byte))
}

/// Characters that take no room and mean nothing in a record.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' | '″')
}

/// The text in lower case, with plain spaces, dashes, quotes and digits.
pub(super) fn plain(text: &str) -> String {
    let fold = |c: char| match c {
        '‐'..='―' | '−' => '-',
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        '…' => '.',
        _ if is_quote(c) => '"',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars()
        .filter(|&c| !is_invisible(c))
        .map(|c| fold(c).to_ascii_lowercase())
        .collect()
}

/// Replaces each `%xx` of a link with what it stands for.
pub(crate) fn unescape(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, after @ ..] = rest {
        let digit = |place: usize| {
            after
                .get(place)
                .and_then(|&byte| char::from(byte).to_digit(16))
        };
        let escaped = digit(0).zip(digit(1)).filter(|_| *first == b'%');
        bytes.push(escaped.map_or(*first, |(high, low)| (high * 16 + low) as u8));
        rest = &after[if escaped.is_some() { 2 } else { 0 }..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

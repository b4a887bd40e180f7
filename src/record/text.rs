//! Undoing what editors, chat programs and operating systems do to text.

use super::{FILE_LIMIT, ReadError};

/// Turns a file's bytes into text: UTF-8, Windows-1252, or UTF-16 with or without its mark.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > FILE_LIMIT {
        return Err(ReadError::FileTooLong);
    }
    Ok(match bytes {
        [0xff, 0xfe, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => decode_utf16(bytes, u16::from_be_bytes),
        _ if is_mostly_zero(bytes, 1) => decode_utf16(bytes, u16::from_le_bytes),
        _ if is_mostly_zero(bytes, 0) => decode_utf16(bytes, u16::from_be_bytes),
        _ => decode_utf8_or_windows(bytes),
    })
}

/// Whether most of every second byte from `offset` on is zero, as in Latin text in UTF-16.
fn is_mostly_zero(bytes: &[u8], offset: usize) -> bool {
    const SAMPLE: usize = 512;
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let every_second = sample.iter().skip(offset).step_by(2);
    let zeros = every_second.filter(|&&byte| byte == 0).count();
    zeros * 4 > sample.len()
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, _) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn decode_utf8_or_windows(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    for run in bytes.utf8_chunks() {
        text += run.valid();
        text.extend(run.invalid().iter().map(windows));
    }
    text
}

fn windows(byte: &u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    FROM_0X80
        .chars()
        .nth(usize::from(byte & 0x7f))
        .unwrap_or(char::from(*byte))
}

/// An Arabic, Persian, Devanagari or full-width digit as an ASCII one. Anything else stays.
pub(crate) fn plain_digit(c: char) -> char {
    let zero = match c {
        '٠'..='٩' => '٠',
        '۰'..='۹' => '۰',
        '०'..='९' => '०',
        '０'..='９' => '０',
        _ => return c,
    };
    char::from(b'0' + (u32::from(c) - u32::from(zero)) as u8)
}

/// Characters that take no room and mean nothing in a record.
pub(super) fn is_invisible(c: char) -> bool {
    let is_filler = matches!(c, '\0' | '\u{1a}' | '\u{ad}' | '\u{feff}');
    let is_zero_width = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}');
    let is_direction = matches!(c, '\u{202a}'..='\u{202e}');
    is_filler || is_zero_width || is_direction
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' | '″')
}

/// The text in lower case, with plain spaces, dashes, quotes and digits.
pub(super) fn plain(text: &str) -> String {
    tidy(text).to_ascii_lowercase()
}

/// The same in its own letter case.
pub(super) fn tidy(text: &str) -> String {
    let fold = |c: char| match c {
        '‐'..='―' | '−' => '-',
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' | '،' => ',',
        _ if is_quote(c) => '"',
        _ if c.is_whitespace() => ' ',
        _ => plain_digit(c),
    };
    if text
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b" .=".contains(&byte))
    {
        return text.into();
    }
    let visible = text.chars().filter(|&c| !is_invisible(c));
    visible.map(fold).collect::<String>().replace('…', "...")
}

/// Spells all but ASCII letters, digits and `-` as `%xx`, so that no program ends a link there.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || byte == b'-' {
            escaped.push(byte.into());
        } else {
            escaped += &format!("%{byte:02x}");
        }
    }
    escaped
}

/// Replaces each `%xx` of a link with what it stands for.
pub(crate) fn unescape(text: &str) -> String {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, after @ ..] = rest {
        if let [b'%', high, low, after @ ..] = rest
            && let Some(high) = digit(high)
            && let Some(low) = digit(low)
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(*first);
            rest = after;
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_that_are_not_utf8_are_taken_for_windows_1252() {
        assert_eq!(decode(b"\x93Zo\xeb\x94").unwrap(), "“Zoë”");
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        assert_eq!(
            decode(&vec![b' '; FILE_LIMIT + 1]),
            Err(ReadError::FileTooLong)
        );
    }
}

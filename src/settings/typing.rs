//! Reading what is typed on any keyboard.

use crate::record::plain_digit;

/// With ASCII digits. A space inside stays, so that two numbers are not read as one.
pub(super) fn typed_number(typed: &str) -> String {
    let has_room = |c: &char| !matches!(c, '\u{200c}'..='\u{200f}');
    typed
        .trim()
        .chars()
        .filter(has_room)
        .map(plain_digit)
        .collect()
}

/// A number or a size, such as `6 x 5`, with ASCII digits and no spaces. Not every keyboard has an
/// `x`, so what looks like one counts too.
pub(super) fn typed_figures(typed: &str) -> String {
    let plain = |c| match c {
        '×' | '*' | '＊' | 'ｘ' | 'х' | 'Х' => 'x',
        _ => c,
    };
    let figures = typed_number(typed);
    figures
        .split_whitespace()
        .flat_map(str::chars)
        .map(plain)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_numbers_are_not_one() {
        use crate::settings::{Minutes, Spelled};
        assert_eq!(Minutes::read("4 4"), None);
        assert_eq!(Minutes::read(" ۴۴ "), Some(Minutes::new(44)));
    }

    #[test]
    fn figures_are_read_in_any_of_the_languages_digits() {
        let typed = ["6 x 5", "٦×٥", "۶*۵", "६x५", "６ｘ５", "6х5", "\u{200f}6x5"];
        assert_eq!(typed.map(typed_figures), ["6x5"; 7]);
    }
}

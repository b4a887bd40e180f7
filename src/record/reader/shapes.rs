//! What a word looks like, whatever the notation.

/// The longest move that is one word, such as `nw/se`.
const LONGEST_MOVE: usize = 5;

pub(super) fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

/// Whether a word may be a move, a part of one or a run of them.
pub(super) fn is_move_like(word: &str) -> bool {
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        return matches!(word.len(), 1 | 2);
    }
    let is_letter = |byte: u8| matches!(byte.to_ascii_lowercase(), b'a'..=b'i');
    let is_letters = word.len() == 2 && word.bytes().all(is_letter);
    let is_short = word.len() <= LONGEST_MOVE && (has_digit(word) || word.contains('/'));
    let is_indexes = has_digit(word) && word.starts_with(['x', 'o']) && is_made_of(word, "xo");
    is_letters || is_indexes || (is_short && !word.contains([':', '#']))
}

/// Whether a word is too long for a move, and has letters but nothing that moves are made of.
pub(super) fn is_prose(word: &str) -> bool {
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    letters > 2 && !has_digit(word) && !word.contains('/')
}

/// Whether a word is shaped like `2026-12-25` or `25.12.2026`.
pub(super) fn is_date(word: &str) -> bool {
    const LONGEST: usize = "2026-12-25".len();
    const YEAR: usize = "2026".len();
    let parts = || word.split(['.', '-', '/']);
    word.len() <= LONGEST && parts().count() == 3 && parts().any(|part| part.len() == YEAR)
}

/// Whether a word is shaped like `12:30`, `2.1s` or `40ms`. `4s` is a move of Tdooz.
pub(super) fn is_time(word: &str) -> bool {
    let figures = word.trim_end_matches(['m', 's']);
    let has_unit = figures.len() < word.len() || word.contains(':');
    word.len() > 2 && has_unit && has_digit(figures) && is_made_of(figures, ":.")
}

/// Whether a word is a position string in any notation, known or not, or a good part of one.
pub(super) fn is_position_like(word: &str) -> bool {
    const BOARD: usize = 9;
    if word.len() < BOARD {
        return false;
    }
    let has_marks = word.contains(['x', 'o', 'X', 'O']);
    let has_groups = |between: char| word.matches(between).count() >= BOARD / 2;
    let is_grid = has_groups('/') || has_groups('n') || has_groups('|');
    (is_grid
        && is_made_of(word, "xon.-_/|;@#")
        && (has_marks || has_digit(word) || word.len() > BOARD * BOARD))
        || (word.len() >= BOARD * BOARD && is_made_of(word, ""))
        || (has_marks && !has_digit(word) && is_made_of(word, "xo.-_/|;@#"))
}

/// Whether a position string stands anywhere in a text.
pub(super) fn holds_position(text: &str) -> bool {
    let mut runs = text.split(|c: char| !is_made_of(c.encode_utf8(&mut [0; 4]), "xon.-_/|;@#"));
    // A path such as `/1/2/3/4/5` is too short for one.
    runs.any(|run| run.len() > 2 * 8 && is_position_like(run))
}

/// Whether a line's words are a row of a drawn board.
pub(super) fn is_diagram(words: &[&str]) -> bool {
    let signs = || words.iter().flat_map(|word| word.chars());
    let cells = signs().filter(|c| "xoXO._·-".contains(*c)).count();
    let is_drawing = signs().all(|c| "xoXO._·-|+#".contains(c) || c.is_ascii_digit());
    let digits = signs().filter(char::is_ascii_digit).count();
    is_drawing
        && (cells >= 9 || (cells == 3 && words.concat().matches('|').count() >= 2))
        && digits <= 2
        && signs().any(char::is_alphabetic)
}

/// Digits, and these signs in either letter case.
fn is_made_of(word: &str, signs: &str) -> bool {
    let is_known = |c: char| c.is_ascii_digit() || signs.contains(c.to_ascii_lowercase());
    word.chars().all(is_known)
}

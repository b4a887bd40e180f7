//! One tab stop for a whole board, moved by the arrow keys.

use web_sys::KeyboardEvent;

/// The row and column that a key leads to from `at`, in a grid of `size`.
pub fn step(
    event: &KeyboardEvent,
    (row, column): (usize, usize),
    (rows, columns): (usize, usize),
) -> Option<(usize, usize)> {
    let next = match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => ((row + 1).min(rows - 1), column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, (column + 1).min(columns - 1)),
        "Home" => (row, 0),
        "End" => (row, columns - 1),
        _ => return None,
    };
    event.prevent_default();
    Some(next)
}

/// A digit key from 1 to `most`, counted from 0.
pub fn digit(key: &str, most: usize) -> Option<usize> {
    key.parse::<usize>()
        .ok()
        .filter(|digit| (1..=most).contains(digit))
        .map(|digit| digit - 1)
}

//! A board has one tab stop, which the arrow keys move.

use web_sys::KeyboardEvent;

/// A cell of a grid, counted from 0 at the top left.
#[derive(Clone, Copy)]
pub struct Place {
    pub column: usize,
    pub row: usize,
}

/// Takes a key that moves the tab stop, and returns where it leads in a grid of this size.
pub fn follow_arrow(key: &KeyboardEvent, at: Place, columns: usize, rows: usize) -> Option<Place> {
    if key.alt_key() || key.ctrl_key() || key.meta_key() {
        return None;
    }
    let mut next = at;
    match key.key().as_str() {
        "ArrowUp" => next.row = at.row.saturating_sub(1),
        "ArrowDown" => next.row = (at.row + 1).min(rows - 1),
        "ArrowLeft" => next.column = at.column.saturating_sub(1),
        "ArrowRight" => next.column = (at.column + 1).min(columns - 1),
        "Home" => next.column = 0,
        "End" => next.column = columns - 1,
        _ => return None,
    }
    key.prevent_default();
    Some(next)
}

/// A digit key from 1 to `most`, counted from 0.
pub fn digit(key: &str, most: usize) -> Option<usize> {
    let digit: usize = key.parse().ok()?;
    (1..=most).contains(&digit).then(|| digit - 1)
}

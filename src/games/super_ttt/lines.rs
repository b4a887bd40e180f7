//! Three in a row, on a 3×3 grid held in nine bits.

/// The eight winning lines, of a small board and of the big one.
pub const WIN_MATRIX: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

pub const FULL: u16 = 0x1ff;

const HAS_LINE: u16 = 1 << 15;

/// For each set of marks: the cells that would complete a line, and `HAS_LINE`.
static LINES: [u16; 512] = {
    let mut table = [0; 512];
    let mut entry = 0;
    while entry < 512 * 8 {
        let marks = entry / 8;
        let [a, b, c] = WIN_MATRIX[entry % 8];
        let missing: u16 = (1 << a | 1 << b | 1 << c) & !(marks as u16);
        table[marks] |= match missing.count_ones() {
            0 => HAS_LINE,
            1 => missing,
            _ => 0,
        };
        entry += 1;
    }
    table
};

#[inline]
pub fn has_line(marks: u16) -> bool {
    LINES[usize::from(marks & FULL)] & HAS_LINE != 0
}

/// The cells that would complete a line, whether they are free or not.
#[inline]
pub fn threats(marks: u16) -> u16 {
    LINES[usize::from(marks & FULL)] & FULL
}

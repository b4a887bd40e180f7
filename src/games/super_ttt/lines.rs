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

const MASKS: [u16; 8] = {
    let mut masks = [0; 8];
    let mut line = 0;
    while line < 8 {
        let [a, b, c] = WIN_MATRIX[line];
        masks[line] = 1 << a | 1 << b | 1 << c;
        line += 1;
    }
    masks
};

const HAS_LINE: u16 = 1 << 15;

/// For each set of marks: the cells that would complete a line, and `HAS_LINE`.
static LINES: [u16; 512] = {
    let mut table = [0; 512];
    let mut entry = 0;
    while entry < 512 * 8 {
        let marks = entry / 8;
        let missing = MASKS[entry % 8] & !(marks as u16);
        table[marks] |= match missing.count_ones() {
            0 => HAS_LINE,
            1 => missing,
            _ => 0,
        };
        entry += 1;
    }
    table
};

/// For each set of cells: those of them that are on a line within it.
static WITHIN: [u16; 512] = {
    let mut table = [0; 512];
    let mut entry = 0;
    while entry < 512 * 8 {
        let cells = entry / 8;
        let line = MASKS[entry % 8];
        if cells as u16 & line == line {
            table[cells] |= line;
        }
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

/// The cells of the lines that pass through none of these.
#[inline]
pub fn unblocked(blocks: u16) -> u16 {
    WITHIN[usize::from(!blocks & FULL)]
}

/// The same for the lines that also hold one of these marks.
#[inline]
pub fn begun(marks: u16, blocks: u16) -> u16 {
    let is_begun = |line: u16| (line & marks != 0) & (line & blocks == 0);
    MASKS.iter().fold(0, |cells, &line| {
        cells | if is_begun(line) { line } else { 0 }
    })
}

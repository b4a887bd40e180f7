//! The rules as players read them.

use super_tic_tac_toe::games::Kind;

/// A heading, a paragraph, and the position to draw beside them as a link's fragment.
pub type Rule = (&'static str, &'static str, &'static str);

pub fn pitch(kind: Kind) -> &'static str {
    match kind {
        Kind::Mines => "Minesweeper for two, where flags in a row win.",
        Kind::Tdooz => "Drop beads, turn your rival's, and score lines and squares.",
        _ => {
            "Nine games of tic-tac-toe in one, where each move decides where your opponent plays next."
        }
    }
}

pub const SUPER: [Rule; 4] = [
    (
        "Your cell picks their board",
        "The first move may go anywhere. Play a top-right cell, and your opponent must answer in the top-right board.",
        "game=super&moves=53",
    ),
    (
        "Three in a row wins a board",
        "A won board is closed, and so is a full one: nobody plays there again. A full board without a line counts for neither player.",
        "game=super&moves=51.15.52.25.53",
    ),
    (
        "Sent to a closed board?",
        "In Super you play in the next open board, in reading order. In Ultimate you choose any open board.",
        "game=super&moves=51.15.52.25.53.36.64.45",
    ),
    (
        "Three boards in a row win",
        "If every board closes without a line, the game is a draw. Under “most boards” it goes to whoever won more.",
        "game=super&moves=51.15.52.25.53.34.47.74.48.84.49.96.61.16.62.26.63",
    ),
];

const MINES: [Rule; 5] = [
    (
        "Uncover a tile…",
        "A number counts the mines around its tile, and a blank uncovers its neighbours too, except those with flags. The first uncover is always safe.",
        "game=mines&size=7x7&layout=e1,g2,e3,g4,e5,a6,c6,g7&moves=a1",
    ),
    (
        "…or plant a flag, or take one back",
        "A flag must touch an uncovered tile or another of your flags. You have five flags for every eight mines. Right-click, long-press, press F or use the Flag switch.",
        "game=mines&size=7x7&layout=e1,g2,e3,g4,e5,a6,c6,g7&moves=a1.e1f.a6f.f2f",
    ),
    (
        "Flags in a row win",
        "Three in Classic, in a row, column or diagonal. They need not be on mines.",
        "game=mines&size=7x7&layout=e1,g2,e3,g4,e5,a6,c6,g7&moves=a1.e1f.a6f.e4f.b6f.e6f.c6f",
    ),
    (
        "A mine loses",
        "Uncover one and the game is over. Uncovering every safe tile does not end it.",
        "game=mines&size=7x7&layout=e1,g2,e3,g4,e5,a6,c6,g7&moves=a1.e1f.e3",
    ),
    (
        "Two quieter endings",
        "When every mine has a flag, whoever flagged more of them wins. The game's 100th unflag is a draw.",
        "game=mines&size=7x7&layout=b2,f2,b6,f6&moves=d4.b2f.f2f.f6f.b6f",
    ),
];

const TDOOZ: [Rule; 4] = [
    (
        "Beads fall",
        "A lot decides who starts. Green and Black take turns until the board is full, and more points wins.",
        "game=tdooz&first=green&moves=4.4.5.3.4",
    ),
    (
        "Four in a line score",
        "Each row, column and diagonal gives one point for four or more adjacent beads. All eight of a line give one more.",
        "game=tdooz&first=green&moves=2.7.3.7.4.7.5.7",
    ),
    (
        "So do squares",
        "The four corners of a 4×4 square give one point.",
        "game=tdooz&first=green&moves=2.2.5.2.2.5.8.5.5",
    ),
    (
        "Marked beads turn a neighbour",
        "You have one of each. As it lands, % turns the bead to its left, * the one below and to the right, and $ the one below. That can take a point away.",
        "game=tdooz&first=green&moves=1.4.2.8.3.8.4d",
    ),
];

pub fn rules(kind: Kind) -> &'static [Rule] {
    match kind {
        Kind::Mines => &MINES,
        Kind::Tdooz => &TDOOZ,
        _ => &SUPER,
    }
}

pub const SHORTCUTS: [(&str, &str); 13] = [
    (
        "Arrow keys",
        "Move around the board. Off the board, left and right step through the game",
    ),
    ("Enter, Space", "Play there"),
    (
        "1–9",
        "Super: a cell of the active board. With a free choice, the board first",
    ),
    ("F", "Mine-tac-toe: flag or unflag"),
    ("1–8", "Tdooz: drop a bead"),
    ("P, S, D", "Tdooz: choose the %, * or $ bead"),
    ("U, Ctrl+Z", "Undo"),
    ("R, Ctrl+Y", "Redo"),
    ("Comma, full stop", "One move back or forward"),
    ("H", "Hint"),
    ("N", "New game"),
    ("M", "In a review: the next mistake"),
    ("?", "This list"),
];

//! Tdooz as a search tree. Each line and square is worth the points that it is likely to give.

use std::sync::OnceLock;

use super::{Bead, LINES, Play, Position, SQUARES, line_points};
use crate::game::{Move, bits};
use crate::rng::mix;
use crate::search::{MAX_PLIES, Moves, Tree, WIN};

const POINT: i32 = 256;
/// The chance of getting an empty cell that one needs. Under a half, since the opponent blocks.
const CLAIM: f32 = 0.42;
/// Worth over two points while in hand: played late, it can swing several that can no longer be won back.
const MARKED_BEAD: i32 = 560;

struct Tables {
    /// A line's worth to the side whose places are the low byte, against the side in the high byte.
    /// Places past the end of a short line are set in both bytes.
    lines: Vec<i16>,
    /// A square's worth by the corners that each side holds.
    squares: [[i32; 5]; 5],
    through: Vec<Through>,
}

/// The lines that one cell is in, each with the cell's bit, and its squares.
#[derive(Clone, Default)]
struct Through {
    lines: Vec<(usize, u16)>,
    squares: Vec<u64>,
}

fn tables() -> &'static Tables {
    static TABLES: OnceLock<Tables> = OnceLock::new();
    TABLES.get_or_init(|| {
        let mut likely = vec![0.0; 1 << 16];
        for state in (0..1usize << 16).rev() {
            let (own, other) = (state as u8, (state >> 8) as u8);
            likely[state] = match (own | other).trailing_ones() {
                8 => line_points(own & !other) as f32,
                free => {
                    CLAIM * likely[state | 1 << free] + (1.0 - CLAIM) * likely[state | 256 << free]
                }
            };
        }
        let worth =
            |state: u16| likely[usize::from(state)] - likely[usize::from(state.swap_bytes())];
        let square = |own: usize, other: usize| {
            if other == 0 {
                CLAIM.powi(4 - own as i32) * POINT as f32
            } else {
                0.0
            }
        };
        let mut through = vec![Through::default(); 64];
        for (index, line) in LINES.iter().enumerate() {
            (0..line.length).for_each(|place| {
                through[line.start + place * line.step]
                    .lines
                    .push((index, 1 << place))
            });
        }
        for corners in SQUARES {
            bits(corners).for_each(|cell| through[cell].squares.push(corners));
        }
        Tables {
            lines: (0..=u16::MAX)
                .map(|state| (worth(state) * POINT as f32).round() as i16)
                .collect(),
            squares: std::array::from_fn(|a| {
                std::array::from_fn(|b| (square(a, b) - square(b, a)).round() as i32)
            }),
            through,
        }
    })
}

#[derive(Clone, Copy)]
struct Frame {
    position: Position,
    lines: [u16; 34],
    /// Green's lead in likely points. On a full board it is the true lead.
    lead: i32,
}

impl Frame {
    /// Accounts for one cell that has changed from how it was in `before`.
    #[inline]
    fn recount(&mut self, tables: &Tables, cell: usize, before: [u64; 2]) -> [u64; 2] {
        let after =
            [0, 1].map(|side| before[side] & !(1 << cell) | self.position.beads[side] & 1 << cell);
        let shift = 8 * (after[1] >> cell & 1);
        let Through { lines, squares } = &tables.through[cell];
        for &(line, bit) in lines {
            let state = self.lines[line] & !(bit * 0x101) | bit << shift;
            self.lead += i32::from(
                tables.lines[usize::from(state)] - tables.lines[usize::from(self.lines[line])],
            );
            self.lines[line] = state;
        }
        for &corners in squares {
            let worth = |[a, b]: [u64; 2]| {
                tables.squares[(a & corners).count_ones() as usize]
                    [(b & corners).count_ones() as usize]
            };
            self.lead += worth(after) - worth(before);
        }
        after
    }

    #[inline]
    fn for_mover(&self, lead: i32) -> i32 {
        if self.position.mover.index() == 0 {
            lead
        } else {
            -lead
        }
    }
}

pub struct TdoozTree {
    tables: &'static Tables,
    frames: Vec<Frame>,
    ply: usize,
}

impl TdoozTree {
    pub fn new(position: Position) -> TdoozTree {
        let lines = LINES.map(|line| (0xff << line.length & 0xff) * 0x101);
        let (mut frame, tables) = (
            Frame {
                position,
                lines,
                lead: 0,
            },
            tables(),
        );
        bits(position.beads[0] | position.beads[1])
            .fold([0; 2], |before, cell| frame.recount(tables, cell, before));
        TdoozTree {
            tables,
            frames: vec![frame; MAX_PLIES],
            ply: 0,
        }
    }
}

impl Tree for TdoozTree {
    const MARGIN: i32 = 130;

    #[inline]
    fn moves(&self, moves: &mut Moves) {
        let position = &self.frames[self.ply].position;
        let holds = |bead| position.in_hand(position.mover, bead) > 0;
        for column in (0..8).filter(|&column| position.height(column) < 8) {
            for bead in Bead::ALL.into_iter().filter(|&bead| holds(bead)) {
                let play = Play { column, bead };
                // A marked bead that turns nothing is never better than a plain one.
                if bead == Bead::Plain
                    || !holds(Bead::Plain)
                    || position.landing(play).turned.is_some()
                {
                    moves.push(
                        Move::from(play).0 as u8,
                        if bead == Bead::Plain { 100 } else { 0 },
                    );
                }
            }
        }
    }

    #[inline]
    fn push(&mut self, code: u8) {
        self.frames.copy_within(self.ply..=self.ply, self.ply + 1);
        self.ply += 1;
        let frame = &mut self.frames[self.ply];
        let before = frame.position.beads;
        let landing = frame.position.drop_bead(Move(code.into()).into());
        let between = frame.recount(self.tables, landing.cell.index(), before);
        if let Some(turned) = landing.turned {
            frame.recount(self.tables, turned.index(), between);
        }
    }

    #[inline]
    fn pop(&mut self) {
        self.ply -= 1;
    }

    #[inline]
    fn settled(&self) -> Option<i32> {
        let frame = &self.frames[self.ply];
        (frame.position.beads[0] | frame.position.beads[1] == u64::MAX)
            .then(|| frame.for_mover(frame.lead.signum() * WIN))
    }

    #[inline]
    fn estimate(&mut self) -> i32 {
        let frame = &self.frames[self.ply];
        let [green, black] = frame
            .position
            .hands
            .map(|[_, a, b, c]| i32::from(a + b + c));
        let left = self.plies_left();
        let lead = frame.lead + (green - black) * MARKED_BEAD * left.min(12) / 12;
        // The same lead is safer when fewer beads are left.
        frame.for_mover(lead) * 80 / (left + 40)
    }

    #[inline]
    fn key(&self) -> u64 {
        let position = &self.frames[self.ply].position;
        let [green, black] = position
            .hands
            .map(|hand| u64::from(u32::from_le_bytes(hand)));
        let rest = green
            | black << 28
            | (position.mover as u64) << 60
            | (position.setup().percent as u64) << 61;
        mix(position.beads[0] ^ mix(position.beads[1] ^ mix(rest)))
    }

    #[inline]
    fn plies_left(&self) -> i32 {
        self.frames[self.ply].position.empty_cells() as i32
    }
}

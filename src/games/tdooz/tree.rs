//! Tdooz as a search tree.

use super::worth::{Tables, Through, tables};
use super::{Bead, LINES, Play, Position, SIZE};
use crate::game::{Move, Side, bits};
use crate::rng::mix;
use crate::search::{MAX_PLIES, Moves, Tree, WIN};

/// Over two points while in hand: played late, it can swing several that can't be won back.
const MARKED_BEAD: i32 = 560;
/// What it is worth to be on the move.
const TEMPO: i32 = 75;
/// Most of a point goes to the side that drops the last bead, which nothing can answer.
const LAST_WORD: i32 = 235;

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
            let worth = |state: u16| tables.lines[usize::from(state)];
            self.lead += i32::from(worth(state) - worth(self.lines[line]));
            self.lines[line] = state;
        }
        for &corners in squares {
            let held = |beads: u64| (beads & corners).count_ones() as usize;
            let worth = |[a, b]: [u64; 2]| tables.squares[held(a)][held(b)];
            self.lead += worth(after) - worth(before);
        }
        after
    }

    #[inline]
    fn for_mover(&self, lead: i32) -> i32 {
        match self.position.mover {
            Side::A => lead,
            Side::B => -lead,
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
        let tables = tables();
        let mut frame = Frame {
            position,
            lines,
            lead: 0,
        };
        let mut counted = [0; 2];
        for cell in bits(position.beads[0] | position.beads[1]) {
            counted = frame.recount(tables, cell, counted);
        }
        TdoozTree {
            tables,
            frames: vec![frame; MAX_PLIES],
            ply: 0,
        }
    }
}

impl Tree for TdoozTree {
    const MARGIN: i32 = 110;

    #[inline]
    fn moves(&self, moves: &mut Moves) {
        let position = &self.frames[self.ply].position;
        let holds = |bead| position.in_hand(position.mover, bead) > 0;
        for column in (0..SIZE).filter(|&column| position.height(column) < SIZE) {
            for bead in Bead::ALL.into_iter().filter(|&bead| holds(bead)) {
                let play = Play { column, bead };
                let code = Move::from(play).0 as u8;
                // A marked bead that turns nothing is never better than a plain one.
                if bead == Bead::Plain {
                    moves.push(code, 100);
                } else if !holds(Bead::Plain) || position.landing(play).turned.is_some() {
                    moves.push(code, 0);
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
        let is_full = frame.position.beads[0] | frame.position.beads[1] == u64::MAX;
        is_full.then(|| frame.for_mover(frame.lead.signum() * WIN))
    }

    #[inline]
    fn estimate(&mut self) -> i32 {
        let frame = &self.frames[self.ply];
        let marked = |[_, percent, star, dollar]: [u8; 4]| i32::from(percent + star + dollar);
        let [green, black] = frame.position.hands.map(marked);
        let left = self.plies_left();
        let lead = frame.lead + (green - black) * MARKED_BEAD * left.min(12) / 12;
        let last_word = LAST_WORD * left.min(8) / 8;
        let moves_last = left % 2 == 1;
        frame.for_mover(lead) + TEMPO + if moves_last { last_word } else { -last_word }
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

//! Super as a search tree, judged by a small network.

use super::features::{all_inputs, can_win_one_of, context, inputs, word, words};
use super::network::{HIDDEN, Network, Row};
use super::{Cell, Position, Tiebreak, has_line, threats};
use crate::game::{Move, Status, bits};
use crate::rng::mix;
use crate::search::{MAX_PLIES, Moves, Tree, WIN};

#[derive(Clone, Copy)]
struct Frame {
    position: Position,
    words: [u64; 9],
    boards_key: u64,
    /// The boards whose words differ from the frame before.
    changed: u16,
    empty_cells: u8,
    /// Neither side can make a line any more, and that means a draw.
    dead: bool,
}

#[inline]
fn board_key(board: usize, word: u64) -> u64 {
    mix(word | (board as u64 + 1) << 48)
}

impl Frame {
    fn new(position: Position) -> Frame {
        let words = words(&position);
        let rules = mix(!(position.setup.closed as u64 * 2 + position.setup.tiebreak as u64));
        let boards_key = (0..9).fold(rules, |key, board| key ^ board_key(board, words[board]));
        let empty_cells = bits(position.open())
            .map(|board| position.empty(board).count_ones() as u8)
            .sum();
        let can_line_up = position
            .won
            .iter()
            .any(|won| has_line(won | position.open()));
        let dead = position.setup.tiebreak == Tiebreak::Draw && !can_line_up;
        Frame {
            position,
            words,
            boards_key,
            changed: position.open(),
            empty_cells,
            dead,
        }
    }
}

pub struct SuperTree<'a> {
    network: &'a Network,
    frames: Vec<Frame>,
    sums: Vec<[Row; 2]>,
    ply: usize,
    /// The sums are brought up to date only when a position is judged. They hold up to this ply.
    summed: usize,
}

impl<'a> SuperTree<'a> {
    pub fn new(position: Position, network: &'a Network) -> Self {
        let mut sums = vec![[Row([0; HIDDEN]); 2]; MAX_PLIES + 1];
        all_inputs(words(&position), position.setup.tiebreak)
            .for_each(|inputs| network.switch(&mut sums[0], inputs, true));
        SuperTree {
            network,
            frames: vec![Frame::new(position); MAX_PLIES + 1],
            sums,
            ply: 0,
            summed: 0,
        }
    }

    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn update_sums(&mut self) {
        for ply in self.summed..self.ply {
            let (before, after) = (&self.frames[ply], &self.frames[ply + 1]);
            self.sums.copy_within(ply..=ply, ply + 1);
            for board in bits(after.changed) {
                let word = after.words[board];
                for bit in bits(word ^ before.words[board]) {
                    self.network.switch(
                        &mut self.sums[ply + 1],
                        inputs(board, bit),
                        word >> bit & 1 == 1,
                    );
                }
            }
        }
        self.summed = self.ply;
    }
}

impl Tree for SuperTree<'_> {
    const MARGIN: i32 = 70;

    #[inline]
    fn moves(&self, moves: &mut Moves) {
        let position = &self.frames[self.ply].position;
        let [own, other] =
            [position.mover, position.mover.other()].map(|side| &position.marks[side.index()]);
        for board in bits(position.active) {
            for place in bits(position.empty(board)) {
                let (wins, blocks) = (
                    threats(own[board]) >> place & 1,
                    threats(other[board]) >> place & 1,
                );
                let gives_away = position.closed >> place & 1 == 1
                    || threats(other[place]) & position.empty(place) != 0;
                let key = i32::from(wins * 600 + blocks * 200) - 600 * i32::from(gives_away);
                moves.push(Move::from(Cell { board, place }).0 as u8, key);
            }
        }
    }

    #[inline]
    fn push(&mut self, code: u8) {
        let cell = Cell::from(Move(code.into()));
        self.frames.copy_within(self.ply..=self.ply, self.ply + 1);
        self.ply += 1;
        let frame = &mut self.frames[self.ply];
        let open = frame.position.open();
        frame.position.place(cell);
        if frame.position.open() == open {
            let word = word(&frame.position, cell.board);
            frame.boards_key ^=
                board_key(cell.board, frame.words[cell.board]) ^ board_key(cell.board, word);
            (frame.words[cell.board], frame.changed) = (word, 1 << cell.board);
            frame.empty_cells -= 1;
        } else {
            *frame = Frame {
                changed: open,
                ..Frame::new(frame.position)
            };
        }
    }

    #[inline]
    fn pop(&mut self) {
        self.ply -= 1;
        self.summed = self.summed.min(self.ply);
    }

    #[inline]
    fn settled(&self) -> Option<i32> {
        let Frame { position, dead, .. } = &self.frames[self.ply];
        match position.status {
            Status::Turn(side) if can_win_one_of(position, threats(position.won[side.index()])) => {
                Some(WIN - 1)
            }
            Status::Turn(_) => dead.then_some(0),
            Status::Win(side) => Some(if side == position.mover { WIN } else { -WIN }),
            Status::Draw => Some(0),
        }
    }

    #[inline]
    fn estimate(&mut self) -> i32 {
        self.update_sums();
        let (position, sums) = (&self.frames[self.ply].position, &self.sums[self.ply]);
        let own = position.mover.index();
        self.network.estimate(
            &sums[own],
            &sums[1 - own],
            context(position),
            position.setup.tiebreak as usize,
        )
    }

    #[inline]
    fn key(&self) -> u64 {
        let Frame {
            position,
            boards_key,
            ..
        } = &self.frames[self.ply];
        boards_key
            ^ (u64::from(position.active) * 2 + position.mover as u64)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    #[inline]
    fn plies_left(&self) -> i32 {
        self.frames[self.ply].empty_cells.into()
    }
}

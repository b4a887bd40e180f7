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
        let rules = mix(!(position.variant.closed as u64 * 2 + position.variant.tiebreak as u64));
        let boards_key = (0..9).fold(rules, |key, board| key ^ board_key(board, words[board]));
        let empty_cells = bits(position.open())
            .map(|board| position.empty(board).count_ones() as u8)
            .sum();
        let can_line_up = position
            .won
            .iter()
            .any(|won| has_line(won | position.open()));
        let dead = position.variant.tiebreak == Tiebreak::Draw && !can_line_up;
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
        for inputs in all_inputs(words(&position), position.variant.tiebreak) {
            network.switch(&mut sums[0], inputs, true);
        }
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
            let before = &self.frames[ply];
            let after = &self.frames[ply + 1];
            self.sums.copy_within(ply..=ply, ply + 1);
            for board in bits(after.changed) {
                let word = after.words[board];
                for bit in bits(word ^ before.words[board]) {
                    let is_on = word >> bit & 1 == 1;
                    let sums = &mut self.sums[ply + 1];
                    self.network.switch(sums, inputs(board, bit), is_on);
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
        let own = &position.marks[position.mover.index()];
        let other = &position.marks[position.mover.other().index()];
        for board in bits(position.active) {
            for place in bits(position.empty(board)) {
                let wins = threats(own[board]) >> place & 1;
                let blocks = threats(other[board]) >> place & 1;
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
            frame.words[cell.board] = word;
            frame.changed = 1 << cell.board;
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
        let position = &self.frames[self.ply].position;
        let sums = &self.sums[self.ply];
        let own = position.mover.index();
        let head = position.variant.tiebreak as usize;
        self.network
            .estimate(&sums[own], &sums[1 - own], context(position), head)
    }

    #[inline]
    fn key(&self) -> u64 {
        let frame = &self.frames[self.ply];
        let turn = u64::from(frame.position.active) * 2 + frame.position.mover as u64;
        frame.boards_key ^ turn.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    #[inline]
    fn plies_left(&self) -> i32 {
        self.frames[self.ply].empty_cells.into()
    }
}

#[cfg(test)]
mod tests {
    use std::mem::discriminant;

    use super::*;
    use crate::game::Rules;
    use crate::games::super_ttt::Setup;
    use crate::rng::Rng;
    use crate::search::{Analysis, Limit, Mind, PlainTree, Proof};

    #[test]
    fn it_solves_endgames_as_a_tree_of_the_bare_rules_does() {
        let mut rng = Rng::new(1);
        let mut results = Vec::new();
        for _ in 0..60 {
            let mut line = vec![Position::start(&Setup::default())];
            while let Some(mv) = rng.pick(&line[line.len() - 1].legal()) {
                line.push(line[line.len() - 1].applied(mv));
            }
            let position = line[line.len() - 5];
            let limit = Limit::nodes(300_000);
            let moves = position.legal();
            let own = position.best_of(&mut Mind::new(0, 1 << 20), &moves, limit);
            let tree = PlainTree::new(position);
            let plain = Mind::new(0, 1 << 20).search(tree, limit, 0, |search| search.best(&moves));
            if let Some(own) = own.unwrap().proof()
                && let Some(plain) = plain.unwrap().proof()
            {
                assert_eq!(discriminant(&own), discriminant(&plain));
                results.push(plain);
            }
        }
        assert!(results.len() >= 40, "{results:?}");
        let is_long_win = |proof: &Proof| matches!(proof, Proof::Wins(2..));
        assert!(results.iter().any(is_long_win));
        assert!(results.iter().any(|proof| matches!(proof, Proof::Loses(_))));
        assert!(results.contains(&Proof::Drawn));
    }
}

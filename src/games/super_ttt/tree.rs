//! Super as a search tree, judged by a small network.

use super::features::{
    all_inputs, can_win_one_of, context, inputs, out_of_reach, word_after_move, words,
};
use super::network::{HIDDEN, Network, Output, Row, Switches};
use super::{Cell, FULL, Position, Tiebreak, threats, unblocked};
use crate::game::{Move, Side, Status, bits};
use crate::rng::mix;
use crate::search::{MAX_PLIES, Moves, Tree, WIN};

/// What a draw costs a side that plays for a win. It then counts as 40% of one, not as half.
const CONTEMPT: i32 = 104;
/// How many estimates are remembered. They should fit the processor's cache.
const JUDGED: usize = 1 << 14;
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// 1 for the side that plays for a win, -1 for its opponent, and 0 where neither does.
pub fn keenness(side: Side, keen: Option<Side>) -> i16 {
    keen.map_or(0, |keen| if keen == side { 1 } else { -1 })
}

#[inline]
fn can_win_at_once(position: &Position) -> bool {
    let side = position.mover;
    if position.variant.tiebreak == Tiebreak::Boards && position.open().is_power_of_two() {
        let board = position.open().trailing_zeros() as usize;
        let after = |place| position.after(Cell { board, place });
        let mut endings = bits(position.empty(board)).filter_map(after);
        return endings.any(|next| next.status == Status::Win(side));
    }
    can_win_one_of(position, threats(position.won[side.index()]))
}

#[derive(Clone, Copy)]
struct Frame {
    position: Position,
    words: [u64; 9],
    boards_key: u64,
    /// The boards whose words may differ from the frame before.
    changed: u16,
    empty_cells: u8,
    /// Neither side can make a line any more, and that means a draw.
    dead: bool,
}

#[inline]
fn board_key(board: usize, word: u64) -> u64 {
    mix(word ^ (board as u64 + 1).wrapping_mul(GOLDEN_RATIO))
}

impl Frame {
    fn new(position: Position) -> Frame {
        let words = words(&position);
        let boards_key = (0..9).fold(0, |key, board| key ^ board_key(board, words[board]));
        let empty_cells = bits(position.open())
            .map(|board| position.empty(board).count_ones() as u8)
            .sum();
        let can_line_up = (0..2).any(|side| unblocked(out_of_reach(&position, side)) != 0);
        let dead = position.variant.tiebreak == Tiebreak::Draw && !can_line_up;
        Frame {
            position,
            words,
            boards_key,
            changed: FULL,
            empty_cells,
            dead,
        }
    }
}

pub struct SuperTree<'a> {
    network: &'a Network,
    /// This and the score of a draw are by the side to move.
    outputs: [Output; 2],
    draws: [i32; 2],
    /// Stands for the rules and for who plays for a win, as scores depend on both.
    terms_key: u64,
    frames: Vec<Frame>,
    sums: Vec<[Row; 2]>,
    switches: Switches,
    /// The upper half of a key, and its estimate. A position is mostly judged more than once.
    judged: Vec<(u32, i32)>,
    ply: usize,
    /// The sums are brought up to date only when a position is judged. They hold up to this ply.
    summed: usize,
}

impl<'a> SuperTree<'a> {
    /// The side that is `keen` plays for a win, and so takes some risk to avoid a draw.
    pub fn new(position: Position, network: &'a Network, keen: Option<Side>) -> Self {
        let variant = position.variant;
        let nothing = [Row([0; HIDDEN]); 2];
        let mut sums = vec![nothing; MAX_PLIES + 1];
        let mut switches = Switches::new();
        for inputs in all_inputs(words(&position), variant.tiebreak) {
            switches.push(inputs, true);
        }
        network.switch(&nothing, &mut switches, &mut sums[0]);
        let keenness = Side::BOTH.map(|side| keenness(side, keen));
        let rules = variant.closed as u64 * 2 + variant.tiebreak as u64;
        SuperTree {
            network,
            outputs: keenness.map(|keenness| network.output(variant.tiebreak, keenness)),
            draws: keenness.map(|keenness| -i32::from(keenness) * CONTEMPT),
            terms_key: mix(!(rules * 3 + (keenness[0] + 1) as u64)),
            frames: vec![Frame::new(position); MAX_PLIES + 1],
            sums,
            switches,
            judged: vec![(0, 0); JUDGED],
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
            for board in bits(after.changed) {
                let word = after.words[board];
                for bit in bits(word ^ before.words[board]) {
                    self.switches.push(inputs(board, bit), word >> bit & 1 == 1);
                }
            }
            let (earlier, later) = self.sums.split_at_mut(ply + 1);
            self.network
                .switch(&earlier[ply], &mut self.switches, &mut later[0]);
        }
        self.summed = self.ply;
    }

    fn judge(&mut self) -> i32 {
        self.update_sums();
        let position = &self.frames[self.ply].position;
        let sums = &self.sums[self.ply];
        let own = position.mover.index();
        let output = &self.outputs[own];
        self.network
            .estimate(&sums[own], &sums[1 - own], context(position), output)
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
        let before = frame.words[cell.board];
        if frame.position.open() == open
            && let Some(word) = word_after_move(&frame.position, cell.board, before)
        {
            frame.boards_key ^= board_key(cell.board, before) ^ board_key(cell.board, word);
            frame.words[cell.board] = word;
            frame.changed = 1 << cell.board;
            frame.empty_cells -= 1;
        } else {
            *frame = Frame::new(frame.position);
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
        let draw = self.draws[position.mover.index()];
        match position.status {
            Status::Turn(_) if can_win_at_once(position) => Some(WIN - 1),
            Status::Turn(_) => dead.then_some(draw),
            Status::Win(side) => Some(if side == position.mover { WIN } else { -WIN }),
            Status::Draw => Some(draw),
        }
    }

    #[inline]
    fn estimate(&mut self) -> i32 {
        let key = self.key();
        let slot = key as usize % JUDGED;
        let check = (key >> 32) as u32;
        if self.judged[slot].0 != check {
            self.judged[slot] = (check, self.judge());
        }
        self.judged[slot].1
    }

    #[inline]
    fn key(&self) -> u64 {
        let frame = &self.frames[self.ply];
        let turn = u64::from(frame.position.active) * 2 + frame.position.mover as u64;
        self.terms_key ^ frame.boards_key ^ turn.wrapping_mul(GOLDEN_RATIO)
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
    use crate::games::super_ttt::{Closed, Setup};
    use crate::games::testing::played;
    use crate::rng::Rng;
    use crate::search::{Analysis, Limit, Mind, PlainTree, Proof};

    /// Random games under each of the rules.
    fn games() -> impl Iterator<Item = Vec<(Position, Move)>> {
        let mut rng = Rng::new(1);
        let rules = [
            "",
            "closed=any",
            "tiebreak=boards",
            "closed=any tiebreak=boards",
        ];
        rules.into_iter().cycle().take(120).map(move |options| {
            let mut position: Position = played(options, "");
            let mut game = Vec::new();
            while let Some(mv) = rng.pick(&position.legal()) {
                game.push((position, mv));
                position.apply(mv);
            }
            game
        })
    }

    fn tree(position: Position, keen: Option<Side>) -> SuperTree<'static> {
        SuperTree::new(position, Network::trained(position.variant.closed), keen)
    }

    #[test]
    fn a_position_is_judged_the_same_however_it_is_reached() {
        for game in games() {
            let mut walked = tree(game[0].0, Some(Side::B));
            for (position, mv) in game {
                let mut fresh = tree(position, Some(Side::B));
                assert_eq!(walked.key(), fresh.key());
                assert_eq!(walked.settled(), fresh.settled());
                assert_eq!(walked.estimate(), fresh.estimate());
                walked.push(mv.0 as u8);
            }
        }
    }

    #[test]
    fn a_free_choice_of_boards_is_judged_the_same_in_a_mirror() {
        let positions = games().flatten().map(|(position, _)| position);
        for position in positions.filter(|position| position.variant.closed == Closed::Any) {
            let estimate = tree(position, None).estimate();
            for symmetry in [1, 2, 4] {
                assert_eq!(tree(position.mirrored(symmetry), None).estimate(), estimate);
            }
        }
    }

    #[test]
    fn what_is_settled_is_so() {
        let mut draws = 0;
        for game in games() {
            let (last, mv) = game[game.len() - 1];
            for (position, _) in game {
                let side = position.mover;
                let wins = |mv| position.applied(mv).status == Status::Win(side);
                let settled = tree(position, None).settled();
                assert_eq!(
                    settled == Some(WIN - 1),
                    position.legal().into_iter().any(wins)
                );
                if settled == Some(0) {
                    assert_eq!(last.applied(mv).status, Status::Draw);
                    draws += 1;
                }
            }
        }
        assert!(draws > 10, "{draws}");
    }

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

//! What the search needs from a game with no hidden information.

/// The score of a won game. A win `n` plies away scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// Scores past this are proofs, not estimates.
pub const PROVEN: i32 = WIN - 200;
/// An estimate of this size means odds of e to 1.
pub const LOGIT: f32 = 256.0;
pub const MAX_PLIES: usize = 82;

/// Move codes with keys that say which to try first.
pub struct Moves {
    packed: [i32; 81],
    len: usize,
}

impl Moves {
    #[inline]
    pub fn new() -> Moves {
        Moves {
            packed: [0; 81],
            len: 0,
        }
    }

    #[inline]
    pub fn push(&mut self, code: u8, key: i32) {
        self.packed[self.len] = key << 8 | i32::from(code);
        self.len += 1;
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn code(&self, index: usize) -> u8 {
        self.packed[index] as u8
    }

    #[inline]
    pub fn key(&self, index: usize) -> i32 {
        self.packed[index] >> 8
    }

    #[inline]
    pub fn set_key(&mut self, index: usize, key: i32) {
        self.packed[index] = key << 8 | self.packed[index] & 0xff;
    }

    /// Brings the best of the moves from `index` on to that place, and returns it.
    #[inline]
    pub fn select(&mut self, index: usize) -> u8 {
        let rest = &mut self.packed[index..self.len];
        let mut best = 0;
        for next in 1..rest.len() {
            if rest[next] > rest[best] {
                best = next;
            }
        }
        rest.swap(0, best);
        rest[0] as u8
    }
}

/// A position that is walked by pushing and popping moves. Scores are for the side to move.
pub trait Tree {
    /// How far an estimate can be expected to move in one ply.
    const MARGIN: i32;

    /// May leave out a move when another is sure to be at least as good.
    fn moves(&self, moves: &mut Moves);
    fn push(&mut self, code: u8);
    fn pop(&mut self);
    /// The result where it is plain without a search, as a score counted from here.
    fn settled(&self) -> Option<i32>;
    fn estimate(&mut self) -> i32;
    fn key(&self) -> u64;
    /// The game can't last longer than this.
    fn plies_left(&self) -> i32;
}

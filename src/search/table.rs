//! The transposition table: what earlier searches found, in a fixed amount of memory.

use super::tree::PROVEN;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
    pub best: u8,
}

impl Entry {
    /// Whether this shows a forced win or a forced loss.
    pub fn is_proof(&self) -> bool {
        (self.score > PROVEN && self.bound != Bound::Upper)
            || (self.score < -PROVEN && self.bound != Bound::Lower)
    }
}

/// Each bucket holds two entries of two words, a key and its data: the deepest and the latest.
pub struct Table {
    buckets: Vec<[u64; 4]>,
    age: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        Table {
            buckets: vec![[0; 4]; (bytes / 32).next_power_of_two()],
            age: 0,
        }
    }

    /// Lets entries from earlier searches give way to new ones.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (key & (self.buckets.len() as u64 - 1)) as usize
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let bucket = &self.buckets[self.index(key)];
        let slot = [0, 2].into_iter().find(|&slot| bucket[slot] == key)?;
        let [low, high, depth, bound, best, ..] = bucket[slot + 1].to_le_bytes();
        let bound =
            [Bound::Exact, Bound::Lower, Bound::Upper, Bound::Upper][usize::from(bound & 3)];
        Some(Entry {
            score: i16::from_le_bytes([low, high]).into(),
            depth: depth.into(),
            bound,
            best,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let (index, [low, high]) = (self.index(key), (entry.score as i16).to_le_bytes());
        let bucket = &mut self.buckets[index];
        let [_, _, depth, _, _, age, ..] = bucket[1].to_le_bytes();
        let slot = if bucket[0] == key || age != self.age || entry.depth >= depth.into() {
            0
        } else {
            2
        };
        bucket[slot] = key;
        bucket[slot + 1] = u64::from_le_bytes([
            low,
            high,
            entry.depth as u8,
            entry.bound as u8,
            entry.best,
            self.age,
            0,
            0,
        ]);
    }
}

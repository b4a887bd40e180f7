//! The transposition table: what earlier searches found, in a fixed amount of memory.

use super::tree::PROVEN;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact = 0,
    Lower = 1,
    Upper = 2,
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

    #[inline]
    fn pack(self, age: u8) -> u64 {
        let [low, high] = (self.score as i16).to_le_bytes();
        let depth = self.depth as u8;
        u64::from_le_bytes([low, high, depth, self.bound as u8, self.best, age, 0, 0])
    }

    /// The entry and its age.
    #[inline]
    fn unpack(data: u64) -> (Entry, u8) {
        let [low, high, depth, bound, best, age, ..] = data.to_le_bytes();
        let entry = Entry {
            score: i16::from_le_bytes([low, high]).into(),
            depth: depth.into(),
            bound: match bound {
                0 => Bound::Exact,
                1 => Bound::Lower,
                _ => Bound::Upper,
            },
            best,
        };
        (entry, age)
    }
}

/// Where each of the two entries starts in a bucket.
const DEEPEST: usize = 0;
const LATEST: usize = 2;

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
        let slot = [DEEPEST, LATEST]
            .into_iter()
            .find(|&slot| bucket[slot] == key)?;
        let (entry, _) = Entry::unpack(bucket[slot + 1]);
        Some(entry)
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        let bucket = &mut self.buckets[index];
        let (deepest, age) = Entry::unpack(bucket[DEEPEST + 1]);
        let replaces = bucket[DEEPEST] == key || age != self.age || entry.depth >= deepest.depth;
        let slot = if replaces { DEEPEST } else { LATEST };
        bucket[slot] = key;
        bucket[slot + 1] = entry.pack(self.age);
    }
}

//! What every game provides: a setup, legal moves, play, a status and a notation.

pub(crate) mod options;

pub use options::SetupError;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// X, or Green in Tdooz.
    A,
    /// O, or Black in Tdooz.
    B,
}

impl Side {
    /// Both sides, in the order of a score.
    pub const BOTH: [Side; 2] = [Side::A, Side::B];

    /// The opponent.
    pub const fn other(self) -> Side {
        match self {
            Side::A => Side::B,
            Side::B => Side::A,
        }
    }

    /// This side's place in a score.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The game goes on, with this side to move.
    Turn(Side),
    /// This side has won.
    Win(Side),
    /// The game ended level.
    Draw,
}

impl Status {
    /// The side to move, unless the game is over.
    pub const fn turn(self) -> Option<Side> {
        match self {
            Status::Turn(side) => Some(side),
            _ => None,
        }
    }

    /// Whether the game has ended.
    pub const fn is_over(self) -> bool {
        self.turn().is_none()
    }

    pub(crate) fn by_score([a, b]: [u32; 2]) -> Status {
        match a.cmp(&b) {
            std::cmp::Ordering::Greater => Status::Win(Side::A),
            std::cmp::Ordering::Less => Status::Win(Side::B),
            std::cmp::Ordering::Equal => Status::Draw,
        }
    }
}

/// A move of any game. It has a meaning only in the game that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(crate) u16);

/// Why a text is not a move. Whether a move is allowed is a separate question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationError {
    /// The text is only the start of a move.
    Incomplete,
    /// The text is not in this game's notation.
    Unreadable,
}

/// The rules of one game, implemented by its position.
pub(crate) trait Rules: Clone {
    type Setup;
    type Refusal;

    const NAME: &'static str;
    const SIDES: [&'static str; 2];
    const OPTIONS: &'static [&'static str];
    const PRESETS: &'static [&'static str];

    fn read_setup(options: &options::Options, entropy: u64) -> Result<Self::Setup, SetupError>;
    fn write_setup(setup: &Self::Setup) -> Vec<(&'static str, String)>;
    /// `text` is in lower case.
    fn read_move(text: &str) -> Result<Move, NotationError>;
    fn write_move(mv: Move) -> String;

    /// The spelling that is safe in a link.
    fn write_link_move(mv: Move) -> String {
        Self::write_move(mv)
    }

    /// Whether the move shows something that was hidden.
    fn reveals(_: Move) -> bool {
        false
    }

    fn start(setup: &Self::Setup) -> Self;
    fn status(&self) -> Status;
    fn score(&self) -> [u32; 2];
    fn legal(&self) -> Vec<Move>;
    /// Called only while the game goes on.
    fn check(&self, mv: Move) -> Result<(), Self::Refusal>;
    /// Plays a move that `check` allows.
    fn apply(&mut self, mv: Move);

    fn count_legal(&self) -> u64 {
        self.legal().len() as u64
    }

    fn perft(&self, depth: u32) -> u64 {
        let below = |mv| {
            let mut next = self.clone();
            next.apply(mv);
            next.perft(depth - 1)
        };
        match depth {
            0 => 1,
            1 => self.count_legal(),
            _ => self.legal().into_iter().map(below).sum(),
        }
    }
}

/// The indexes of the set bits, lowest first.
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}

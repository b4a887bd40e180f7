/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// X, or Green.
    A,
    /// O, or Black.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
            Status::Win(_) | Status::Draw => None,
        }
    }

    /// The side that has won, if one has.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Status::Win(side) => Some(side),
            Status::Turn(_) | Status::Draw => None,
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

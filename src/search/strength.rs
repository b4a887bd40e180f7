use super::{Limit, MAX_PLIES};

/// How a level misjudges the positions whose result it can't see.
#[derive(Clone, Copy)]
pub(crate) struct Misjudgement {
    /// The most by which it is out.
    pub noise: i32,
    /// Whether it takes what is good for its opponent to be good for itself.
    pub is_generous: bool,
}

impl Misjudgement {
    pub const NONE: Misjudgement = Misjudgement::by(0);

    const fn by(noise: i32) -> Misjudgement {
        let is_generous = false;
        Misjudgement { noise, is_generous }
    }
}

/// How one level searches. Weak levels are short-sighted and judge badly, as people do, but no
/// level passes up a win or allows a loss that it sees.
#[derive(Clone, Copy)]
pub(crate) struct Strength {
    /// The plies that it looks ahead.
    depth: i32,
    /// The positions that it may visit.
    nodes: u64,
    pub(super) misjudgement: Misjudgement,
}

impl Strength {
    pub const fn by_depth(depth: i32, noise: i32) -> Strength {
        Strength {
            depth,
            nodes: u64::MAX,
            misjudgement: Misjudgement::by(noise),
        }
    }

    pub const fn by_nodes(nodes: u64, noise: i32) -> Strength {
        Strength {
            depth: MAX_PLIES as i32,
            nodes,
            misjudgement: Misjudgement::by(noise),
        }
    }

    /// For a game in which moving at random is still too strong for a small child.
    pub const fn generous(noise: i32) -> Strength {
        let mut strength = Strength::by_depth(1, noise);
        strength.misjudgement.is_generous = true;
        strength
    }

    pub(super) fn limit(self, allowed: Limit<'_>) -> Limit<'_> {
        Limit {
            depth: self.depth.min(allowed.depth),
            nodes: self.nodes.min(allowed.nodes),
            ..allowed
        }
    }
}

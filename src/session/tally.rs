//! Wins, draws and losses by player and game.

use super::{Seats, Session};
use crate::bot::Level;
use crate::game::{Side, Status};
use crate::games::Kind;
use crate::words::side_label;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub player: String,
    pub kind: Kind,
    /// The level, where the opponent was the computer.
    pub against: Option<Level>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Session {
    /// A player's name, or what stands in for it.
    pub fn player(&self, side: Side) -> String {
        match (self.seats, self.name(side)) {
            (Seats::Computer(computer, level), _) if computer == side => {
                format!("Computer {level}")
            }
            (_, Some(name)) => name.into(),
            (Seats::Computer(..), None) => "You".into(),
            _ => side_label(self.kind(), side),
        }
    }

    /// The same for all games of one kind between two players, whichever sides they take.
    pub fn pairing(&self) -> String {
        let [a, b] = Side::BOTH.map(|side| self.player(side));
        format!("{}\n{}\n{}", self.kind().name(), (&a).min(&b), (&a).max(&b))
    }
}

/// One row for each person, game and kind of opponent, from the finished games.
pub fn tallies(sessions: &[Session]) -> Vec<Tally> {
    let mut rows = std::collections::BTreeMap::new();
    for session in sessions
        .iter()
        .filter(|session| session.outcome().is_over())
    {
        for side in Side::BOTH {
            let against = match session.seats {
                Seats::Computer(computer, _) if computer == side => continue,
                Seats::Computer(_, level) => Some(level),
                _ => None,
            };
            let (player, kind) = (session.player(side), session.kind());
            let key = (player.clone(), kind as u8, against);
            let row = rows.entry(key).or_insert(Tally {
                player,
                kind,
                against,
                wins: 0,
                draws: 0,
                losses: 0,
            });
            match session.outcome() {
                Status::Win(winner) if winner == side => row.wins += 1,
                Status::Win(_) => row.losses += 1,
                _ => row.draws += 1,
            }
        }
    }
    rows.into_values().collect()
}

//! Wins, draws and losses.

use std::collections::BTreeMap;

use super::{Player, Seats, Session};
use crate::bot::Level;
use crate::game::{Side, Status};
use crate::games::Kind;
use crate::words::{Message, message};

/// One row of the scoreboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub player: Player,
    pub kind: Kind,
    /// The level, where the opponent was the computer.
    pub against: Option<Level>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// What a row is for. Rows are sorted by these fields, in this order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct RowKey {
    player: String,
    game: u8,
    against: Option<Level>,
}

/// One row for each person, game and kind of opponent. Games are counted one at a time, since there
/// may be more than a page can count at once.
#[derive(Default)]
pub struct Tallies(BTreeMap<RowKey, Tally>);

impl Tallies {
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &Tally> {
        self.0.values()
    }

    pub fn add(&mut self, game: &Session) {
        self.count(game, 1);
    }

    pub fn remove(&mut self, game: &Session) {
        self.count(game, -1);
    }

    fn count(&mut self, game: &Session, change: i32) {
        let outcome = game.outcome();
        if !outcome.is_over() {
            return;
        }
        for side in Side::BOTH {
            let against = match game.seats {
                Seats::Computer(computer, _) if computer == side => continue,
                Seats::Computer(_, level) => Some(level),
                Seats::Shared | Seats::Live(_) | Seats::ByLink(_) => None,
            };
            let player = game.player(side);
            let kind = game.kind();
            let key = RowKey {
                player: player.key(),
                game: kind as u8,
                against,
            };
            let row = self.0.entry(key.clone()).or_insert(Tally {
                player,
                kind,
                against,
                wins: 0,
                draws: 0,
                losses: 0,
            });
            let results = match outcome.winner() {
                Some(winner) if winner == side => &mut row.wins,
                Some(_) => &mut row.losses,
                None => &mut row.draws,
            };
            *results = results.saturating_add_signed(change);
            if row.wins + row.draws + row.losses == 0 {
                self.0.remove(&key);
            }
        }
    }
}

/// How two players stand over all their games of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// By the side that each plays now.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Standing {
    /// The wins of each side. Nothing else tells two players of one name apart.
    pub fn wins_by_side(games: &[Session]) -> [u32; 2] {
        Side::BOTH.map(|side| {
            let is_won = |game: &&Session| game.outcome() == Status::Win(side);
            games.iter().filter(is_won).count() as u32
        })
    }

    /// Nothing before the first result.
    pub fn message(self) -> Option<Message> {
        let [first, second] = self.wins;
        (self != Standing::default()).then(|| message!(standing, first, second, draws = self.draws))
    }
}

/// The keys under which the store indexes the results between two players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultKeys {
    /// By the side that each plays now. They are one key if the players have one name.
    pub wins: [String; 2],
    pub draw: String,
}

impl Session {
    /// The same for all games of one kind between two players, whichever sides they take. Stored
    /// games hold these, so they must never change.
    pub fn result_keys(&self) -> ResultKeys {
        let [a, b] = Side::BOTH.map(|side| self.player(side).key());
        let draw = format!("{}\n{}\n{}\n", self.kind(), (&a).min(&b), (&a).max(&b));
        let wins = [a, b].map(|winner| format!("{draw}{winner}"));
        ResultKeys { wins, draw }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::{session, won_by_x};

    #[test]
    fn the_scoreboard_counts_by_player_game_and_level() {
        let mut games = [won_by_x(), won_by_x(), won_by_x(), session(1, "55")];
        games[0].set_name(Side::A, " Ada ");
        games[1].set_name(Side::B, "Ada");
        games[2].seats = Seats::Computer(Side::A, Level::STRONGEST);
        let row = |player, against, wins, losses| Tally {
            player,
            kind: Kind::MAIN,
            against,
            wins,
            draws: 0,
            losses,
        };
        let mut tallies = Tallies::default();
        for game in &games {
            tallies.add(game);
        }
        let mut deleted = won_by_x();
        deleted.set_name(Side::A, "Lin");
        tallies.add(&deleted);
        tallies.remove(&deleted);
        assert_eq!(
            Vec::from_iter(tallies.rows().cloned()),
            [
                row(Player::Named("Ada".into()), None, 1, 1),
                row(Player::Unnamed(Kind::MAIN, Side::B), None, 0, 1),
                row(Player::Unnamed(Kind::MAIN, Side::A), None, 1, 0),
                row(Player::You, Some(Level::STRONGEST), 0, 1),
            ]
        );
    }
}

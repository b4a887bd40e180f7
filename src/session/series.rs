//! A match: games between the same players, until one has won so many.

use std::fmt;

use super::Session;
use crate::game::Side;
use crate::words::{Message, message};

const MATCH_TAG: &str = "Match";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// The wins that it takes.
    pub goal: u32,
    pub wins: [u32; 2],
}

impl Match {
    pub const GOALS: [u32; 3] = [2, 3, 5];

    /// Nothing unless it is one of [`Match::GOALS`].
    pub fn to(goal: u32) -> Option<Match> {
        let wins = [0; 2];
        Match::GOALS.contains(&goal).then_some(Match { goal, wins })
    }

    /// Another program may mean something else by the tag, so what makes no sense is no match.
    fn read(text: &str) -> Option<Match> {
        let mut numbers = text.split(' ').map(|number| number.parse::<u32>().ok());
        let mut read = Match::to(numbers.next()??)?;
        read.wins = [numbers.next()??, numbers.next()??];
        (numbers.next().is_none() && read.winner().is_none()).then_some(read)
    }

    pub fn winner(self) -> Option<Side> {
        let has_won = |side: &Side| self.wins[side.index()] >= self.goal;
        Side::BOTH.into_iter().find(has_won)
    }

    pub fn message(self) -> Message {
        let [first, second] = self.wins;
        message!(match_standing, goal = self.goal, first, second)
    }
}

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.goal, self.wins[0], self.wins[1])
    }
}

impl Session {
    /// The match that this game is part of, with this game's result unless that is undone.
    pub fn current_match(&self) -> Option<Match> {
        let mut current = Match::read(self.record.tag(MATCH_TAG)?)?;
        if let Some(winner) = self.outcome().winner()
            && !self.has_undone_moves()
        {
            current.wins[winner.index()] += 1;
        }
        Some(current)
    }

    /// Whether this game is part of a match that nobody has won yet.
    pub fn is_in_open_match(&self) -> bool {
        self.current_match()
            .is_some_and(|current| current.winner().is_none())
    }

    /// Whether there is more to play: in this game, or in its match.
    pub fn goes_on(&self) -> bool {
        let has_results = self.current_match().is_some_and(|now| now.wins != [0; 2]);
        self.is_in_progress() || (self.is_in_open_match() && (self.is_begun() || has_results))
    }

    /// Makes this the next game of a match that stands so. One that is won starts anew.
    pub fn join_match(&mut self, mut before: Match) {
        if before.winner().is_some() {
            before.wins = [0; 2];
        }
        self.record.set_tag(MATCH_TAG, &before.to_string());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Record;
    use crate::session::tests::{session, won_by_x};

    fn next(game: &Session) -> Session {
        game.again(game.setup().rematch(0), 2, "2026-12-26")
    }

    fn wins(game: &Session) -> Option<[u32; 2]> {
        Some(game.current_match()?.wins)
    }

    #[test]
    fn a_win_counts_once_and_is_carried_to_the_next_game_until_the_match_is_won() {
        let mut first = won_by_x();
        first.join_match(Match::to(2).unwrap());
        assert_eq!(wins(&first), Some([1, 0]));
        assert_eq!(wins(&Session::load(&first.save()).unwrap()), Some([1, 0]));
        assert_eq!(wins(&next(&next(&first))), Some([1, 0]));
        assert!(first.is_in_open_match());

        let mut last = won_by_x();
        last.join_match(first.current_match().unwrap());
        assert_eq!(last.current_match().unwrap().winner(), Some(Side::A));
        assert_eq!(wins(&next(&last)), Some([0, 0]));
        last.go_to(16);
        assert_eq!(wins(&last), Some([1, 0]));
    }

    #[test]
    fn a_tag_that_makes_no_sense_is_no_match() {
        assert_eq!(wins(&next(&session(1, "55"))), None);
        for text in [
            "Final",
            "4 0 0",
            "2 2 0",
            "3 1",
            "3 1 0 0",
            "3 -1 0",
            "3 4294967295 0",
        ] {
            let mut record = Record::new(Default::default());
            record.set_tag(MATCH_TAG, text);
            assert_eq!(wins(&Session::new(record, 1)), None, "{text}");
        }
    }
}

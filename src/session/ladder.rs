//! The computer's eight characters, and how far the stored games have come against them.

use super::{Line, Player, Seats, Session};
use crate::bot::Level;
use crate::game::Status;
use crate::games::Kind;
use crate::record::Record;
use crate::words::{Message, message};

#[doc(hidden)]
impl Level {
    pub fn name(self) -> Message {
        message!(character_name, level = self.number())
    }

    /// One line on how the character plays.
    pub fn about(self) -> Message {
        message!(ladder_about, level = self.number())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Award {
    Tick,
    /// For a win with no hint and no undo.
    Star,
}

impl Award {
    pub fn message(self) -> Message {
        match self {
            Award::Tick => message!(ladder_tick),
            Award::Star => message!(ladder_star),
        }
    }
}

/// Whom to offer after a game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Harder(Level),
    Easier(Level),
    /// The strongest is beaten.
    Top,
}

impl Session {
    /// The computer's level, unless the game began part of the way in or in a set position.
    fn rung(&self) -> Option<Level> {
        let is_whole = self.given == 0 && !self.setup().has_set_position();
        match self.seats {
            Seats::Computer(_, level) if is_whole => Some(level),
            _ => None,
        }
    }

    pub(super) fn is_won_here(&self) -> bool {
        matches!(self.outcome(), Status::Win(side) if self.is_seated_here(side))
    }

    /// Whether a game against the computer is going on.
    pub fn is_contested_by_computer(&self) -> bool {
        matches!(self.seats, Seats::Computer(..)) && !self.outcome().is_over()
    }

    pub fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    pub fn is_lost_to_computer(&self) -> bool {
        matches!(self.seats, Seats::Computer(side, _) if self.outcome() == Status::Win(side))
    }

    fn is_won_in(&self, line: &Line) -> bool {
        let mut game = Session::new(Record::new(self.setup().clone()), self.id);
        game.seats = self.seats;
        game.follow(line);
        game.is_won_here()
    }

    /// What this game earns on the ladder. A win stays earned if the player goes back and tries
    /// something else.
    pub fn award(&self) -> Option<(Level, Award)> {
        let level = self.rung()?;
        // Older saves don't count undos, but keep the lines that those replaced.
        let is_first_won = self
            .replaced
            .first()
            .map_or(self.is_won_here(), |line| self.is_won_in(line));
        if is_first_won && self.hints == 0 && self.undos == 0 {
            return Some((level, Award::Star));
        }
        let is_won = self.is_won_here() || self.replaced.iter().any(|line| self.is_won_in(line));
        is_won.then_some((level, Award::Tick))
    }

    /// A match has its own next game.
    pub fn offer(&self) -> Option<Offer> {
        let level = self.rung().filter(|_| !self.is_in_open_match())?;
        if self.is_won_here() {
            Some(level.above().map_or(Offer::Top, Offer::Harder))
        } else if self.is_lost_to_computer() {
            level.below().map(Offer::Easier)
        } else {
            None
        }
    }
}

/// The best award for each level of each game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder(Vec<(Kind, Level, Award)>);

impl Ladder {
    /// Whether games with this one of their [`super::ResultKeys`] may be against the computer.
    pub fn may_count(result: &str) -> bool {
        let is_computer =
            |key: &str| Level::all().any(|level| Player::Computer(level).key() == key);
        result.split('\n').any(is_computer)
    }

    pub fn add(&mut self, game: &Session) {
        if let Some((level, award)) = game.award()
            && self.award(game.kind(), level) < Some(award)
        {
            self.0.push((game.kind(), level, award));
        }
    }

    pub fn award(&self, kind: Kind, level: Level) -> Option<Award> {
        let own = self.0.iter().filter(|won| (won.0, won.1) == (kind, level));
        own.map(|&(_, _, award)| award).max()
    }

    /// The one above the highest that is beaten. From the top, the lowest with the least award.
    pub fn next(&self, kind: Kind) -> Level {
        let beaten = Level::all().filter(|&level| self.award(kind, level).is_some());
        let above = beaten.max().map_or(Some(Level::WEAKEST), Level::above);
        let starless = Level::all().filter(|&level| self.award(kind, level) < Some(Award::Star));
        above
            .or_else(|| starless.min_by_key(|&level| self.award(kind, level)))
            .unwrap_or(Level::STRONGEST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Side;
    use crate::session::Row;
    use crate::session::tests::{play, session, won_by_x};

    fn level(number: u8) -> Level {
        Level::new(number).unwrap()
    }

    fn against(side: Side, number: u8) -> Session {
        let seats = Seats::Computer(side, level(number));
        Session {
            seats,
            ..won_by_x()
        }
    }

    fn award_of_save(game: &Session) -> Option<Award> {
        Some(Session::load(&game.save()).unwrap().award()?.1)
    }

    #[test]
    fn a_win_from_a_set_position_earns_nothing() {
        let mut game = Session::new(Record::new("super board=5".parse().unwrap()), 1);
        game.seats = Seats::Computer(Side::B, level(3));
        game.follow(&won_by_x().line());
        assert!(game.is_won_here());
        assert_eq!((award_of_save(&game), game.offer()), (None, None));
    }

    #[test]
    fn a_hint_or_an_undo_costs_the_star_and_a_head_start_the_tick() {
        let clean = against(Side::B, 3);
        assert_eq!(award_of_save(&clean), Some(Award::Star));
        assert_eq!(
            award_of_save(&Session {
                hints: 1,
                ..clean.clone()
            }),
            Some(Award::Tick)
        );
        assert_eq!(
            award_of_save(&Session {
                given: 16,
                ..clean.clone()
            }),
            None
        );
        assert_eq!(award_of_save(&against(Side::A, 3)), None);
        assert_eq!(award_of_save(&won_by_x()), None);

        let mut repeated = Session {
            seats: clean.seats,
            ..session(1, "51 15 52 25")
        };
        repeated.go_to(2);
        for mv in clean.kind().write_moves(&clean.moves()[2..]).split(' ') {
            play(&mut repeated, mv).unwrap();
        }
        assert_eq!(repeated.replaced(), []);
        assert_eq!(award_of_save(&repeated), Some(Award::Tick));
        assert_eq!(
            award_of_save(&clean.merge(&repeated).unwrap()),
            Some(Award::Tick)
        );
    }

    #[test]
    fn a_win_stays_earned_when_the_player_goes_back_and_tries_another_move() {
        let mut game = against(Side::B, 3);
        game.go_to(16);
        play(&mut game, "64").unwrap();
        assert!(game.is_in_progress());
        assert_eq!(award_of_save(&game), Some(Award::Star));
    }

    #[test]
    fn the_offer_goes_up_after_a_win_and_down_after_a_loss() {
        assert_eq!(against(Side::B, 3).offer(), Some(Offer::Harder(level(4))));
        assert_eq!(against(Side::A, 3).offer(), Some(Offer::Easier(level(2))));
        assert_eq!(against(Side::B, 8).offer(), Some(Offer::Top));
        assert_eq!(against(Side::A, 1).offer(), None);
        let seats = Seats::Computer(Side::B, level(3));
        assert_eq!(
            Session {
                seats,
                ..session(1, "55")
            }
            .offer(),
            None
        );
    }

    #[test]
    fn only_results_against_the_computer_are_looked_at() {
        let may_count = |game: &Session| Ladder::may_count(&Row::of(game).result.unwrap());
        for name in ["", "Ada", "Zoë", "Computer 3", "Computer 4"] {
            let mut game = against(Side::B, 3);
            game.set_name(Side::A, name);
            assert!(may_count(&game), "{name}");
        }
        assert!(!may_count(&won_by_x()));
    }

    #[test]
    fn the_next_opponent_is_above_the_best_win_and_then_fills_the_gaps() {
        let mut ladder = Ladder::default();
        let mut next_after = |number, hints| {
            ladder.add(&Session {
                hints,
                ..against(Side::B, number)
            });
            assert_eq!(ladder.next(Kind::Tdooz), level(1));
            ladder.next(Kind::MAIN).number()
        };
        let wins = [
            (3, 0),
            (1, 1),
            (8, 0),
            (2, 0),
            (4, 0),
            (5, 0),
            (6, 0),
            (7, 0),
            (1, 0),
        ];
        let next = wins.map(|(number, hints)| next_after(number, hints));
        assert_eq!(next, [4, 4, 2, 4, 5, 6, 7, 1, 8]);
    }
}

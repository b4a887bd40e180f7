//! The games that two lists of acts add up to.

use super::act::{Act, Deed, Offer};
use crate::game::{Move, Side};
use crate::games::Setup;
use crate::record::Record;
use crate::rng::hash;
use crate::session::{Clock, Termination, TimeControl};

/// What the host chose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub setup: Setup,
    pub host_side: Side,
    pub control: Option<TimeControl>,
}

impl Terms {
    /// The sides of the host and the guest.
    pub(super) fn sides(&self) -> [Side; 2] {
        [self.host_side, self.host_side.other()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub record: Record,
    pub termination: Option<Termination>,
    /// Each side's time after its last move.
    pub clock: Option<Clock>,
}

impl Game {
    fn new(setup: Setup, control: Option<TimeControl>) -> Game {
        Game {
            record: Record::new(setup),
            termination: None,
            clock: control.map(Clock::new),
        }
    }

    pub fn is_over(&self) -> bool {
        self.termination.is_some() || self.record.position().status().is_over()
    }

    /// The number of moves before this side's last one.
    fn before_last_move_of(&self, side: Side) -> Option<usize> {
        let is_to_move = self.record.position().status().turn() == Some(side);
        self.record
            .moves()
            .len()
            .checked_sub(1 + usize::from(is_to_move))
    }

    /// `left` is the time that the mover reports, which can't be more than it had.
    fn play(&mut self, side: Side, mv: Move, left: u64) {
        if self.record.play(mv).is_err() {
            return;
        }
        if let Some(clock) = &mut self.clock {
            let time = &mut clock.left[side.index()];
            *time = left.min(*time) + u64::from(clock.control.increment) * 1000;
        }
    }

    /// The first release leaves the increments, so its clock may read more. No act depends on that.
    fn take_back_to(&mut self, moves: usize) {
        if let Some(clock) = &mut self.clock {
            clock.take_back(&self.record, moves);
        }
        self.record.truncate(moves);
    }

    /// Both devices must draw the same, so what is left to chance follows from the last setup.
    fn rematch(&self) -> Game {
        let setup = self.record.setup();
        let control = self.clock.map(|clock| clock.control);
        Game::new(setup.rematch(hash(&setup.to_string())), control)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    /// The games before the rematches.
    pub earlier: Vec<Game>,
    pub game: Game,
    /// An offer that waits for an answer, and who made it.
    pub offer: Option<(Side, Offer)>,
}

impl Contest {
    /// Plays through the host's and the guest's acts in an order that respects what each had seen.
    /// An act that was overtaken by a simultaneous one is passed over.
    pub(super) fn new(terms: &Terms, logs: [&[Act]; 2]) -> Contest {
        let mut contest = Contest {
            earlier: Vec::new(),
            game: Game::new(terms.setup.clone(), terms.control),
            offer: None,
        };
        let mut done = [0; 2];
        loop {
            let stamp = |seat: usize| {
                logs[seat]
                    .get(done[seat])
                    .map(|act| (done[seat] + act.seen, seat))
            };
            let Some((_, seat)) = [stamp(0), stamp(1)].into_iter().flatten().min() else {
                return contest;
            };
            let act = &logs[seat][done[seat]];
            if act.seen > done[1 - seat] {
                return contest;
            }
            contest.apply(terms.sides()[seat], act);
            done[seat] += 1;
        }
    }

    pub(super) fn act(&self, seen: usize, deed: Deed) -> Act {
        Act {
            seen,
            round: self.earlier.len(),
            number: self.game.record.moves().len(),
            deed,
        }
    }

    /// Whether a side may do this now.
    pub fn allows(&self, side: Side, deed: Deed) -> bool {
        let game = &self.game;
        let position = game.record.position();
        match deed {
            Deed::Move(mv, _) => {
                !game.is_over()
                    && position.status().turn() == Some(side)
                    && position.check(mv).is_ok()
            }
            Deed::Offer(offer) if self.offer == Some((side.other(), offer)) => {
                offer != Offer::TakeBack
            }
            Deed::Offer(_) if self.offer.is_some() => false,
            Deed::Offer(Offer::Rematch) => game.is_over(),
            Deed::Offer(Offer::TakeBack) => {
                !game.is_over() && game.before_last_move_of(side).is_some()
            }
            Deed::Accept(offer) => self.offer == Some((side.other(), offer)),
            Deed::Decline => self.offer.is_some_and(|(by, _)| by != side),
            Deed::Offer(Offer::Draw) | Deed::Resign => !game.is_over(),
            Deed::OutOfTime => !game.is_over() && game.clock.is_some(),
        }
    }

    /// Whether an act still means what its author meant. Most are tied to one position.
    fn is_timely(&self, act: &Act) -> bool {
        let outlasts_moves =
            act.deed.is_rematch() || matches!(act.deed, Deed::Resign | Deed::OutOfTime);
        act.round == self.earlier.len()
            && (outlasts_moves || act.number == self.game.record.moves().len())
    }

    fn apply(&mut self, side: Side, act: &Act) {
        if !self.is_timely(act) || !self.allows(side, act.deed) {
            return;
        }
        let waiting = self.offer.take();
        match act.deed {
            Deed::Move(mv, left) => self.game.play(side, mv, left),
            Deed::Offer(offer) if waiting.is_none() => self.offer = Some((side, offer)),
            // The same offer from both sides is an agreement.
            Deed::Offer(offer) | Deed::Accept(offer) => self.grant(offer, side.other()),
            Deed::Decline => {}
            Deed::Resign => self.game.termination = Some(Termination::Resigned(side)),
            Deed::OutOfTime => self.game.termination = Some(Termination::OutOfTime(side)),
        }
    }

    fn grant(&mut self, offer: Offer, asker: Side) {
        match offer {
            Offer::TakeBack => {
                let moves = self.game.before_last_move_of(asker).unwrap_or(0);
                self.game.take_back_to(moves);
            }
            Offer::Draw => self.game.termination = Some(Termination::AgreedDraw),
            Offer::Rematch => {
                let next = self.game.rematch();
                self.earlier.push(std::mem::replace(&mut self.game, next));
            }
        }
    }
}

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

    /// The side whose time runs. Nobody's does before the first move.
    pub(super) fn running(&self) -> Option<Side> {
        let is_running = !self.is_over() && !self.record.moves().is_empty();
        let turn = self.record.position().status().turn();
        turn.filter(|_| is_running)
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

/// An offer that came to nothing, and who ended it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    /// By an answer, or by playing on.
    Declined(Side, Offer),
    Withdrawn(Side, Offer),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    /// The games before the rematches.
    pub earlier: Vec<Game>,
    pub game: Game,
    /// An offer that waits for an answer, and who made it.
    pub offer: Option<(Side, Offer)>,
    /// What the last act did to an offer.
    pub lapse: Option<Lapse>,
    /// How many turns have ended, by a move, a take-back or a rematch.
    pub(super) turns: usize,
}

/// Whose act comes after the first `done` of each list, in an order that respects what each player
/// had seen. In a tie a claim comes first, and then the host.
fn next_seat(logs: [&[Act]; 2], done: [usize; 2]) -> Option<usize> {
    let rank = |seat: usize| {
        let act = logs[seat].get(done[seat])?;
        Some((done[seat] + act.seen, act.deed != Deed::Claim, seat))
    };
    let (.., seat) = [rank(0), rank(1)].into_iter().flatten().min()?;
    (logs[seat][done[seat]].seen <= done[1 - seat]).then_some(seat)
}

/// How many acts of each list build on nothing that is missing from the other.
pub(super) fn playable(logs: [&[Act]; 2]) -> [usize; 2] {
    let mut done = [0; 2];
    while let Some(seat) = next_seat(logs, done) {
        done[seat] += 1;
    }
    done
}

impl Contest {
    pub(super) fn start(terms: &Terms) -> Contest {
        Contest {
            earlier: Vec::new(),
            game: Game::new(terms.setup.clone(), terms.control),
            offer: None,
            lapse: None,
            turns: 0,
        }
    }

    /// Plays through the host's and the guest's acts. One that was overtaken by a simultaneous one
    /// is passed over.
    ///
    /// Nothing if an act builds on one that is missing, or if one after the first `trusted` of its
    /// list was not allowed in the game as its author saw it.
    pub(super) fn replay(terms: &Terms, logs: [&[Act]; 2], trusted: [usize; 2]) -> Option<Contest> {
        let mut contest = Contest::start(terms);
        let mut done = [0; 2];
        while let Some(seat) = next_seat(logs, done) {
            let side = terms.sides()[seat];
            let act = logs[seat][done[seat]];
            let was_allowed = if done[seat] < trusted[seat] {
                true
            } else if act.seen == done[1 - seat] {
                contest.admits(side, act)
            } else {
                let mut seen = done;
                seen[1 - seat] = act.seen;
                let logs = [&logs[0][..seen[0]], &logs[1][..seen[1]]];
                Contest::replay(terms, logs, seen)?.admits(side, act)
            };
            if !was_allowed {
                return None;
            }
            contest.apply(side, &act);
            done[seat] += 1;
        }
        (done == logs.map(<[Act]>::len)).then_some(contest)
    }

    /// The game after so many rematches.
    pub fn round(&self, round: usize) -> &Game {
        self.earlier.get(round).unwrap_or(&self.game)
    }

    fn admits(&self, side: Side, act: Act) -> bool {
        self.act(act.seen, act.deed) == act && self.allows(side, act.deed)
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
            Deed::Withdraw => self.offer.is_some_and(|(by, _)| by == side),
            Deed::Claim => game.clock.is_some() && game.running() == Some(side.other()),
            Deed::Offer(Offer::Draw) | Deed::Resign => !game.is_over(),
            Deed::OutOfTime => !game.is_over() && game.clock.is_some(),
        }
    }

    /// Whether an act still means what its author meant. Most are tied to one position.
    fn still_counts(&self, side: Side, act: &Act) -> bool {
        let is_same_position = act.number == self.game.record.moves().len();
        match act.deed {
            _ if act.round != self.earlier.len() => false,
            // A move that had not arrived by then is too late.
            Deed::Claim => !self.game.is_over(),
            Deed::Resign | Deed::OutOfTime => self.allows(side, act.deed),
            deed => (is_same_position || deed.is_rematch()) && self.allows(side, deed),
        }
    }

    fn apply(&mut self, side: Side, act: &Act) {
        if !self.still_counts(side, act) {
            return;
        }
        let waiting = self.offer.take();
        self.lapse = match (waiting, act.deed) {
            (Some((_, offer)), Deed::Withdraw) => Some(Lapse::Withdrawn(side, offer)),
            (Some((by, offer)), Deed::Decline | Deed::Move(..)) if by != side => {
                Some(Lapse::Declined(side, offer))
            }
            _ => None,
        };
        match act.deed {
            Deed::Move(mv, left) => {
                self.game.play(side, mv, left);
                self.turns += 1;
            }
            Deed::Offer(offer) if waiting.is_none() => self.offer = Some((side, offer)),
            // The same offer from both sides is an agreement.
            Deed::Offer(offer) | Deed::Accept(offer) => self.grant(offer, side.other()),
            Deed::Decline | Deed::Withdraw => {}
            Deed::Resign => self.game.termination = Some(Termination::Resigned(side)),
            Deed::OutOfTime => self.game.termination = Some(Termination::OutOfTime(side)),
            Deed::Claim => self.game.termination = Some(Termination::OutOfTime(side.other())),
        }
    }

    fn grant(&mut self, offer: Offer, asker: Side) {
        self.turns += usize::from(offer != Offer::Draw);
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

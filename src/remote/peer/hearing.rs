//! What a peer makes of each message.

use super::{Peer, Person};
use crate::remote::act::Deed;
use crate::remote::ledger::{Extent, Ledger, Statement, needs};
use crate::remote::wire::{Fields, Letter, Outgoing};
use crate::remote::{GUEST, HOST};

/// What the host's count holds besides acts: the terms and the seating.
const SEATING_COUNT: u64 = 2;

/// What a heartbeat says that its sender holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// As `Peer::counts` gives them.
    counts: [u64; 2],
    sums: Option<[u64; 2]>,
}

impl Report {
    fn read(fields: &Fields) -> Option<Report> {
        Some(Report {
            counts: fields.numbers("has")?,
            sums: fields.numbers("sums"),
        })
    }

    fn knows_guest(self) -> bool {
        self.counts[HOST] >= SEATING_COUNT
    }

    fn extents(self) -> [Extent; 2] {
        let [host, guest] = self.counts;
        let acts = [host.saturating_sub(SEATING_COUNT), guest];
        [HOST, GUEST].map(|seat| Extent {
            count: acts[seat].try_into().unwrap_or(usize::MAX),
            sum: self.sums.map(|sums| sums[seat]),
        })
    }
}

/// What came of a message, besides any change to the peer.
#[derive(Debug, Default)]
pub struct Heard {
    pub replies: Vec<Outgoing>,
    /// The opponent's heartbeat, and whether it shows the two devices in step.
    pub report: Option<(Report, bool)>,
    /// Whether it is a player's whole list, and the present turn began with its last act.
    pub began_turn: bool,
}

impl Peer {
    pub(in crate::remote) fn hear(&mut self, letter: &Letter, fields: &Fields) -> Heard {
        let sender = self.seat_of(&letter.from);
        let mut heard = Heard::default();
        match (fields.kind, sender) {
            ("state", Some(seat)) => heard.began_turn = self.hear_state(seat, letter, fields),
            ("yours", Some(seat)) => self.hear_hearsay(seat, fields),
            ("left", Some(HOST)) => self.news.is_closed = true,
            ("left", _) => {
                self.news
                    .knocker
                    .take_if(|knocker| knocker.id == letter.from);
            }
            ("knock", _) => heard.replies.extend(self.hear_knock(&letter.from, fields)),
            ("ping" | "pong", _) => heard = self.hear_heartbeat(sender, fields),
            _ => {}
        }
        heard
    }

    fn is_opponent(&self, seat: usize) -> bool {
        self.seat() == Some(1 - seat)
    }

    /// Returns [`Heard::began_turn`].
    fn hear_state(&mut self, seat: usize, letter: &Letter, fields: &Fields) -> bool {
        if seat == HOST && !self.take_seating(fields) {
            return false;
        }
        let Some(statement) = self.read_statement(seat, fields, Some(letter.sealed.clone())) else {
            return false;
        };
        if self.is_opponent(seat) && self.news.view.is_none() {
            self.news.is_opponent_old = statement.basis.sum.is_none();
        }
        let extent = statement.extents()[seat];
        if self.seat() != Some(seat) {
            let is_outdated = |view: &mut [Extent; 2]| view[seat].count < extent.count;
            self.news.view.take_if(is_outdated);
        }
        self.consider(statement);
        self.ledger.as_ref().is_some_and(|ledger| {
            let acts = ledger.log(seat);
            let has_moved = matches!(acts.last().map(|act| act.deed), Some(Deed::Move(..)));
            let is_others_turn = ledger.contest().game.running() == Some(ledger.side(1 - seat));
            extent.is_all_of(acts) && has_moved && is_others_turn
        })
    }

    fn hear_hearsay(&mut self, sender: usize, fields: &Fields) {
        if self.is_opponent(sender)
            && let Some(statement) = self.read_statement(1 - sender, fields, None)
        {
            self.consider(statement);
        }
    }

    fn read_statement(
        &self,
        seat: usize,
        fields: &Fields,
        proof: Option<String>,
    ) -> Option<Statement> {
        let acts = fields.acts("acts", self.terms()?.setup.kind())?;
        let basis = Extent {
            count: needs(&acts),
            sum: fields.numbers("basis").map(|[sum]| sum),
        };
        Some(Statement {
            seat,
            acts,
            basis,
            proof,
        })
    }

    /// Takes what is new of the terms and the players. Returns whether they are now all the same.
    pub(super) fn take_seating(&mut self, fields: &Fields) -> bool {
        let Some(terms) = fields.terms() else {
            return false;
        };
        if self
            .ledger
            .get_or_insert_with(|| Ledger::new(terms.clone()))
            .terms
            != terms
        {
            return false;
        }
        let guest = fields.get("guest").unwrap_or_default();
        if !self.has_guest() {
            self.players[HOST].name = fields.name("host-name");
            self.players[GUEST] = Person {
                id: guest.into(),
                name: fields.name("guest-name"),
            };
        }
        self.players[GUEST].id == guest
    }

    /// Notes the first to knock. Once the seat is taken, the host tells any other who has it.
    fn hear_knock(&mut self, from: &str, fields: &Fields) -> Option<Outgoing> {
        if self.has_guest() {
            return self.repair(HOST).filter(|_| self.seat() == Some(HOST));
        }
        // To another visitor, only a knock at the door tells who was first.
        if self.is_player(from) || (self.seat().is_none() && fields.get("again").is_some()) {
            return None;
        }
        self.news.knocker.get_or_insert(Person {
            id: from.into(),
            name: fields.name("name"),
        });
        None
    }

    fn hear_heartbeat(&mut self, sender: Option<usize>, fields: &Fields) -> Heard {
        let Some(report) = Report::read(fields) else {
            return Heard::default();
        };
        let is_from_opponent = sender.is_some_and(|seat| self.is_opponent(seat));
        if sender == Some(HOST) && self.seat() != sender {
            self.follow_seating(fields.get("guest"));
        }
        if is_from_opponent {
            self.news.is_opponent_old = report.sums.is_none();
        }
        if let Some(seat) = sender.filter(|_| is_from_opponent || self.seat().is_none()) {
            self.follow_view(seat, report.knows_guest().then(|| report.extents()));
        }
        let differing = self.differing(report);
        let is_in_step = differing.is_empty();
        if is_from_opponent && is_in_step {
            // Whatever didn't fit builds on acts that both devices have lost.
            self.news.statements.clear();
            self.is_trusting &= report.sums.is_none();
        }
        let mut replies: Vec<_> = differing
            .iter()
            .filter_map(|&seat| self.repair(seat))
            .collect();
        let lacks_own = sender.is_some_and(|seat| differing.contains(&seat));
        if is_from_opponent && lacks_own && self.proof.is_none() {
            replies.extend(self.hearsay(report.knows_guest()));
        }
        if fields.kind == "ping" && self.seat().is_some() && sender != self.seat() {
            replies.push(self.report("pong"));
        }
        Heard {
            replies,
            report: is_from_opponent.then_some((report, is_in_step)),
            began_turn: false,
        }
    }

    fn follow_view(&mut self, seat: usize, view: Option<[Extent; 2]>) {
        let do_players_agree = self.news.view == view && self.news.viewer != seat;
        self.news.view = view;
        self.news.viewer = seat;
        self.settle();
        // A spectator may hold acts that both players have lost.
        if do_players_agree && self.seat().is_none() {
            self.take_opponents_copy();
        }
    }

    /// The seats of which the report's sender holds something else than this device.
    fn differing(&self, report: Report) -> Vec<usize> {
        let acts = |seat| {
            self.ledger
                .as_ref()
                .map_or(&[][..], |ledger| ledger.log(seat))
        };
        let differs = |&seat: &usize| {
            report.counts[seat] != self.counts()[seat]
                || !report.extents()[seat].is_all_of(acts(seat))
        };
        [HOST, GUEST].into_iter().filter(differs).collect()
    }

    /// A host that forgot its guest may have seated another. What was known then no longer holds.
    fn follow_seating(&mut self, guest: Option<&str>) {
        let is_replaced = self.has_guest() && guest.is_some_and(|id| id != self.players[GUEST].id);
        if let Some(terms) = self.terms().filter(|_| is_replaced) {
            self.give_way_to(Ledger::new(terms.clone()));
            self.players[GUEST] = Person::default();
            self.news = Default::default();
        }
    }
}

//! A game being played: its moves, the lines that they replaced, and who sits where.

mod animation;
mod by_link;
mod clock;
mod description;
mod kin;
mod ladder;
mod line;
mod merge;
mod player;
mod poster;
mod ranking;
mod row;
mod saved;
mod series;
mod tally;
mod timing;

pub use animation::Animation;
pub use clock::{Clock, TimeControl};
pub use description::duration;
pub use kin::Kin;
pub use ladder::{Award, Ladder, Offer};
pub use line::{Line, Termination};
pub use merge::Arrival;
pub use player::Player;
pub use poster::Poster;
pub use ranking::{Rank, Ranking};
pub use row::{Row, Stored, Unreadable};
pub(crate) use saved::SESSION_TAGS;
pub use saved::SavedError;
pub use series::Match;
pub use tally::{ResultKeys, Standing, Tallies, Tally};

use crate::bot::Level;
use crate::game::{Move, Side, Status};
use crate::games::{Illegal, Kind, Position, Setup};
use crate::record::{Record, name_tag};

/// The most characters in a player's name.
pub const NAME_LIMIT: usize = 40;
/// The most characters in a date.
const DATE_LIMIT: usize = 24;
const DATE_TAG: &str = "Date";
const HELP_TAG: &str = "Help";
const NO_HELP: &str = "none";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// Two people at this device.
    Shared,
    /// The computer plays this side.
    Computer(Side, Level),
    /// This device plays this side against another device.
    Live(Side),
    /// This device plays this side against a friend, and each move travels in a link.
    ByLink(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// The line that stands, with any moves that were undone and can be redone.
    record: Record,
    /// How many of its moves are not undone. The next move is made there.
    played: usize,
    /// The number of moves shown, while that is not `played`. It is never saved.
    looking_at: Option<usize>,
    shown: Position,
    /// The latest last. None is the start of another, or of the line that stands.
    replaced: Vec<Line>,
    pub id: u64,
    /// Grows with each save, and so tells the later of two copies. A link has none.
    pub save_count: u64,
    pub seats: Seats,
    pub clock: Option<Clock>,
    /// Whether the game was sent to a friend. No time runs until the next move, and a game by link
    /// allows no undo.
    pub is_sent: bool,
    /// Milliseconds of play.
    pub elapsed: u64,
    pub hints: u32,
    /// How often play went on from an earlier position, other than after a win.
    pub undos: u32,
    /// How many moves were on the board when the players sat down.
    pub given: usize,
    pub termination: Option<Termination>,
}

impl Session {
    /// A game of its own, whichever game the record's tags say that it is.
    pub fn new(mut record: Record, id: u64) -> Session {
        for tag in SESSION_TAGS {
            record.set_tag(tag, "");
        }
        Session {
            played: record.moves().len(),
            looking_at: None,
            shown: record.position().clone(),
            record,
            replaced: Vec::new(),
            id,
            save_count: 0,
            seats: Seats::Shared,
            clock: None,
            is_sent: false,
            elapsed: 0,
            hints: 0,
            undos: 0,
            given: 0,
            termination: None,
        }
    }

    /// Every move of the line that stands, also those that were undone.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn setup(&self) -> &Setup {
        self.record.setup()
    }

    pub fn kind(&self) -> Kind {
        self.record.kind()
    }

    /// How many moves are not undone.
    pub fn played(&self) -> usize {
        self.played
    }

    /// How many moves lead to the position shown.
    pub fn cursor(&self) -> usize {
        self.looking_at.unwrap_or(self.played)
    }

    pub fn position(&self) -> &Position {
        &self.shown
    }

    pub fn moves(&self) -> &[Move] {
        &self.record.moves()[..self.cursor()]
    }

    /// The game up to the position shown.
    pub fn shown_record(&self) -> Record {
        let mut record = self.record.clone();
        record.truncate(self.cursor());
        record
    }

    /// Whether the position shown is not the one where the game goes on.
    pub fn is_looking_back(&self) -> bool {
        self.looking_at.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor() == self.record.moves().len()
    }

    fn has_undone_moves(&self) -> bool {
        self.played < self.record.moves().len()
    }

    /// Whether anything has happened that is worth listing.
    pub fn is_begun(&self) -> bool {
        let has_lines = self.record.moves().len() > self.given || !self.replaced.is_empty();
        has_lines || self.termination.is_some() || self.is_sent
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && !self.outcome().is_over()
    }

    /// Where the whole game stands, whichever position is shown. An ending that is undone counts
    /// until another move replaces it.
    pub fn outcome(&self) -> Status {
        self.termination
            .map_or_else(|| self.record.position().status(), Termination::status)
    }

    /// Where the game stands at the position shown.
    pub fn status(&self) -> Status {
        if self.is_at_end() {
            self.outcome()
        } else {
            self.shown.status()
        }
    }

    pub fn name(&self, side: Side) -> Option<&str> {
        self.record.tag(&name_tag(self.kind(), side))
    }

    pub fn set_name(&mut self, side: Side, name: &str) {
        let name = shortened(name, NAME_LIMIT);
        self.record.set_tag(&name_tag(self.kind(), side), &name);
    }

    pub fn date(&self) -> Option<&str> {
        self.record.tag(DATE_TAG)
    }

    pub fn set_date(&mut self, date: &str) {
        self.record.set_tag(DATE_TAG, &shortened(date, DATE_LIMIT));
    }

    /// Whether the players chose to have no hints and no undo.
    pub fn is_strict(&self) -> bool {
        self.record.tag(HELP_TAG) == Some(NO_HELP)
    }

    pub fn make_strict(&mut self) {
        self.record.set_tag(HELP_TAG, NO_HELP);
    }

    /// Whether there are hints, analysis before the end, and going back.
    pub fn allows_help(&self) -> bool {
        !self.is_strict() && !self.is_against_friend()
    }

    /// Whether it is, or was, played against another device. Only the protocol changes its moves.
    pub fn is_remote(&self) -> bool {
        matches!(self.seats, Seats::Live(_))
    }

    /// Whether this is a live game that is still going on.
    pub fn is_live(&self) -> bool {
        self.is_remote() && !self.outcome().is_over()
    }

    /// Whether the opponent is, or was, a person elsewhere.
    pub fn is_against_friend(&self) -> bool {
        matches!(self.seats, Seats::Live(_) | Seats::ByLink(_))
    }

    /// Whether a person at this device plays this side.
    pub fn is_seated_here(&self, side: Side) -> bool {
        match self.seats {
            Seats::Shared => true,
            Seats::Computer(computer, _) => side != computer,
            Seats::Live(own) | Seats::ByLink(own) => side == own,
        }
    }

    /// Whether a person at this device may move in the position shown.
    pub fn awaits_person(&self) -> bool {
        let turn = self.status().turn();
        !self.is_looking_back() && turn.is_some_and(|side| self.is_seated_here(side))
    }

    /// The level of the computer, if it is to move. It does so whichever position is shown.
    pub fn awaits_computer(&self) -> Option<Level> {
        match self.seats {
            Seats::Computer(side, level)
                if !self.has_undone_moves() && self.outcome() == Status::Turn(side) =>
            {
                Some(level)
            }
            _ => None,
        }
    }

    /// Plays the next move. Moves that were undone become a replaced line, unless two players
    /// repeat the first of them.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        if self.outcome().is_over() && !self.has_undone_moves() {
            return Err(Illegal::GameOver);
        }
        self.record.position_at(self.played).check(mv)?;
        if self.seats == Seats::Shared && self.record.moves().get(self.played) == Some(&mv) {
            self.go_to(self.played + 1);
            return Ok(());
        }
        self.shelve_undone_moves();
        self.record.play(mv)?;
        let mover = self.setup().mover(self.played);
        if let Some(clock) = &mut self.clock {
            clock.credit(mover);
        }
        self.is_sent = false;
        self.played += 1;
        self.forget_covered_lines();
        // An ending must not pass unseen.
        let looking_at = self.looking_at.filter(|_| !self.outcome().is_over());
        self.look_at(looking_at.unwrap_or(self.played));
        Ok(())
    }

    /// Shows the position after so many moves, and changes nothing else.
    pub fn look_at(&mut self, moves: usize) {
        let moves = moves.min(self.record.moves().len());
        self.looking_at = (moves != self.played).then_some(moves);
        self.shown = self.record.position_at(moves);
    }

    pub fn stop_looking_back(&mut self) {
        self.look_at(self.played);
    }

    /// Undoes or redoes moves until so many are played.
    pub fn go_to(&mut self, moves: usize) {
        self.played = moves.min(self.record.moves().len());
        self.stop_looking_back();
    }

    /// Goes on from the position after so many moves, whoever is to move there.
    pub fn play_on_from(&mut self, moves: usize) {
        self.go_to(moves);
        if self.is_computer_turn(self.played) {
            self.shelve_undone_moves();
        }
    }

    /// The game as it is opened anew. One that is finished shows its end. So does one that the
    /// first release saved while looking back at the computer's turn.
    pub fn reopened(mut self) -> Session {
        if self.outcome().is_over() || self.is_remote() || self.is_computer_turn(self.played) {
            self.played = self.record.moves().len();
        }
        self.stop_looking_back();
        self
    }

    /// The game with no move undone.
    pub fn at_its_end(mut self) -> Session {
        self.go_to(self.record.moves().len());
        self
    }

    /// The game as far as it stands, showing the same position.
    pub fn without_undone_moves(mut self) -> Session {
        let end = self.played.max(self.cursor());
        self.termination
            .take_if(|_| end < self.record.moves().len());
        self.record.truncate(end);
        self
    }

    fn is_computer_turn(&self, moves: usize) -> bool {
        matches!(self.seats, Seats::Computer(side, _) if side == self.setup().mover(moves))
    }

    /// Where undo leads: against the computer, to before the person's last move.
    pub fn undo_target(&self) -> Option<usize> {
        let target = (0..self.played).rfind(|&moves| !self.is_computer_turn(moves));
        target.filter(|_| self.allows_help() || self.can_undo_unsent_move())
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.record.moves().len();
        (self.played + 1..=end).find(|&moves| moves == end || !self.is_computer_turn(moves))
    }

    /// Whether going back to there crosses a move that showed something hidden.
    pub fn is_revealing(&self, target: usize) -> bool {
        let mut taken_back = self.record.moves()[..self.played].iter().skip(target);
        taken_back.any(|&mv| self.kind().reveals(mv))
    }

    /// A new game between the same players, on the same terms, and the next of any match.
    pub fn again(&self, setup: Setup, id: u64, date: &str) -> Session {
        let mut next = Session::new(Record::new(setup), id);
        next.set_date(date);
        for side in Side::BOTH {
            next.set_name(side, self.name(side).unwrap_or_default());
        }
        next.seats = if self.is_remote() {
            Seats::Shared
        } else {
            self.seats
        };
        next.clock = self.clock.map(|clock| Clock::new(clock.control));
        if self.is_strict() {
            next.make_strict();
        }
        if let Some(current) = self.current_match() {
            next.join_match(current);
        }
        next
    }
}

fn shortened(text: &str, limit: usize) -> String {
    text.trim().chars().take(limit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const X_WINS: &str = "51 15 52 25 53 34 47 74 48 84 49 96 61 16 62 26 63";

    pub(super) fn session(id: u64, moves: &str) -> Session {
        let record = Record::replay(Setup::default(), moves.split_whitespace());
        Session::new(record.unwrap(), id)
    }

    pub(super) fn won_by_x() -> Session {
        session(1, X_WINS)
    }

    pub(super) fn play(session: &mut Session, mv: &str) -> Result<(), Illegal> {
        session.play(session.kind().read_move(mv).unwrap())
    }

    /// The line that stands, and then those that were replaced.
    pub(super) fn lines(session: &Session) -> Vec<String> {
        let all = [&[session.line()], session.replaced()].concat();
        all.iter().map(|line| line.write(session.kind())).collect()
    }

    #[test]
    fn a_new_move_replaces_the_undone_ones_but_the_same_move_keeps_them() {
        let mut session = session(1, "55 51 19");
        session.go_to(1);
        play(&mut session, "51").unwrap();
        assert_eq!(session.redo_target(), Some(3));
        play(&mut session, "12").unwrap();
        assert_eq!(session.redo_target(), None);
        assert_eq!(lines(&session), ["55 51 12", "55 51 19"]);
    }

    #[test]
    fn an_ending_that_is_undone_and_repeated_is_the_same_game_and_line() {
        let mut session = won_by_x();
        session.seats = Seats::Computer(Side::B, Level::STRONGEST);
        session.go_to(16);
        play(&mut session, "63").unwrap();
        assert_eq!(session.id, won_by_x().id);
        assert_eq!(lines(&session), [X_WINS]);
    }

    #[test]
    fn looking_back_changes_no_save_and_does_not_stop_the_computer() {
        let mut session = session(1, "55 51 19");
        session.seats = Seats::Computer(Side::B, Level::STRONGEST);
        let save = session.save();
        session.look_at(2);
        assert_eq!(session.save(), save);
        assert!(!session.awaits_person());
        assert!(session.is_running());
        assert_eq!(session.awaits_computer(), Some(Level::STRONGEST));
        play(&mut session, "95").unwrap();
        assert_eq!((session.cursor(), session.played()), (2, 4));
    }

    #[test]
    fn playing_on_from_the_computers_turn_lets_it_move() {
        let mut session = session(1, "55 51 19 95");
        session.seats = Seats::Computer(Side::B, Level::STRONGEST);
        session.play_on_from(1);
        assert_eq!(session.awaits_computer(), Some(Level::STRONGEST));
        assert_eq!(lines(&session), ["55", "55 51 19 95"]);
    }

    #[test]
    fn a_finished_or_parked_game_reopens_at_its_end_and_an_undone_one_does_not() {
        let reopened_at = |mut session: Session, moves| {
            session.go_to(moves);
            session.reopened().cursor()
        };
        let mut against_computer = session(1, "55 51 19 95");
        against_computer.seats = Seats::Computer(Side::B, Level::STRONGEST);
        assert_eq!(reopened_at(won_by_x(), 2), 17);
        assert_eq!(reopened_at(against_computer.clone(), 1), 4);
        assert_eq!(reopened_at(against_computer, 2), 2);
    }

    #[test]
    fn a_strict_game_has_no_undo_and_neither_has_its_save_or_its_rematch() {
        let mut strict = session(1, "55 51");
        strict.make_strict();
        assert_eq!(strict.undo_target(), None);
        assert!(!Session::load(&strict.save()).unwrap().allows_help());
        assert!(!strict.merge(&session(1, "55 51 19")).unwrap().allows_help());
        assert!(!strict.again(Setup::default(), 2, "").allows_help());
    }

    #[test]
    fn undo_against_the_computer_takes_back_both_moves() {
        let mut session = session(1, "55 51 19 95");
        session.seats = Seats::Computer(Side::B, Level::STRONGEST);
        assert_eq!(session.undo_target(), Some(2));
        session.go_to(1);
        assert_eq!(session.redo_target(), Some(2));
        session.seats = Seats::Computer(Side::A, Level::STRONGEST);
        assert_eq!(session.undo_target(), None);
    }
}

//! What is said about a session.

use super::{DATE_LIMIT, Player, Session, Termination};
use crate::game::{Side, Status};
use crate::words::{Message, Value, message};

/// `4:07`, or `1:04:07`.
pub fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

impl Session {
    /// Whose turn it is, or who has won.
    pub fn headline(&self, status: Status) -> Message {
        match status {
            Status::Turn(side) => match self.player(side) {
                Player::You => message!(headline_your_turn),
                player => message!(headline_turn, name = player.mention()),
            },
            Status::Win(side) => match self.player(side) {
                Player::You => message!(headline_you_win),
                player => message!(headline_win, name = player.mention()),
            },
            Status::Draw => message!(headline_draw),
        }
    }

    /// The same for the position shown, unless the game is elsewhere.
    pub fn shown_headline(&self) -> Message {
        if self.is_looking_back() {
            message!(headline_looking_back)
        } else {
            self.headline(self.status())
        }
    }

    /// Where the position shown lies, if the game is elsewhere.
    pub fn whereabouts(&self) -> Option<Message> {
        let shown = self.looking_at?;
        Some(if shown < self.played {
            message!(looking_back, count = self.played - shown)
        } else {
            message!(looking_at_undone)
        })
    }

    /// Why no move can be made on this device alone, in a game against a friend.
    pub fn hold(&self) -> Option<Message> {
        if self.is_live() {
            return Some(message!(live_elsewhere));
        }
        let friend = self
            .side_by_link()
            .filter(|_| self.is_for_friend())?
            .other();
        let name = self.player(friend).mention();
        Some(if self.is_sent {
            message!(by_link_waiting, name)
        } else {
            message!(by_link_send_now, name)
        })
    }

    /// How the game ended, if the position shown is its end.
    pub fn ending(&self) -> Option<Message> {
        let name = |side| self.kind().side_name(side);
        match self.termination.filter(|_| self.is_at_end()) {
            Some(Termination::OutOfTime(side)) => {
                Some(message!(result_out_of_time, side = name(side)))
            }
            Some(Termination::Resigned(side)) => Some(message!(result_resigned, side = name(side))),
            Some(Termination::AgreedDraw) => Some(message!(result_agreed)),
            None => self.position().ending(),
        }
    }

    /// The last of the moves shown, for those who can't see it.
    pub fn last_move(&self) -> Option<Message> {
        let (&mv, before) = self.moves().split_last()?;
        let side = self.setup().mover(before.len());
        Some(self.position().last_move(side, mv))
    }

    pub fn versus(&self) -> Message {
        let [first, second] = Side::BOTH.map(|side| self.player(side).mention());
        message!(versus, first, second)
    }

    /// A few facts about a stored game.
    pub fn summary(&self) -> Vec<Value> {
        let mut facts = vec![
            self.setup().name().into(),
            message!(summary_moves, count = self.played).into(),
            duration(self.elapsed).into(),
        ];
        if self.hints > 0 {
            facts.push(message!(summary_hints, count = self.hints).into());
        }
        if !self.replaced.is_empty() {
            facts.push(message!(summary_lines, count = self.replaced.len()).into());
        }
        if let Some(date) = self.date() {
            facts.push(date.chars().take(DATE_LIMIT).collect::<String>().into());
        }
        facts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::Level;
    use crate::games::Setup;
    use crate::record::Record;
    use crate::session::Seats;

    #[test]
    fn only_the_computers_nameless_opponent_is_spoken_to() {
        let mut session = Session::new(Record::new(Setup::default()), 1);
        session.seats = Seats::Computer(Side::A, Level::STRONGEST);
        assert_eq!(
            session.headline(Status::Win(Side::B)).to_string(),
            "You win!"
        );

        session.seats = Seats::Live(Side::A);
        session.set_name(Side::B, "You");
        assert_eq!(session.headline(Status::Win(Side::B)).key, "headline_win");
        assert_eq!(session.headline(Status::Turn(Side::B)).key, "headline_turn");
    }

    #[test]
    fn a_duration_shows_hours_only_when_there_are_some() {
        assert_eq!(
            [59_999, 247_000, 3_847_000].map(duration),
            ["0:59", "4:07", "1:04:07"]
        );
    }
}

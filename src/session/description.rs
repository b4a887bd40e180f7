//! What is said about a session.

use super::{DATE_LIMIT, Match, Player, Session, Standing, Termination};
use crate::game::{Margin, Move, Side, Status};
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
    /// Why a move is not allowed in the position shown, if it isn't.
    pub fn refusal(&self, mv: Move) -> Option<Message> {
        // No last move has sent the player anywhere.
        if self.moves().is_empty() && self.setup().has_set_position() {
            return Some(self.position().check(mv).err()?.message());
        }
        self.position().refusal(mv)
    }

    /// Whose turn it is, or who has won.
    pub fn headline(&self, status: Status) -> Message {
        match status {
            Status::Turn(side) => match self.player(side) {
                Player::You => message!(headline_your_turn),
                player => message!(headline_turn, name = player.mention()),
            },
            Status::Win(side) => {
                let of_match = self.current_match().and_then(Match::winner) == Some(side);
                match self.player(side) {
                    Player::You => message!(headline_you_win, of_match),
                    player => message!(headline_win, name = player.mention(), of_match),
                }
            }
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

    /// The same message with the players' names in place of their sides.
    pub fn with_names(&self, mut message: Message) -> Message {
        for (argument, value) in &mut message.arguments {
            *value = match std::mem::replace(value, Value::Number(0)) {
                Value::Message(inner) => self.with_names(inner).into(),
                Value::Text(text) if matches!(*argument, "side" | "other") => {
                    let side = self.kind().side_named(&text);
                    side.map_or(text.into(), |side| self.player(side).into_side())
                }
                other => other,
            };
        }
        message
    }

    /// Who leads, in the match or else in `overall`. Nothing before the first result.
    pub fn lead(&self, overall: Standing) -> Option<Message> {
        let current = self.current_match();
        let Standing { wins, draws } = match current {
            Some(Match { wins, .. }) => Standing { wins, draws: 0 },
            None => Some(overall).filter(|overall| *overall != Standing::default())?,
        };
        let is_final = current.and_then(Match::winner).is_some();
        Some(match Margin::of(wins) {
            Margin::Won { by, more, fewer } => {
                let side = self.player(by).into_side();
                message!(standing_lead, side, more, fewer, draws, is_final)
            }
            Margin::Level { each } => message!(standing_level, each, draws),
        })
    }

    pub fn versus(&self) -> Message {
        let [first, second] = Side::BOTH.map(|side| self.player(side).mention());
        message!(versus, first, second)
    }

    /// What the players have agreed on beyond the rules.
    pub fn terms(&self) -> Vec<Value> {
        let mut terms = Vec::new();
        if let Some(current) = self.current_match() {
            terms.push(current.message().into());
        }
        if self.is_strict() {
            terms.push(message!(summary_strict).into());
        }
        terms
    }

    /// The seed, unless a friend could look up the game's secrets with it.
    pub fn shown_seed(&self) -> Option<Message> {
        let is_contested = self.is_against_friend() && !self.outcome().is_over();
        let seed = self.setup().seed().filter(|_| !is_contested)?;
        Some(message!(summary_seed, seed))
    }

    /// A few facts about a stored game.
    pub fn summary(&self) -> Vec<Value> {
        let mut facts = vec![
            self.setup().name().into(),
            message!(summary_moves, count = self.played).into(),
            Value::Digits(duration(self.elapsed)),
        ];
        facts.extend(self.terms());
        if self.hints > 0 {
            facts.push(message!(summary_hints, count = self.hints).into());
        }
        if !self.replaced.is_empty() {
            facts.push(message!(summary_lines, count = self.replaced.len()).into());
        }
        if let Some(date) = self.date() {
            facts.push(Value::Date(date.chars().take(DATE_LIMIT).collect()));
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
    fn a_refusal_blames_the_last_move_only_if_there_is_one() {
        let mut session = Session::new(Record::new("super board=5".parse().unwrap()), 1);
        let [centre, corner] = ["55", "11"].map(|mv| session.kind().read_move(mv).unwrap());
        let refusal = |session: &Session| session.refusal(corner).unwrap().to_string();
        assert!(refusal(&session).starts_with("The move has to be in board 5"));
        session.play(centre).unwrap();
        assert!(refusal(&session).starts_with("The last move sent you"));
    }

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
    fn a_prompt_names_the_player_whatever_the_name() {
        let mut session = Session::new(Record::new(Setup::default()), 1);
        let prompt = |session: &Session| {
            let prompt = session.position().prompt(Side::A, None);
            session.with_names(prompt).to_string()
        };
        assert_eq!(prompt(&session), "X starts, in any cell.");
        session.seats = Seats::Computer(Side::B, Level::STRONGEST);
        assert_eq!(prompt(&session), "You start, in any cell.");
        session.set_name(Side::A, "Ada");
        assert_eq!(prompt(&session), "Ada starts, in any cell.");
        session.set_name(Side::A, "you");
        assert_eq!(prompt(&session), "\u{2068}you\u{2069} starts, in any cell.");
    }

    #[test]
    fn a_side_with_no_name_stays_a_variant_that_a_language_can_inflect() {
        let session = Session::new(Record::new("tdooz".parse().unwrap()), 1);
        let resigned = message!(result_resigned, side = "green");
        assert_eq!(session.with_names(resigned.clone()), resigned);
    }

    #[test]
    fn a_duration_shows_hours_only_when_there_are_some() {
        assert_eq!(
            [59_999, 247_000, 3_847_000].map(duration),
            ["0:59", "4:07", "1:04:07"]
        );
    }
}

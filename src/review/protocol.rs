//! What the page and the worker say to each other: a version, a name and numbers, with spaces
//! between. None of it is for a player to read.

use super::Outlook;
use super::game::Verdict;
use super::puzzle::{Goal, Judgement};
use super::spelling::{read_line, read_move, read_verdict, write_line, write_verdict};
use crate::bot::Level;
use crate::game::{Listed, Move};
use crate::games::Reason;
use crate::record::Record;
use crate::words::{Message, message};

/// Both sides check this, in case a page meets a worker from another release.
const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Play(Level),
    Hint,
    Analyse,
    Review,
    /// Judge the last move of a puzzle, which had this goal before that move.
    Judge(Goal),
    /// Find a move that meets a puzzle's goal.
    Solve(Goal),
    /// Search so many positions, for the benchmark.
    Search(u64),
}

/// A move with its outlook and the best play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub outlook: Outlook,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The worker could not be started, or fell silent. Only the page finds this.
    Stopped,
    OtherRelease,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Move(Move),
    Hint(Move, Reason),
    /// Every legal move, the best first.
    Lines(Vec<Line>),
    Verdict(usize, Verdict),
    Judged(Judgement),
    /// Ends a task that has many replies or none, with the positions visited by its last search.
    Done(u64),
    Failed(Failure),
}

impl Failure {
    pub fn message(self) -> Message {
        match self {
            Failure::Stopped => message!(computer_stopped),
            Failure::OtherRelease => message!(computer_other_release),
        }
    }
}

impl Task {
    pub fn write(self, record: &Record) -> String {
        let task = match self {
            Task::Play(level) => format!("play {level}"),
            Task::Hint => "hint 0".into(),
            Task::Analyse => "analyse 0".into(),
            Task::Review => "review 0".into(),
            Task::Judge(goal) => format!("judge {goal}"),
            Task::Solve(goal) => format!("solve {goal}"),
            Task::Search(nodes) => format!("search {nodes}"),
        };
        format!("{VERSION} {task} {}", record.fragment())
    }

    pub fn read(text: &str) -> Option<(Task, Record)> {
        let [VERSION, name, number, fragment] = text.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let task = match name {
            "play" => Task::Play(number.parse().ok()?),
            "hint" => Task::Hint,
            "analyse" => Task::Analyse,
            "review" => Task::Review,
            "judge" => Task::Judge(Goal::read(number)?),
            "solve" => Task::Solve(Goal::read(number)?),
            "search" => Task::Search(number.parse().ok()?),
            _ => return None,
        };
        Some((task, Record::from_fragment(fragment, 0).ok()?))
    }
}

impl Reply {
    /// Whether the task is over with this reply.
    pub fn is_last(&self) -> bool {
        !matches!(self, Reply::Lines(_) | Reply::Verdict(..))
    }

    pub fn write(&self) -> String {
        let reply = match self {
            Reply::Move(mv) => format!("move {}", mv.0),
            Reply::Hint(mv, reason) => format!("hint {} {}", mv.0, write_reason(*reason)),
            Reply::Lines(lines) => {
                let write = |line: &Line| format!(" {}", write_line(line.outlook, &line.moves));
                format!("lines{}", lines.iter().map(write).collect::<String>())
            }
            Reply::Verdict(ply, verdict) => format!("verdict {ply} {}", write_verdict(*verdict)),
            Reply::Judged(judgement) => {
                let name = if judgement.holds { "holds" } else { "refuted" };
                let answer = judgement.answer.map(|mv| format!(" {}", mv.0));
                format!("{name}{}", answer.unwrap_or_default())
            }
            Reply::Done(nodes) => format!("done {nodes}"),
            Reply::Failed(Failure::Stopped) => "stopped".into(),
            Reply::Failed(Failure::OtherRelease) => "failed".into(),
        };
        format!("{VERSION} {reply}")
    }

    pub fn read(text: &str) -> Option<Reply> {
        let words: Vec<&str> = text.split(' ').collect();
        let [VERSION, name, ref rest @ ..] = words[..] else {
            return None;
        };
        Some(match (name, rest) {
            ("move", [mv]) => Reply::Move(read_move(mv)?),
            ("hint", [mv, place, number]) => {
                Reply::Hint(read_move(mv)?, read_reason(place, number)?)
            }
            ("lines", lines) => Reply::Lines(
                lines
                    .iter()
                    .map(|line| read_line(line))
                    .collect::<Option<_>>()?,
            ),
            ("verdict", [ply, verdict]) => {
                Reply::Verdict(ply.parse().ok()?, read_verdict(verdict)?)
            }
            ("holds" | "refuted", answer) => Reply::Judged(Judgement {
                holds: name == "holds",
                answer: answer.first().and_then(|mv| read_move(mv)),
            }),
            ("done", [nodes]) => Reply::Done(nodes.parse().ok()?),
            ("stopped", _) => Reply::Failed(Failure::Stopped),
            ("failed", _) => Reply::Failed(Failure::OtherRelease),
            _ => return None,
        })
    }
}

fn write_reason(reason: Reason) -> String {
    let number = reason.number();
    let place = Reason::all(number)
        .iter()
        .position(|known| *known == reason);
    format!("{} {number}", place.unwrap_or(usize::MAX))
}

fn read_reason(place: &str, number: &str) -> Option<Reason> {
    let place: usize = place.parse().ok()?;
    Reason::all(number.parse().ok()?).get(place).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Risk, Scrutiny, Tactic};

    #[test]
    fn every_reply_survives_the_trip() {
        let line = |outlook| Line {
            outlook,
            moves: vec![Move(3), Move(1030)],
        };
        let outlooks = [
            Outlook::Chance(620),
            Outlook::Wins(2),
            Outlook::Loses(1),
            Outlook::Drawn,
        ];
        let mut replies = vec![
            Reply::Move(Move(68)),
            Reply::Lines(outlooks.map(line).into()),
            Reply::Lines(Vec::new()),
            Reply::Judged(Judgement {
                holds: true,
                answer: None,
            }),
            Reply::Judged(Judgement {
                holds: false,
                answer: Some(Move(0)),
            }),
            Reply::Done(5_000_000_000),
            Reply::Failed(Failure::Stopped),
            Reply::Failed(Failure::OtherRelease),
        ];
        let weighed = |rival| Verdict::Weighed {
            after: Outlook::Drawn,
            rival,
        };
        let seen = |tactic| {
            Verdict::Seen(Scrutiny {
                risk: Some(Risk {
                    taken: 500,
                    least: 0,
                }),
                tactic: Some(tactic),
                better: Some(Move(1030)),
            })
        };
        let verdicts = [
            weighed(None),
            weighed(Some((Move(3), Outlook::Wins(2)))),
            Verdict::Seen(Scrutiny::default()),
            seen(Tactic::Missed(1)),
            seen(Tactic::Allowed(2)),
            seen(Tactic::Faced(2)),
            seen(Tactic::Began(3)),
        ];
        replies.extend(verdicts.map(|verdict| Reply::Verdict(7, verdict)));
        let reasons = Reason::all(7).into_iter();
        replies.extend(reasons.map(|reason| Reply::Hint(Move(5), reason)));
        for reply in replies {
            assert_eq!(Reply::read(&reply.write()), Some(reply));
        }
    }

    #[test]
    fn a_reply_of_another_version_or_shape_is_not_read() {
        for text in [
            "",
            "2 move 68",
            "1 move",
            "1 hint 5 999 0",
            "1 hint 5 it wins the game",
        ] {
            assert_eq!(Reply::read(text), None, "{text}");
        }
    }
}

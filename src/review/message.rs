//! What the page and the worker say to each other, as text.

use super::Outlook;
use super::game::Verdict;
use crate::bot::Level;
use crate::game::Move;
use crate::record::Record;

/// Both sides check this, in case a page meets a worker from another release.
const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Play(Level),
    Hint,
    Analyse,
    Review,
    /// Judge the last move of a puzzle, after which so many are left.
    Judge(u32),
    /// Search so many positions, for the benchmark.
    Search(u64),
}

/// A move with its outlook and the best play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub outlook: Outlook,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Move(Move),
    Hint(Move, String),
    /// Every legal move, the best first.
    Lines(Vec<Line>),
    Verdict(usize, Verdict),
    Judged(bool, Option<Move>),
    /// Ends a task that has many replies or none, with the positions visited by its last search.
    Done(u64),
    Failed(String),
}

impl Task {
    pub fn write(self, record: &Record) -> String {
        let (name, number) = match self {
            Task::Play(level) => ("play", level.number().into()),
            Task::Hint => ("hint", 0),
            Task::Analyse => ("analyse", 0),
            Task::Review => ("review", 0),
            Task::Judge(left) => ("judge", left.into()),
            Task::Search(nodes) => ("search", nodes),
        };
        format!("{VERSION} {name} {number} {}", record.fragment())
    }

    pub fn read(text: &str) -> Option<(Task, Record)> {
        let [VERSION, name, number, fragment] = text.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let task = match name {
            "play" => Task::Play(Level::new(number.parse().ok()?)?),
            "hint" => Task::Hint,
            "analyse" => Task::Analyse,
            "review" => Task::Review,
            "judge" => Task::Judge(number.parse().ok()?),
            "search" => Task::Search(number.parse().ok()?),
            _ => return None,
        };
        Some((task, Record::from_fragment(fragment, 0).ok()?))
    }
}

fn write_line(outlook: Outlook, moves: &[Move]) -> String {
    let (kind, number) = match outlook {
        Outlook::Chance(chance) => (0, chance),
        Outlook::Wins(moves) => (1, moves),
        Outlook::Loses(moves) => (2, moves),
        Outlook::Drawn => (3, 0),
    };
    moves.iter().fold(format!("{kind},{number}"), |text, mv| {
        format!("{text},{}", mv.0)
    })
}

fn read_line(text: &str) -> Option<Line> {
    let numbers: Vec<u16> = text
        .split(',')
        .map(|number| number.parse().ok())
        .collect::<Option<_>>()?;
    let (&[kind, number], moves) = numbers.split_first_chunk()?;
    let number = u32::from(number).min(1000);
    let outlook = *[
        Outlook::Chance(number),
        Outlook::Wins(number),
        Outlook::Loses(number),
        Outlook::Drawn,
    ]
    .get(usize::from(kind))?;
    Some(Line {
        outlook,
        moves: moves.iter().map(|&code| Move(code)).collect(),
    })
}

impl Reply {
    /// Whether the task is over with this reply.
    pub fn is_last(&self) -> bool {
        !matches!(self, Reply::Lines(_) | Reply::Verdict(..))
    }

    pub fn write(&self) -> String {
        let (name, number, rest) = match self {
            Reply::Move(mv) => ("move", mv.0.into(), String::new()),
            Reply::Hint(mv, reason) => ("hint", mv.0.into(), reason.clone()),
            Reply::Lines(lines) => (
                "lines",
                0,
                lines
                    .iter()
                    .map(|line| write_line(line.outlook, &line.moves))
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
            Reply::Verdict(ply, verdict) => (
                "verdict",
                *ply as u64,
                write_line(verdict.outlook, verdict.best.as_slice()),
            ),
            Reply::Judged(holds, reply) => (
                "judged",
                (*holds).into(),
                reply.map(|mv| mv.0.to_string()).unwrap_or_default(),
            ),
            Reply::Done(nodes) => ("done", *nodes, String::new()),
            Reply::Failed(why) => ("failed", 0, why.clone()),
        };
        format!("{VERSION} {name} {number} {rest}")
    }

    pub fn read(text: &str) -> Option<Reply> {
        let [VERSION, name, number, rest] = text.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let number: u64 = number.parse().ok()?;
        Some(match name {
            "move" => Reply::Move(Move(number as u16)),
            "hint" => Reply::Hint(Move(number as u16), rest.into()),
            "lines" => Reply::Lines(
                rest.split_whitespace()
                    .map(read_line)
                    .collect::<Option<_>>()?,
            ),
            "verdict" => {
                let Line { outlook, moves } = read_line(rest)?;
                Reply::Verdict(
                    number as usize,
                    Verdict {
                        outlook,
                        best: moves.first().copied(),
                    },
                )
            }
            "judged" => Reply::Judged(number == 1, rest.parse().ok().map(Move)),
            "done" => Reply::Done(number),
            "failed" => Reply::Failed(rest.into()),
            _ => return None,
        })
    }
}

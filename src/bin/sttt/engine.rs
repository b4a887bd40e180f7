//! The engine protocol: one command a line. See `docs/terminal.md`.

use std::io::Write;
use std::num::IntErrorKind;
use std::time::Duration;

use super_tic_tac_toe::bot::{Bot, Candidate, Level};
use super_tic_tac_toe::games::{Illegal, Position, Setup};
use super_tic_tac_toe::record::Record;

use crate::inbox::Inbox;
use crate::{Outcome, entropy, think};

struct Engine {
    record: Record,
    level: Level,
    bot: Bot,
    inbox: Inbox,
}

const COMMANDS: &str = "game, position, legal, status, perft, level, go, stop and quit";
/// About so many positions are counted between two looks at the input.
const PERFT_SLICE: u64 = 10_000;
/// A position with few moves may lead to ones with many.
const LEAST_WIDTH: usize = 10;

pub fn run(output: &mut dyn Write) -> Outcome {
    let mut engine = Engine {
        record: Record::new(Setup::default()),
        level: Level::STRONGEST,
        bot: Bot::new(entropy()),
        inbox: Inbox::open()?,
    };
    while let Some(line) = engine.inbox.next_line() {
        match line?
            .map_err(Into::into)
            .and_then(|line| engine.obey(&line))
        {
            Ok(None) => {}
            Ok(Some(reply)) => writeln!(output, "{reply}")?,
            Err(error) => writeln!(output, "error {error}")?,
        }
        output.flush()?;
    }
    Ok(())
}

impl Engine {
    fn obey(&mut self, line: &str) -> Outcome<Option<String>> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        let position = self.record.position();
        let number = |what: &str| {
            rest.parse::<u32>().map_err(|error| {
                if *error.kind() == IntErrorKind::PosOverflow {
                    format!(
                        "that is too large; {command} takes {what} of at most {}",
                        u32::MAX
                    )
                } else {
                    format!("{command} needs {what}, as a whole number")
                }
            })
        };
        let reply = match command {
            "" => None,
            "game" => {
                self.record = Record::new(Setup::read(rest, entropy())?);
                self.bot.new_game();
                None
            }
            "position" => {
                self.record = Record::replay(self.record.setup().clone(), rest.split_whitespace())?;
                None
            }
            "level" => {
                self.level = rest.parse()?;
                None
            }
            "legal" | "status" | "stop" | "quit" if !rest.is_empty() => {
                return Err(format!("{command} takes no argument").into());
            }
            "legal" => {
                let moves = position.kind().write_moves(&position.legal());
                Some(format!("legal {moves}").trim_end().into())
            }
            "status" => Some(format!("status {}", position.status_line())),
            "perft" => {
                let count = self.perft(position, number("a depth")?);
                Some(format!("perft {}", count.ok_or("perft was stopped")?))
            }
            "stop" => None,
            "go" => Some(self.go(number("a time in milliseconds")?)?),
            _ => return Err(unknown(command).into()),
        };
        Ok(reply)
    }

    /// Nothing if it is interrupted.
    fn perft(&self, position: &Position, depth: u32) -> Option<u64> {
        let legal = position.legal();
        let width = legal.len().max(LEAST_WIDTH) as u64;
        if width.saturating_pow(depth.saturating_sub(1)) <= PERFT_SLICE {
            return Some(position.perft(depth));
        }
        if self.inbox.is_interrupted() {
            return None;
        }
        let below = |mv| self.perft(&position.after(mv).ok()?, depth - 1);
        legal.into_iter().map(below).sum()
    }

    fn go(&mut self, milliseconds: u32) -> Outcome<String> {
        let time = Duration::from_millis(milliseconds.into());
        let position = self.record.position();
        let is_interrupted = || self.inbox.is_interrupted();
        let best = think(&mut self.bot, position, self.level, time, &is_interrupted);
        let Candidate {
            mv, depth, score, ..
        } = best.ok_or(Illegal::GameOver)?;
        let nodes = self.bot.nodes();
        let mv = self.record.kind().write_move(mv);
        Ok(format!(
            "info depth {depth} nodes {nodes} score {score}\nbestmove {mv}"
        ))
    }
}

fn unknown(command: &str) -> String {
    let start = command.chars().take(32);
    let quoted: String = start.flat_map(char::escape_debug).collect();
    format!("unknown command \"{quoted}\"; the commands are {COMMANDS}")
}

//! The engine protocol: one command a line. See `docs/terminal.md`.

use std::io::{BufRead, Write};
use std::time::Duration;

use super_tic_tac_toe::bot::{Bot, Candidate, Level};
use super_tic_tac_toe::games::{Illegal, Setup};
use super_tic_tac_toe::record::Record;

use crate::{Outcome, entropy, input, think};

struct Engine {
    record: Record,
    level: Level,
    bot: Bot,
}

const COMMANDS: &str = "game, position, legal, status, perft, level, go and quit";

pub fn run(input: &mut dyn BufRead, output: &mut dyn Write) -> Outcome {
    let mut engine = Engine {
        record: Record::new(Setup::default()),
        level: Level::STRONGEST,
        bot: Bot::new(entropy()),
    };
    while let Some(line) = input::next_line(input)? {
        if line.as_deref() == Ok("quit") {
            break;
        }
        match line.map_err(Into::into).and_then(|line| engine.obey(&line)) {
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
            rest.parse::<u32>()
                .map_err(|_| format!("{command} needs {what}, as a whole number"))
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
            "legal" | "status" | "quit" if !rest.is_empty() => {
                return Err(format!("{command} takes no argument").into());
            }
            "legal" => {
                let moves = position.kind().write_moves(&position.legal());
                Some(format!("legal {moves}").trim_end().into())
            }
            "status" => Some(format!("status {}", position.status_line())),
            "perft" => Some(format!("perft {}", position.perft(number("a depth")?))),
            "go" => Some(self.go(number("a time in milliseconds")?)?),
            _ => return Err(unknown(command).into()),
        };
        Ok(reply)
    }

    fn go(&mut self, milliseconds: u32) -> Outcome<String> {
        let time = Duration::from_millis(milliseconds.into());
        let best = think(&mut self.bot, self.record.position(), self.level, time);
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

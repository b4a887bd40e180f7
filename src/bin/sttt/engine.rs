//! The engine protocol: one command a line. See `docs/terminal.md`.

use std::io::{BufRead, Write};
use std::time::Duration;

use super_tic_tac_toe::bot::{Bot, Level};
use super_tic_tac_toe::games::{Illegal, Setup};
use super_tic_tac_toe::record::Record;

use crate::{Outcome, entropy, input, think};

struct Engine {
    record: Record,
    level: Level,
    bot: Bot,
}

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
        let (rest, position, kind) = (rest.trim(), self.record.position(), self.record.kind());
        let number = |what: &str| {
            rest.parse::<u32>()
                .map_err(|_| format!("{command} needs {what}, as a whole number"))
        };
        match command {
            "" => {}
            "game" => {
                self.record = Record::new(Setup::read(rest, entropy())?);
                self.bot.new_game();
            }
            "position" => {
                self.record = Record::replay(self.record.setup().clone(), rest.split_whitespace())?
            }
            "level" => self.level = rest.parse()?,
            "legal" | "status" | "quit" if !rest.is_empty() => {
                return Err(format!("{command} takes no argument").into());
            }
            "legal" => {
                return Ok(Some(
                    format!("legal {}", kind.write_moves(&position.legal()))
                        .trim_end()
                        .into(),
                ));
            }
            "status" => return Ok(Some(format!("status {}", position.status_line()))),
            "perft" => {
                return Ok(Some(format!(
                    "perft {}",
                    position.perft(number("a depth")?)
                )));
            }
            "go" => {
                let time = Duration::from_millis(number("a time in milliseconds")?.into());
                let best =
                    think(&mut self.bot, position, self.level, time).ok_or(Illegal::GameOver)?;
                let info = format!(
                    "info depth {} nodes {} score {}",
                    best.depth,
                    self.bot.nodes(),
                    best.score
                );
                return Ok(Some(format!(
                    "{info}\nbestmove {}",
                    kind.write_move(best.mv)
                )));
            }
            _ => {
                let command: String = command
                    .chars()
                    .take(32)
                    .flat_map(char::escape_debug)
                    .collect();
                let known = "game, position, legal, status, perft, level, go and quit";
                return Err(
                    format!("unknown command \"{command}\"; the commands are {known}").into(),
                );
            }
        }
        Ok(None)
    }
}

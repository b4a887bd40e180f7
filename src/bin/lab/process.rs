//! Another program that speaks the engine protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::record::Record;

use crate::Outcome;

/// The work that an engine has done.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub moves: u32,
    pub time: Duration,
    /// From its `info … nodes N` lines.
    pub nodes: u64,
}

pub struct Engine {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    pub effort: Effort,
}

impl Engine {
    /// `command` is a program and its arguments, then any protocol commands, each after a semicolon.
    pub fn start(command: &str) -> Outcome<Engine> {
        let mut parts = command.split(';');
        let mut words = parts.next().unwrap_or_default().split_whitespace();
        let mut program = Command::new(words.next().ok_or("an engine's command is empty")?);
        let started = program
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = started.map_err(|error| format!("can't start \"{command}\": {error}"))?;
        let (input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .ok_or("the engine has no pipes")?;
        let mut engine = Engine {
            child,
            input,
            output: BufReader::new(output),
            effort: Effort::default(),
        };
        parts.try_for_each(|line| engine.tell(line.trim()))?;
        Ok(engine)
    }

    pub fn tell(&mut self, line: &str) -> Outcome {
        Ok(writeln!(self.input, "{line}")?)
    }

    pub fn best_move(&mut self, record: &Record, milliseconds: u32) -> Outcome<Move> {
        let (kind, start, mut nodes) = (record.kind(), Instant::now(), 0);
        self.tell(&format!(
            "position {}\ngo {milliseconds}",
            kind.write_moves(record.moves())
        ))?;
        for line in (&mut self.output).lines() {
            let line = line?;
            if let Some(mv) = line.strip_prefix("bestmove ") {
                let Effort {
                    moves,
                    time,
                    nodes: before,
                } = self.effort;
                self.effort = Effort {
                    moves: moves + 1,
                    time: time + start.elapsed(),
                    nodes: before + nodes,
                };
                return Ok(kind.read_move(mv.trim())?);
            } else if line.starts_with("error") {
                return Err(format!("the engine said \"{line}\" at {}", record.fragment()).into());
            }
            nodes = line
                .split(' ')
                .skip_while(|word| *word != "nodes")
                .nth(1)
                .and_then(|count| count.parse().ok())
                .unwrap_or(nodes);
        }
        Err("the engine ended without a move".into())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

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
    /// `command` is a program and its arguments, then protocol commands, each after a semicolon.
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
        let input = child.stdin.take().ok_or("the engine has no pipes")?;
        let output = child.stdout.take().ok_or("the engine has no pipes")?;
        let mut engine = Engine {
            child,
            input,
            output: BufReader::new(output),
            effort: Effort::default(),
        };
        for line in parts {
            engine.tell(line.trim())?;
        }
        Ok(engine)
    }

    pub fn tell(&mut self, line: &str) -> Outcome {
        Ok(writeln!(self.input, "{line}")?)
    }

    pub fn best_move(&mut self, record: &Record, milliseconds: u32) -> Outcome<Move> {
        let start = Instant::now();
        let moves = record.kind().write_moves(record.moves());
        self.tell(&format!("position {moves}\ngo {milliseconds}"))?;
        let mut nodes = 0;
        for line in (&mut self.output).lines() {
            let line = line?;
            if let Some(mv) = line.strip_prefix("bestmove ") {
                self.effort.moves += 1;
                self.effort.time += start.elapsed();
                self.effort.nodes += nodes;
                return Ok(record.kind().read_move(mv.trim())?);
            }
            if line.starts_with("error") {
                return Err(format!("the engine said \"{line}\" at {}", record.fragment()).into());
            }
            nodes = reported_nodes(&line).unwrap_or(nodes);
        }
        Err("the engine ended without a move".into())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // Waiting for an engine that could not be ended would hang.
        if let Err(error) = self.child.kill().and_then(|()| self.child.wait()) {
            eprintln!("can't end an engine: {error}");
        }
    }
}

fn reported_nodes(line: &str) -> Option<u64> {
    let mut words = line.split(' ').skip_while(|&word| word != "nodes");
    words.nth(1)?.parse().ok()
}

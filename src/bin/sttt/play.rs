//! `sttt play`: a game at the prompt.

use std::io::{BufRead, Write};
use std::time::Duration;

use clap::Args;
use super_tic_tac_toe::bot::{Bot, Level};
use super_tic_tac_toe::game::{Side, Status};
use super_tic_tac_toe::games::super_ttt::BoardState;
use super_tic_tac_toe::games::{Illegal, Kind, Position, Setup};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::session::{Seats, Session};
use super_tic_tac_toe::words::{self, side_label};

use crate::{Outcome, draw, entropy, input, level, think};

#[derive(Args, Default)]
pub struct Settings {
    /// The game (super, mines or tdooz; super if left out), then options such as closed=any
    #[arg(value_name = "GAME] [OPTION=VALUE")]
    setup: Vec<String>,
    /// Play against the computer at this level, from 1 to 8
    #[arg(long, value_name = "LEVEL", value_parser = level)]
    bot: Option<Level>,
    /// Your side against the computer: x or o, green or black [default: x or green]
    #[arg(long, requires = "bot")]
    side: Option<String>,
}

fn help(kind: Kind) -> String {
    let moves = match kind {
        Kind::Mines => "Type h8 to uncover a tile, h8f to flag it, or h8u to take your flag back.",
        Kind::Tdooz => {
            "Type a column, 1 to 8. Add %, * or $ (or p, s or d) to drop that marked bead."
        }
        _ => {
            "Boards and cells are numbered 1 to 9 in reading order. Type the number asked for, or both: 55 or 5 5."
        }
    };
    format!("{moves}\nundo takes back a move, help shows this, and quit ends the game.")
}

fn start(settings: &Settings) -> Outcome<Session> {
    let game = if settings.setup.first().is_none_or(|word| word.contains('=')) {
        "super"
    } else {
        ""
    };
    let mut session = Session::new(
        Record::new(Setup::read(
            &format!("{game} {}", settings.setup.join(" ")),
            entropy(),
        )?),
        0,
    );
    let kind = session.kind();
    let no_such_side = || {
        format!(
            "the sides are {}",
            Side::BOTH.map(|side| kind.side_name(side)).join(" and ")
        )
    };
    let side = settings
        .side
        .as_ref()
        .map_or(Some(Side::A), |name| kind.side_named(name))
        .ok_or_else(no_such_side)?;
    session.seats = settings
        .bot
        .map_or(Seats::Shared, |level| Seats::Computer(side.other(), level));
    Ok(session)
}

pub fn run(
    settings: &Settings,
    ascii: bool,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Outcome {
    let (mut session, mut bot) = (start(settings)?, Bot::new(entropy()));
    let kind = session.kind();
    writeln!(output, "game {}\n{}", session.setup(), help(kind))?;
    loop {
        let ([a, b], name) = (session.position().score(), |side| side_label(kind, side));
        write!(output, "\n{}", draw::board(session.position(), ascii))?;
        writeln!(
            output,
            "{}: {} {a}, {} {b}",
            words::capitalised(words::score_unit(kind)),
            name(Side::A),
            name(Side::B)
        )?;
        let side = match session.status() {
            Status::Turn(side) => side,
            result => {
                let headline = if let Status::Win(side) = result {
                    format!("{} wins!", name(side))
                } else {
                    "It's a draw.".into()
                };
                return Ok(writeln!(
                    output,
                    "{headline} {}",
                    words::ending(session.position(), &name)
                )?);
            }
        };
        if let Some(level) = session.awaits_computer() {
            let best = think(&mut bot, session.position(), level, Duration::from_secs(1))
                .ok_or(Illegal::GameOver)?;
            writeln!(output, "The computer plays {}.", kind.write_move(best.mv))?;
            session.play(best.mv)?;
        } else if !take_turn(&mut session, &name(side), input, output)? {
            return Ok(());
        }
    }
}

/// Asks until the position has changed. Returns false when the player has left.
fn take_turn(
    session: &mut Session,
    name: &str,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Outcome<bool> {
    let game = if let Position::Super(game) = session.position() {
        Some(*game)
    } else {
        None
    };
    let forced = game.and_then(|game| game.forced_board());
    let mut board = forced;
    loop {
        match (game, board) {
            (Some(_), Some(board)) => write!(
                output,
                "{name}, choose a cell in board {} (1-9): ",
                board + 1
            )?,
            (Some(_), None) => write!(output, "{name}, choose a board (1-9): ")?,
            _ => write!(output, "{name}, your move: ")?,
        }
        output.flush()?;
        let Some(line) = input::next_line(input)? else {
            return Ok(writeln!(output).map(|()| false)?);
        };
        let typed = line.map(|line| {
            line.split([' ', '\t', ',', '-'])
                .collect::<String>()
                .to_ascii_lowercase()
        });
        let digit = typed
            .as_ref()
            .ok()
            .and_then(|typed| typed.parse().ok())
            .filter(|digit: &usize| (1..=9).contains(digit));
        let complaint = match (typed.as_deref(), game.zip(digit)) {
            (Err(why), _) => why.to_string(),
            (Ok(""), _) => continue,
            (Ok("quit" | "q" | "exit"), _) => return Ok(false),
            (Ok("help" | "?"), _) => {
                writeln!(output, "{}", help(session.kind()))?;
                continue;
            }
            (Ok("undo"), _) if board != forced => {
                board = None;
                continue;
            }
            (Ok("undo"), _) => match session.undo_target() {
                Some(target) => {
                    session.go_to(target);
                    return Ok(true);
                }
                None => "there is nothing to undo".into(),
            },
            (_, Some((game, digit))) if board.is_none() => {
                board = Some(digit - 1).filter(|&board| game.board(board) == BoardState::Playable);
                if board.is_some() {
                    continue;
                }
                format!("board {digit} is closed")
            }
            (Ok(typed), cell) => {
                let text = cell
                    .and(board)
                    .map_or(typed.into(), |board| format!("{}{typed}", board + 1));
                match session.kind().read_move(&text).map(|mv| session.play(mv)) {
                    Ok(Ok(())) => return Ok(true),
                    Ok(Err(illegal)) => illegal.to_string(),
                    Err(unreadable) => format!("{unreadable}; type help to see how"),
                }
            }
        };
        writeln!(output, "Not possible: {complaint}.")?;
    }
}

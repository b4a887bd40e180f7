//! `sttt play`: a game at the prompt.

use std::io::{BufRead, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use clap::Args;
use super_tic_tac_toe::bot::{Bot, Level};
use super_tic_tac_toe::game::{Entry, Side, Status};
use super_tic_tac_toe::games::{Illegal, Kind, Setup};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::session::{Seats, Session};
use super_tic_tac_toe::words::{Message, message};

use crate::{Outcome, draw, entropy, input, list_games, think};

const THINKING_TIME: Duration = Duration::from_secs(1);

#[derive(Args, Default)]
pub struct Settings {
    #[arg(value_name = "GAME] [OPTION=VALUE", help = setup_help())]
    setup: Vec<String>,
    /// Play against the computer at this level, from 1 to 8
    #[arg(long, value_name = "LEVEL")]
    bot: Option<Level>,
    /// Your side against the computer: x or o, green or black [default: x or green]
    #[arg(long, requires = "bot")]
    side: Option<String>,
}

fn setup_help() -> String {
    let names = list_games(|kind| kind.to_string(), "or");
    format!(
        "The game ({names}; {} if left out), then options such as closed=any",
        Kind::MAIN
    )
}

fn help(kind: Kind) -> String {
    format!("{}\n{}", kind.terminal_help(), message!(terminal_commands))
}

fn start(settings: &Settings) -> Outcome<Session> {
    let mut words = settings.setup.clone();
    if words.first().is_none_or(|word| word.contains('=')) {
        words.insert(0, Kind::MAIN.to_string());
    }
    let setup = Setup::read(&words.join(" "), entropy())?;
    let kind = setup.kind();
    let [a, b] = Side::BOTH.map(|side| kind.side_name(side));
    let side = kind.side_named(settings.side.as_deref().unwrap_or(a));
    let side = side.ok_or_else(|| format!("the sides are {a} and {b}"))?;
    let mut session = Session::new(Record::new(setup), 0);
    if let Some(level) = settings.bot {
        session.seats = Seats::Computer(side.other(), level);
    }
    Ok(session)
}

pub fn run(
    settings: &Settings,
    ascii: bool,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Outcome {
    let mut session = start(settings)?;
    let mut bot = Bot::new(entropy());
    let kind = session.kind();
    writeln!(output, "game {}\n{}", session.setup(), help(kind))?;
    loop {
        writeln!(output)?;
        draw::board(session.position(), ascii, output)?;
        writeln!(output, "{}", session.position().score_line())?;
        let Status::Turn(side) = session.status() else {
            return Ok(writeln!(output, "{}", result(&session))?);
        };
        if let Some(level) = session.awaits_computer() {
            let best = think(&mut bot, session.position(), level, THINKING_TIME, &|| {
                false
            });
            let mv = best.ok_or(Illegal::GameOver)?.mv;
            writeln!(
                output,
                "{}",
                message!(terminal_computer_plays, mv = kind.write_move(mv))
            )?;
            session.play(mv)?;
        } else if take_turn(&mut session, side, input, output)?.is_break() {
            return Ok(());
        }
    }
}

fn result(session: &Session) -> Message {
    let headline = match session.status().winner() {
        Some(side) => message!(terminal_win, side = session.kind().side_name(side)),
        None => message!(terminal_draw),
    };
    session.ending().into_iter().fold(headline, Message::then)
}

/// Asks until the position has changed, or the player has left.
fn take_turn(
    session: &mut Session,
    side: Side,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Outcome<ControlFlow<()>> {
    let mut start = String::new();
    loop {
        write!(output, "{} ", session.position().question(side, &start))?;
        output.flush()?;
        let Some(line) = input::next_line(input)? else {
            writeln!(output)?;
            return Ok(ControlFlow::Break(()));
        };
        let typed = line.map(|line| line.replace([' ', '\t', ',', '-'], "").to_ascii_lowercase());
        let outcome = match typed.as_deref() {
            Err(error) => Err(error.message()),
            Ok("") => continue,
            Ok("quit" | "q" | "exit") => return Ok(ControlFlow::Break(())),
            Ok("help" | "?") => {
                writeln!(output, "{}", help(session.kind()))?;
                continue;
            }
            Ok("undo") if !start.is_empty() => {
                start.clear();
                continue;
            }
            Ok("undo") => undo(session),
            Ok(typed) => match session.position().enter(&start, typed) {
                Entry::Whole(text) => play(session, &text),
                Entry::Refused(cause) => Err(cause),
                Entry::Start(text) => {
                    start = text;
                    continue;
                }
            },
        };
        match outcome {
            Ok(()) => return Ok(ControlFlow::Continue(())),
            Err(cause) => writeln!(output, "{}", message!(terminal_refusal, cause))?,
        }
    }
}

fn undo(session: &mut Session) -> Result<(), Message> {
    let target = session.undo_target();
    session.go_to(target.ok_or(message!(terminal_nothing_to_undo))?);
    Ok(())
}

fn play(session: &mut Session, text: &str) -> Result<(), Message> {
    match session.kind().read_move(text) {
        Ok(mv) => session.play(mv).map_err(Illegal::message),
        Err(error) => Err(error.message().then(message!(terminal_see_help))),
    }
}

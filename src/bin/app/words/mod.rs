//! The app's sentences. Those that the terminal says too are in the library's `words`.

pub mod boards;
pub mod guide;
pub mod live;
pub mod study;

use super_tic_tac_toe::game::{Move, Side, Status};
use super_tic_tac_toe::games::{Illegal, Kind, Position, Setup};
use super_tic_tac_toe::session::{SavedError, Session, Termination};
pub use super_tic_tac_toe::words::*;

pub const PART_MISSING: &str = "This part of the app could not be loaded. Check your connection. ";
pub const NOT_SAVED: &str =
    "This game isn't being saved: the browser's storage is blocked or full. Share keeps a copy.";
pub const STORE_LATE: &str = "Saved games are slow to open. Play on, or close other tabs.";
pub const BAD_LINK: &str = "This link can't be opened";
pub const OPEN_SOUND_PART: &str = "Open the game up to that move";
pub const FILE_UNREADABLE: &str = "the file could not be opened";
pub const WORKER_STOPPED: &str = "it could not be started, or it stopped";
pub const TRY_AGAIN: &str = "Try again";
pub const NOT_YOUR_TURN: &str = "It isn't your turn.";
pub const TAP_AGAIN: &str = "Tap again to confirm.";
pub const SEEKING_HINT: &str = "Looking for a good move…";
pub const SUGGESTED: &str = "suggested";
pub const THINKING: &str = "The computer is thinking…";
pub const UNDO_REVEALS: &str =
    "This takes back an uncovered tile. Both players will still know what was under it.";

pub fn unreadable_save(why: &SavedError) -> String {
    format!(
        "A saved game can't be opened: {why}. It is set aside in History, and your other games are safe."
    )
}

pub fn computer_failed(why: &str) -> String {
    format!("The computer player failed: {why}.")
}

pub fn hint(kind: Kind, mv: Move, reason: &str) -> String {
    format!("Hint: {}, because {reason}.", boards::advice(kind, mv))
}

pub fn refusal(illegal: Illegal, position: &Position) -> String {
    boards::redirection(illegal, position)
        .unwrap_or_else(|| format!("{}.", capitalised(&illegal.to_string())))
}

/// A name inside a sentence, isolated so that right-to-left script can't reorder its surroundings.
pub fn player(session: &Session, side: Side) -> String {
    let name = session.player(side);
    if name.is_ascii() {
        name
    } else {
        format!("\u{2068}{name}\u{2069}")
    }
}

pub fn headline(session: &Session, status: Status) -> String {
    match status {
        Status::Turn(side) if session.player(side) == "You" => "Your turn".into(),
        Status::Turn(side) => format!("{} to play", player(session, side)),
        Status::Win(side) if session.player(side) == "You" => "You win!".into(),
        Status::Win(side) => format!("{} wins!", player(session, side)),
        Status::Draw => "It's a draw".into(),
    }
}

/// How the game ended, if the position shown is its end.
pub fn result(session: &Session) -> Option<String> {
    let label = |side| side_label(session.kind(), side);
    session
        .status()
        .is_over()
        .then(|| match session.termination {
            Some(Termination::OutOfTime(side)) => format!("{} ran out of time.", label(side)),
            Some(Termination::Resigned(side)) => format!("{} resigned.", label(side)),
            Some(Termination::AgreedDraw) => "The players agreed to a draw.".into(),
            None => ending(session.position(), &label),
        })
}

/// The preset's name, with the game's where that doesn't say it.
pub fn setup_name(setup: &Setup) -> String {
    let kind = setup.kind();
    match setup.preset().and_then(|preset| presets(kind).get(preset)) {
        Some((name, _)) if kind == Kind::Super => (*name).into(),
        Some((name, _)) => format!("{}, {name}", title(kind)),
        None => title(kind).into(),
    }
}

/// `4:07`, or `1:04:07`.
pub fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// The pair's wins and draws so far.
pub fn tally([a, b, draws]: [u32; 3]) -> String {
    match (a + b, draws) {
        (0, 0) => String::new(),
        (_, 0) => format!(" · Games {a}–{b}"),
        _ => format!(" · Games {a}–{b}, {draws} drawn"),
    }
}

pub fn lot(kind: Kind, side: Side) -> String {
    format!("The lot fell to {}. ", side_label(kind, side))
}

/// One line about a stored game.
pub fn summary(session: &Session) -> String {
    let moves = count(session.record().moves().len() as u32, "move");
    let hints = if session.hints > 0 {
        format!(" · with {}", count(session.hints, "hint"))
    } else {
        String::new()
    };
    let date = session
        .record()
        .tag("Date")
        .map(|date| format!(" · {}", date.chars().take(24).collect::<String>()));
    format!(
        "{} · {moves} · {}{hints}{}",
        setup_name(session.setup()),
        duration(session.elapsed),
        date.unwrap_or_default()
    )
}

pub fn versus(session: &Session) -> String {
    format!(
        "{} vs {}",
        player(session, Side::A),
        player(session, Side::B)
    )
}

pub const BAD_CLOCK: &str =
    "The clock takes 1 to 1440 whole minutes, and 0 to 3600 seconds a move.";

pub fn suggest(kind: Kind, preset: usize) -> String {
    format!(
        "On a screen of this size, {} is easier to play.",
        presets(kind)[preset].0
    )
}

pub const PLAY_BY_LINK: &str =
    "To play from afar, send the link after each move. The reply's link continues this game.";

pub const IMPORT_FAILED: &str =
    "The games could not be stored: the browser's storage is blocked or full.";

pub fn imported(added: usize, all: usize) -> String {
    let known = if added < all {
        format!(" {} already here.", count((all - added) as u32, "game"))
    } else {
        String::new()
    };
    format!("Imported {}.{known}", count(added as u32, "game"))
}

pub fn import_faults(faults: &[String]) -> String {
    format!(
        "{} can't be read and will be left out. {}",
        count(faults.len() as u32, "game"),
        faults[..faults.len().min(5)].join(" ")
    )
}

/// The rules of an imported game, and whether the text named them.
pub fn assumed(notation: Option<super_tic_tac_toe::record::Notation>, setup: &Setup) -> String {
    let preface = notation.map(|notation| {
        format!(
            "Read as “{}”, which names no rules, so these are assumed. ",
            notation.name()
        )
    });
    format!(
        "{}{} {} starts.",
        preface.unwrap_or_default(),
        rules_in_force(setup),
        side_label(setup.kind(), setup.first())
    )
}

//! `sttt show`: printing the games of a file.

use std::io::{BufRead, BufWriter, Write};

use super_tic_tac_toe::record::{ReadError, Reading, Record};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;

use crate::source::Source;
use crate::{Outcome, draw};

/// What is printed of a game. Its tags are not, and may take more memory than all else.
struct Shown {
    record: Record,
    remarks: Vec<String>,
}

impl Shown {
    fn of(reading: Reading) -> Shown {
        let mut remarks = Vec::new();
        let notations: Vec<_> = reading.notations().map(|own| own.name()).collect();
        if !notations.is_empty() {
            remarks.push(message!(terminal_assumed, notation = notations).to_string());
        }
        if reading.record.setup().has_set_position() {
            remarks.push(message!(terminal_set_position).to_string());
        }
        if let Some(study) = reading.study.filter(|study| study.has_notes()) {
            remarks.push(format!("notes {}", study.movetext()));
        }
        if reading.record.tag("Ended").is_some()
            && let Ok(game) = Session::adopt(&reading.record)
            && game.termination.is_some()
            && let Some(ending) = game.clone().at_its_end().ending()
        {
            remarks.push(ending.then(game.headline(game.outcome())).to_string());
        }
        let record = reading.record.without_tags();
        Shown { record, remarks }
    }
}

pub fn run(
    source: &Source,
    ascii: bool,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Outcome {
    let output = &mut BufWriter::new(output);
    for (index, Shown { record, remarks }) in source.read(input, Shown::of)?.iter().enumerate() {
        if index > 0 {
            writeln!(output)?;
        }
        draw::board(record.position(), ascii, output)?;
        for remark in remarks {
            writeln!(output, "{remark}")?;
        }
        let moves = format!("moves {}", record.kind().write_moves(record.moves()));
        writeln!(output, "game {}", record.setup())?;
        writeln!(output, "{}", moves.trim_end())?;
        writeln!(output, "status {}", record.position().status_line())?;
    }
    Ok(output.flush()?)
}

/// Writes the picture that the app shares.
pub fn run_as_svg(source: &Source, input: &mut dyn BufRead, output: &mut dyn Write) -> Outcome {
    let [record] = &source.read(input, |reading| reading.record)?[..] else {
        return Err(ReadError::SeveralGames.into());
    };
    let game = Session::adopt(record)?.reopened();
    let poster = game.poster(&|words| words.to_string());
    Ok(output.write_all(poster.svg.as_bytes())?)
}

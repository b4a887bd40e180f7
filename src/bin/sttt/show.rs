//! `sttt show`: reading games from a file.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use super_tic_tac_toe::record::{FILE_LIMIT, ReadError, Reader, Reading, decode};
use super_tic_tac_toe::words::message;

use crate::{Outcome, Source, draw, entropy};

pub fn run(
    source: &Source,
    ascii: bool,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Outcome {
    for (index, reading) in read(source, input)?.iter().enumerate() {
        let record = &reading.record;
        if index > 0 {
            writeln!(output)?;
        }
        draw::board(record.position(), ascii, output)?;
        if let Some(notation) = reading.assumed {
            let assumption = message!(terminal_assumed, notation = notation.name());
            writeln!(output, "{assumption}")?;
        }
        let moves = format!("moves {}", record.kind().write_moves(record.moves()));
        writeln!(output, "game {}", record.setup())?;
        writeln!(output, "{}", moves.trim_end())?;
        writeln!(output, "status {}", record.position().status_line())?;
    }
    Ok(())
}

/// Every game in the source, or the first fault.
pub fn read(source: &Source, input: &mut dyn BufRead) -> Outcome<Vec<Reading>> {
    let bytes = read_bytes(&source.file, input)
        .map_err(|error| format!("can't read {}: {error}", source.file.display()))?;
    let found = Reader::new(entropy())
        .options(&source.options.join(" "))
        .notation(source.notation)
        .read(&decode(&bytes)?);
    let is_one = found.len() == 1;
    let mut readings = Vec::new();
    for (index, reading) in found.into_iter().enumerate() {
        match reading {
            Ok(reading) => readings.push(reading),
            Err(error) if is_one => return Err(with_advice(&error).into()),
            Err(error) => return Err(format!("game {}: {}", index + 1, with_advice(&error)).into()),
        }
    }
    Ok(readings)
}

/// Reads at most one byte past the limit.
fn read_bytes(file: &Path, input: &mut dyn BufRead) -> io::Result<Vec<u8>> {
    let from: &mut dyn Read = if file == "-" {
        input
    } else {
        &mut File::open(file)?
    };
    let mut bytes = Vec::new();
    from.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn with_advice(error: &ReadError) -> String {
    let advice = match (error, error.sound_part()) {
        (ReadError::Ambiguous(_), _) => message!(terminal_choose_notation),
        (_, Some(record)) if !record.moves().is_empty() => {
            message!(terminal_sound_part, link = record.fragment())
        }
        _ => return error.to_string(),
    };
    format!("{error}\n{advice}")
}

//! `sttt show`: reading games from a file.

use std::fs::File;
use std::io::{self, BufRead, BufWriter, Read, Write};
use std::path::Path;

use super_tic_tac_toe::record::{FILE_LIMIT, ReadError, Reader, Reading, Record, decode};
use super_tic_tac_toe::words::message;

use crate::{Outcome, Source, draw, entropy};

pub fn run(
    source: &Source,
    ascii: bool,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Outcome {
    let output = &mut BufWriter::new(output);
    // Tags aren't shown, and may take more memory than the games.
    let readings = read(source, input, Record::without_tags)?;
    for (index, reading) in readings.iter().enumerate() {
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
    Ok(output.flush()?)
}

/// What `keep` leaves of every game in the source, or the first fault.
pub fn read(
    source: &Source,
    input: &mut dyn BufRead,
    keep: fn(Record) -> Record,
) -> Outcome<Vec<Reading>> {
    let bytes = read_bytes(&source.file, input)
        .map_err(|error| format!("can't read {}: {error}", source.file.display()))?;
    let text = decode(&bytes)?;
    drop(bytes);
    let reader = Reader::new(entropy())
        .options(&source.options.join(" "))
        .notation(source.notation);
    let mut games = reader.games(&text);
    let mut readings = Vec::new();
    while let Some(found) = games.next() {
        let mut reading = match found {
            Ok(reading) => reading,
            Err(error)
                if error.refuses_all() || (readings.is_empty() && games.next().is_none()) =>
            {
                return Err(with_advice(&error).into());
            }
            Err(error) => {
                let number = readings.len() + 1;
                return Err(format!("game {number}: {}", with_advice(&error)).into());
            }
        };
        reading.record = keep(reading.record);
        readings.push(reading);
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

//! `sttt show`: reading games from a file.

use std::fs::File;
use std::io::{BufRead, Read, Write};

use super_tic_tac_toe::record::{FILE_LIMIT, ReadError, Reader, Reading, decode};

use crate::{Outcome, Source, draw, entropy};

/// Every game in the source, or the first fault.
pub fn read(source: &Source, input: &mut dyn BufRead) -> Outcome<Vec<Reading>> {
    let mut bytes = Vec::new();
    let mut slurp = |from: &mut dyn Read| from.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes);
    let is_input = source.file.as_os_str() == "-";
    let read = if is_input {
        slurp(input)
    } else {
        File::open(&source.file).and_then(|mut file| slurp(&mut file))
    };
    read.map_err(|error| format!("can't read {}: {error}", source.file.display()))?;

    let found = Reader::new(entropy())
        .options(&source.options.join(" "))
        .notation(source.notation)
        .read(&decode(&bytes)?);
    let is_one = found.len() == 1;
    let explain = |index: usize, error: ReadError| {
        let game = if is_one {
            String::new()
        } else {
            format!("game {}: ", index + 1)
        };
        let advice = match &error {
            ReadError::Ambiguous(_) => "\nChoose with --notation pairs or --notation grid.".into(),
            ReadError::Move(fault) if !fault.before.moves().is_empty() => {
                format!("\nThe game up to that move: {}", fault.before.fragment())
            }
            _ => String::new(),
        };
        format!("{game}{error}{advice}").into()
    };
    found
        .into_iter()
        .enumerate()
        .map(|(index, reading)| reading.map_err(|error| explain(index, error)))
        .collect()
}

pub fn run(
    source: &Source,
    ascii: bool,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Outcome {
    for (
        index,
        Reading {
            record, assumed, ..
        },
    ) in read(source, input)?.into_iter().enumerate()
    {
        write!(
            output,
            "{}{}",
            if index > 0 { "\n" } else { "" },
            draw::board(record.position(), ascii)
        )?;
        if let Some(notation) = assumed {
            writeln!(
                output,
                "Read as {}. The rules below are assumed; add OPTION=VALUE to change them.",
                notation.name()
            )?;
        }
        writeln!(output, "game {}", record.setup())?;
        writeln!(
            output,
            "{}",
            format!("moves {}", record.kind().write_moves(record.moves())).trim_end()
        )?;
        writeln!(output, "status {}", record.position().status_line())?;
    }
    Ok(())
}

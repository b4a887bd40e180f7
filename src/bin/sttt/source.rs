//! Reading games from a file.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use super_tic_tac_toe::record::{FILE_LIMIT, Notation, ReadError, Reader, Reading, decode};
use super_tic_tac_toe::words::message;

use crate::{Outcome, entropy};

#[derive(Args)]
pub struct Source {
    /// The file to read, or - for standard input
    file: PathBuf,
    /// Options that apply where the text names none, such as closed=next
    #[arg(value_name = "OPTION=VALUE")]
    options: Vec<String>,
    /// The notation of the moves, such as grid or numpad, or of the position, such as rows. Give
    /// it twice for both
    #[arg(long, value_name = "NOTATION")]
    notation: Vec<Notation>,
}

impl Source {
    /// What `keep` leaves of every game, or the first fault.
    pub fn read<T>(&self, input: &mut dyn BufRead, keep: fn(Reading) -> T) -> Outcome<Vec<T>> {
        let bytes = read_bytes(&self.file, input)
            .map_err(|error| format!("can't read {}: {error}", self.file.display()))?;
        let text = decode(&bytes)?;
        drop(bytes);
        let mut reader = Reader::new(entropy()).options(&self.options.join(" "));
        for &notation in &self.notation {
            reader = reader.notation(Some(notation));
        }
        let mut games = reader.games(&text);
        let mut kept = Vec::new();
        while let Some(found) = games.next() {
            match found {
                Ok(reading) => kept.push(keep(reading)),
                Err(error) if error.refuses_all() => return Err(error.into()),
                Err(error) if kept.is_empty() && games.next().is_none() => {
                    return Err(with_advice(&error, &reader.readings(&text)).into());
                }
                Err(error) => {
                    let number = kept.len() + 1;
                    return Err(format!("game {number}: {}", with_advice(&error, &[])).into());
                }
            }
        }
        Ok(kept)
    }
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

/// `readings` are the ways in which the text is a legal game.
fn with_advice(error: &ReadError, readings: &[(Option<Notation>, Reading)]) -> String {
    let mut lines = vec![error.to_string()];
    if let Some(record) = error
        .sound_part()
        .filter(|record| !record.moves().is_empty())
    {
        lines.push(message!(terminal_sound_part, link = record.fragment()).to_string());
    }
    let mut notations: Vec<_> = readings
        .iter()
        .filter_map(|(notation, _)| *notation)
        .collect();
    if let (ReadError::Ambiguous(both), []) = (error, &notations[..]) {
        notations.extend(both.iter().filter_map(|reading| reading.assumed));
    }
    if !notations.is_empty() {
        let flag = |notation| format!("--notation {notation}");
        let choices: Vec<_> = notations.into_iter().map(flag).collect();
        lines.push(message!(terminal_choose_notation, choices = choices.join(" or ")).to_string());
    }
    lines.join("\n")
}

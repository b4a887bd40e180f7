//! `sttt review`: the app's game review, as text.

use std::io::{BufRead, Write};

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::game::{Remark, outlook_of_first_side, remarks, review};
use super_tic_tac_toe::words::message;

use crate::{Outcome, Source, show};

/// The width of the bar that shows the chances.
const BAR: usize = 20;

pub fn run(source: &Source, input: &mut dyn BufRead, output: &mut dyn Write) -> Outcome {
    for reading in show::read(source, input)? {
        let kind = reading.record.kind();
        if !kind.can_analyse() {
            return Err(message!(terminal_no_review, game = kind.title())
                .to_string()
                .into());
        }
        print_review(&reading.record, output)?;
    }
    Ok(())
}

fn print_review(record: &Record, output: &mut dyn Write) -> Outcome {
    let kind = record.kind();
    let mut verdicts = vec![None; record.moves().len() + 1];
    review(record, &mut |ply, verdict| verdicts[ply] = Some(verdict));
    let remarks = remarks(record, &verdicts);
    writeln!(output, "game {}", record.setup())?;
    for (ply, &mv) in record.moves().iter().enumerate() {
        let Some(verdict) = verdicts[ply + 1] else {
            continue;
        };
        let outlook = outlook_of_first_side(record, ply + 1, verdict);
        let remark = remarks.iter().find(|remark| remark.ply == ply);
        let mv = kind.write_move(mv) + remark.map_or("", Remark::sign);
        let bar = "#".repeat((outlook.percent() as usize * BAR + 50) / 100);
        let chances = outlook.message(kind, Side::A);
        writeln!(output, "{:3}. {mv:4} |{bar:BAR$}| {chances}", ply + 1)?;
    }
    for remark in &remarks {
        writeln!(output, "{}", remark.message(kind))?;
    }
    if remarks.is_empty() {
        writeln!(output, "{}", message!(review_no_mistakes))?;
    }
    Ok(())
}

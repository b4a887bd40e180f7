//! `sttt review`: the app's game review, as text.

use std::io::{BufRead, Write};

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Reading;
use super_tic_tac_toe::review::can_analyse;
use super_tic_tac_toe::review::game::{Remark, outlook_of_first_side, remarks, review};
use super_tic_tac_toe::words;

use crate::{Outcome, Source, show};

const BAR: usize = 20;

pub fn run(source: &Source, input: &mut dyn BufRead, output: &mut dyn Write) -> Outcome {
    for Reading { record, .. } in show::read(source, input)? {
        let kind = record.kind();
        if !can_analyse(kind) {
            return Err(format!(
                "{} has hidden mines, so it can't be reviewed",
                words::title(kind)
            )
            .into());
        }
        let mut verdicts = vec![None; record.moves().len() + 1];
        review(&record, &mut |ply, verdict| verdicts[ply] = Some(verdict));
        let remarks = remarks(&record, &verdicts);
        writeln!(output, "game {}", record.setup())?;
        for (ply, (&mv, verdict)) in record
            .moves()
            .iter()
            .zip(verdicts.iter().skip(1).flatten())
            .enumerate()
        {
            let outlook = outlook_of_first_side(&record, ply + 1, *verdict);
            let bar = "#".repeat((outlook.percent() as usize * BAR + 50) / 100);
            let mark = remarks
                .iter()
                .find(|remark| remark.ply == ply)
                .map_or("", Remark::sign);
            let (mv, chances) = (
                kind.write_move(mv) + mark,
                words::outlook(outlook, kind, Side::A),
            );
            writeln!(output, "{:3}. {mv:4} |{bar:BAR$}| {chances}", ply + 1)?;
        }
        for remark in &remarks {
            writeln!(output, "{}", words::remark(remark, kind))?;
        }
        if remarks.is_empty() {
            writeln!(output, "No mistakes were found.")?;
        }
    }
    Ok(())
}

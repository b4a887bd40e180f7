//! `sttt review`: the app's game review, as text.

use std::io::{BufRead, Write};

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::review::game::{Report, Role};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;

use crate::Outcome;
use crate::source::Source;

/// The width of the bar that shows the chances or the risk.
const BAR: usize = 20;

pub fn run(source: &Source, input: &mut dyn BufRead, output: &mut dyn Write) -> Outcome {
    for record in source.read(input, |reading| reading.record)? {
        let game = Session::adopt(&record)?.at_its_end();
        writeln!(output, "game {}", game.setup())?;
        if let Some(report) = Report::of(game.clone()) {
            print_moves(&game, &report, output)?;
            print_findings(&game, &report, output)?;
        } else {
            writeln!(output, "{}", message!(review_no_moves))?;
        }
    }
    Ok(())
}

fn print_moves(game: &Session, report: &Report, output: &mut dyn Write) -> Outcome {
    let kind = game.kind();
    for (ply, (&mv, verdict)) in game.moves().iter().zip(report.verdicts()).enumerate() {
        let sign = report.remark_on(ply).map_or("", |remark| remark.sign());
        let mv = kind.write_move(mv) + sign;
        let (percent, words) = match (report.outlook(ply + 1, Side::A), verdict.risk()) {
            (Some(outlook), _) => (outlook.percent(), Some(outlook.message(kind, Side::A))),
            (None, Some(risk)) => (risk.percents()[0], Some(risk.message())),
            (None, None) => (0, None),
        };
        let bar = "#".repeat((percent as usize * BAR + 50) / 100);
        let words = words.map(|words| format!(" {}", game.with_names(words)));
        let words = words.unwrap_or_default();
        writeln!(output, "{:3}. {mv:6} |{bar:BAR$}|{words}", ply + 1)?;
    }
    Ok(())
}

fn print_findings(game: &Session, report: &Report, output: &mut dyn Write) -> Outcome {
    if let Some(ending) = game.ending() {
        let result = game.headline(game.outcome());
        writeln!(output, "{result}\n{}", game.with_names(ending))?;
    }
    for side in Side::BOTH {
        if let Some(percent) = report.accuracy(side) {
            let name = game.player(side).mention();
            writeln!(output, "{}", message!(terminal_accuracy, name, percent))?;
        }
    }
    if let Some(summary) = report.summary() {
        writeln!(output, "{summary}")?;
    }
    for role in Role::ALL {
        let remarks = report.remarks_as(role);
        if !remarks.is_empty() {
            writeln!(output, "\n{}", role.heading())?;
        }
        for remark in remarks {
            writeln!(
                output,
                "{}\n  {}",
                report.title(remark),
                report.explanation(remark)
            )?;
        }
    }
    Ok(())
}

//! The analysis of the position shown: chances, best lines, and a heat map on the board.

use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Side};
use super_tic_tac_toe::review::message::{Line, Reply, Task};

use crate::browser::worker;
use crate::components::controls::{button, live, paragraph};
use crate::state::{Mark, Table};
use crate::words::{self, study};

const BEST_LINES: usize = 3;

fn marks(table: Table, side: Side, lines: &[Line]) -> Vec<Mark> {
    let (kind, best) = (
        table.kind.get_untracked(),
        lines.first().map_or(0, |line| line.outlook.thousandths()),
    );
    let mark = |line: &Line| {
        let loss = best.saturating_sub(line.outlook.thousandths());
        let heat = [200, 100, 40, 1]
            .iter()
            .filter(|&&edge| loss < edge)
            .count() as u32;
        Some(Mark {
            mv: *line.moves.first()?,
            label: study::brief(line.outlook),
            spoken: words::outlook(line.outlook, kind, side),
            heat,
        })
    };
    lines.iter().filter_map(mark).collect()
}

/// Analyses each position while `is_on`. `try_move` gets the first move of a line that is clicked.
pub fn lines(table: Table, is_on: Signal<bool>, try_move: Callback<Move>) -> AnyView {
    let found = RwSignal::new(Vec::<Line>::new());
    Effect::new(move |_| {
        _ = table.moment.read();
        found.set(Vec::new());
        let Some(side) = table.status.get().turn().filter(|_| is_on.get()) else {
            return table.marks.set(Vec::new());
        };
        worker::ask(
            Task::Analyse,
            &table.session.read_untracked().shown_record(),
            move |reply| match reply {
                Reply::Lines(lines) => {
                    table.marks.set(marks(table, side, &lines));
                    found.set(lines);
                }
                Reply::Failed(why) => table.refuse(words::computer_failed(&why)),
                _ => {}
            },
        );
    });
    let side = move || table.status.get().turn().unwrap_or(Side::A);
    let describe = move |line: &Line| {
        format!(
            "{}: {}",
            words::outlook(line.outlook, table.kind.get(), side()),
            table.kind.get().write_moves(&line.moves)
        )
    };
    let entry = move |rank: usize| {
        let text = Memo::new(move |_| found.read().get(rank).map(describe).unwrap_or_default());
        let play = move |_| {
            _ = found
                .with_untracked(|lines| lines.get(rank)?.moves.first().copied())
                .map(|mv| try_move.run(mv))
        };
        view! { <li><button hidden=move || text.read().is_empty() on:click=play>{text}</button></li> }
    };
    let shows_all = RwSignal::new(false);
    let all = move || match shows_all.get() {
        true => {
            let brief = |line: &Line| {
                Some(format!(
                    "{} ({})",
                    table.kind.get().write_move(*line.moves.first()?),
                    study::brief(line.outlook)
                ))
            };
            paragraph(
                "note",
                found
                    .read()
                    .iter()
                    .filter_map(brief)
                    .collect::<Vec<_>>()
                    .join(", "),
            )
        }
        false => button("List all moves", move || shows_all.set(true)),
    };
    view! {
        <section hidden=move || !is_on.get() || table.status.get().is_over()>
            <h2>"Best lines"</h2>
            <ol class="lines">{(0..BEST_LINES).map(entry).collect_view()}</ol>
            {paragraph("note", study::LEGEND)}
            {live(all)}
        </section>
    }
    .into_any()
}

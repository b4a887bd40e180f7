//! The analysis of the position shown: chances, best lines, and a heat map on the board.

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::review::protocol::{Line, Reply, Task};
use super_tic_tac_toe::words::{Message, message};

use super::Explorer;
use crate::browser::words::{say, text};
use crate::browser::worker;
use crate::reactive::{depend_on, effect, memo};
use crate::state::{Mark, Table};
use crate::ui::{Button, Glyph, Show};

const BEST_LINES: usize = 3;

/// Analyses each position while `is_on`. A click on a line tries its first move.
#[component]
pub fn BestLines(explorer: Explorer, #[prop(into)] is_on: Signal<bool>) -> impl IntoView {
    let table = explorer.table;
    let lines = analyse(table, is_on);
    let lists_all = RwSignal::new(false);
    let list_all = move || lists_all.set(true);
    let all_moves = move || {
        let kind = table.kind.get();
        let list: Vec<_> = lines
            .read()
            .iter()
            .filter_map(|line| worth(kind, line))
            .collect();
        say(list)
    };
    let best = (0..BEST_LINES).map(|rank| {
        let line = memo(move || lines.read().get(rank).cloned());
        view! { <BestLine explorer line/> }
    });
    view! {
        <section hidden=move || !is_on.get() || table.status.get().is_over()>
            <h2>{text!(analysis_best_lines)}</h2>
            <ol class="lines">{best.collect_view()}</ol>
            <p class="note">{text!(analysis_legend)}</p>
            <Show
                when=move || lists_all.get()
                fallback=move || view! {
                    <Button icon=Glyph::Moves label=text!(analysis_list_all) on_click=list_all/>
                }
            >
                <p class="note">{all_moves}</p>
            </Show>
        </section>
    }
}

#[component]
fn BestLine(explorer: Explorer, line: Memo<Option<Line>>) -> impl IntoView {
    let table = explorer.table;
    let description = move || {
        let line = line.get()?;
        let kind = table.kind.get();
        let outlook = line.outlook.message(kind, table.status.get().turn()?);
        Some(text!(
            analysis_line,
            outlook,
            moves = kind.write_moves(&line.moves)
        ))
    };
    let try_it = move |_| {
        if let Some(mv) = line
            .get_untracked()
            .and_then(|line| line.moves.first().copied())
        {
            explorer.try_move(mv);
        }
    };
    view! {
        <li>
            <button hidden=move || line.read().is_none() on:click=try_it>{description}</button>
        </li>
    }
}

fn worth(kind: Kind, line: &Line) -> Option<Message> {
    let mv = kind.write_move(*line.moves.first()?);
    Some(message!(
        analysis_move_worth,
        mv,
        worth = line.outlook.brief()
    ))
}

/// Every move of the position shown, the best first. They are marked on the board too.
fn analyse(table: Table, is_on: Signal<bool>) -> RwSignal<Vec<Line>> {
    let found = RwSignal::new(Vec::new());
    effect(move || {
        depend_on(table.moment);
        found.set(Vec::new());
        let Some(side) = table.status.get().turn().filter(|_| is_on.get()) else {
            return;
        };
        let record = table.session.read_untracked().shown_record();
        let kind = record.kind();
        worker::ask(Task::Analyse, &record, move |reply| match reply {
            Reply::Lines(lines) => {
                table.marks.set(heat_map(kind, side, &lines));
                found.set(lines);
            }
            Reply::Failed(failure) => table.refuse(failure.message()),
            _ => {}
        });
    });
    found
}

fn heat_map(kind: Kind, side: Side, lines: &[Line]) -> Vec<Mark> {
    let mark = |line: &Line| {
        Some(Mark {
            mv: *line.moves.first()?,
            label: line.outlook.brief(),
            spoken: line.outlook.message(kind, side),
            heat: line.outlook.heat(lines.first()?.outlook),
        })
    };
    lines.iter().filter_map(mark).collect()
}

use leptos::prelude::*;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::record::Row;
use super_tic_tac_toe::review::game::Report;

use super::Explorer;
use crate::browser::words::{say, text};
use crate::reactive::memo;

/// The main line, with each variation below the move that it stands in place of.
#[component]
pub fn Tree(
    explorer: Explorer,
    /// The review, whose signs follow the game's moves.
    #[prop(into, optional)]
    report: Signal<Option<Report>>,
) -> impl IntoView {
    let rows = memo(move || explorer.keeper.study.read().rows());
    view! {
        <section class="tree">
            <h2>{text!(analysis_tree)}</h2>
            <div>
                <For each=move || rows.get() key=Row::clone let:row>
                    <MoveRow explorer report row/>
                </For>
            </div>
        </section>
    }
}

#[component]
fn MoveRow(explorer: Explorer, report: Signal<Option<Report>>, row: Row) -> impl IntoView {
    let label = if row.depth == 0 {
        text!(analysis_game)
    } else {
        text!(analysis_variation)
    };
    let has_moves = !row.moves.is_empty();
    let entry = |(place, (line, signs))| {
        view! { <Entry explorer report line signs is_first=place == 0/> }
    };
    let entries = row.moves.into_iter().enumerate().map(entry).collect_view();
    let comment = Some(row.comment).filter(|comment| !comment.is_empty());
    view! {
        <div class="branch" class:aside=row.depth != 0 style=("--depth", row.depth.to_string())>
            {has_moves.then(|| view! { <ol class="move-list" aria-label=label>{entries}</ol> })}
            {comment.map(|comment| view! { <p class="comment" dir="auto">{comment}</p> })}
        </div>
    }
}

#[component]
fn Entry(
    explorer: Explorer,
    report: Signal<Option<Report>>,
    /// From the first move of the game up to this one.
    line: Vec<Move>,
    signs: String,
    is_first: bool,
) -> impl IntoView {
    let number = line.len();
    let mv = explorer
        .table
        .kind
        .get_untracked()
        .write_move(*line.last()?);
    let is_reviewed = signs.is_empty() && explorer.game.read_value().moves().starts_with(&line);
    let spelling = move || {
        let report = report.read();
        let remark = report
            .as_ref()
            .and_then(|report| report.remark_on(number - 1));
        let remark = remark.filter(|_| is_reviewed);
        format!("{mv}{signs}{}", remark.map_or("", |remark| remark.sign()))
    };
    let line = StoredValue::new(line);
    let is_shown = move || *explorer.line.read() == *line.read_value();
    Some(view! {
        <li>
            <button
                data-number=say(number)
                aria-current=move || is_shown().then_some("step")
                tabindex=if is_first { "0" } else { "-1" }
                on:click=move |_| explorer.show(&line.read_value())
            >
                {spelling}
            </button>
        </li>
    })
}

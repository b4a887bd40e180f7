use leptos::prelude::*;
use super_tic_tac_toe::game::{Side, Status};

use super::controls::{classes, side_symbol};
use crate::state::Table;
use crate::words;

/// Each player's name, score and clock.
#[component]
pub fn Scores() -> impl IntoView {
    let table = Table::get();
    let card = |side: Side| {
        let text = |text: fn(Table, Side) -> String| Memo::new(move |_| text(table, side));
        let name = text(|table, side| table.session.read().player(side));
        let score = text(|table, side| table.position.read().score()[side.index()].to_string());
        // Rounded up, so that 0:00 means that the time is gone.
        let clock = text(|table, side| {
            table
                .session
                .read()
                .clock
                .map(|clock| words::duration(clock.left[side.index()].saturating_add(999)))
                .unwrap_or_default()
        });
        let class = move || {
            let status = table.status.get();
            classes(
                ["score side-a", "score side-b"][side.index()],
                &[
                    ("to-move", status == Status::Turn(side)),
                    ("winner", status == Status::Win(side)),
                ],
            )
        };
        view! {
            <div class=class>
                {move || side_symbol(table.kind.get(), side)}
                <span class="who"><bdi>{name}</bdi> <span class="clock">{clock}</span></span>
                <span class="count">
                    <b>{score}</b>
                    " "
                    <small>{move || words::score_unit(table.kind.get())}</small>
                </span>
            </div>
        }
    };
    view! { <div class="scores" role="group" aria-label="Score">{Vec::from(Side::BOTH.map(card))}</div> }
}

//! The moves of the game, and stepping through them.

use leptos::prelude::*;
use super_tic_tac_toe::game::Move;

use crate::browser::page;
use crate::state::Table;

/// Lets the keys step through the game. `go_to` gets the number of moves to show.
pub fn step_by_keys(table: Table, go_to: Callback<usize>) {
    page::on_key(move |key| {
        let (shown, all) = table
            .session
            .with_untracked(|session| (session.cursor(), session.record().moves().len()));
        let target = match key {
            "arrowleft" | "," => shown.saturating_sub(1),
            "arrowright" | "." => (shown + 1).min(all),
            "home" => 0,
            "end" => all,
            _ => return false,
        };
        go_to.run(target);
        true
    });
}

pub fn move_list(table: Table, go_to: Callback<usize>) -> AnyView {
    step_by_keys(table, go_to);
    let moves = Memo::new(move |_| table.session.read().record().moves().to_vec());
    let count = Memo::new(move |_| moves.read().len());
    Effect::new(move |_| {
        _ = table.moment.read();
        page::reveal(".move-list [aria-current]");
    });
    let entry = move |number: usize| {
        let is_shown = Memo::new(move |_| table.moment.get().1 == number);
        let mv: Memo<Option<Move>> =
            Memo::new(move |_| moves.read().get(number.checked_sub(1)?).copied());
        let text = move || {
            mv.get()
                .map_or("Start".into(), |mv| table.kind.get().write_move(mv))
        };
        view! {
            <li data-number=(number % 2 == 1).then(|| format!("{}.", number / 2 + 1))>
                <button
                    aria-label=move || if number == 0 { text() } else { format!("Move {number}: {}", text()) }
                    aria-current=move || is_shown.get().then_some("step")
                    tabindex=move || if is_shown.get() { "0" } else { "-1" }
                    on:click=move |_| go_to.run(number)
                >
                    {text}
                </button>
            </li>
        }
    };
    view! {
        <ol class="move-list scrolls" aria-label="Moves">
            <For each=move || 0..=count.get() key=|number| *number children=entry/>
        </ol>
    }
    .into_any()
}

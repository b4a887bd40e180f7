use leptos::prelude::*;

use crate::browser::words::text;
use crate::browser::{events, page};
use crate::state::Table;
use crate::ui::depend_on;

/// Lets the keys step through the game. `on_step` gets the number of moves to show.
pub fn step_by_keys(table: Table, on_step: Callback<usize>) {
    events::on_any_key(move |key| {
        let shown = table.session.read_untracked().cursor();
        let played = table.session.read_untracked().played();
        let all = table.session.read_untracked().record().moves().len();
        on_step.run(match key {
            "arrowleft" | "," => shown.saturating_sub(1),
            "arrowright" | "." => (shown + 1).min(all),
            "home" => 0,
            "end" if shown < played => played,
            "end" => all,
            _ => return false,
        });
        true
    });
}

/// The moves of the game, each of which shows its position.
#[component]
pub fn MoveList(
    table: Table,
    /// Items to put after them.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let on_step = Callback::new(move |moves| table.look_at(moves));
    step_by_keys(table, on_step);
    let played = Memo::new(move |_| table.session.read().played());
    Effect::new(move |_| {
        depend_on(table.moment);
        page::reveal(".move-list [aria-current]");
    });
    let moves = Memo::new(move |_| table.session.read().record().moves().to_vec());
    let spelling = move |number: usize| {
        let mv = *moves.read().get(number.checked_sub(1)?)?;
        Some(table.kind.get().write_move(mv))
    };
    view! {
        <ol class="move-list scrolls" aria-label=text!(moves)>
            <For each=move || 0..=moves.read().len() key=|number| *number let:number>
                <Entry
                    number
                    spelling=Memo::new(move |_| spelling(number))
                    is_shown=Memo::new(move |_| table.moment.get().moves == number)
                    is_undone=Memo::new(move |_| played.get() < number)
                    on_step
                />
            </For>
            {children.map(|children| children())}
        </ol>
    }
}

#[component]
fn Entry(
    /// Counted from 1, with 0 for the start.
    number: usize,
    spelling: Memo<Option<String>>,
    is_shown: Memo<bool>,
    is_undone: Memo<bool>,
    on_step: Callback<usize>,
) -> impl IntoView {
    let pair = (number % 2 == 1).then(|| format!("{}.", number / 2 + 1));
    let label = move || match spelling.get() {
        Some(mv) => text!(moves_entry, number, mv),
        None => text!(moves_start),
    };
    view! {
        <li data-number=pair class:undone=is_undone>
            <button
                aria-label=label
                aria-current=move || is_shown.get().then_some("step")
                tabindex=move || if is_shown.get() { "0" } else { "-1" }
                on:click=move |_| on_step.run(number)
            >
                {move || spelling.get().unwrap_or_else(|| text!(moves_start))}
            </button>
        </li>
    }
}

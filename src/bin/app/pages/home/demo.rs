use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;

use crate::browser::words::text;
use crate::browser::{page, time};
use crate::reactive::effect;
use crate::shell::{Picture, traced};

/// It comes to rest within five seconds, so it needs no way to be paused.
const MOVES: usize = 4;
const MOVE_MS: u32 = 1200;

/// A board that plays the last moves of a game's showcase by itself, and again when it is tapped.
#[component]
pub fn Demo(kind: Kind) -> impl IntoView {
    let showcase = kind.showcase().record()?;
    let to_come = RwSignal::new(if page::prefers_stillness() { 0 } else { MOVES });
    effect(move || {
        if let Some(fewer) = to_come.get().checked_sub(1) {
            time::after(MOVE_MS, move || to_come.set(fewer));
        }
    });
    let board = move || {
        let mut record = showcase.clone();
        record.truncate(record.moves().len().saturating_sub(to_come.get()));
        view! { <Picture picture=traced(&record)/> }
    };
    Some(view! {
        <div class="demo">
            <button aria-label=text!(home_demo) on:click=move |_| to_come.set(MOVES)>
                {board}
            </button>
        </div>
    })
}

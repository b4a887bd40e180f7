use leptos::prelude::*;
use super_tic_tac_toe::session::{Standing, duration};
use super_tic_tac_toe::words::{Value, message};
use wasm_bindgen_futures::spawn_local;

use crate::browser::store;
use crate::browser::words::{say, say_facts};
use crate::state::Table;
use crate::ui::depend_on;

/// Whose turn it is or the result, with the move number, the time played and the pair's standing.
#[component]
pub fn TurnCount(table: Table) -> impl IntoView {
    let standing = use_standing(table);
    let headline = Memo::new(move |_| table.session.read().shown_headline());
    let time_played = Memo::new(move |_| duration(table.session.read().elapsed));
    let details = move || {
        let is_next_due = !table.status.get().is_over() && !table.is_looking_back.get();
        let number = table.moment.get().moves + usize::from(is_next_due);
        let mut facts = vec![
            message!(move_number, number).into(),
            time_played.get().into(),
        ];
        facts.extend(standing.get().message().map(Value::from));
        say_facts(facts)
    };
    view! {
        <p class="turn-count">
            <strong class="headline">{move || say(headline.get())}</strong>
            " "
            <span>{details}</span>
        </p>
    }
}

/// Counted again for each new game, new pair of players and result.
fn use_standing(table: Table) -> ReadSignal<Standing> {
    let (standing, set_standing) = signal(Standing::default());
    let inputs = Memo::new(move |_| {
        let session = table.session.read();
        (
            session.id,
            session.result_keys(),
            session.outcome().is_over().then(|| session.outcome()),
        )
    });
    Effect::new(move |_| {
        depend_on(inputs);
        let session = table.session.get_untracked();
        spawn_local(async move {
            set_standing.try_set(store::standing(&session).await);
        });
    });
    standing
}

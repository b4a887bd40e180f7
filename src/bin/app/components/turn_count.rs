use leptos::prelude::*;
use super_tic_tac_toe::game::Side;

use crate::browser::store;
use crate::state::Table;
use crate::words;

/// Whose turn it is or the result, with the move number, the time played and the pair's tally.
#[component]
pub fn TurnCount() -> impl IntoView {
    let table = Table::get();
    let tally = RwSignal::new(String::new());
    let standing = Memo::new(move |_| {
        table.session.with(|session| {
            format!(
                "{} {} {}",
                session.id,
                session.pairing(),
                session.outcome().is_over()
            )
        })
    });
    Effect::new(move |_| {
        _ = standing.read();
        let session = table.session.get_untracked();
        wasm_bindgen_futures::spawn_local(async move {
            let mut counts = [0; 3];
            for (count, winner) in counts.iter_mut().zip([Some(Side::A), Some(Side::B), None]) {
                *count = store::count(&session, winner).await;
            }
            tally.try_set(words::tally(counts));
        });
    });
    let headline = Memo::new(move |_| words::headline(&table.session.read(), table.status.get()));
    let details = Memo::new(move |_| {
        let session = table.session.read();
        let number = session.cursor() + usize::from(!session.status().is_over());
        format!(
            "Move {number} · {}{}",
            words::duration(session.elapsed),
            tally.get()
        )
    });
    view! { <p class="turn-count"><strong class="headline">{headline}</strong> " " <span>{details}</span></p> }
}

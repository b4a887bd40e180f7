use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;

use crate::state::Table;
use crate::ui::{Icon, Lazy, on_demand};

const PIECES: usize = 28;

on_demand! {
    dialogs: fn confetti(kind: Kind, winner: Side) => view! { <Confetti kind winner/> };
}

/// A shower of the winner's marks, when someone at this device wins before our eyes.
#[component]
pub fn Celebration(table: Table) -> impl IntoView {
    let going_on = StoredValue::new(None);
    move || {
        let status = table.status.get();
        let game = Some(table.moment.get().game_id);
        let was_going_on = going_on.get_value() == game;
        going_on.set_value(game.filter(|_| !status.is_over() && !table.is_looking_back.get()));
        let winner = status.winner().filter(|_| was_going_on)?;
        let part = || confetti(table.kind.get_untracked(), winner);
        let is_here = table.session.read_untracked().is_seated_here(winner);
        is_here.then(|| view! { <Lazy part=part() is_extra=true/> })
    }
}

#[component]
fn Confetti(kind: Kind, winner: Side) -> impl IntoView {
    let piece = |place: usize| {
        // The multipliers scatter the pieces, with no need for chance.
        view! {
            <span
                style=("--across", (place * 37 % 100).to_string())
                style=("--lag", (place * 11 % 17).to_string())
            >
                <Icon name=kind.symbol(winner)/>
            </span>
        }
    };
    view! { <div class="confetti" aria-hidden="true">{(0..PIECES).map(piece).collect_view()}</div> }
}

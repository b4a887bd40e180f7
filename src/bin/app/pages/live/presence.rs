use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::words::{Value, message};

use crate::browser::words::say_facts;
use crate::state::Live;
use crate::ui::Alert;

#[component]
pub fn Outage(live: Live) -> impl IntoView {
    let relay = live.invite.get_value().relay;
    view! { <Alert why=message!(live_unreachable, relay)/> }
}

/// Which side this device plays, and whether the others are there.
#[component]
pub fn Presence(live: Live) -> impl IntoView {
    view! {
        <div class="presence">
            <Show when=move || !live.is_cut_off() fallback=move || view! { <Outage live/> }>
                <p class="note">{move || say_facts(facts(live))}</p>
            </Show>
        </div>
    }
}

fn facts(live: Live) -> Vec<Value> {
    let session = live.session.read_untracked();
    let mut facts = Vec::new();
    if let Some(side) = live.side() {
        facts.push(message!(live_own_side, side = session.kind().side_name(side)).into());
    }
    for side in Side::BOTH
        .into_iter()
        .filter(|&side| live.side() != Some(side))
    {
        let name = session.player(side).mention();
        if live.is_there(side) {
            facts.push(message!(live_connected, name).into());
        } else {
            facts.push(message!(live_away, name).into());
        }
    }
    facts
}

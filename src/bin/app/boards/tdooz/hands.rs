use leptos::prelude::*;
use super_tic_tac_toe::game::{Side, Status};
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::tdooz::Bead;

use super::Rack;
use super::bead::BeadIcon;
use crate::browser::words::{say, text};

/// The beads that each player still holds.
#[component]
pub fn Hands(rack: Rack) -> impl IntoView {
    view! {
        <div class="hands">
            <Hand rack side=Side::A/>
            <Hand rack side=Side::B/>
        </div>
    }
}

#[component]
fn Hand(rack: Rack, side: Side) -> impl IntoView {
    let label = text!(tdooz_hand, side = Kind::Tdooz.side_name(side));
    let buttons = Bead::ALL.map(|bead| view! { <BeadButton rack side bead/> });
    view! { <div class="hand" role="group" aria-label=label>{Vec::from(buttons)}</div> }
}

#[component]
fn BeadButton(rack: Rack, side: Side, bead: Bead) -> impl IntoView {
    let count = Memo::new(move |_| rack.game.read().in_hand(side, bead));
    let is_plain = bead == Bead::Plain;
    let is_movers = move || rack.surface.status.get() == Status::Turn(side);
    let is_usable = move || is_movers() && rack.surface.can_move.get() && count.get() > 0;
    view! {
        <button
            class:spent=move || count.get() == 0
            data-bead=move || (is_movers() && !is_plain).then_some(bead.letter())
            aria-label=move || text!(tdooz_hand_bead, bead = bead.key(), count = count.get())
            aria-pressed=move || (is_usable() && rack.next_bead.get() == bead).to_string()
            disabled=move || !is_usable()
            on:click=move |_| rack.choose(bead)
        >
            <BeadIcon side bead/>
            <Show when=move || is_plain>
                <span class="left">{move || say(count.get())}</span>
            </Show>
        </button>
    }
}

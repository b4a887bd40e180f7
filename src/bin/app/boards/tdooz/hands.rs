use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::tdooz::Bead;

use super::Rack;
use super::bead::BeadIcon;
use crate::browser::words::{say, text};
use crate::reactive::memo;

/// The mover's beads to choose from, and beside them those that the other player still holds.
#[component]
pub fn Hands(rack: Rack) -> impl IntoView {
    let mover = memo(move || rack.surface.status.get().turn().unwrap_or(Side::A));
    let other = memo(move || mover.get().other());
    let label =
        |side: Memo<Side>| move || text!(tdooz_hand, side = Kind::Tdooz.side_name(side.get()));
    let buttons = Bead::ALL.map(|bead| view! { <BeadButton rack side=mover bead/> });
    let waiting = Bead::ALL.map(|bead| {
        let held = Held::of(rack, other, bead);
        view! { <span role="img" aria-label=move || held.label()>{held.icon()}</span> }
    });
    view! {
        <div class="hands">
            <div class="hand" role="group" aria-label=label(mover)>{Vec::from(buttons)}</div>
            <div class="hand waiting" role="group" aria-label=label(other)>
                {Vec::from(waiting)}
            </div>
        </div>
    }
}

/// The beads of one sort in a player's hand.
#[derive(Clone, Copy)]
struct Held {
    rack: Rack,
    side: Memo<Side>,
    bead: Bead,
    count: Memo<u8>,
}

impl Held {
    fn of(rack: Rack, side: Memo<Side>, bead: Bead) -> Held {
        let count = memo(move || rack.game.read().in_hand(side.get(), bead));
        Held {
            rack,
            side,
            bead,
            count,
        }
    }

    fn label(self) -> String {
        let count = self.count.get();
        text!(tdooz_hand_bead, bead = self.bead.key(), count)
    }

    fn icon(self) -> impl IntoView {
        let Held { rack, bead, .. } = self;
        let left = move || (bead == Bead::Plain).then(|| say(self.count.get()));
        view! {
            <span class="held" class:spent=move || self.count.get() == 0>
                {move || view! { <BeadIcon side=self.side.get() bead aim=rack.aim(bead)/> }}
                {left}
            </span>
        }
    }
}

#[component]
fn BeadButton(rack: Rack, side: Memo<Side>, bead: Bead) -> impl IntoView {
    let held = Held::of(rack, side, bead);
    let is_usable = move || rack.surface.can_move.get() && held.count.get() > 0;
    view! {
        <button
            data-bead=(bead != Bead::Plain).then_some(bead.letter())
            aria-label=move || held.label()
            aria-pressed=move || (is_usable() && rack.next_bead.get() == bead).to_string()
            aria-disabled=move || (!is_usable()).then_some("true")
            on:click=move |_| rack.choose(bead)
        >
            {held.icon()}
        </button>
    }
}

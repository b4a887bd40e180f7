use leptos::prelude::*;
use super_tic_tac_toe::remote::{Event, Reaction};
use super_tic_tac_toe::words::{Message, message};

use crate::browser::settings::{self, Remembered};
use crate::browser::time;
use crate::browser::words::{say, text};
use crate::reactive::effect;
use crate::state::Live;
use crate::ui::{Button, Choice, Dialog, Glyph, RadioGroup, Show};

const SHOWN_MS: u32 = 6000;

/// The latest reaction for a few seconds, unless it is another's and those are muted.
pub fn use_shown_reaction(live: Live) -> ReadSignal<Option<Message>> {
    let (shown, set_shown) = signal(None);
    effect(move || {
        let own_side = live.station.read_untracked().side();
        let is_wanted = |(side, _): &_| Some(*side) == own_side || settings::REACTIONS.get();
        set_shown.set(
            live.reaction
                .get()
                .filter(is_wanted)
                .map(|(side, reaction)| {
                    message!(
                        live_reaction,
                        name = live.name(side),
                        reaction = reaction.message()
                    )
                }),
        );
        time::after(SHOWN_MS, move || set_shown.set(None));
    });
    shown
}

/// For a player. The first release shows no reactions, so none is offered against it.
#[component]
pub fn ReactButton(live: Live) -> impl IntoView {
    let is_offered =
        live.memo(|station| station.side().is_some() && !station.peer().is_opponent_old());
    let is_open = RwSignal::new(false);
    let react = Callback::new(move |reaction| {
        is_open.set(false);
        live.intend(Event::React(reaction));
    });
    view! {
        <Show when=move || is_offered.get()>
            <Button icon=Glyph::React label=text!(live_react) on_click=move || is_open.set(true)/>
        </Show>
        <Show when=move || is_open.get()>
            <Dialog title=text!(live_react) on_close=move || is_open.set(false)>
                <Reactions react/>
            </Dialog>
        </Show>
    }
}

#[component]
fn Reactions(react: Callback<Reaction>) -> impl IntoView {
    let button = |reaction: Reaction| {
        view! {
            <Button
                icon=Glyph::React
                label=say(reaction.message())
                on_click=move || react.run(reaction)
            />
        }
    };
    let choices = vec![
        Choice::new(true, text!(live_reactions_on)),
        Choice::new(false, text!(live_reactions_off)),
    ];
    view! {
        <div class="menu">{Reaction::ALL.map(button)}</div>
        <RadioGroup legend=text!(live_reactions) value=settings::REACTIONS.signal() choices/>
    }
}

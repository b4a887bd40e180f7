use leptos::prelude::*;
use super_tic_tac_toe::game::{Handicap, Side};
use super_tic_tac_toe::games::Kind;

use super::who::Who;
use crate::browser::words::{say, text};
use crate::ui::{Choice, RadioGroup, Show};

/// A handicap, while it is being chosen. It is not remembered, or a later game would be kept off the
/// ladder unasked.
#[derive(Clone, Copy)]
pub struct HeadStartForm {
    pub side: RwSignal<Option<Side>>,
    /// By its place among [`Kind::handicaps`].
    size: RwSignal<usize>,
}

impl HeadStartForm {
    pub fn new() -> HeadStartForm {
        HeadStartForm {
            side: RwSignal::new(None),
            size: RwSignal::new(1),
        }
    }

    /// The options that give it, if one is chosen and this game has it.
    pub fn options(self, kind: Kind) -> Option<String> {
        let side = self.side.get()?;
        let handicap = kind.handicaps().into_iter().nth(self.size.get())?;
        handicap.options.into_iter().nth(side.index())
    }
}

#[component]
pub fn HeadStartFields(form: HeadStartForm, kind: Kind, players: [Who; 2]) -> impl IntoView {
    let mut choices = vec![Choice::new(None, text!(form_no_head_start))];
    for (side, player) in Side::BOTH.into_iter().zip(players) {
        let label = text!(
            form_for_player,
            who = player.variant(),
            name = player.name()
        );
        choices.push(Choice::new(Some(side), label));
    }
    let sizes = move || {
        let choice = |(place, own): (usize, Handicap)| Choice::new(place, say(own.name));
        kind.handicaps()
            .into_iter()
            .enumerate()
            .map(choice)
            .collect()
    };
    (!kind.handicaps().is_empty()).then(|| {
        view! {
            <RadioGroup legend=text!(form_head_start) value=form.side choices/>
            <Show when=move || form.side.read().is_some()>
                <RadioGroup legend=text!(form_head_start_size) value=form.size choices=sizes()/>
            </Show>
        }
    })
}

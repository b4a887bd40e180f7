use leptos::prelude::*;
use super_tic_tac_toe::remote::Preview;
use super_tic_tac_toe::session::Player;

use crate::browser::words::{say, say_facts, text};
use crate::shell::{Picture, clock_name};

/// Who invites, to which game, and its board. An invite of the first release tells none of that.
#[component]
pub fn GameCard(preview: Option<Preview>) -> impl IntoView {
    let name = preview.as_ref().map(|preview| preview.host_name.clone());
    let heading = match name.filter(|name| !name.is_empty()) {
        Some(name) => text!(
            live_invited_by,
            name = Player::Named(name).shortened().mention()
        ),
        None => text!(live_invited),
    };
    let game = preview.map(|Preview { setup, control, .. }| {
        view! {
            <p>{say_facts(vec![setup.name().into(), clock_name(control).into()])}</p>
            <Picture picture=setup.start().picture()/>
            <p class="note">{say(setup.kind().pitch())}</p>
        }
    });
    view! {
        <div class="invitation">
            <h2>{heading}</h2>
            {game}
        </div>
    }
}

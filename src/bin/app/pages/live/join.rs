use leptos::prelude::*;
use super_tic_tac_toe::remote::{Invite, PUBLIC_RELAYS, Ticket};
use super_tic_tac_toe::words::message;

use super::game_card::GameCard;
use crate::browser::settings::{self, Remembered};
use crate::browser::words::text;
use crate::shell::{DocumentPage, OwnNameField, remember_player};
use crate::state::LiveKit;
use crate::ui::{Attempt, Form, Glyph, Loading, SubmitButton, load};

/// Asks a visitor before any relay is contacted.
#[component]
pub fn Join(kit: LiveKit, invite: Invite, on_join: Callback<Ticket>) -> impl IntoView {
    let name = settings::NAME.signal();
    let card = view! { <GameCard preview=invite.preview.clone()/> };
    let carriers = view! { <Carriers kit=kit.clone() relays=invite.relays.clone()/> };
    let attempt = Attempt::new();
    let join = move || {
        let kit = kit.clone();
        let invite = invite.clone();
        let name = name.get_untracked();
        remember_player(&name);
        attempt.run(
            async move { kit.join(invite, &name).await },
            move |ticket| on_join.run(ticket),
        );
    };
    view! {
        <DocumentPage title=message!(live_title) narrow=true>
            {card}
            <Form on_submit=join>
                <OwnNameField value=name/>
                {carriers}
                {attempt.alert()}
                <SubmitButton icon=Glyph::Play label=text!(live_join) large=true action="join"/>
            </Form>
            <p class="note">{text!(live_first_plays)}</p>
        </DocumentPage>
    }
}

/// Says whose relays these are, and names each that is neither the site's nor a public one.
#[component]
fn Carriers(kit: LiveKit, relays: Vec<String>) -> impl IntoView {
    let own = load(async move { Some(kit.client.site_relays().await.unwrap_or_default()) });
    move || {
        let Loading::Ready(own) = own.get() else {
            return view! { <p class="note">"\u{a0}"</p> }.into_any();
        };
        let is_public =
            |address: &&String| PUBLIC_RELAYS.iter().any(|relay| relay.address == *address);
        let others: Vec<&String> = relays.iter().filter(|relay| !own.contains(relay)).collect();
        let strange: Vec<&str> = others
            .iter()
            .filter(|relay| !is_public(relay))
            .map(|relay| relay.as_str())
            .collect();
        if !strange.is_empty() {
            let count = strange.len();
            view! { <p class="callout">{text!(live_foreign_relay, count, relays = strange)}</p> }
                .into_any()
        } else if others.is_empty() {
            view! { <p class="note">{text!(live_by_site_relays)}</p> }.into_any()
        } else {
            view! { <p class="note">{text!(live_by_public_relays)}</p> }.into_any()
        }
    }
}

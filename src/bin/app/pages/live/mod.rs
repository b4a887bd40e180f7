//! `/live`: the form that makes an invite, or the way into the fragment's game.

mod by_link;
mod controls;
mod game;
mod invite_card;
mod invite_form;
mod join;
mod lobby;
mod presence;

use leptos::prelude::*;
use super_tic_tac_toe::remote::{Invite, Peer};
use super_tic_tac_toe::words::{Message, message};

use self::by_link::ByLink;
use self::game::LiveGame;
use self::invite_form::InviteForm;
use self::join::Join;
use self::lobby::Lobby;
use crate::browser::address::{self, Page, use_fragment};
use crate::browser::relay::{Client, has_crypto};
use crate::browser::settings::{self, Remembered};
use crate::shell::DocumentPage;
use crate::state::Live;
use crate::ui::{Alert, Loading, load};

/// An invite, and this device as its host.
#[derive(Clone)]
struct Hosting {
    invite: Invite,
    host: Peer,
}

#[component]
pub fn LivePage() -> impl IntoView {
    if !has_crypto() {
        return view! { <Refusal why=message!(live_no_crypto)/> }.into_any();
    }
    let client = load(Client::load());
    let page = move || match client.get() {
        Loading::Pending => ().into_any(),
        Loading::Failed => view! { <Refusal why=message!(part_missing)/> }.into_any(),
        Loading::Ready(client) => view! { <FormOrGame client/> }.into_any(),
    };
    page.into_any()
}

#[component]
fn FormOrGame(client: Client) -> impl IntoView {
    let fragment = use_fragment();
    // Kept here too, for where nothing can be stored.
    let just_made = StoredValue::new(None);
    let host = Callback::new(move |hosting: Hosting| {
        settings::peer(&hosting.invite).set(&Some(hosting.host.clone()));
        address::go(&Page::Live.with(&hosting.invite.to_string()));
        just_made.set_value(Some(hosting));
    });
    move || {
        let client = client.clone();
        let fragment = fragment.get();
        if fragment.is_empty() {
            return view! { <InviteForm client on_invite=host/> }.into_any();
        }
        match fragment.parse::<Invite>() {
            Ok(invite) => {
                let stored = settings::peer(&invite)
                    .get()
                    .filter(|peer| peer.id() == client.id());
                let made = just_made.get_value().filter(|made| made.invite == invite);
                let known = stored.or(made.map(|made| made.host));
                view! { <Entrance client invite known/> }.into_any()
            }
            Err(error) => view! { <Refusal why=error.message()/> }.into_any(),
        }
    }
}

/// A device that is `known` in this game goes straight back. Any other is asked first.
#[component]
fn Entrance(client: Client, invite: Invite, known: Option<Peer>) -> impl IntoView {
    let peer = RwSignal::new(known);
    let join = Callback::new(move |visitor| peer.set(Some(visitor)));
    move || {
        let client = client.clone();
        let invite = invite.clone();
        match peer.get() {
            Some(peer) => view! { <Connected client invite peer/> }.into_any(),
            None => view! { <Join client invite on_join=join/> }.into_any(),
        }
    }
}

#[component]
fn Connected(client: Client, invite: Invite, peer: Peer) -> impl IntoView {
    let live = Live::start(&client, invite, peer);
    view! {
        <Show when=move || live.peer.read().has_guest() fallback=move || view! { <Lobby live/> }>
            <LiveGame live/>
        </Show>
    }
}

#[component]
fn Refusal(why: Message) -> impl IntoView {
    view! {
        <DocumentPage title=message!(live_title)>
            <Alert why/>
            <ByLink/>
        </DocumentPage>
    }
}

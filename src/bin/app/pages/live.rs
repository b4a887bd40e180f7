//! `/live`: the form that makes an invite, or the way into an invite's game.

use leptos::prelude::*;
use super_tic_tac_toe::remote::{Invite, Peer};

use super::{invite, live_game};
use crate::address::use_fragment;
use crate::browser::relay::{Client, has_crypto};
use crate::components::controls::{alert, live, paragraph, primary, row};
use crate::components::forms::{field, remembered};
use crate::components::frame;
use crate::state::live::stored_peer;
use crate::words;

pub const TITLE: &str = "Play on two devices";

pub fn page() -> AnyView {
    let refuse =
        |why: &'static str| frame::document_page(TITLE, vec![alert(why), invite::by_link()]);
    if !has_crypto() {
        return refuse(words::live::NO_CRYPTO);
    }
    let (fragment, client) = (use_fragment(), RwSignal::new_local(None));
    // The host of a new invite, for where it can't be stored.
    let hosted = StoredValue::new(None);
    wasm_bindgen_futures::spawn_local(
        async move { _ = client.try_set(Some(Client::load().await)) },
    );
    live(move || {
        let (fragment, client) = (fragment.get(), client.get());
        untrack(|| match (client, Invite::read(&fragment)) {
            (None, _) => ().into_any(),
            (Some(None), _) => refuse(words::PART_MISSING),
            (Some(Some(client)), _) if fragment.is_empty() => invite::form(client, hosted),
            (_, Err(error)) => refuse(words::live::invite_error(error)),
            (Some(Some(client)), Ok(invite)) => {
                let just_made = hosted
                    .get_value()
                    .filter(|(made, _)| *made == invite)
                    .map(|(_, peer)| peer);
                enter(stored_peer(&invite, &client).or(just_made), client, invite)
            }
        })
    })
}

/// A device that has been in this game goes straight back. Any other is asked first.
fn enter(known: Option<Peer>, client: Client, invite: Invite) -> AnyView {
    let (peer, client, invite) = (
        RwSignal::new(known),
        StoredValue::new_local(client),
        StoredValue::new(invite),
    );
    live(move || {
        let (known, client, invite) = (peer.get(), client.get_value(), invite.get_value());
        untrack(|| match known {
            Some(known) => live_game::page(&client, invite, known),
            None => {
                let name = remembered("name", "");
                let relay = (invite.relay != client.site_relay())
                    .then(|| paragraph("callout", words::live::foreign_relay(&invite.relay)));
                let join = move || {
                    peer.set(Some(Peer::visitor(
                        &client.id(),
                        &name.get_untracked(),
                        &invite.host,
                    )))
                };
                let intro = paragraph(
                    "",
                    "You are invited to a game. The first to join plays, and anyone after that watches.",
                );
                frame::document_page(
                    TITLE,
                    vec![
                        intro,
                        relay.into_any(),
                        field("Your name", name, "Optional"),
                        row("buttons", vec![primary("Join", join)]),
                    ],
                )
            }
        })
    })
}

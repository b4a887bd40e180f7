//! Making an invite, and showing it.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use super_tic_tac_toe::remote::{Invite, Peer, Terms, check_relay};

use super::live::TITLE;
use crate::address::{self, Page};
use crate::browser::relay::Client;
use crate::components::controls::{alert, link, live, paragraph, primary, row};
use crate::components::forms::{field, radios, remembered, takeaway};
use crate::components::frame;
use crate::components::game_form::{GameForm, chosen_side, side_choices};
use crate::state::App;
use crate::state::live::store_peer;
use crate::words::live as words;

const OTHER: &str = "other";

pub fn by_link() -> AnyView {
    vec![
        paragraph("note", words::BY_LINK),
        row(
            "buttons",
            vec![link("Play by link", Page::Play.href(), "button")],
        ),
    ]
    .into_any()
}

pub fn form(client: Client, hosted: StoredValue<Option<(Invite, Peer)>>) -> AnyView {
    let form = GameForm::new(App::get().session.read_untracked().kind());
    let (side, name, problem) = (
        remembered("side", "0"),
        remembered("name", ""),
        RwSignal::new(None),
    );
    let (choice, typed, own_relay) = (
        remembered("relay.choice", OTHER),
        remembered("relay", ""),
        client.site_relay(),
    );
    let relay_fields = own_relay.is_empty().then(|| {
        let mut relays = vec![(OTHER.into(), "A relay that I name".into(), "")];
        relays.extend(words::PUBLIC_RELAYS.map(|(address, owner)| {
            (
                address.into(),
                format!("The public broker of {owner}"),
                address,
            )
        }));
        let address = move || {
            (choice.get() == OTHER)
                .then(|| field("Relay address", typed, "wss://example.org/mqtt"))
                .into_any()
        };
        vec![
            paragraph("callout", words::THIRD_PARTY),
            radios("Relay", choice, relays),
            live(address),
        ]
    });
    let build = move || -> Result<(Invite, Peer), String> {
        let chosen = if choice.get() == OTHER {
            typed.get().trim().into()
        } else {
            choice.get()
        };
        let relay = if own_relay.is_empty() {
            chosen
        } else {
            own_relay.clone()
        };
        check_relay(&relay).map_err(words::invite_error)?;
        let terms = Terms {
            control: form.time_control()?,
            setup: form.setup()?,
            host_side: chosen_side(side),
        };
        Ok((
            Invite {
                key: client.new_key(),
                host: client.id(),
                relay,
            },
            Peer::host(&client.id(), &name.get(), terms),
        ))
    };
    let invite = move || match untrack(&build) {
        Ok((invite, peer)) => {
            store_peer(&invite, &peer);
            address::go(&Page::Live.with(&invite.fragment()));
            hosted.set_value(Some((invite, peer)));
        }
        Err(why) => problem.set(Some(why)),
    };
    let content = vec![
        form.rules_fields(),
        live(move || radios("You play", side, side_choices(form.kind()))),
        field("Your name", name, "Optional"),
        form.clock_fields(),
        relay_fields.into_any(),
        live(move || problem.get().map(alert).into_any()),
        row("buttons", vec![primary("Invite", invite)]),
        by_link(),
    ];
    frame::document_page(TITLE, content)
}

/// The invite as a QR code and as a link.
pub fn card(invite: &Invite) -> AnyView {
    const QUIET_ZONE: i32 = 4;
    let address = Page::Live.link(&invite.fragment());
    let code = QrCode::encode_text(&address, QrCodeEcc::Low)
        .ok()
        .map(|code| {
            let modules = (0..code.size())
                .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
                .filter(|&(x, y)| code.get_module(x, y));
            let path: String = modules
                .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
                .collect();
            let view_box = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
            view! {
                <svg class="qr" role="img" aria-label="QR code of the invite" viewBox=view_box>
                    <path d=path></path>
                </svg>
            }
        });
    vec![code.into_any(), takeaway("Link", address, true, Vec::new())].into_any()
}

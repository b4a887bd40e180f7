use leptos::prelude::*;
use super_tic_tac_toe::remote::{InviteError, PUBLIC_RELAYS, check_relays};
use super_tic_tac_toe::words::{Message, message};

use crate::browser::relay::Client;
use crate::browser::settings::{self, RelayChoice, Remembered};
use crate::browser::words::{say, text};
use crate::ui::{Field, Fold, Glyph, Loading, Show, load};

/// Which relays an invite is to use: the site's, or else those typed, or else the public ones.
#[derive(Clone, Copy)]
pub struct RelayForm {
    site: RwSignal<Loading<Vec<String>>>,
    typed: RwSignal<String>,
}

impl RelayForm {
    pub fn new(client: Client) -> RelayForm {
        // The first release had its hosts choose one public relay.
        let typed = match settings::RELAY_CHOICE.get() {
            RelayChoice::Typed => settings::TYPED_RELAY.get(),
            RelayChoice::Public(relay) => relay.address.into(),
        };
        RelayForm {
            site: load(async move { client.site_relays().await.ok() }),
            typed: RwSignal::new(typed),
        }
    }

    /// The relays, of which those typed are then remembered, or what is wrong with them.
    pub async fn submit(self, client: &Client) -> Result<Vec<String>, Message> {
        let typed = self.typed.try_get_untracked().unwrap_or_default();
        let site = client.site_relays().await?;
        if !site.is_empty() {
            return Ok(site);
        }
        let addresses = typed
            .split([' ', ','])
            .filter(|address| !address.is_empty());
        let named = check_relays(addresses).map_err(InviteError::message)?;
        settings::RELAY_CHOICE.set(&RelayChoice::Typed);
        settings::TYPED_RELAY.set(&named.join(" "));
        Ok(if named.is_empty() {
            public_relays()
        } else {
            named
        })
    }

    fn site_relays(self) -> Option<Vec<String>> {
        match self.site.get() {
            Loading::Ready(relays) => Some(relays).filter(|relays| !relays.is_empty()),
            Loading::Pending | Loading::Failed => None,
        }
    }
}

fn public_relays() -> Vec<String> {
    PUBLIC_RELAYS.map(|relay| relay.address.into()).into()
}

/// One sentence on who will carry the moves.
#[component]
pub fn RelayNote(form: RelayForm) -> impl IntoView {
    let sentence = move || {
        if matches!(*form.site.read(), Loading::Pending) {
            "\u{a0}".into()
        } else if matches!(*form.site.read(), Loading::Failed) {
            say(message!(live_by_unknown_relays))
        } else if form.site_relays().is_some() {
            say(message!(live_by_site_relays))
        } else if form.typed.read().trim().is_empty() {
            say(message!(live_by_public_relays))
        } else {
            say(message!(live_by_named_relays))
        }
    };
    view! { <p class="note">{sentence}</p> }
}

#[component]
pub fn RelayFields(form: RelayForm) -> impl IntoView {
    let addresses = move || {
        let relays = form.site_relays().unwrap_or_else(public_relays).into_iter();
        relays
            .map(|address| view! { <li>{address}</li> })
            .collect_view()
    };
    view! {
        <Fold icon=Glyph::Settings summary=text!(live_advanced)>
            <p class="note">{text!(live_relays_about)}</p>
            <ul class="note">{addresses}</ul>
            <Show when=move || form.site_relays().is_none()>
                <p class="note">{text!(live_public_caveat)}</p>
                <Field
                    label=text!(live_relay_address)
                    value=form.typed
                    placeholder=text!(live_relay_example)
                    is_long=true
                />
            </Show>
        </Fold>
    }
}

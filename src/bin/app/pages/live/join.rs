use leptos::prelude::*;
use super_tic_tac_toe::remote::{Invite, Peer};
use super_tic_tac_toe::words::message;

use crate::browser::relay::Client;
use crate::browser::settings::{self, Remembered};
use crate::browser::words::text;
use crate::shell::{DocumentPage, OwnNameField};
use crate::ui::{ButtonRow, Form, SubmitButton};

/// Asks a visitor before anything is contacted.
#[component]
pub fn Join(client: Client, invite: Invite, on_join: Callback<Peer>) -> impl IntoView {
    let Invite { host, relay, .. } = invite;
    let name = settings::NAME.signal();
    let warning = (relay != client.site_relay())
        .then(|| view! { <p class="callout">{text!(live_foreign_relay, relay)}</p> });
    let join = move || on_join.run(Peer::visitor(&client.id(), &name.get_untracked(), &host));
    view! {
        <DocumentPage title=message!(live_title)>
            <p>{text!(live_invited)}</p>
            {warning}
            <Form on_submit=join>
                <OwnNameField value=name/>
                <ButtonRow>
                    <SubmitButton label=text!(live_join)/>
                </ButtonRow>
            </Form>
        </DocumentPage>
    }
}

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::remote::{Invite, InviteError, PUBLIC_RELAYS, Peer, Terms, check_relay};
use super_tic_tac_toe::words::{Message, message};

use super::{ByLink, Hosting};
use crate::browser::relay::Client;
use crate::browser::settings::{self, RelayChoice, Remembered};
use crate::browser::words::text;
use crate::shell::{
    ClockFields, ClockForm, DocumentPage, OwnNameField, RulesFields, RulesForm, SideField,
};
use crate::state::App;
use crate::ui::{Alert, ButtonRow, Choice, Field, Form, RadioGroup, SubmitButton};

#[derive(Clone, Copy)]
struct Choices {
    rules: RulesForm,
    side: RwSignal<Side>,
    name: RwSignal<String>,
    clock: ClockForm,
    relay: RwSignal<RelayChoice>,
    typed_relay: RwSignal<String>,
}

impl Choices {
    fn relay(self, client: &Client) -> String {
        match self.relay.get_untracked() {
            _ if !client.site_relay().is_empty() => client.site_relay(),
            RelayChoice::Typed => self.typed_relay.read_untracked().trim().into(),
            RelayChoice::Public(relay) => relay.address.into(),
        }
    }

    fn submit(self, client: &Client) -> Result<Hosting, Message> {
        let relay = self.relay(client);
        check_relay(&relay).map_err(InviteError::message)?;
        let terms = Terms {
            control: self.clock.time_control()?,
            setup: self.rules.submit()?,
            host_side: self.side.get_untracked(),
        };
        let invite = Invite {
            key: client.new_key(),
            host: client.id(),
            relay,
        };
        let host = Peer::host(&client.id(), &self.name.read_untracked(), terms);
        Ok(Hosting { invite, host })
    }
}

#[component]
pub fn InviteForm(client: Client, on_invite: Callback<Hosting>) -> impl IntoView {
    let form = Choices {
        rules: RulesForm::new(App::get().session.read_untracked().kind()),
        side: settings::SIDE.signal(),
        name: settings::NAME.signal(),
        clock: ClockForm::remembered(),
        relay: settings::RELAY_CHOICE.signal(),
        typed_relay: settings::TYPED_RELAY.signal(),
    };
    let needs_relay = client.site_relay().is_empty();
    let problem = RwSignal::new(None);
    let invite = move || match form.submit(&client) {
        Ok(hosting) => on_invite.run(hosting),
        Err(why) => problem.set(Some(why)),
    };
    view! {
        <DocumentPage title=message!(live_title)>
            <Form on_submit=invite>
                <RulesFields form=form.rules/>
                <SideField kind=form.rules.kind value=form.side/>
                <OwnNameField value=form.name/>
                <ClockFields form=form.clock/>
                <Show when=move || needs_relay>
                    <RelayFields form/>
                </Show>
                {move || problem.get().map(|why| view! { <Alert why/> })}
                <ButtonRow>
                    <SubmitButton label=text!(live_invite)/>
                </ButtonRow>
            </Form>
            <ByLink/>
        </DocumentPage>
    }
}

#[component]
fn RelayFields(form: Choices) -> impl IntoView {
    let mut choices = vec![Choice::new(RelayChoice::Typed, text!(live_relay_typed))];
    for relay in PUBLIC_RELAYS {
        let label = text!(live_relay_public, owner = relay.owner);
        choices.push(Choice::new(RelayChoice::Public(relay), label).about(relay.address.into()));
    }
    view! {
        <p class="callout">{text!(live_third_party)}</p>
        <RadioGroup legend=text!(live_relay) value=form.relay choices/>
        <Show when=move || form.relay.get() == RelayChoice::Typed>
            <Field
                label=text!(live_relay_address)
                value=form.typed_relay
                placeholder=text!(live_relay_example)
            />
        </Show>
    }
}

use leptos::prelude::*;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::remote::Terms;
use super_tic_tac_toe::session::Seats;
use super_tic_tac_toe::words::{Message, message};

use super::paste_link::PasteLink;
use super::relay_form::{RelayFields, RelayForm, RelayNote};
use crate::browser::address::{self, Page};
use crate::browser::settings::Draft;
use crate::browser::words::text;
use crate::shell::{
    DocumentPage, GameFold, GameForm, Opponent, OwnNameField, SET_UP, remember_player,
};
use crate::state::{App, BannerKind, LiveKit, new_session};
use crate::ui::{Alert, Attempt, Button, Form, Glyph, SubmitButton};

/// Without a `kit` only play by link is offered, and the reason is shown.
#[component]
pub fn InviteForm(kit: Result<LiveKit, Message>, fragment: String) -> impl IntoView {
    let app = App::get();
    match fragment.strip_prefix(SET_UP).map(read_setup) {
        Some(Ok(setup)) => app.picked_setup.set_value(Some(setup)),
        Some(Err(cause)) => app.announce(BannerKind::BadLink, message!(bad_link, cause)),
        None => {}
    }
    let form = GameForm::remembered(Opponent::Friend);
    let ways = match kit {
        Ok(kit) => view! { <EveryWay kit form/> }.into_any(),
        Err(why) => view! { <Alert why/> <GameFields form/> <ByLink form/> }.into_any(),
    };
    view! { <DocumentPage title=message!(live_title) narrow=true>{ways}</DocumentPage> }
}

fn read_setup(fragment: &str) -> Result<Setup, Message> {
    let draft = Draft::from_fragment(fragment).map_err(|error| Draft::explain(&error))?;
    draft.setup().map_err(|error| error.message())
}

#[component]
fn EveryWay(kit: LiveKit, form: GameForm) -> impl IntoView {
    let relays = RelayForm::new(kit.client.clone());
    let paste = view! { <PasteLink kit=kit.clone()/> };
    let attempt = Attempt::new();
    let invite = move || {
        let Some((setup, control)) = form.submit() else {
            return;
        };
        let terms = Terms {
            setup,
            control,
            host_side: form.side.get_untracked(),
        };
        let kit = kit.clone();
        let name = form.names[0].get_untracked();
        remember_player(&name);
        let hosting = async move {
            kit.host(&name, terms, relays.submit(&kit.client).await?)
                .await
        };
        attempt.run(hosting, |invite| {
            address::go(&Page::Live.with(&invite.to_string()))
        });
    };
    view! {
        <Form on_submit=invite>
            <GameFields form/>
            <RelayNote form=relays/>
            {attempt.alert()}
            <SubmitButton icon=Glyph::Friend label=text!(live_invite) large=true action="invite"/>
            <RelayFields form=relays/>
        </Form>
        {paste}
        <ByLink form/>
    }
}

#[component]
fn GameFields(form: GameForm) -> impl IntoView {
    view! {
        <OwnNameField value=form.names[0]/>
        <GameFold form/>
        {form.remarks()}
    }
}

/// Starts the same game with no clock and no relay.
#[component]
fn ByLink(form: GameForm) -> impl IntoView {
    let app = App::get();
    let start = move || {
        if let Some((setup, _)) = form.submit() {
            let side = form.side.get_untracked();
            let mut session = new_session(Record::new(setup));
            session.seats = Seats::ByLink(side);
            let name = form.names[0].get_untracked();
            session.set_name(side, &name);
            remember_player(&name);
            app.play(session);
        }
    };
    view! {
        <div class="other-way">
            <p class="note">{text!(by_link_note)}</p>
            <Button icon=Glyph::Link label=text!(by_link_start) on_click=start/>
        </div>
    }
}

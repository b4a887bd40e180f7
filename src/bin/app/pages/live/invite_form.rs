use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::remote::Terms;
use super_tic_tac_toe::session::Seats;
use super_tic_tac_toe::words::{Message, message};

use super::game_card::clock_name;
use super::paste_link::PasteLink;
use super::relay_form::{RelayFields, RelayForm, RelayNote};
use crate::browser::address::{self, Page};
use crate::browser::settings::{self, Remembered};
use crate::browser::words::{say_facts, text};
use crate::shell::{
    ClockFields, ClockForm, DocumentPage, OwnNameField, RulesFields, RulesForm, SideField,
};
use crate::state::{App, LiveKit, new_session};
use crate::ui::{Alert, Attempt, Button, Fold, Form, SubmitButton};

#[derive(Clone, Copy)]
struct Choices {
    rules: RulesForm,
    side: RwSignal<Side>,
    name: RwSignal<String>,
    clock: ClockForm,
}

impl Choices {
    fn terms(self) -> Result<Terms, Message> {
        Ok(Terms {
            control: untrack(|| self.clock.time_control())?,
            setup: self.rules.submit()?,
            host_side: self.side.get_untracked(),
        })
    }

    fn summary(self) -> String {
        let (Ok(setup), Ok(control)) = (self.rules.choice().setup(0), self.clock.time_control())
        else {
            return text!(live_fix_rules);
        };
        let side = setup.kind().side_name(self.side.get());
        let facts = [
            setup.name(),
            message!(live_you_play, side),
            clock_name(control),
        ];
        say_facts(facts.map(Into::into).into())
    }
}

/// Without a `kit` only play by link is offered, and the reason is shown.
#[component]
pub fn InviteForm(kit: Result<LiveKit, Message>) -> impl IntoView {
    let form = Choices {
        rules: RulesForm::new(App::get().session.read_untracked().kind()),
        side: settings::SIDE.signal(),
        name: settings::NAME.signal(),
        clock: ClockForm::remembered(),
    };
    let ways = match kit {
        Ok(kit) => view! { <EveryWay kit form/> }.into_any(),
        Err(why) => view! { <Alert why/> <GameFields form/> <ByLink form/> }.into_any(),
    };
    view! { <DocumentPage title=message!(live_title) narrow=true>{ways}</DocumentPage> }
}

#[component]
fn EveryWay(kit: LiveKit, form: Choices) -> impl IntoView {
    let relays = RelayForm::new(kit.client.clone());
    let paste = view! { <PasteLink kit=kit.clone()/> };
    let attempt = Attempt::new();
    let invite = move || {
        let kit = kit.clone();
        let terms = form.terms();
        let name = form.name.get_untracked();
        let hosting = async move {
            kit.host(&name, terms?, relays.submit(&kit.client).await?)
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
            <SubmitButton label=text!(live_invite) large=true action="invite"/>
            <RelayFields form=relays/>
        </Form>
        {paste}
        <ByLink form/>
    }
}

#[component]
fn GameFields(form: Choices) -> impl IntoView {
    view! {
        <OwnNameField value=form.name/>
        <Fold summary=Signal::derive(move || form.summary()) is_boxed=true>
            <RulesFields form=form.rules/>
            <SideField kind=form.rules.kind value=form.side/>
            <ClockFields form=form.clock/>
        </Fold>
    }
}

/// Starts the same game with no clock and no relay.
#[component]
fn ByLink(form: Choices) -> impl IntoView {
    let app = App::get();
    let attempt = Attempt::new();
    let start = move || {
        let side = form.side.get_untracked();
        attempt.run(std::future::ready(form.rules.submit()), move |setup| {
            let mut session = new_session(Record::new(setup));
            session.seats = Seats::ByLink(side);
            session.set_name(side, &form.name.read_untracked());
            app.play(session);
        });
    };
    view! {
        <div class="other-way">
            <p class="note">{text!(by_link_note)}</p>
            {attempt.alert()}
            <Button label=text!(by_link_start) on_click=start/>
        </div>
    }
}

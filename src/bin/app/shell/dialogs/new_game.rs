use leptos::prelude::*;
use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::session::{Clock, Seats, Session};
use super_tic_tac_toe::words::Message;

use crate::browser::settings::{self, Remembered};
use crate::browser::words::{say, text};
use crate::shell::form::{
    ClockFields, ClockForm, NameFields, OwnNameField, RulesFields, RulesForm, SideField,
};
use crate::state::{App, new_session};
use crate::ui::{Alert, Choice, Form, RadioGroup, SubmitButton};

#[derive(Clone, Copy)]
struct Choices {
    rules: RulesForm,
    is_against_computer: RwSignal<bool>,
    level: RwSignal<Level>,
    /// The person's side against the computer.
    side: RwSignal<Side>,
    /// The first is also the person's against the computer.
    names: [RwSignal<String>; 2],
    clock: ClockForm,
}

impl Choices {
    fn submit(self) -> Result<Session, Message> {
        let clock = untrack(|| self.clock.time_control())?.map(Clock::new);
        let mut session = new_session(Record::new(self.rules.submit()?));
        session.clock = clock;
        let names = self.names.map(|name| name.get_untracked());
        if self.is_against_computer.get_untracked() {
            let side = self.side.get_untracked();
            session.seats = Seats::Computer(side.other(), self.level.get_untracked());
            session.set_name(side, &names[0]);
        } else {
            session.set_name(Side::A, &names[0]);
            session.set_name(Side::B, &names[1]);
        }
        Ok(session)
    }
}

#[component]
pub fn NewGame(#[prop(optional)] wants_computer: bool) -> impl IntoView {
    let app = App::get();
    let last = app.session.get_untracked();
    let was_against_computer = matches!(last.seats, Seats::Computer(..));
    let form = Choices {
        rules: RulesForm::new(last.kind()),
        is_against_computer: RwSignal::new(wants_computer || was_against_computer),
        level: settings::LEVEL.signal(),
        side: settings::SIDE.signal(),
        names: [settings::NAME.signal(), settings::SECOND_NAME.signal()],
        clock: ClockForm::remembered(),
    };
    let problem = RwSignal::new(None);
    let start = move || match form.submit() {
        Ok(session) => {
            app.lot.set(form.rules.is_by_lot().then_some(session.id));
            app.play(session);
        }
        Err(why) => problem.set(Some(why)),
    };
    view! {
        <Form on_submit=start>
            <RulesFields form=form.rules/>
            <PlayerFields form/>
            <ClockFields form=form.clock/>
            <div class="dialog-foot">
                {move || problem.get().map(|why| view! { <Alert why/> })}
                <SubmitButton label=text!(form_start)/>
            </div>
        </Form>
    }
}

#[component]
fn PlayerFields(form: Choices) -> impl IntoView {
    let kind = form.rules.kind;
    let opponents = vec![
        Choice::new(false, text!(form_two_players)),
        Choice::new(true, text!(form_computer)),
    ];
    let levels = || Level::all().map(|level| Choice::new(level, say(level.number())));
    view! {
        <RadioGroup legend=text!(form_opponent) value=form.is_against_computer choices=opponents/>
        <Show
            when=move || form.is_against_computer.get()
            fallback=move || view! { <NameFields kind=kind.get() names=form.names/> }
        >
            <RadioGroup legend=text!(form_level) value=form.level choices=levels().collect()/>
            <SideField kind value=form.side/>
            <OwnNameField value=form.names[0]/>
        </Show>
    }
}

use leptos::prelude::*;
use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::session::{Clock, Match, Seats, Session};
use super_tic_tac_toe::words::{Value, message};

use crate::browser::settings::{self, Remembered, Starter};
use crate::browser::words::text;
use crate::shell::form::{
    GameFold, GameForm, LevelField, NameFields, Opponent, OwnNameField, remember_players,
};
use crate::state::{App, new_session, set_terms};
use crate::ui::{Choice, Form, Glyph, GlyphIcon, RadioGroup, Show, SubmitButton, Switch};

#[derive(Clone, Copy)]
struct Choices {
    game: GameForm,
    level: RwSignal<Level>,
    /// The wins that a match takes.
    goal: RwSignal<u32>,
    is_strict: RwSignal<bool>,
}

impl Choices {
    fn submit(self) -> Option<Session> {
        let (setup, control) = self.game.submit()?;
        let mut session = new_session(Record::new(setup));
        session.clock = control.map(Clock::new);
        set_terms(&mut session, self.goal.get(), self.is_strict.get());
        let names = self.game.names.map(|name| name.get());
        if self.game.opponent.get() == Opponent::Computer {
            let side = self.game.side.get();
            session.seats = Seats::Computer(side.other(), self.level.get());
            session.set_name(side, &names[0]);
        } else {
            session.set_name(Side::A, &names[0]);
            session.set_name(Side::B, &names[1]);
        }
        Some(session)
    }

    fn terms(self) -> Vec<Value> {
        let mut terms = Vec::new();
        if let Some(Match { goal, .. }) = Match::to(self.goal.get()) {
            terms.push(message!(form_match_to, goal).into());
        }
        if self.is_strict.get() {
            terms.push(message!(summary_strict).into());
        }
        terms
    }
}

#[component]
pub fn NewGame(#[prop(optional)] wants_computer: bool) -> impl IntoView {
    let app = App::get();
    let was_against_computer = matches!(app.session.read_untracked().seats, Seats::Computer(..));
    let opponent = if wants_computer || was_against_computer {
        Opponent::Computer
    } else {
        Opponent::Here
    };
    let form = Choices {
        game: GameForm::remembered(opponent),
        level: settings::LEVEL.signal(),
        goal: settings::GOAL.signal(),
        is_strict: settings::STRICT.signal(),
    };
    let start = move || {
        if let Some(session) = untrack(|| form.submit()) {
            let is_by_lot = untrack(|| form.game.starter()) == Starter::Lot;
            remember_players(&session);
            app.lot.set(is_by_lot.then_some(session.id));
            app.play(session);
        }
    };
    let mut goals = vec![Choice::new(1, text!(form_single_game))];
    goals.extend(Match::GOALS.map(|goal| Choice::new(goal, text!(form_goal, goal))));
    view! {
        <Form on_submit=start>
            <PlayerFields form/>
            <GameFold form=form.game more_facts=Signal::derive(move || form.terms())>
                <RadioGroup legend=text!(form_match) value=form.goal choices=goals/>
                <Switch label=text!(form_strict) value=form.is_strict/>
            </GameFold>
            <div class="dialog-foot">
                {form.game.remarks()}
                <SubmitButton large=true icon=Glyph::Play label=text!(form_start)/>
            </div>
        </Form>
    }
}

#[component]
fn PlayerFields(form: Choices) -> impl IntoView {
    let game = form.game;
    let choice =
        |opponent, label, icon| Choice::new(opponent, label).showing(view! { <GlyphIcon icon/> });
    let opponents = vec![
        choice(Opponent::Here, text!(form_two_players), Glyph::Two),
        choice(Opponent::Computer, text!(form_computer), Glyph::Computer),
    ];
    view! {
        <RadioGroup legend=text!(form_opponent) value=game.opponent choices=opponents/>
        <Show
            when=move || game.opponent.get() == Opponent::Computer
            fallback=move || view! { <NameFields kind=game.kind.get() names=game.names/> }
        >
            <LevelField kind=game.kind value=form.level/>
            <OwnNameField value=game.names[0]/>
        </Show>
    }
}

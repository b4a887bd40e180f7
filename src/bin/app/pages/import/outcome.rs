//! What was found in a text.

use leptos::prelude::*;
use super_tic_tac_toe::record::{Notation, ReadError, Reading};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};
use wasm_bindgen_futures::spawn_local;

use super::storing::{import_all, open_save};
use crate::browser::address::Page;
use crate::browser::words::{say, say_facts, text};
use crate::shell::{ActionButton, Picture};
use crate::state::App;
use crate::ui::{Alert, Button, ButtonRow, LinkButton};

const MOST_FAULTS_SHOWN: usize = 5;

type Found = Vec<Result<Reading, ReadError>>;

#[component]
pub fn Outcome(found: Found, notation: RwSignal<Option<Notation>>) -> impl IntoView {
    match found.as_slice() {
        [] => ().into_any(),
        [Ok(reading)] => match Session::adopt(reading.record.clone()) {
            Ok(session) => view! { <OneGame reading=reading.clone() session/> }.into_any(),
            Err(why) => {
                view! { <Alert why=message!(import_bad_save, cause = why.message())/> }.into_any()
            }
        },
        [Err(error)] => view! { <Refusal error=error.clone() notation/> }.into_any(),
        _ => view! { <ManyGames found/> }.into_any(),
    }
}

/// The rules of a game that was read, and whether its text named them.
fn rules_of(reading: &Reading) -> Option<Message> {
    let setup = reading.record.setup();
    let mut sentences = Vec::new();
    if let Some(notation) = reading.assumed {
        sentences.push(message!(import_assumed, notation = notation.name()));
    }
    sentences.extend(setup.rules_in_force());
    sentences.push(message!(
        setup_starter,
        side = setup.kind().side_name(setup.first())
    ));
    sentences.into_iter().reduce(Message::then)
}

#[component]
fn OneGame(reading: Reading, session: Session) -> impl IntoView {
    let app = App::get();
    let rules = rules_of(&reading).map(say);
    let record = reading.record;
    let picture = record.position().picture();
    let players = say(session.versus());
    let mut facts = session.summary();
    facts.insert(0, session.headline(session.outcome()).into());
    let analyse = record.kind().can_analyse().then(|| {
        view! { <LinkButton label=text!(analyse) href=Page::Analysis.with(&record.fragment())/> }
    });
    let open = move || {
        if Session::is_save(&record) {
            spawn_local(open_save(app, session.clone()));
        } else {
            app.open(record.clone());
        }
    };
    view! {
        <ul class="cards">
            <li>
                <Picture picture/>
                <div>
                    <h2>{players}</h2>
                    <p>{say_facts(facts)}</p>
                    <p class="note">{rules}</p>
                </div>
                <ButtonRow>
                    <Button primary=true label=text!(import_open) on_click=open/>
                    {analyse}
                </ButtonRow>
            </li>
        </ul>
    }
}

/// Why a text gives no game, and the ways on from there.
#[component]
fn Refusal(error: ReadError, notation: RwSignal<Option<Notation>>) -> impl IntoView {
    let sound_part = App::get().offer_sound_part(&error);
    let readings = match &error {
        ReadError::Ambiguous(readings) => readings.to_vec(),
        _ => Vec::new(),
    };
    let choice = move |reading: Reading| {
        let label = text!(import_read_as, reading = reading.description());
        view! { <Button label on_click=move || notation.set(reading.assumed)/> }
    };
    view! {
        <Alert why=error.message()/>
        <ButtonRow>
            {sound_part.map(|action| view! { <ActionButton action/> })}
            {readings.into_iter().map(choice).collect_view()}
        </ButtonRow>
    }
}

fn adopt(outcome: Result<Reading, ReadError>) -> Result<Session, Message> {
    let reading = outcome.map_err(|error| error.message())?;
    Session::adopt(reading.record).map_err(|why| why.message())
}

#[component]
fn ManyGames(found: Found) -> impl IntoView {
    let app = App::get();
    let mut games = Vec::new();
    let mut faults = Vec::new();
    for (index, outcome) in found.into_iter().enumerate() {
        match adopt(outcome) {
            Ok(game) => games.push(game),
            Err(cause) => faults.push(message!(import_fault, number = index + 1, cause)),
        }
    }
    let alert = (!faults.is_empty()).then(|| {
        let count = message!(import_faults, count = faults.len());
        let why = faults
            .into_iter()
            .take(MOST_FAULTS_SHOWN)
            .fold(count, Message::then);
        view! { <Alert why/> }
    });
    let button = (!games.is_empty()).then(|| {
        let label = text!(import_all, count = games.len());
        let import = move || spawn_local(import_all(app, games.clone()));
        view! { <Button primary=true label on_click=import/> }
    });
    view! {
        {alert}
        <ButtonRow>{button}</ButtonRow>
    }
}

//! What was found in a text.

use leptos::prelude::*;
use super_tic_tac_toe::record::{ReadError, Reading};
use super_tic_tac_toe::review::notebook::KeptStudy;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};
use wasm_bindgen_futures::spawn_local;

use super::finding::Findings;
use super::storing::open_study;
use crate::browser::address::Page;
use crate::browser::words::{say, say_facts, text};
use crate::shell::study_name;
use crate::shell::{ActionButton, Picture};
use crate::state::App;
use crate::ui::{Alert, Button, ButtonRow, Choice, Glyph, LinkButton, RadioGroup, Show};

#[component]
pub fn Outcome(
    findings: Findings,
    /// Gets whether the file's settings are wanted.
    on_import: Callback<bool>,
) -> impl IntoView {
    let only = findings.first.clone().filter(|_| findings.count() == 1);
    let is_backup = findings.preferences.is_some();
    match only {
        Some(Ok(reading)) if is_backup && findings.fault_count == 0 => {
            view! { <OneGame reading primary=false/> <ManyGames findings on_import/> }.into_any()
        }
        Some(Ok(reading)) if !is_backup => view! { <OneGame reading primary=true/> }.into_any(),
        Some(Err(error)) if !is_backup => view! { <Refusal error/> }.into_any(),
        _ => view! { <ManyGames findings on_import/> }.into_any(),
    }
}

/// The rules of a game that was read, and whether its text named them.
fn rules_of(reading: &Reading) -> Option<Message> {
    let setup = reading.record.setup();
    let mut sentences = Vec::new();
    let notation: Vec<_> = reading.notations().map(|own| own.name()).collect();
    if reading.assumed.is_some() {
        sentences.push(message!(import_assumed, notation));
    } else if !notation.is_empty() {
        sentences.push(message!(import_position_assumed, notation));
    }
    sentences.extend(setup.rules_in_force());
    sentences.push(message!(
        setup_starter,
        side = setup.kind().side_name(setup.first())
    ));
    sentences.into_iter().reduce(Message::then)
}

#[component]
fn OneGame(reading: Reading, primary: bool) -> impl IntoView {
    match Session::adopt(&reading.record) {
        Ok(game) => view! { <GameCard reading session=game.reopened() primary/> }.into_any(),
        Err(why) => {
            view! { <Alert why=message!(import_bad_save, cause = why.message())/> }.into_any()
        }
    }
}

#[component]
fn GameCard(reading: Reading, session: Session, primary: bool) -> impl IntoView {
    let app = App::get();
    let rules = rules_of(&reading).map(say);
    let study = KeptStudy::of(&reading);
    let record = match &study {
        Some(study) if study.study.name().is_some() => study.game(),
        _ => reading.record,
    };
    let picture = session.picture();
    let players = match &study {
        Some(kept) if kept.study.name().is_some() => study_name(&kept.study),
        _ => say(session.versus()),
    };
    let mut facts = study
        .as_ref()
        .map_or_else(|| session.summary(), |kept| kept.study.summary());
    facts.insert(0, session.shown_headline().into());
    let is_game = study.is_none();
    let open_study = study.map(|study| {
        let open = move || spawn_local(open_study(study.clone()));
        view! { <Button primary icon=Glyph::Analyse label=text!(import_open_study) on_click=open/> }
    });
    let analyse = (is_game && record.kind().can_analyse()).then(|| {
        view! {
            <LinkButton
                icon=Glyph::Analyse
                label=text!(analyse)
                href=Page::Analysis.with(&session.for_onlookers().tagged_fragment())
            />
        }
    });
    let label = if is_game {
        text!(import_open)
    } else {
        text!(import_open_without_notes)
    };
    let open = move || app.open(record.clone());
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
                    {open_study}
                    <Button
                        primary=primary && is_game
                        icon=Glyph::Play
                        label
                        on_click=open
                    />
                    {analyse}
                </ButtonRow>
            </li>
        </ul>
    }
}

/// Why a text gives no game, and a way to the part of it that is sound.
#[component]
fn Refusal(error: ReadError) -> impl IntoView {
    let sound_part = App::get().offer_sound_part(error.sound_part());
    view! {
        <Alert why=error.message()/>
        <ButtonRow>{sound_part.map(|action| view! { <ActionButton action/> })}</ButtonRow>
    }
}

#[component]
fn ManyGames(findings: Findings, on_import: Callback<bool>) -> impl IntoView {
    let alert = (findings.fault_count > 0).then(|| {
        let count = message!(import_faults, count = findings.fault_count);
        let why = findings.faults.iter().cloned().fold(count, Message::then);
        view! { <Alert why/> }
    });
    let has_preferences = findings
        .preferences
        .as_ref()
        .is_some_and(|all| !all.is_empty());
    let wants_choices = RwSignal::new(true);
    let label = match (findings.game_count, findings.study_count) {
        (0, 0) => has_preferences.then(|| text!(import_preferences_only)),
        (count, 0) => Some(text!(import_all, count)),
        (games, studies) => Some(text!(import_all_with_studies, games, studies)),
    };
    let is_blank = label.is_none() && alert.is_none();
    let import = move || on_import.run(wants_choices.get_untracked());
    view! {
        {alert}
        {is_blank.then(|| view! { <Alert why=ReadError::NoGame.message()/> })}
        <Show when=move || has_preferences>
            <PreferencesField wants_choices/>
        </Show>
        <ButtonRow>
            {label.map(|label| view! {
                <Button primary=true icon=Glyph::Import label on_click=import/>
            })}
        </ButtonRow>
    }
}

#[component]
fn PreferencesField(wants_choices: RwSignal<bool>) -> impl IntoView {
    let choices = vec![
        Choice::new(true, text!(import_settings_take)),
        Choice::new(false, text!(import_settings_leave)),
    ];
    view! {
        <RadioGroup legend=text!(import_settings) value=wants_choices choices/>
        <p class="note">{text!(import_progress_added)}</p>
    }
}

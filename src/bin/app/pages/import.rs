use std::collections::HashMap;

use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::record::{Notation, ReadError, Reader, Reading};
use super_tic_tac_toe::review::can_analyse;
use super_tic_tac_toe::rng::hash;
use super_tic_tac_toe::session::{Merge, Session};
use wasm_bindgen_futures::spawn_local;

use crate::address::{self, Page};
use crate::browser::{self, page, share, store};
use crate::components::controls::{alert, button, link, live, paragraph, primary, row};
use crate::components::forms::radios;
use crate::components::frame;
use crate::components::game_form::{chosen_side, preset_choices, side_choices};
use crate::components::picture::picture;
use crate::state::App;
use crate::words;

/// A longer text from a file is read but not put in the box, where it would make typing slow.
const BOX_LIMIT: usize = 50_000;

/// Stores the games that aren't there yet. Returns every game as it is now stored, and how many were new.
async fn merge(sessions: Vec<Session>) -> Option<(Vec<Session>, usize)> {
    let slot = |stored: store::Stored| match stored {
        Ok(session) => (session.key(), Some(session)),
        Err(save) => (save.id, None),
    };
    let mut known: HashMap<_, _> = store::load_all().await.into_iter().map(slot).collect();
    let (mut all, mut added) = (Vec::new(), Vec::new());
    for mut session in sessions {
        loop {
            match known.get(&session.key()).map(|stored| {
                stored
                    .as_ref()
                    .map_or(Merge::KeepBoth, |stored| session.merge_into(stored))
            }) {
                Some(Merge::KeepBoth) => {
                    session.id = hash(&(session.key() + &session.record().fragment()))
                }
                Some(Merge::Skip) => break,
                _ => {
                    added.push(session.clone());
                    known.insert(session.key(), Some(session.clone()));
                }
            }
        }
        all.extend(known.get(&session.key()).cloned().flatten());
    }
    (added.is_empty() || store::add_all(&added).await).then_some((all, added.len()))
}

fn import_all(app: App, sessions: Vec<Session>) {
    spawn_local(async move {
        let Some((all, added)) = merge(sessions).await else {
            return app.announce(words::IMPORT_FAILED.into(), true, None);
        };
        let current = app.session.read_untracked().id;
        all.iter()
            .find(|session| session.id == current)
            .inspect(|&session| app.session.set(session.clone()));
        app.announce(words::imported(added, all.len()), false, None);
        address::go(&Page::History.href());
    });
}

fn one_game(
    app: App,
    Reading {
        record, assumed, ..
    }: Reading,
) -> AnyView {
    let session = match Session::adopt(record.clone()) {
        Ok(session) => session,
        Err(why) => return alert(format!("This game can't be opened: {why}.")),
    };
    let analyse = can_analyse(record.kind())
        .then(|| link("Analyse", Page::Analysis.with(&record.fragment()), "button"));
    let about = vec![
        paragraph(
            "",
            format!(
                "{} · {}",
                words::headline(&session, session.outcome()),
                words::summary(&session)
            ),
        ),
        paragraph("note", words::assumed(assumed, record.setup())),
    ];
    let (image, title) = (picture(record.position()), words::versus(&session));
    let open = move || {
        let session = session.clone();
        if record.tag("Save").is_none() {
            return app.open(record.clone());
        }
        spawn_local(async move {
            app.play(
                merge(vec![session.clone()])
                    .await
                    .and_then(|(mut all, _)| all.pop())
                    .unwrap_or(session),
            )
        });
    };
    let buttons = row(
        "buttons",
        vec![primary("Open game", open), analyse.into_any()],
    );
    view! { <ul class="cards"><li>{image} <div><h2>{title}</h2> {about}</div> {buttons}</li></ul> }
        .into_any()
}

fn refusal(app: App, error: &ReadError, notation: RwSignal<Option<Notation>>) -> AnyView {
    let mut ways: Vec<AnyView> = app
        .offer_start_of(error)
        .map(|(label, open)| button(label, move || open()))
        .into_iter()
        .collect();
    if let ReadError::Ambiguous(readings) = error {
        let choose = |reading: &Reading| {
            let chosen = reading.assumed;
            button(format!("Read as {reading}"), move || notation.set(chosen))
        };
        ways.extend(readings.iter().map(choose));
    }
    vec![
        alert(words::capitalised(&format!("{error}."))),
        row("buttons", ways),
    ]
    .into_any()
}

fn many_games(app: App, found: &[Result<Reading, ReadError>]) -> AnyView {
    let (mut sessions, mut faults) = (Vec::new(), Vec::new());
    for (index, reading) in found.iter().enumerate() {
        let adopt = |reading: &Reading| {
            Session::adopt(reading.record.clone()).map_err(|why| why.to_string())
        };
        match reading
            .as_ref()
            .map_err(ReadError::to_string)
            .and_then(adopt)
        {
            Ok(session) => sessions.push(session),
            Err(why) => faults.push(format!("Game {}: {why}.", index + 1)),
        }
    }
    let faults = (!faults.is_empty()).then(|| alert(words::import_faults(&faults)));
    let label = format!("Import {}", words::count(sessions.len() as u32, "game"));
    let import =
        (!sessions.is_empty()).then(|| primary(label, move || import_all(app, sessions.clone())));
    vec![
        faults.into_any(),
        row("buttons", import.into_iter().collect()),
    ]
    .into_any()
}

pub fn page() -> AnyView {
    let (app, entropy) = (App::get(), browser::entropy());
    let text: RwSignal<Option<Result<String, String>>> = RwSignal::new(None);
    let (notation, options) = (RwSignal::new(None), RwSignal::new(String::new()));
    let take = move |given: Option<Result<String, String>>| {
        notation.try_set(None);
        options.try_set(String::new());
        text.try_set(given);
    };
    let take_file = move |files: Option<web_sys::FileList>| {
        files
            .and_then(|files| files.get(0))
            .map(|file| spawn_local(async move { take(Some(share::read_file(file).await)) }))
    };
    page::listen("dragover", |event| event.prevent_default());
    page::listen("drop", move |event| {
        event.prevent_default();
        let Some(data) =
            wasm_bindgen::JsCast::unchecked_into::<web_sys::DragEvent>(event).data_transfer()
        else {
            return;
        };
        take_file(data.files()).unwrap_or_else(|| take(data.get_data("text/plain").ok().map(Ok)));
    });

    let read = move |options: &str| match &*text.read() {
        Some(Ok(text)) => Reader::new(entropy)
            .options(options)
            .notation(notation.get())
            .read(text),
        _ => Vec::new(),
    };
    let as_given = Memo::new(move |_| read(""));
    let outcome = move || {
        let changed = Some(options.get())
            .filter(|options| !options.is_empty())
            .map(|options| read(&options));
        match (
            &*text.read(),
            changed.as_deref().unwrap_or(&as_given.read()),
        ) {
            (Some(Err(why)), _) => alert(words::capitalised(&format!("{why}."))),
            (_, []) => ().into_any(),
            (_, [Ok(reading)]) => one_game(app, reading.clone()),
            (_, [Err(error)]) => refusal(app, error, notation),
            (_, found) => many_games(app, found),
        }
    };
    let assumptions = move || {
        let assumed = as_given
            .read()
            .iter()
            .flatten()
            .find(|reading| reading.assumed.is_some())
            .map(|reading| reading.record.setup().clone());
        assumed.map(|setup| {
            let rules =
                RwSignal::new(Kind::Super.presets()[setup.preset().unwrap_or(0)].to_owned());
            let first = RwSignal::new(setup.first().index().to_string());
            let chosen = move || {
                format!(
                    "{} first={}",
                    rules.get(),
                    Kind::Super.side_name(chosen_side(first))
                )
            };
            Effect::watch(
                chosen,
                move |chosen, _, _| options.set(chosen.clone()),
                false,
            );
            vec![
                radios("Rules to assume", rules, preset_choices(Kind::Super)),
                radios("Who started", first, side_choices(Kind::Super)),
            ]
        })
    };
    let boxed = move || {
        text.with(|text| {
            text.iter()
                .flatten()
                .find(|text| text.len() <= BOX_LIMIT)
                .cloned()
                .unwrap_or_default()
        })
    };
    let pick =
        move |event| _ = take_file(event_target::<web_sys::HtmlInputElement>(&event).files());
    let inputs = view! {
        <div class="drop-target">
            <label class="field">
                "Paste a link, a record, or moves from another program"
                <textarea
                    rows="6"
                    spellcheck="false"
                    prop:value=boxed
                    on:input=move |event| take(Some(event_target_value(&event)).filter(|text| !text.is_empty()).map(Ok))
                ></textarea>
            </label>
            <label class="field">
                "Or choose a file, or drop one on this page"
                <input type="file" on:change=pick/>
            </label>
        </div>
    };
    frame::document_page(
        "Import",
        vec![
            inputs.into_any(),
            live(outcome),
            live(move || assumptions().into_any()),
        ],
    )
}

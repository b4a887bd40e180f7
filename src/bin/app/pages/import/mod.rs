//! `/import`: reading games from a pasted text or a file.

mod assumptions;
mod finding;
mod inputs;
mod job;
mod outcome;
mod readings;
mod source;
mod storing;

use leptos::prelude::*;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::record::{Notation, Reader, Reading};
use super_tic_tac_toe::words::{Message, message};
use wasm_bindgen_futures::spawn_local;

use self::assumptions::Assumptions;
use self::finding::Findings;
use self::inputs::Inputs;
use self::job::{Desk, Stage};
use self::outcome::Outcome;
use self::readings::Readings;
use self::source::{Given, Source, Stop};
use self::storing::import_all;
use crate::browser::entropy;
use crate::browser::words::text;
use crate::reactive::{Handle, effect, memo};
use crate::shell::DocumentPage;
use crate::state::{App, Baggage};
use crate::ui::{Alert, Progress};

/// A text is read once in each notation, and at each key press, up to so many bytes.
const READINGS_LIMIT: usize = 20_000;

/// What is given, and what has been made of it.
type Tray = Handle<TraySignals>;

struct TraySignals {
    desk: Desk,
    given: RwSignal<Given, LocalStorage>,
    /// This and the next are what the player has chosen where the text doesn't say.
    notation: RwSignal<Option<Notation>>,
    options: RwSignal<Option<String>>,
    /// One draw for the page, so that reading a text again gives the same game.
    entropy: u64,
    found: RwSignal<Option<Result<Findings, Message>>>,
    /// The rules that were assumed before the player chose any.
    assumed: RwSignal<Option<Setup>>,
}

impl Tray {
    fn take(self, given: Given) {
        self.notation.set(None);
        self.options.set(None);
        self.assumed.set(None);
        self.given.set(given);
    }

    fn source(self) -> Source {
        let options = self.options.get().unwrap_or_default();
        Source {
            given: self.given.get(),
            reader: Reader::new(self.entropy)
                .options(&options)
                .notation(self.notation.get()),
        }
    }

    /// Each game that a short text is in some notation.
    fn readings(self) -> Vec<(Option<Notation>, Reading)> {
        match self.given.get() {
            Given::Text(text) if text.len() <= READINGS_LIMIT => {
                Reader::new(self.entropy).readings(&text)
            }
            _ => Vec::new(),
        }
    }

    fn read(self) {
        let source = self.source();
        let job = self.desk.begin(Stage::Reading);
        self.found.set(None);
        spawn_local(async move {
            let mut findings = Findings::default();
            let outcome = source.pass(job, &mut findings).await;
            if job.finish() {
                self.show(outcome.map(|()| findings));
            }
        });
    }

    fn import(self, app: App, wants_choices: bool) {
        let job = self.desk.begin(Stage::Storing);
        spawn_local(import_all(
            app,
            untrack(|| self.source()),
            wants_choices,
            job,
        ));
    }

    fn show(self, outcome: Result<Findings, Stop>) {
        match outcome {
            Ok(findings) => {
                if self.options.read_untracked().is_none() {
                    self.assumed.set(findings.assumed.clone());
                }
                self.found.set(Some(Ok(findings)));
            }
            Err(Stop::Failed(why)) => self.found.set(Some(Err(why))),
            Err(Stop::Cancelled) => {}
        }
    }
}

#[component]
pub fn ImportPage() -> impl IntoView {
    let app = App::get();
    let desk = Desk::new();
    let tray = Handle::to(TraySignals {
        desk,
        given: RwSignal::new_local(Baggage::unpack("given").unwrap_or(Given::Nothing)),
        notation: Baggage::signal("notation", None),
        options: RwSignal::new(None),
        entropy: entropy(),
        found: RwSignal::new(None),
        assumed: RwSignal::new(None),
    });
    Baggage::declare("given", move || tray.given.get());
    effect(move || tray.read());

    let stage = memo(move || desk.stage.get());
    let progress = move || {
        let label = match stage.get()? {
            Stage::Reading => text!(import_reading),
            Stage::Storing => text!(import_storing),
        };
        Some(view! { <Progress label done=desk.done on_cancel=move || desk.cancel()/> })
    };
    let on_import = Callback::new(move |wants_choices| tray.import(app, wants_choices));
    let outcome = move || match tray.found.get().filter(|_| stage.read().is_none()) {
        None => ().into_any(),
        Some(Ok(findings)) => view! { <Outcome findings on_import/> }.into_any(),
        Some(Err(why)) => view! { <Alert why/> }.into_any(),
    };
    let assumptions = move |setup| view! { <Assumptions setup options=tray.options/> };
    view! {
        <DocumentPage title=message!(import)>
            <Inputs given=tray.given.read_only() on_given=Callback::new(move |new| tray.take(new))/>
            {progress}
            {outcome}
            {move || view! { <Readings readings=tray.readings() notation=tray.notation/> }}
            {move || tray.assumed.get().map(assumptions)}
        </DocumentPage>
    }
}

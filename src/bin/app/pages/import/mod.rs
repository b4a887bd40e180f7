//! `/import`: reading games from a pasted text or a file.

mod assumptions;
mod inputs;
mod outcome;
mod storing;

use leptos::prelude::*;
use super_tic_tac_toe::record::Reader;
use super_tic_tac_toe::words::message;

use self::assumptions::Assumptions;
use self::inputs::{Given, Inputs};
use self::outcome::Outcome;
use crate::browser::entropy;
use crate::shell::DocumentPage;
use crate::ui::Alert;

#[component]
pub fn ImportPage() -> impl IntoView {
    let given = RwSignal::new(Given::Nothing);
    // What the player has chosen where the text doesn't say.
    let notation = RwSignal::new(None);
    let options = RwSignal::new(None::<String>);
    let take = Callback::new(move |new| {
        notation.set(None);
        options.set(None);
        given.set(new);
    });

    // One draw for the page, so that reading a text again gives the same game.
    let entropy = entropy();
    let read = move |options: &str| match &*given.read() {
        Given::Text(text) => {
            let reader = Reader::new(entropy)
                .options(options)
                .notation(notation.get());
            reader.read(text)
        }
        Given::Nothing | Given::Unreadable(_) => Vec::new(),
    };
    let as_given = Memo::new(move |_| read(""));

    let file_error = move || match &*given.read() {
        Given::Unreadable(why) => Some(view! { <Alert why=why.clone()/> }),
        Given::Nothing | Given::Text(_) => None,
    };
    let outcome = move || {
        let found = options
            .get()
            .map_or_else(|| as_given.get(), |options| read(&options));
        view! { <Outcome found notation/> }
    };
    let assumptions = move || {
        let found = as_given.read();
        let reading = found
            .iter()
            .flatten()
            .find(|reading| reading.assumed.is_some())?;
        Some(view! { <Assumptions setup=reading.record.setup().clone() options/> })
    };
    view! {
        <DocumentPage title=message!(import)>
            <Inputs given=given.read_only() on_given=take/>
            {file_error}
            {outcome}
            {assumptions}
        </DocumentPage>
    }
}

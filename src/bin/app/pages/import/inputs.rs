use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DragEvent, Event, File, HtmlInputElement, MouseEvent};

use super::source::Given;
use crate::browser::words::text;
use crate::browser::{events, share};
use crate::ui::{Glyph, GlyphIcon};

/// A longer text from a file is read but not put in the box, where it would make typing slow.
const BOX_LIMIT: usize = 50_000;

/// A box to paste in, and a file to choose or to drop anywhere on the page.
#[component]
pub fn Inputs(given: ReadSignal<Given, LocalStorage>, on_given: Callback<Given>) -> impl IntoView {
    let take_text = move |text: String| {
        on_given.run(if text.is_empty() {
            Given::Nothing
        } else {
            Given::Text(Rc::new(text))
        });
    };
    let take_file = move |file: File| {
        spawn_local(async move {
            on_given.try_run(Given::of_file(file).await);
        });
    };
    share::on_launch(take_file);
    let pick = move |change: Event| {
        let files = event_target::<HtmlInputElement>(&change).files();
        if let Some(file) = files.and_then(|files| files.get(0)) {
            take_file(file);
        }
    };
    // Otherwise the same file can't be chosen again after Cancel.
    let forget_file = |click: MouseEvent| event_target::<HtmlInputElement>(&click).set_value("");
    events::listen("dragover", |drag| drag.prevent_default());
    events::listen("drop", move |drop| {
        drop.prevent_default();
        let Some(data) = drop.unchecked_ref::<DragEvent>().data_transfer() else {
            return;
        };
        match data.files().and_then(|files| files.get(0)) {
            Some(file) => take_file(file),
            None => take_text(data.get_data("text/plain").unwrap_or_default()),
        }
    });
    let boxed_text = move || match &*given.read() {
        Given::Text(text) if text.len() <= BOX_LIMIT => text.to_string(),
        _ => String::new(),
    };
    view! {
        <div class="drop-target">
            <label class="field">
                {text!(import_paste)}
                <textarea
                    rows="6"
                    dir="ltr"
                    spellcheck="false"
                    prop:value=boxed_text
                    on:input=move |input| take_text(event_target_value(&input))
                ></textarea>
            </label>
            <label class="button file-button">
                <GlyphIcon icon=Glyph::Import/>
                <span>{text!(import_choose_file)}</span>
                <input type="file" on:click=forget_file on:change=pick/>
            </label>
        </div>
    }
}

use leptos::prelude::*;
use super_tic_tac_toe::record::Notation;
use super_tic_tac_toe::words::Message;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FocusEvent, HtmlTextAreaElement};

use super::Easel;
use crate::browser::settings::Draft;
use crate::browser::words::text;
use crate::browser::{page, share};
use crate::reactive::{effect, memo};
use crate::ui::{Alert, Button, ButtonRow, Glyph};

/// The selector of what follows the field: a refusal, or else the row with the notation.
const REMARK: &str = ".field:has(.position-string) + *";

#[derive(Clone, PartialEq)]
enum Remark {
    Copied(bool),
    ReadAs(Notation),
    Refused(Message),
}

/// The position as a string, to copy or to paste another over.
#[component]
pub fn PositionField(easel: Easel) -> impl IntoView {
    let written = memo(move || easel.arrangement.read().position_string());
    let typed = RwSignal::new(written.get_untracked());
    let remark = RwSignal::new(None);
    // The string of the position that was last typed. That stays as the player wrote it.
    let from_typing = StoredValue::new(None);
    effect(move || {
        if from_typing.write_value().take() != Some(written.get()) {
            typed.set(written.get());
            remark.set(None);
        }
    });
    let read = move |text: String| {
        match easel.draft.get_untracked().pasted(&text) {
            Ok((pasted, notation)) => {
                from_typing.set_value(Some(pasted.arrangement.position_string()));
                easel.change(|draft| *draft = pasted);
                remark.set(notation.map(Remark::ReadAs));
            }
            Err(_) if text.trim().is_empty() => remark.set(None),
            Err(error) => remark.set(Some(Remark::Refused(Draft::explain(&error)))),
        }
        typed.set(text);
        page::keep_in_view(REMARK);
    };
    let copy = move || {
        let text = written.get_untracked();
        typed.set(text.clone());
        spawn_local(async move {
            remark.try_set(Some(Remark::Copied(share::copy(&text).await)));
        });
    };
    let select = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    let status = move || match remark.get()? {
        Remark::Copied(is_copied) => Some(text!(share_copied, is_copied)),
        Remark::ReadAs(notation) => Some(text!(editor_read_as, notation = notation.name())),
        Remark::Refused(_) => None,
    };
    let alert = move || match remark.get()? {
        Remark::Refused(why) => Some(view! { <Alert why/> }),
        Remark::Copied(_) | Remark::ReadAs(_) => None,
    };
    view! {
        <label class="field">
            {text!(editor_string)}
            <textarea
                dir="ltr"
                class="position-string"
                rows="3"
                maxlength="20000"
                spellcheck="false"
                autocapitalize="off"
                prop:value=typed
                on:focus=select
                on:input=move |input| read(event_target_value(&input))
            ></textarea>
        </label>
        {alert}
        <ButtonRow>
            <Button icon=Glyph::Copy label=text!(editor_copy) on_click=copy/>
            <span role="status">{status}</span>
        </ButtonRow>
    }
}

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FocusEvent, HtmlTextAreaElement};

use super::{Button, ButtonRow, Glyph};
use crate::browser::share;
use crate::browser::words::text;

const MOST_ROWS: usize = 4;
/// About what a row holds on a phone.
const ROW_LENGTH: usize = 40;

/// A text to take away: it can be selected, copied and, if it is a link, sent.
#[derive(Clone, Copy)]
pub struct Parcel {
    content: StoredValue<String>,
    /// Whether it reached the clipboard, once that was tried.
    is_copied: RwSignal<Option<bool>>,
    on_taken: Callback<()>,
}

impl Parcel {
    /// `on_taken` runs when the text is copied or sent.
    pub fn new(content: String, on_taken: impl Into<Callback<()>>) -> Parcel {
        Parcel {
            content: StoredValue::new(content),
            is_copied: RwSignal::new(None),
            on_taken: on_taken.into(),
        }
    }

    pub fn has_failed(self) -> bool {
        self.is_copied.get() == Some(false)
    }

    fn copy(self) {
        self.on_taken.run(());
        let content = self.content.get_value();
        spawn_local(async move {
            self.is_copied.try_set(Some(share::copy(&content).await));
        });
    }

    fn send(self) {
        self.on_taken.run(());
        let link = self.content.get_value();
        spawn_local(async move {
            if share::open_share_sheet(&link).await.is_none() {
                self.is_copied.try_set(Some(share::copy(&link).await));
            }
        });
    }

    /// The one button for a link: the share sheet where there is one, or else the clipboard.
    pub fn main_button(self) -> impl IntoView {
        if share::has_share_sheet() {
            let label = text!(share_send_link);
            view! { <Button primary=true icon=Glyph::Send label on_click=move || self.send()/> }
        } else {
            let label = text!(share_copy_link);
            view! { <Button primary=true icon=Glyph::Copy label on_click=move || self.copy()/> }
        }
    }

    /// The share sheet where there is one, or else the clipboard, under a name of the caller's.
    pub fn share_button(self, label: String) -> impl IntoView {
        view! { <Button icon=Glyph::Share label on_click=move || self.send()/> }
    }

    pub fn copy_button(self, label: String) -> impl IntoView {
        view! { <Button icon=Glyph::Copy label on_click=move || self.copy()/> }
    }

    /// A way to copy a link, unless the main button is that.
    pub fn spare_button(self) -> impl IntoView {
        share::has_share_sheet().then(|| self.copy_button(text!(share_copy_link)))
    }

    pub fn outcome(self) -> impl IntoView {
        let words = move || Some(text!(share_copied, is_copied = self.is_copied.get()?));
        view! { <span role="status">{words}</span> }
    }

    pub fn text_box(self, label: String) -> impl IntoView {
        let content = self.content.get_value();
        let rows = content.len().div_ceil(ROW_LENGTH).min(MOST_ROWS);
        let select = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
        view! {
            <label class="field">
                {label}
                <textarea
                    readonly
                    dir="auto"
                    rows=rows
                    on:focus=select
                    on:copy=move |_| self.on_taken.run(())
                >
                    {content}
                </textarea>
            </label>
        }
    }
}

/// A link in a box, with the ways to take it away.
#[component]
pub fn Takeaway(
    label: String,
    link: String,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let link = Parcel::new(link, || ());
    view! {
        <ButtonRow>
            {link.main_button()}
            {link.spare_button()}
            {children.map(|children| children())}
            {link.outcome()}
        </ButtonRow>
        {link.text_box(label)}
    }
}

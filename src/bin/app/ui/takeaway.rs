use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FocusEvent, HtmlTextAreaElement};

use super::{Button, ButtonRow};
use crate::browser::share;
use crate::browser::words::text;

const MOST_ROWS: usize = 6;

/// A text to take away: it can be selected, copied and, if it is a link, sent.
#[component]
pub fn Takeaway(
    label: String,
    copy_label: String,
    content: String,
    #[prop(optional)] is_link: bool,
    /// Runs when the text is copied or sent.
    #[prop(into, default = Callback::new(|()| ()))]
    on_taken: Callback<()>,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let least_rows = if is_link { 2 } else { 1 };
    let rows = content.lines().count().clamp(least_rows, MOST_ROWS);
    let content = StoredValue::new(content);
    let outcome = RwSignal::new(String::new());
    let select = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    let send = move || {
        on_taken.run(());
        let link = content.get_value();
        spawn_local(async move {
            share::open_share_sheet(&link).await;
        });
    };
    let copy = move || {
        on_taken.run(());
        let content = content.get_value();
        spawn_local(async move {
            outcome.try_set(if share::copy(&content).await {
                text!(share_copied)
            } else {
                text!(share_not_copied)
            });
        });
    };
    view! {
        <label class="field">
            {label}
            <textarea readonly rows=rows on:focus=select on:copy=move |_| on_taken.run(())>
                {content.get_value()}
            </textarea>
        </label>
        <ButtonRow>
            <Show when=move || is_link && share::has_share_sheet()>
                <Button primary=true label=text!(share_send_link) on_click=send/>
            </Show>
            <Button label=copy_label on_click=copy/>
            {children.map(|children| children())}
            <span role="status">{outcome}</span>
        </ButtonRow>
    }
}

use leptos::prelude::*;

use super::{Button, Glyph};
use crate::browser::words::text;

/// Long work that is under way, and the way to stop it.
#[component]
pub fn Progress(
    label: String,
    /// From 0 to 1.
    #[prop(into)]
    done: Signal<f64>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="progress">
            <label class="field">{label} <progress value=done></progress></label>
            <Button icon=Glyph::Close label=text!(cancel) on_click=on_cancel/>
        </div>
    }
}

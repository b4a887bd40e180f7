use leptos::prelude::*;

use crate::browser::words::text;
use crate::ui::{Button, Glyph, use_settled};

/// The two buttons that follow Resign.
#[component]
pub fn ConfirmResigning(
    is_resigning: RwSignal<bool>,
    #[prop(into)] on_resign: Callback<()>,
) -> impl IntoView {
    let enabled = use_settled();
    view! {
        <Button
            icon=Glyph::Play
            label=text!(live_resign_no)
            on_click=move || is_resigning.set(false)
        />
        <Button
            primary=true
            icon=Glyph::Resign
            label=text!(live_resign_yes)
            enabled
            on_click=on_resign
        />
    }
}

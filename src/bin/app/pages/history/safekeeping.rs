use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::browser::keeping::{self, Risk};
use crate::browser::words::text;
use crate::ui::{Button, ButtonRow, Glyph, Loading, Show, load};

/// Says when the browser may delete the games by itself, and what prevents that.
#[component]
pub fn Safekeeping() -> impl IntoView {
    let risk = load(async { Some(keeping::risk().await) });
    move || match risk.get() {
        Loading::Ready(Risk::AfterSevenDays) => view! {
            <p class="note">{safari_advice()}</p>
        }
        .into_any(),
        Loading::Ready(Risk::WhenShortOfSpace) => view! { <Request/> }.into_any(),
        Loading::Ready(Risk::None) | Loading::Pending | Loading::Failed => ().into_any(),
    }
}

#[component]
fn Request() -> impl IntoView {
    let is_granted = RwSignal::new(None);
    let request = move || {
        spawn_local(async move {
            is_granted.try_set(Some(keeping::request().await));
        });
    };
    let words = move || match is_granted.get() {
        None => text!(keeping_space),
        Some(true) => text!(keeping_granted),
        Some(false) => text!(keeping_refused),
    };
    view! {
        <ButtonRow>
            <p class="note" aria-live="polite">{words}</p>
            <Show when=move || is_granted.read().is_none()>
                <Button icon=Glyph::Keep label=text!(keeping_request) on_click=request/>
            </Show>
        </ButtonRow>
    }
}

fn safari_advice() -> String {
    let first = text!(keeping_seven_days);
    text!(sentences, first, second = text!(keeping_move_in))
}

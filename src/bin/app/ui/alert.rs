use leptos::prelude::*;
use super_tic_tac_toe::words::Message;

use crate::browser::words::say;

/// Something that went wrong. A screen reader says it at once.
#[component]
pub fn Alert(why: Message) -> impl IntoView {
    view! { <p class="error" role="alert">{say(why)}</p> }
}

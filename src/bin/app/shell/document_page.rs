use leptos::prelude::*;
use super_tic_tac_toe::words::Message;

use super::{Bar, Dialogs};
use crate::browser::page;
use crate::browser::words::say;

/// A page that scrolls.
#[component]
pub fn DocumentPage(
    title: Message,
    /// Whether it is one column, as for a short form.
    #[prop(optional)]
    narrow: bool,
    children: Children,
) -> impl IntoView {
    page::set_title(title.clone());
    view! {
        <main class="document" class:narrow=narrow>
            <Bar>
                <h1>{say(title)}</h1>
            </Bar>
            {children()}
            <Dialogs/>
        </main>
    }
}

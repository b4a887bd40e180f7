use leptos::prelude::*;

use crate::browser::events;
use crate::browser::words::text;
use crate::state::Table;
use crate::ui::{Button, Glyph};

/// The way from an earlier position to where the game goes on.
#[component]
pub fn BackToGame(table: Table) -> impl IntoView {
    let back = move || table.stop_looking_back();
    events::on_keys(&["escape"], back);
    view! { <Button primary=true icon=Glyph::Back label=text!(back_to_game) on_click=back/> }
}

use leptos::prelude::*;

use crate::browser::words::text;
use crate::state::App;
use crate::ui::{Button, ButtonRow, Glyph};

/// Asks before going back to so many moves.
#[component]
pub fn ConfirmUndo(moves: usize) -> impl IntoView {
    let app = App::get();
    let undo = move || {
        app.close_dialog();
        app.change(|session| session.play_on_from(moves));
    };
    view! {
        <p>{text!(undo_reveals)}</p>
        <ButtonRow>
            <Button primary=true icon=Glyph::Undo label=text!(undo_anyway) on_click=undo/>
            <Button icon=Glyph::Close label=text!(cancel) on_click=move || app.close_dialog()/>
        </ButtonRow>
    }
}

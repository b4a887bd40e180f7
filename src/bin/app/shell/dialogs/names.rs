use leptos::prelude::*;
use super_tic_tac_toe::game::Side;

use crate::browser::words::text;
use crate::shell::form::NameFields;
use crate::state::App;
use crate::ui::{Button, ButtonRow};

/// Renames the players of the game being played.
#[component]
pub fn Names() -> impl IntoView {
    let app = App::get();
    let session = app.session.get_untracked();
    let name = |side| session.name(side).unwrap_or_default().to_owned();
    let names = Side::BOTH.map(name).map(RwSignal::new);
    let save = move || {
        app.change(|session| {
            for side in Side::BOTH {
                session.set_name(side, &names[side.index()].read_untracked());
            }
        });
        app.close_dialog();
    };
    view! {
        <NameFields kind=session.kind() names/>
        <ButtonRow>
            <Button primary=true label=text!(names_save) on_click=save/>
        </ButtonRow>
    }
}

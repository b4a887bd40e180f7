use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::session::{Seats, Session};

use crate::browser::settings::{self, Remembered};
use crate::browser::words::text;
use crate::shell::form::{NameFields, remember_players};
use crate::state::App;
use crate::ui::{ButtonRow, Form, Glyph, SubmitButton};

/// Has the next new game begin with this one's players.
fn remember_names(session: &Session) {
    let name = |side| session.name(side).unwrap_or_default().to_owned();
    let own_side = match session.seats {
        Seats::Shared => Side::A,
        Seats::Computer(computer, _) => computer.other(),
        Seats::Live(own) | Seats::ByLink(own) => own,
    };
    remember_players(session);
    settings::NAME.set(&name(own_side));
    if session.seats == Seats::Shared {
        settings::SECOND_NAME.set(&name(Side::B));
    }
}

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
        remember_names(&app.session.read_untracked());
        app.close_dialog();
    };
    view! {
        <Form on_submit=save>
            <NameFields kind=session.kind() names/>
            <ButtonRow>
                <SubmitButton icon=Glyph::Confirm label=text!(names_save)/>
            </ButtonRow>
        </Form>
    }
}

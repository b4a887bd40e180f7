use leptos::prelude::*;
use super_tic_tac_toe::session::Seats;

use super::Study;
use crate::browser::settings::{self, Remembered};
use crate::browser::words::text;
use crate::state::{App, Table, new_session};
use crate::table::{Controls, step_by_keys};
use crate::ui::{Button, Glyph};

/// Starts a game against the computer from the position shown, with the player to move.
fn play_on(app: App, table: Table) {
    if let Some(side) = table.status.get_untracked().turn() {
        let mut session = new_session(table.session.read_untracked().shown_record());
        session.seats = Seats::Computer(side.other(), settings::LEVEL.get());
        app.play(session);
    }
}

#[component]
pub fn StudyControls(study: Study, is_at_mistake: Memo<bool>) -> impl IntoView {
    let app = App::get();
    let table = study.table;
    step_by_keys(table, Callback::new(move |moves| study.step_to(moves)));
    let can_go_back = move || study.spot.get().moves > 0;
    let can_go_forward = move || !table.session.read().is_at_end();
    let can_play = move || !table.status.get().is_over();
    let back = move || study.step_to(study.spot.get_untracked().moves - 1);
    let forward = move || study.step_to(study.spot.get_untracked().moves + 1);
    let play = move || {
        let label = if is_at_mistake.get() {
            text!(review_try_again)
        } else {
            text!(play_on)
        };
        view! {
            <Button icon=Glyph::Play label enabled=can_play on_click=move || play_on(app, table)/>
        }
    };
    view! {
        <Controls>
            <Button
                icon=Glyph::Back
                label=text!(back)
                enabled=can_go_back
                repeats=true
                on_click=back
            />
            <Button
                icon=Glyph::Next
                label=text!(analysis_forward)
                enabled=can_go_forward
                repeats=true
                on_click=forward
            />
            {play}
        </Controls>
    }
}

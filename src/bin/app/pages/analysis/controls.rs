use leptos::prelude::*;
use super_tic_tac_toe::session::Seats;

use super::Explorer;
use crate::browser::settings::{self, Remembered};
use crate::browser::words::text;
use crate::state::{App, new_session};
use crate::table::step_by_keys;
use crate::ui::{Button, Glyph};

/// Starts a game against the computer from the position shown, with the player to move.
fn play_on(app: App, explorer: Explorer) {
    let Some(side) = explorer.table.status.get_untracked().turn() else {
        return;
    };
    let level = match explorer.game.read_value().seats {
        Seats::Computer(_, level) => level,
        Seats::Shared | Seats::Live(_) | Seats::ByLink(_) => settings::LEVEL.get(),
    };
    let record = explorer.table.session.read_untracked().shown_record();
    let mut session = new_session(record.without_tags());
    session.set_name(
        side,
        explorer.game.read_value().name(side).unwrap_or_default(),
    );
    session.given = session.played();
    session.seats = Seats::Computer(side.other(), level);
    app.play(session);
}

/// Back and Forward, and the keys that do the same.
#[component]
pub fn StepButtons(explorer: Explorer) -> impl IntoView {
    let table = explorer.table;
    step_by_keys(table, Callback::new(move |moves| explorer.step_to(moves)));
    let can_go_back = move || !explorer.line.read().is_empty();
    let can_go_forward = move || !table.session.read().is_at_end();
    let shown = move || explorer.line.read_untracked().len();
    let back = move || explorer.step_to(shown().saturating_sub(1));
    let forward = move || explorer.step_to(shown() + 1);
    view! {
        <Button
            icon=Glyph::Back
            label=text!(back)
            action="previous"
            enabled=can_go_back
            repeats=true
            on_click=back
        />
        <Button
            icon=Glyph::Next
            label=text!(analysis_forward)
            action="next"
            enabled=can_go_forward
            repeats=true
            on_click=forward
        />
    }
}

#[component]
pub fn PlayOnButton(
    explorer: Explorer,
    /// Whether the position shown is the one before a mistake.
    #[prop(into, optional)]
    is_retry: Signal<bool>,
) -> impl IntoView {
    let app = App::get();
    let enabled = move || !explorer.table.status.get().is_over();
    move || {
        let (icon, label) = if is_retry.get() {
            (Glyph::Again, text!(try_again))
        } else {
            (Glyph::Play, text!(play_on))
        };
        view! { <Button icon label enabled on_click=move || play_on(app, explorer)/> }
    }
}

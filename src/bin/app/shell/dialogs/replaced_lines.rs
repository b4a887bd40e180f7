use leptos::prelude::*;
use super_tic_tac_toe::session::Line;

use crate::browser::words::{say, text};
use crate::shell::Picture;
use crate::state::App;
use crate::ui::{Button, ButtonRow, Glyph, Show};

const MORE_SHOWN: usize = 12;

/// The lines that other moves have replaced in the game being played, the latest first.
#[component]
pub fn ReplacedLines() -> impl IntoView {
    let lines = App::get().session.read_untracked().replaced().to_vec();
    let count = lines.len();
    let shown = RwSignal::new(MORE_SHOWN);
    let cards = move || {
        let latest = lines.iter().rev().take(shown.get()).cloned();
        latest.map(|line| view! { <LineCard line/> }).collect_view()
    };
    let has_more = move || shown.get() < count;
    view! {
        <p class="note">{text!(lines_about)}</p>
        <ul class="cards">{cards}</ul>
        <Show when=has_more>
            <Button
                icon=Glyph::More
                label=text!(history_more)
                on_click=move || *shown.write() += MORE_SHOWN
            />
        </Show>
    }
}

#[component]
fn LineCard(line: Line) -> impl IntoView {
    let app = App::get();
    let mut game = app.session.get_untracked();
    let shared = line.shared_with(game.record().moves());
    game.follow(&line);
    let state = game.ending().unwrap_or_else(|| game.shown_headline());
    let bring_back = move || {
        app.close_dialog();
        app.change(|session| session.follow(&line));
    };
    let button = game.allows_help().then(
        || view! { <Button icon=Glyph::Undo label=text!(lines_bring_back) on_click=bring_back/> },
    );
    view! {
        <li>
            <Picture picture=game.position().picture()/>
            <div>
                <h3>{text!(summary_moves, count = game.played())}</h3>
                <p>{say(state)}</p>
                <p class="note">{text!(lines_shared, count = shared)}</p>
            </div>
            <ButtonRow>{button}</ButtonRow>
        </li>
    }
}

//! `/embed`: a bare board to step through, for another site's `<iframe>`. It stores nothing, so it
//! has no `App`.

use leptos::prelude::*;
use super_tic_tac_toe::record::{Record, has_notes};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};

use crate::browser::address::{self, Page};
use crate::browser::words::{say, say_facts, text};
use crate::browser::{events, page};
use crate::reactive::memo;
use crate::shell::Picture;
use crate::ui::{Alert, Button, Glyph, GlyphIcon};

/// What is left to chance is the same for every visitor.
fn read_game(fragment: &str) -> Result<Session, Message> {
    let record = Record::from_fragment(fragment, 0).map_err(|error| error.message())?;
    let game = Session::adopt(&record).map_err(|error| error.message())?;
    Ok(game.with_short_names())
}

#[component]
pub fn EmbedPage() -> impl IntoView {
    let fragment = RwSignal::new(address::fragment());
    events::listen("hashchange", move |_| fragment.set(address::fragment()));
    move || match read_game(&fragment.read()) {
        Ok(game) => view! { <Viewer game fragment=fragment.get()/> }.into_any(),
        Err(cause) => view! {
            <main class="embed">
                <h1>{text!(app_name)}</h1>
                <Alert why=message!(bad_link, cause)/>
                <div class="controls"><OpenApp href=Page::Home.href()/></div>
            </main>
        }
        .into_any(),
    }
}

#[component]
fn Viewer(game: Session, fragment: String) -> impl IntoView {
    page::set_title(game.versus());
    let last = game.played();
    let players = say(game.versus());
    let href = if has_notes(&fragment) {
        Page::Analysis
    } else {
        Page::Play
    }
    .with(&fragment);
    let game = RwSignal::new(game);
    let shown = memo(move || game.read().played());
    let go_to = move |moves| game.write().go_to(moves);
    let previous = move || go_to(shown.get_untracked().saturating_sub(1));
    let next = move || go_to(shown.get_untracked() + 1);
    events::on_keys(&["arrowleft"], previous);
    events::on_keys(&["arrowright"], next);
    events::on_keys(&["home"], move || go_to(0));
    events::on_keys(&["end"], move || go_to(last));
    let state = move || {
        let game = game.read();
        let place = message!(embed_place, shown = shown.get(), last);
        say_facts(vec![game.headline(game.status()).into(), place.into()])
    };
    let news = move || {
        let game = game.read();
        let news = game.last_move().into_iter().chain(game.ending());
        Some(say(game.with_names(news.reduce(Message::then)?)))
    };
    view! {
        <main
            class="embed"
            data-status=move || game.read().position().status_line()
            data-moves=move || game.with(|game| game.kind().write_moves(game.moves()))
        >
            <h1>{players}</h1>
            <p role="status">{state} <span class="unseen">" " {news}</span></p>
            {move || view! { <Picture picture=game.read().traced_picture()/> }}
            <div class="controls">
                <Button
                    icon=Glyph::Back
                    label=text!(embed_previous)
                    action="previous"
                    enabled=move || shown.get() != 0
                    repeats=true
                    on_click=previous
                />
                <Button
                    icon=Glyph::Next
                    label=text!(embed_next)
                    action="next"
                    enabled=move || shown.get() != last
                    repeats=true
                    on_click=next
                />
                <OpenApp href/>
            </div>
        </main>
    }
}

#[component]
fn OpenApp(href: String) -> impl IntoView {
    view! {
        <a class="button" data-action="open" href=href target="_blank" rel="noopener">
            <GlyphIcon icon=Glyph::Open/>
            <span>{text!(embed_open)}</span>
        </a>
    }
}

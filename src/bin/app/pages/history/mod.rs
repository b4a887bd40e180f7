//! `/history`: the stored games, the studies and the scoreboard.

mod game_list;
mod safekeeping;
mod scoreboard;
mod shelf;
mod stock;
mod study_list;

use leptos::prelude::*;
use super_tic_tac_toe::session::Unreadable;
use super_tic_tac_toe::words::message;

use self::game_list::GameList;
use self::safekeeping::Safekeeping;
use self::scoreboard::Scoreboard;
use self::shelf::Shelf;
use self::study_list::StudyList;
use crate::browser::address::Page;
use crate::browser::words::text;
use crate::browser::{share, store};
use crate::reactive::memo;
use crate::shell::DocumentPage;
use crate::ui::{Alert, Button, ButtonRow, Glyph, LinkButton, Show};

#[component]
pub fn HistoryPage() -> impl IntoView {
    let shelf = Shelf::open();
    let is_reading = memo(move || shelf.reading.read().is_some());
    // Export reads again, and its button must keep its place and the focus meanwhile.
    let has_read = Memo::new(move |had: Option<&bool>| !is_reading.get() || had == Some(&true));
    let has_games = memo(move || !shelf.stock.read().is_empty());
    let progress = move || {
        let count = shelf.reading.get()?;
        Some(view! { <span class="note">{text!(history_opening, count)}</span> })
    };
    view! {
        <DocumentPage title=message!(history)>
            <Show when=move || has_read.get()>
                <Condition shelf/>
            </Show>
            <ButtonRow>
                <Show when=move || has_read.get()>
                    <Button
                        icon=Glyph::Export
                        label=text!(history_export)
                        enabled=move || !is_reading.get() && !shelf.stock.read().is_unknown()
                        on_click=move || shelf.export()
                    />
                    <LinkButton icon=Glyph::Import label=text!(import) href=Page::Import.href()/>
                </Show>
                {progress}
            </ButtonRow>
            <Show when=move || has_games.get()>
                <Safekeeping/>
            </Show>
            <GameList shelf are_over=false/>
            <StudyList shelf/>
            <Scoreboard shelf/>
            <GameList shelf are_over=true/>
        </DocumentPage>
    }
}

/// Why the lists may be empty, or lack something.
#[component]
fn Condition(shelf: Shelf) -> impl IntoView {
    let failure = memo(move || shelf.stock.read().failure.clone());
    let set_aside = memo(move || shelf.stock.read().set_aside.clone());
    let is_empty = move || shelf.stock.read().is_empty() && failure.read().is_none();
    let retry = move |cause: String| {
        view! {
            <ButtonRow>
                <Alert why=message!(store_failed, cause)/>
                <Button icon=Glyph::Again label=text!(try_again) on_click=move || shelf.reload()/>
            </ButtonRow>
        }
    };
    let offer = |save| view! { <SetAside save/> };
    view! {
        {move || failure.get().map(retry)}
        <Show when=move || !shelf.stock.read().games.is_empty() && store::has_unsaved()>
            <p class="callout">{text!(history_unsaved)}</p>
        </Show>
        <Show when=is_empty>
            <p>{text!(history_empty)}</p>
        </Show>
        {move || set_aside.get().into_iter().map(offer).collect_view()}
    }
}

#[component]
fn SetAside(save: Unreadable) -> impl IntoView {
    let why = message!(history_set_aside, cause = save.why.message());
    let download = move || share::download(&format!("set-aside-{}.sttt", save.id), &save.text);
    view! {
        <ButtonRow>
            <Alert why/>
            <Button icon=Glyph::Export label=text!(history_save_copy) on_click=download/>
        </ButtonRow>
    }
}

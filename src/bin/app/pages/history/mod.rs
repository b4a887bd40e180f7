//! `/history`: the stored games and the scoreboard.

mod game_list;
mod scoreboard;
mod shelf;

use leptos::prelude::*;
use super_tic_tac_toe::session::Unreadable;
use super_tic_tac_toe::words::message;

use self::game_list::GameList;
use self::scoreboard::Scoreboard;
use self::shelf::Shelf;
use crate::browser::address::Page;
use crate::browser::share;
use crate::browser::words::text;
use crate::shell::DocumentPage;
use crate::ui::{Alert, Button, ButtonRow, LinkButton};

#[component]
pub fn HistoryPage() -> impl IntoView {
    let shelf = Shelf::open();
    let has_games = move || !shelf.games.read().is_empty();
    let set_aside = move || {
        let saves = shelf.set_aside.get().into_iter();
        saves.map(|save| view! { <SetAside save/> }).collect_view()
    };
    view! {
        <DocumentPage title=message!(history)>
            <Show
                when=move || shelf.is_loaded.get()
                fallback=|| view! { <p class="note">{text!(history_opening)}</p> }
            >
                <Show when=move || !has_games()>
                    <p>{text!(history_empty)}</p>
                </Show>
                <ButtonRow>
                    <Show when=has_games>
                        <Button label=text!(history_export) on_click=move || shelf.export()/>
                    </Show>
                    <LinkButton label=text!(import) href=Page::Import.href()/>
                </ButtonRow>
            </Show>
            {set_aside}
            <GameList shelf are_over=false/>
            <Scoreboard games=shelf.games/>
            <GameList shelf are_over=true/>
        </DocumentPage>
    }
}

#[component]
fn SetAside(save: Unreadable) -> impl IntoView {
    let why = message!(history_set_aside, cause = save.why.message());
    let download = move || share::download(&format!("set-aside-{}.sttt", save.id), &save.text);
    view! {
        <ButtonRow>
            <Alert why/>
            <Button label=text!(history_save_copy) on_click=download/>
        </ButtonRow>
    }
}

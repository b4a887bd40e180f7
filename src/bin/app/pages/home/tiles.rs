//! The ways to play other than two at this device.

use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::review::puzzle::{Day, Diary};

use crate::browser::address::Page;
use crate::browser::calendar::{self, Style};
use crate::browser::settings::{self, Remembered};
use crate::browser::words::text;
use crate::reactive::memo;
use crate::shell::{DAILY, Face, use_ladder};
use crate::state::{App, DialogKind};
use crate::ui::{Glyph, GlyphIcon, LinkButton};

/// Shows who is next on the ladder, and opens the form with that character chosen.
#[component]
pub fn ComputerTile(kind: RwSignal<Kind>) -> impl IntoView {
    let app = App::get();
    let ladder = use_ladder();
    let next = memo(move || Some(ladder.read().as_ref()?.next(kind.get())));
    let open = move |_| {
        if let Some(level) = next.get_untracked() {
            settings::LEVEL.set(&level);
        }
        app.picked.set_value(Some(kind.get_untracked()));
        app.open_dialog(DialogKind::NewComputerGame);
    };
    let picture = move || match next.get() {
        Some(level) => view! { <Face level/> }.into_any(),
        None => view! { <GlyphIcon icon=Glyph::Computer/> }.into_any(),
    };
    view! {
        <button type="button" data-action="computer" on:click=open>
            {picture}
            <span>{text!(play_computer)}</span>
            " "
            <small>{move || Some(text!(ladder_next, name = next.get()?.name()))}</small>
        </button>
    }
}

#[component]
pub fn FriendTile(kind: RwSignal<Kind>) -> impl IntoView {
    let app = App::get();
    view! {
        <LinkButton
            icon=Glyph::Friend
            label=text!(invite_friend)
            action="friend"
            href=Page::Live.href()
            on_click=move || app.picked.set_value(Some(kind.get_untracked()))
        />
    }
}

#[component]
pub fn DailyTile(today: Day, diary: Diary) -> impl IntoView {
    let icon = if diary.entry(today).is_solved {
        Glyph::Confirm
    } else {
        Glyph::Puzzle
    };
    view! {
        <a class="button" data-action="daily" href=Page::Puzzles.with(DAILY)>
            <GlyphIcon icon/>
            <span>{text!(home_daily)}</span>
            " "
            <small>{calendar::say(today, Style::Short)}</small>
        </a>
    }
}

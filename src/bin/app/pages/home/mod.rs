mod in_progress;
mod live_rows;
mod row;

use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;

use self::in_progress::GamesInProgress;
use crate::browser::address::Page;
use crate::browser::page;
use crate::browser::settings::{self, Remembered};
use crate::browser::words::{say, text};
use crate::shell::{Diagram, Dialogs, Guide, MenuButton, SmallScreenAdvice};
use crate::state::{App, DialogKind, remembered_game};
use crate::ui::{Button, ButtonRow, Lazy, LinkButton, QuietLink, on_demand};

#[component]
pub fn HomePage() -> impl IntoView {
    page::clear_title();
    view! {
        <main class="document home">
            <Hero/>
            <OtherWays/>
            <Lazy part=about_the_games()/>
            <Dialogs/>
        </main>
    }
}

on_demand! {
    dialogs: fn games_in_progress() => view! { <GamesInProgress/> };
    dialogs: fn about_the_games() => view! { <AboutTheGames/> };
}

/// What lies below the first screen.
#[component]
fn AboutTheGames() -> impl IntoView {
    view! {
        <h2>{text!(home_how_to_play)}</h2>
        <Guide kind=Kind::MAIN/>
        <h2>{text!(home_games, count = Kind::ALL.len())}</h2>
        <ul class="cards">
            {Kind::ALL.iter().map(|&kind| view! { <GameCard kind/> }).collect_view()}
        </ul>
        <p class="note">{text!(home_promise)}</p>
    }
}

#[component]
fn Hero() -> impl IntoView {
    let app = App::get();
    let kind = Kind::MAIN;
    let is_begun = move || app.session.read().is_begun();
    let has_previous = move || !is_begun() && app.previous.read().is_some();
    let can_continue = Memo::new(move |_| app.session.read().is_in_progress() || has_previous());
    let has_played = untrack(|| is_begun() || has_previous());
    let is_newcomer = !has_played && settings::lesson(kind).get().is_none();
    let lesson = is_newcomer.then(|| {
        view! { <QuietLink label=text!(home_newcomer) href=Page::Learn.with(kind.name())/> }
    });
    let pass_over_empty_game = move || {
        if let Some(previous) = app
            .previous
            .get_untracked()
            .filter(|_| untrack(has_previous))
        {
            app.switch_to(previous);
        }
    };
    let resume = move || {
        let label = text!(home_continue);
        let href = Page::Play.href();
        view! { <LinkButton primary=true large=true label href on_click=pass_over_empty_game/> }
    };
    let start = move || {
        view! { <PlayLink kind label=text!(play) primary=!can_continue.get() large=true/> }
    };
    view! {
        <div class="hero">
            <div>
                <h1>{text!(app_name)}</h1>
                <p>{say(kind.pitch())}</p>
                <ButtonRow>{move || can_continue.get().then(resume)} {start}</ButtonRow>
                {lesson}
            </div>
            <div class="side">
                <Lazy part=games_in_progress()/>
            </div>
        </div>
    }
}

#[component]
fn OtherWays() -> impl IntoView {
    let app = App::get();
    view! {
        <div class="buttons more">
            <Button
                label=text!(play_computer)
                action="computer"
                on_click=move || app.open_dialog(DialogKind::NewComputerGame)
            />
            <LinkButton label=text!(invite_friend) action="friend" href=Page::Live.href()/>
            <LinkButton label=text!(puzzles) href=Page::Puzzles.href()/>
            <LinkButton label=text!(history) href=Page::History.href()/>
            <MenuButton/>
        </div>
    }
}

#[component]
fn GameCard(kind: Kind) -> impl IntoView {
    view! {
        <li>
            <Diagram example=kind.showcase()/>
            <div>
                <h3>{say(kind.title())}</h3>
                <p>{say(kind.pitch())}</p>
                <SmallScreenAdvice kind/>
            </div>
            <ButtonRow>
                <PlayLink kind label=text!(home_play_game, game = kind.title())/>
                <QuietLink label=text!(rules) href=Page::Rules.with(kind.name())/>
                <QuietLink label=text!(lesson) href=Page::Learn.with(kind.name())/>
            </ButtonRow>
        </li>
    }
}

/// A link to `/play` that starts a game on the way.
#[component]
fn PlayLink(
    kind: Kind,
    label: String,
    #[prop(optional)] primary: bool,
    #[prop(optional)] large: bool,
) -> impl IntoView {
    let app = App::get();
    let start = move || {
        let session = remembered_game(kind);
        app.lot.set(kind.draws_lot().then_some(session.id));
        app.switch_to(session);
    };
    view! { <LinkButton label href=Page::Play.href() primary large on_click=start/> }
}

mod demo;
mod in_progress;
mod live_rows;
mod row;
mod tiles;

use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;

use self::demo::Demo;
use self::in_progress::GamesInProgress;
use self::tiles::{ComputerTile, DailyTile, FriendTile};
use crate::browser::address::Page;
use crate::browser::settings::{self, Remembered, Starter};
use crate::browser::words::{say, say_facts, text};
use crate::browser::{calendar, page};
use crate::reactive::memo;
use crate::shell::{
    ChosenGame, DailyCard, Dialogs, GameChoice, Guide, LanguageButton, MenuButton, clock_name,
    use_diary,
};
use crate::state::{App, Baggage, remembered_game, remembered_rules};
use crate::ui::{ButtonRow, Glyph, LinkButton};

#[component]
pub fn HomePage() -> impl IntoView {
    page::clear_title();
    let kind = Baggage::signal("game", Kind::MAIN);
    provide_context(ChosenGame(kind));
    let today = calendar::use_today();
    let diary = use_diary();
    view! {
        <main class="document home">
            <div class="bar">
                <h1>{text!(app_name)}</h1>
                <LanguageButton/>
                <MenuButton/>
            </div>
            <div class="hero">
                <div class="showcase">
                    <GamesInProgress/>
                    {move || view! { <Demo kind=kind.get()/> }}
                </div>
                <div class="start">
                    <p class="pitch">{move || say(kind.get().pitch())}</p>
                    <GameChoice value=kind/>
                    <PlayButtons kind/>
                    <div class="tiles">
                        <ComputerTile kind/>
                        <FriendTile kind/>
                        {move || view! { <DailyTile today=today.get() diary=diary.get()/> }}
                    </div>
                </div>
            </div>
            {move || view! { <DailyCard today=today.get() diary=diary.get()/> }}
            {move || view! { <HowToPlay kind=kind.get()/> }}
            <p class="note">{text!(home_promise)}</p>
            <Dialogs/>
        </main>
    }
}

/// A new game for two on this device, after the way back to one that is going on.
#[component]
fn PlayButtons(kind: RwSignal<Kind>) -> impl IntoView {
    let app = App::get();
    let has_previous = move || !app.session.read().is_begun() && app.previous.read().is_some();
    let can_continue = memo(move || app.session.read().goes_on() || has_previous());
    let pass_over_empty_game = move || {
        let previous = app.previous.get_untracked();
        if let Some(previous) = previous.filter(|_| untrack(has_previous)) {
            app.switch_to(previous);
        }
    };
    let start = move || {
        let kind = kind.get_untracked();
        let session = remembered_game(kind);
        let is_by_lot = remembered_rules(kind).starter == Starter::Lot;
        app.lot.set(is_by_lot.then_some(session.id));
        app.switch_to(session);
    };
    let resume = move || {
        view! {
            <LinkButton
                primary=true
                large=true
                icon=Glyph::Play
                label=text!(home_continue)
                href=Page::Play.href()
                on_click=pass_over_empty_game
            />
        }
    };
    let play = move || {
        view! {
            <LinkButton
                primary=!can_continue.get()
                large=true
                icon=Glyph::Two
                label=text!(play)
                action="play"
                href=Page::Play.href()
                on_click=start
            />
        }
    };
    // Whoever picks the device up next must not meet a clock unawares.
    let terms = move || {
        let game = remembered_game(kind.get());
        let clock = game
            .clock
            .map(|clock| clock_name(Some(clock.control)).into());
        let terms: Vec<_> = clock.into_iter().chain(game.terms()).collect();
        let has_terms = !terms.is_empty();
        let terms = say_facts(terms);
        has_terms.then(|| view! { <p class="note">{text!(home_terms, terms)}</p> })
    };
    view! { <ButtonRow>{move || can_continue.get().then(resume)} {play} {terms}</ButtonRow> }
}

#[component]
fn HowToPlay(kind: Kind) -> impl IntoView {
    let app = App::get();
    let has_played = untrack(|| app.session.read().is_begun() || app.previous.read().is_some());
    let lesson = if !has_played && settings::lesson(kind).get().is_none() {
        text!(home_newcomer)
    } else {
        text!(rules_take_lesson)
    };
    view! {
        <h2>{text!(home_how_to_play)}</h2>
        <ButtonRow>
            <LinkButton icon=Glyph::Lesson label=lesson href=Page::Learn.with(kind.name())/>
        </ButtonRow>
        <Guide kind/>
        <ButtonRow>
            <LinkButton icon=Glyph::Rules label=text!(rules) href=Page::Rules.with(kind.name())/>
            <LinkButton icon=Glyph::Puzzle label=text!(puzzles) href=Page::Puzzles.href()/>
            <LinkButton icon=Glyph::History label=text!(history) href=Page::History.href()/>
        </ButtonRow>
    }
}

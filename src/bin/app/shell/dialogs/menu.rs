use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::session::Session;

use super::LanguageButton;
use crate::browser::address::Page;
use crate::browser::settings::{self, Remembered, Theme};
use crate::browser::words::text;
use crate::browser::{page, sound};
use crate::reactive::effect;
use crate::shell::ActionButton;
use crate::state::{Action, App, DialogKind};
use crate::ui::{Button, Choice, Fold, Glyph, LinkButton, RadioGroup, Show, Switch};

/// A page provides this as context to add an item of its own.
#[derive(Clone, Copy)]
pub struct MenuExtra(pub Callback<(), Option<Action>>);

/// A page with no board provides this as context if a game is chosen on it.
#[derive(Clone, Copy)]
pub struct ChosenGame(pub RwSignal<Kind>);

#[component]
pub fn Menu(
    /// The game on this page's board.
    shown: Option<Session>,
) -> impl IntoView {
    let app = App::get();
    let chosen = use_context().map(|ChosenGame(kind)| kind.get_untracked());
    let kind = shown.as_ref().map(Session::kind).or(chosen);
    let kind = kind.unwrap_or(Kind::MAIN);
    // No help of any kind while a live game goes on.
    let shown = shown.filter(|session| !session.is_live());
    let extra = use_context().and_then(|MenuExtra(item)| item.run(()));
    let pick = move || app.picked.set_value(chosen);
    let new_game = move || {
        pick();
        app.open_dialog(DialogKind::NewGame);
    };
    let go_back = move || app.go_back();
    view! {
        <div class="menu">
            <Button primary=true icon=Glyph::Add label=text!(new_game) on_click=new_game/>
            <Show when=move || app.previous.read().is_some()>
                <Button icon=Glyph::Back label=text!(back_to_last_game) on_click=go_back/>
            </Show>
            {shown.map(|session| view! { <GameItems session/> })}
            {extra.map(|action| view! { <ActionButton action/> })}
        </div>
        <div class="tiles">
            <LinkButton
                icon=Glyph::Friend
                label=text!(invite_friend)
                href=Page::Live.href()
                on_click=pick
            />
            <LinkButton icon=Glyph::Puzzle label=text!(puzzles) href=Page::Puzzles.href()/>
            <LinkButton icon=Glyph::History label=text!(history) href=Page::History.href()/>
            <LinkButton icon=Glyph::Lesson label=text!(lesson) href=Page::Learn.with(kind.name())/>
            <LinkButton icon=Glyph::Rules label=text!(rules) href=Page::Rules.with(kind.name())/>
            <Show when=|| !Page::Editor.is_open()>
                <LinkButton icon=Glyph::Editor label=text!(editor) href=Page::Editor.href()/>
            </Show>
        </div>
        <Fold icon=Glyph::Settings summary=text!(menu_settings) is_boxed=true>
            <Preferences/>
        </Fold>
    }
}

#[component]
fn DialogButton(icon: Glyph, label: String, opens: DialogKind) -> impl IntoView {
    let app = App::get();
    view! { <Button icon label on_click=move || app.open_dialog(opens)/> }
}

/// What can be done with the game on the board.
#[component]
fn GameItems(session: Session) -> impl IntoView {
    let can_study = session.allows_help() || session.outcome().is_over();
    let can_analyse = session.kind().can_analyse() && can_study && !Page::Analysis.is_open();
    let has_lines = !session.replaced().is_empty();
    let analysis = Page::Analysis.with(&session.for_onlookers().tagged_fragment());
    let app = App::get();
    // The analysis tells all that a hint would.
    let count_as_hint = move || {
        if Page::Play.is_open() && app.session.read_untracked().is_contested_by_computer() {
            app.change(Session::count_hint);
        }
    };
    view! {
        <DialogButton icon=Glyph::Share label=text!(share) opens=DialogKind::Share/>
        <Show when=move || can_analyse>
            <LinkButton
                icon=Glyph::Analyse
                label=text!(analyse)
                href=analysis.clone()
                on_click=count_as_hint
            />
        </Show>
        <Show when=|| Page::Play.is_open()>
            <DialogButton icon=Glyph::Edit label=text!(names_title) opens=DialogKind::Names/>
        </Show>
        <Show when=move || has_lines && Page::Play.is_open()>
            <DialogButton
                icon=Glyph::Lines
                label=text!(lines_title)
                opens=DialogKind::ReplacedLines
            />
        </Show>
    }
}

#[component]
fn Preferences() -> impl IntoView {
    let theme = settings::THEME.signal();
    effect(move || page::set_theme(theme.get()));
    let themes = vec![
        Choice::new(Theme::System, text!(menu_theme_system)),
        Choice::new(Theme::Light, text!(menu_theme_light)),
        Choice::new(Theme::Dark, text!(menu_theme_dark)),
    ];
    view! {
        <div class="setting">{text!(menu_language)} <LanguageButton/></div>
        <RadioGroup legend=text!(menu_theme) value=theme choices=themes/>
        <div>
            <Switch label=text!(menu_sound) value=settings::SOUND.signal()/>
            <Show when=sound::can_buzz>
                <Switch label=text!(menu_buzz) value=settings::BUZZ.signal()/>
            </Show>
            <Switch label=text!(menu_taps_twice) value=settings::CONFIRM.signal()/>
        </div>
        <div class="with-keyboard">
            <DialogButton icon=Glyph::Keyboard label=text!(shortcuts) opens=DialogKind::Shortcuts/>
        </div>
    }
}

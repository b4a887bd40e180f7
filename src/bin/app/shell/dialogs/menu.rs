use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::session::Session;

use crate::browser::address::Page;
use crate::browser::page;
use crate::browser::settings::{self, Remembered, Theme};
use crate::browser::words::text;
use crate::shell::ActionButton;
use crate::state::{Action, App, DialogKind};
use crate::ui::{Button, Choice, LinkButton, RadioGroup};

/// A page provides this as context to add an item of its own.
#[derive(Clone, Copy)]
pub struct MenuExtra(pub Callback<(), Option<Action>>);

#[component]
pub fn Menu(
    /// The game on this page's board.
    shown: Option<Session>,
) -> impl IntoView {
    let app = App::get();
    let kind = shown.as_ref().map_or(Kind::MAIN, Session::kind);
    // No help of any kind while a live game goes on.
    let shown = shown.filter(|session| !session.is_live());
    let extra = use_context().and_then(|MenuExtra(item)| item.run(()));
    view! {
        <div class="menu">
            <DialogButton label=text!(new_game) opens=DialogKind::NewGame/>
            <DialogButton label=text!(play_computer) opens=DialogKind::NewComputerGame/>
            <LinkButton label=text!(invite_friend) href=Page::Live.href()/>
            <Show when=move || app.previous.read().is_some()>
                <Button label=text!(back_to_last_game) on_click=move || app.go_back()/>
            </Show>
            {shown.map(|session| view! { <GameItems session/> })}
            {extra.map(|action| view! { <ActionButton action/> })}
        </div>
        <div class="menu">
            <LinkButton label=text!(history) href=Page::History.href()/>
            <LinkButton label=text!(import) href=Page::Import.href()/>
            <LinkButton label=text!(rules) href=Page::Rules.with(kind.name())/>
            <LinkButton label=text!(lesson) href=Page::Learn.with(kind.name())/>
            <LinkButton label=text!(puzzles) href=Page::Puzzles.href()/>
            <DialogButton label=text!(shortcuts) opens=DialogKind::Shortcuts/>
        </div>
        <Preferences/>
    }
}

#[component]
fn DialogButton(label: String, opens: DialogKind) -> impl IntoView {
    let app = App::get();
    view! { <Button label on_click=move || app.open_dialog(opens)/> }
}

/// What can be done with the game on the board.
#[component]
fn GameItems(session: Session) -> impl IntoView {
    let is_contested = session.is_against_friend() && !session.outcome().is_over();
    let can_analyse = session.kind().can_analyse() && !is_contested;
    let has_lines = !session.replaced().is_empty();
    let analysis = Page::Analysis.with(&session.shown_record().fragment());
    view! {
        <DialogButton label=text!(share) opens=DialogKind::Share/>
        <Show when=move || can_analyse>
            <LinkButton label=text!(analyse) href=analysis.clone()/>
        </Show>
        <Show when=|| Page::Play.is_open()>
            <DialogButton label=text!(names_title) opens=DialogKind::Names/>
        </Show>
        <Show when=move || has_lines && Page::Play.is_open()>
            <DialogButton label=text!(lines_title) opens=DialogKind::ReplacedLines/>
        </Show>
    }
}

#[component]
fn Preferences() -> impl IntoView {
    let theme = settings::THEME.signal();
    Effect::new(move |_| page::set_theme(theme.get()));
    let themes = vec![
        Choice::new(Theme::System, text!(menu_theme_system)),
        Choice::new(Theme::Light, text!(menu_theme_light)),
        Choice::new(Theme::Dark, text!(menu_theme_dark)),
    ];
    let sounds = vec![
        Choice::new(true, text!(menu_sound_on)),
        Choice::new(false, text!(menu_sound_off)),
    ];
    let taps = vec![
        Choice::new(false, text!(menu_taps_once)),
        Choice::new(true, text!(menu_taps_twice)),
    ];
    view! {
        <RadioGroup legend=text!(menu_theme) value=theme choices=themes/>
        <RadioGroup legend=text!(menu_sound) value=settings::SOUND.signal() choices=sounds/>
        <RadioGroup legend=text!(menu_taps) value=settings::CONFIRM.signal() choices=taps/>
    }
}

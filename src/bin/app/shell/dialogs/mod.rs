//! The app's dialogs, of which one is open at a time.

mod confirm_undo;
mod language;
mod menu;
mod names;
mod new_game;
mod replaced_lines;
mod rules;
mod share;
mod shortcuts;

use leptos::prelude::*;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};

use self::confirm_undo::ConfirmUndo;
pub use self::language::LanguageButton;
use self::language::Languages;
use self::menu::Menu;
pub use self::menu::{ChosenGame, MenuExtra};
use self::names::Names;
use self::new_game::NewGame;
use self::replaced_lines::ReplacedLines;
use self::rules::RulesInForce;
use self::share::Share;
pub use self::share::{OwnShare, Shared};
use self::shortcuts::Shortcuts;
use crate::browser::events;
use crate::browser::words::say;
use crate::state::{App, DialogKind};
use crate::ui::{Dialog, Lazy, on_demand};

/// The place of whichever dialog is open.
#[component]
pub fn Dialogs(
    /// The game on this page's board.
    #[prop(optional)]
    shown: Option<RwSignal<Session>>,
) -> impl IntoView {
    let app = App::get();
    events::on_keys(&["?"], move || app.open_dialog(DialogKind::Shortcuts));
    move || Some(view! { <Lazy part=dialog(app.dialog.get()?, shown)/> })
}

on_demand! {
    dialogs: fn dialog(kind: DialogKind, shown: Option<RwSignal<Session>>) => view! {
        <OpenDialog kind shown/>
    };
}

fn title(kind: DialogKind) -> Message {
    match kind {
        DialogKind::Menu => message!(menu),
        DialogKind::NewGame | DialogKind::NewComputerGame => message!(new_game),
        DialogKind::Share => message!(share),
        DialogKind::Rules => message!(home_how_to_play),
        DialogKind::Names => message!(names_title),
        DialogKind::Shortcuts => message!(shortcuts),
        DialogKind::Language => message!(menu_language),
        DialogKind::ReplacedLines => message!(lines_title),
        DialogKind::ConfirmUndo(_) => message!(undo_title),
    }
}

#[component]
fn OpenDialog(kind: DialogKind, shown: Option<RwSignal<Session>>) -> impl IntoView {
    let app = App::get();
    let game = || shown.unwrap_or(app.session).get_untracked();
    let content = match kind {
        DialogKind::Menu => view! { <Menu shown=shown.map(|_| game())/> }.into_any(),
        DialogKind::NewGame => view! { <NewGame/> }.into_any(),
        DialogKind::NewComputerGame => view! { <NewGame wants_computer=true/> }.into_any(),
        DialogKind::Share => view! { <Share session=game()/> }.into_any(),
        DialogKind::Rules => view! { <RulesInForce session=game()/> }.into_any(),
        DialogKind::Names => view! { <Names/> }.into_any(),
        DialogKind::Shortcuts => view! { <Shortcuts/> }.into_any(),
        DialogKind::Language => view! { <Languages/> }.into_any(),
        DialogKind::ReplacedLines => view! { <ReplacedLines/> }.into_any(),
        DialogKind::ConfirmUndo(moves) => view! { <ConfirmUndo moves/> }.into_any(),
    };
    view! { <Dialog title=say(title(kind)) on_close=move || app.close_dialog()>{content}</Dialog> }
}

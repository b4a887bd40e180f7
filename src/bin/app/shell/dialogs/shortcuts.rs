use leptos::prelude::*;
use super_tic_tac_toe::game::Shortcut;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::words::message;

use crate::browser::words::say;

fn all_shortcuts() -> Vec<Shortcut> {
    let shortcut = |keys, action| Shortcut { keys, action };
    let mut all = vec![
        shortcut(message!(keys_arrows), message!(keys_arrows_do)),
        shortcut(message!(keys_play), message!(keys_play_do)),
    ];
    all.extend(Kind::ALL.iter().flat_map(|kind| kind.shortcuts()));
    all.extend([
        shortcut(message!(keys_undo), message!(undo)),
        shortcut(message!(keys_redo), message!(redo)),
        shortcut(message!(keys_step), message!(keys_step_do)),
        shortcut(message!(keys_hint), message!(hint)),
        shortcut(message!(keys_new_game), message!(new_game)),
        shortcut(message!(keys_mistake), message!(keys_mistake_do)),
        shortcut(message!(keys_list), message!(keys_list_do)),
    ]);
    all
}

#[component]
pub fn Shortcuts() -> impl IntoView {
    let entry = |shortcut: Shortcut| {
        view! {
            <dt><kbd>{say(shortcut.keys)}</kbd></dt>
            <dd>{say(shortcut.action)}</dd>
        }
    };
    view! { <dl class="shortcuts">{all_shortcuts().into_iter().map(entry).collect_view()}</dl> }
}

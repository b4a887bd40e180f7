use leptos::prelude::*;
use super_tic_tac_toe::game::Rule;
use super_tic_tac_toe::games::Kind;

use super::Diagram;
use crate::browser::page;
use crate::browser::words::{say, text};

/// A game's rules, each beside a diagram.
#[component]
pub fn Guide(kind: Kind) -> impl IntoView {
    let item = |rule: Rule| {
        view! {
            <li>
                <Diagram example=rule.example/>
                <div>
                    <h3>{say(rule.title)}</h3>
                    <p>{say(rule.text)}</p>
                </div>
            </li>
        }
    };
    view! { <ol class="illustrated">{kind.guide().into_iter().map(item).collect_view()}</ol> }
}

/// On a small screen, names the preset that fits it, if the game has one.
#[component]
pub fn SmallScreenAdvice(kind: Kind) -> impl IntoView {
    let preset = kind.preset_name(kind.phone_preset()?)?;
    page::is_narrow().then(|| view! { <p class="note">{text!(form_small_screen, preset)}</p> })
}

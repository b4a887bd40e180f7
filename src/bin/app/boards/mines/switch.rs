use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::mines::Field;

use super::Ground;
use crate::browser::words::text;
use crate::ui::Icon;

/// Chooses whether a tap uncovers or flags.
#[component]
pub fn Switch(ground: Ground) -> impl IntoView {
    let is_flagging = ground.is_flagging;
    let status = ground.surface.status;
    let flag = move || Field::flag_symbol(status.get().turn().unwrap_or(Side::A));
    view! {
        <div class="tools switch" role="group" aria-label=text!(mines_switch)>
            <button
                aria-pressed=move || (!is_flagging.get()).to_string()
                on:click=move |_| ground.set_flagging(false)
            >
                <Icon name="spade"/>
                {text!(mines_switch_uncover)}
            </button>
            <button
                aria-pressed=move || is_flagging.get().to_string()
                on:click=move |_| ground.set_flagging(true)
            >
                {move || view! { <Icon name=flag()/> }}
                {text!(mines_switch_flag)}
            </button>
        </div>
    }
}

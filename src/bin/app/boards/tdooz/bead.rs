use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::tdooz::Bead;

use crate::ui::Icon;

#[component]
pub fn BeadIcon(
    side: Side,
    bead: Bead,
    /// Where it points, if it is marked: see `Position::aim`.
    aim: Option<i32>,
    /// Whether it only shows where a bead would land.
    #[prop(optional)]
    is_ghost: bool,
) -> impl IntoView {
    let arrow = aim.map(|degrees| {
        let turn = format!("{degrees}deg");
        view! { <span class="pointer" style=("rotate", turn)><Icon name="aim"/></span> }
    });
    view! {
        <span class="bead" class:ghost=is_ghost>
            <Icon name=Kind::Tdooz.symbol(side)/>
            <b>{bead.mark()}</b>
            {arrow}
        </span>
    }
}

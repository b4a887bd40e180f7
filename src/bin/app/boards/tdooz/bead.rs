use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::tdooz::Bead;

use crate::ui::Icon;

#[component]
pub fn BeadIcon(
    side: Side,
    bead: Bead,
    /// Whether it only shows where a bead would land.
    #[prop(optional)]
    is_ghost: bool,
) -> impl IntoView {
    view! {
        <span class="bead" class:ghost=is_ghost>
            <Icon name=Kind::Tdooz.symbol(side)/>
            <b>{bead.mark()}</b>
        </span>
    }
}

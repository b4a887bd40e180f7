use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::tdooz::{Figure, Position};

use crate::browser::words::{say, text};

/// Where the points come from.
#[component]
pub fn Breakdown(game: Memo<Position>) -> impl IntoView {
    let entries = Figure::ALL.map(|figure| view! { <Entry game figure/> });
    view! { <dl class="breakdown">{Vec::from(entries)}</dl> }
}

#[component]
fn Entry(game: Memo<Position>, figure: Figure) -> impl IntoView {
    let count = move |side| {
        let points = game.read().points(side);
        points.iter().filter(|point| point.figure == figure).count()
    };
    let green = Memo::new(move |_| count(Side::A));
    let black = Memo::new(move |_| count(Side::B));
    view! {
        <div>
            <dt>{say(figure.label())}</dt>
            <dd>
                <span aria-hidden="true">
                    {move || format!("{} : {}", say(green.get()), say(black.get()))}
                </span>
                <span class="unseen">
                    {move || text!(tdooz_points, green = green.get(), black = black.get())}
                </span>
            </dd>
        </div>
    }
}

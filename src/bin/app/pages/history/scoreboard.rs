use leptos::prelude::*;
use super_tic_tac_toe::session::{Session, Tally, tallies};

use crate::browser::words::{say, text};

#[component]
pub fn Scoreboard(games: RwSignal<Vec<Session>>) -> impl IntoView {
    let all = Memo::new(move |_| tallies(&games.read()));
    let row = |tally| view! { <TallyRow tally/> };
    view! {
        <Show when=move || !all.read().is_empty()>
            <h2>{text!(scoreboard)}</h2>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{text!(scoreboard_player)}</th>
                        <th scope="col">{text!(scoreboard_game)}</th>
                        <th scope="col">{text!(scoreboard_won)}</th>
                        <th scope="col">{text!(scoreboard_drawn)}</th>
                        <th scope="col">{text!(scoreboard_lost)}</th>
                    </tr>
                </thead>
                <tbody>{move || all.get().into_iter().map(row).collect_view()}</tbody>
            </table>
        </Show>
    }
}

#[component]
fn TallyRow(tally: Tally) -> impl IntoView {
    let game = tally.kind.title();
    let contest = match tally.against {
        Some(level) => text!(scoreboard_against_level, game, level = level.number()),
        None => say(game),
    };
    view! {
        <tr>
            <th scope="row"><bdi>{say(tally.player.label())}</bdi></th>
            <td>{contest}</td>
            <td>{say(tally.wins)}</td>
            <td>{say(tally.draws)}</td>
            <td>{say(tally.losses)}</td>
        </tr>
    }
}

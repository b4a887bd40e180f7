use leptos::prelude::*;
use super_tic_tac_toe::session::Tally;

use super::Shelf;
use crate::browser::words::{say, text};
use crate::ui::{Button, ButtonRow};

const PAGE: usize = 25;

#[component]
pub fn Scoreboard(shelf: Shelf) -> impl IntoView {
    let count = Memo::new(move |_| shelf.stock.read().tallies.rows().len());
    let wanted = RwSignal::new(0);
    // Deleting games can take the last page away.
    let first = Memo::new(move |_| {
        wanted
            .get()
            .min(count.get().saturating_sub(1) / PAGE * PAGE)
    });
    let rows = move || {
        let stock = shelf.stock.read();
        let page = stock.tallies.rows().skip(first.get()).take(PAGE).cloned();
        page.map(|tally| view! { <TallyRow tally/> }).collect_view()
    };
    let has_pages = move || count.get() > PAGE;
    view! {
        <Show when=move || count.get() != 0>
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
                <tbody>{rows}</tbody>
            </table>
            <Show when=has_pages>
                <Pager first count on_turn=Callback::new(move |row| wanted.set(row))/>
            </Show>
        </Show>
    }
}

/// `on_turn` gets the row to show first, counted from 0.
#[component]
fn Pager(first: Memo<usize>, count: Memo<usize>, on_turn: Callback<usize>) -> impl IntoView {
    let last = move || (first.get() + PAGE).min(count.get());
    let place = move || {
        text!(
            scoreboard_rows,
            first = first.get() + 1,
            last = last(),
            count = count.get()
        )
    };
    let can_go_back = move || first.get() > 0;
    let can_go_on = move || last() < count.get();
    let back = move || on_turn.run(first.get_untracked() - PAGE);
    let next = move || on_turn.run(first.get_untracked() + PAGE);
    view! {
        <ButtonRow>
            <Button label=text!(back) enabled=can_go_back repeats=true on_click=back/>
            <Button label=text!(next) enabled=can_go_on repeats=true on_click=next/>
            <span class="note" aria-live="polite">{place}</span>
        </ButtonRow>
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

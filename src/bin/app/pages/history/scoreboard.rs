use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::session::{Player, Rank, Ranking};

use super::Shelf;
use crate::browser::words::{say, text};
use crate::browser::{share, time};
use crate::reactive::memo;
use crate::state::Baggage;
use crate::ui::{Button, ButtonRow, Choice, Glyph, RadioGroup, Show};

const PAGE: usize = 25;

#[component]
pub fn Scoreboard(shelf: Shelf) -> impl IntoView {
    let has_results = memo(move || shelf.stock.read().tallies.rows().len() > 0);
    let is_today = Baggage::signal("period", false);
    let kind = Baggage::signal("game", None);
    let ranking = memo(move || {
        let stock = shelf.stock.read();
        let tallies = if is_today.get() {
            &stock.tallies_today
        } else {
            &stock.tallies
        };
        Ranking::of(tallies, kind.get())
    });
    let nobody = || view! { <p>{text!(scoreboard_empty)}</p> };
    view! {
        <Show when=move || has_results.get()>
            <h2>{text!(scoreboard)}</h2>
            <Filters is_today kind/>
            <Show when=move || !ranking.read().0.is_empty() fallback=nobody>
                <Ranks ranking/>
            </Show>
        </Show>
    }
}

#[component]
fn Filters(is_today: RwSignal<bool>, kind: RwSignal<Option<Kind>>) -> impl IntoView {
    let periods = vec![
        Choice::new(false, text!(scoreboard_all_time)),
        Choice::new(true, text!(scoreboard_today)),
    ];
    let game = |&kind: &Kind| Choice::new(Some(kind), say(kind.title()));
    let mut games = vec![Choice::new(None, text!(scoreboard_all_games))];
    games.extend(Kind::ALL.iter().map(game));
    view! {
        <div class="filters">
            <RadioGroup legend=text!(scoreboard_period) value=is_today choices=periods/>
            <RadioGroup legend=text!(scoreboard_game) value=kind choices=games/>
        </div>
    }
}

#[component]
fn Ranks(ranking: Memo<Ranking>) -> impl IntoView {
    let count = memo(move || ranking.read().0.len());
    let wanted = Baggage::signal("row", 0);
    // Deleting games, or narrowing them, can take the last page away.
    let first = memo(move || {
        wanted
            .get()
            .min(count.get().saturating_sub(1) / PAGE * PAGE)
    });
    let rows = move || {
        let ranking = ranking.read();
        let page = ranking.0.iter().skip(first.get()).take(PAGE).cloned();
        page.map(|rank| view! { <RankRow rank/> }).collect_view()
    };
    let has_pages = move || count.get() > PAGE;
    let export = move || {
        let name = format!("scoreboard-{}.csv", time::today());
        share::download(&name, &ranking.read_untracked().csv(say));
    };
    view! {
        <div class="ranks" role="region" aria-label=text!(scoreboard) tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col"><span class="unseen">{text!(scoreboard_place)}</span></th>
                        <th scope="col">{text!(scoreboard_player)}</th>
                        <th scope="col">{text!(scoreboard_points)}</th>
                        <th scope="col">{text!(scoreboard_won)}</th>
                        <th scope="col">{text!(scoreboard_drawn)}</th>
                        <th scope="col">{text!(scoreboard_lost)}</th>
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
        <Show when=has_pages>
            <Pager first count on_turn=Callback::new(move |row| wanted.set(row))/>
        </Show>
        <ButtonRow>
            <p class="note">{text!(scoreboard_scoring)}</p>
            <Button icon=Glyph::Export label=text!(scoreboard_export) on_click=export/>
        </ButtonRow>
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
            <Button
                icon=Glyph::Back
                label=text!(back)
                enabled=can_go_back
                repeats=true
                on_click=back
            />
            <Button
                icon=Glyph::Next
                label=text!(next)
                enabled=can_go_on
                repeats=true
                on_click=next
            />
            <span class="note" aria-live="polite">{place}</span>
        </ButtonRow>
    }
}

#[component]
fn RankRow(rank: Rank) -> impl IntoView {
    let against = rank.against.map(|level| {
        view! { " " <small>{text!(home_against, name = Player::Computer(level).label())}</small> }
    });
    view! {
        <tr>
            <td>{say(rank.place)}</td>
            <th scope="row"><bdi>{say(rank.player.label())}</bdi> {against}</th>
            <td><b>{say(rank.points())}</b></td>
            <td>{say(rank.wins)}</td>
            <td>{say(rank.draws)}</td>
            <td>{say(rank.losses)}</td>
        </tr>
    }
}

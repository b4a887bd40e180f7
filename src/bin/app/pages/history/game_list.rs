use leptos::prelude::*;
use super_tic_tac_toe::session::Session;

use super::Shelf;
use crate::browser::words::{say, say_facts, text};
use crate::shell::{Picture, ReviewLink};
use crate::ui::{Button, ButtonRow};

const FIRST_SHOWN: usize = 24;
const MORE_SHOWN: usize = 48;

/// The finished games, or the others.
#[component]
pub fn GameList(shelf: Shelf, are_over: bool) -> impl IntoView {
    let shown = RwSignal::new(FIRST_SHOWN);
    let belongs = move |game: &&Session| game.outcome().is_over() == are_over;
    let count = Memo::new(move |_| shelf.games.read().iter().filter(belongs).count());
    let heading = move || {
        if are_over {
            text!(history_finished, count = count.get())
        } else {
            text!(history_in_progress, count = count.get())
        }
    };
    let cards = move || {
        let all = shelf.games.read();
        let games = all.iter().filter(belongs).take(shown.get()).cloned();
        games
            .map(|game| view! { <GameCard shelf game/> })
            .collect_view()
    };
    let has_more = move || count.get() > shown.get();
    let show_more = move || *shown.write() += MORE_SHOWN;
    view! {
        <Show when=move || count.get() != 0>
            <h2>{heading}</h2>
            <ul class="cards">{cards}</ul>
            <Show when=has_more>
                <ButtonRow>
                    <Button label=text!(history_more) on_click=show_more/>
                </ButtonRow>
            </Show>
        </Show>
    }
}

#[component]
fn GameCard(shelf: Shelf, game: Session) -> impl IntoView {
    let is_over = game.outcome().is_over();
    let open_label = if is_over {
        text!(history_open)
    } else {
        text!(history_continue)
    };
    let review = is_over.then(|| view! { <ReviewLink record=game.record().clone()/> });
    let kept = StoredValue::new(game.clone());
    view! {
        <li>
            <Picture picture=game.record().position().picture()/>
            <div>
                <h3>{say(game.versus())}</h3>
                <p>{say(game.headline(game.outcome()))}</p>
                <p class="note">{say_facts(game.summary())}</p>
            </div>
            <ButtonRow>
                <Button label=open_label on_click=move || shelf.play(kept.get_value())/>
                {review}
                <Button label=text!(history_delete) on_click=move || shelf.delete(kept.get_value())/>
            </ButtonRow>
        </li>
    }
}

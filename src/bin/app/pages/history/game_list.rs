use std::sync::Arc;

use leptos::prelude::*;

use super::Shelf;
use super::stock::Listed;
use crate::browser::words::{say, say_facts, text};
use crate::reactive::memo;
use crate::shell::{Picture, ReviewLink};
use crate::ui::{Button, ButtonRow, Glyph, Show};

const FIRST_SHOWN: usize = 24;
const MORE_SHOWN: usize = 48;

/// The finished games, or the others.
#[component]
pub fn GameList(shelf: Shelf, are_over: bool) -> impl IntoView {
    let shown = RwSignal::new(FIRST_SHOWN);
    let belongs = move |game: &&Arc<Listed>| game.is_over == are_over;
    let count = memo(move || shelf.stock.read().games.iter().filter(belongs).count());
    let heading = move || {
        if are_over {
            text!(history_finished, count = count.get())
        } else {
            text!(history_in_progress, count = count.get())
        }
    };
    let games = move || {
        let stock = shelf.stock.read();
        let first = stock.games.iter().filter(belongs).take(shown.get());
        first.cloned().collect::<Vec<_>>()
    };
    let has_more = move || count.get() > shown.get();
    let show_more = move || *shown.write() += MORE_SHOWN;
    view! {
        <Show when=move || count.get() != 0>
            <h2>{heading}</h2>
            <ul class="cards">
                <For each=games key=|game| (game.id, game.updated.to_bits()) let:listed>
                    <GameCard shelf listed/>
                </For>
            </ul>
            <Show when=has_more>
                <ButtonRow>
                    <Button icon=Glyph::More label=text!(history_more) on_click=show_more/>
                </ButtonRow>
            </Show>
        </Show>
    }
}

#[component]
fn GameCard(shelf: Shelf, listed: Arc<Listed>) -> impl IntoView {
    let game = listed.game()?.reopened();
    let is_over = game.outcome().is_over();
    let open_label = if is_over {
        text!(history_open)
    } else {
        text!(history_continue)
    };
    let review = is_over.then(|| view! { <ReviewLink game=game.clone()/> });
    let kept = StoredValue::new(game.clone());
    let delete = move || shelf.delete(kept.get_value(), listed.updated);
    Some(view! {
        <li>
            <Picture picture=game.picture()/>
            <div>
                <h3>{say(game.versus())}</h3>
                <p>{say(game.shown_headline())}</p>
                <p class="note">{say_facts(game.summary())}</p>
            </div>
            <ButtonRow>
                <Button
                    icon=Glyph::Play
                    label=open_label
                    on_click=move || shelf.play(kept.get_value())
                />
                {review}
                <Button icon=Glyph::Delete label=text!(history_delete) on_click=delete/>
            </ButtonRow>
        </li>
    })
}

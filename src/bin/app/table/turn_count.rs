use leptos::prelude::*;
use super_tic_tac_toe::session::duration;

use crate::browser::words::{say, text};
use crate::state::Table;

/// Whose turn it is or the result, and as many as fit of the move number, the time played and
/// the pair's standing.
#[component]
pub fn TurnCount(table: Table) -> impl IntoView {
    let number = move || {
        let is_next_due = !table.status.get().is_over() && !table.is_looking_back.get();
        let number = table.moment.get().moves + usize::from(is_next_due);
        text!(move_number, number)
    };
    let time_played = Memo::new(move |_| duration(table.session.read().elapsed));
    // A result has a sentence for it, and a match has its own.
    let standing = Memo::new(move |_| {
        let is_told = table.status.get().is_over() || table.session.read().is_in_open_match();
        table.standing.get().message().filter(|_| !is_told)
    });
    view! {
        <p class="turn-count">
            <Headline table/>
            " "
            <span class="facts">
                <span>{number}</span>
                <span>" · " {time_played}</span>
                {move || Some(view! { <span>" · " {say(standing.get()?)}</span> })}
            </span>
        </p>
    }
}

/// The name in it is an element of its own, so that a long one is cut and the rest never is.
#[component]
pub fn Headline(table: Table) -> impl IntoView {
    let headline = Memo::new(move |_| table.session.read().shown_headline());
    let parts = move || {
        let headline = headline.get();
        let words = say(headline.clone());
        let name = headline.argument("name").cloned().map(say);
        let parts = name.as_ref().and_then(|name| words.split_once(name));
        let (before, after) = parts.unwrap_or(("", &words));
        view! {
            <span>{before.to_owned()}</span>
            <bdi>{name.clone()}</bdi>
            <span>{after.to_owned()}</span>
        }
    };
    view! { <strong class="headline">{parts}</strong> }
}

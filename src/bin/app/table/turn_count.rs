use leptos::prelude::*;
use super_tic_tac_toe::session::duration;
use super_tic_tac_toe::words::Value;

use crate::browser::words::{say, text};
use crate::reactive::memo;
use crate::state::{App, Table};

/// Stands for the name in a headline. A short name might also be part of another word.
const NAME_PLACE: &str = "\u{fffc}";

/// Whose turn it is or the result, and as many as fit of the move number, the time played and
/// the pair's standing.
#[component]
pub fn TurnCount(table: Table) -> impl IntoView {
    let number = move || {
        let is_next_due = !table.status.get().is_over() && !table.is_looking_back.get();
        let number = table.moment.get().moves + usize::from(is_next_due);
        text!(move_number, number)
    };
    let ticks = App::get().ticks;
    let time_played = memo(move || {
        ticks.track();
        duration(table.session.read().elapsed)
    });
    // A result has a sentence for it, and a match has its own.
    let standing = memo(move || {
        let is_told = table.status.get().is_over() || table.session.read().is_in_open_match();
        table.standing.get().message().filter(|_| !is_told)
    });
    view! {
        <p class="turn-count">
            <Headline table/>
            " "
            <span class="leftover">
                <span class="facts">
                    <span>{number}</span>
                    <span>{move || further(Value::Digits(time_played.get()))}</span>
                    {move || Some(view! { <span>{further(standing.get()?.into())}</span> })}
                </span>
            </span>
        </p>
    }
}

/// A fact with the mark that sets it off from the one before.
fn further(fact: Value) -> String {
    text!(facts, first = "", second = fact)
}

/// The name in it is an element of its own, so that a long one is cut and the rest never is.
#[component]
pub fn Headline(table: Table) -> impl IntoView {
    let headline = memo(move || table.session.read().shown_headline());
    let parts = move || {
        let mut headline = headline.get();
        let name = headline
            .replace_argument("name", NAME_PLACE.into())
            .map(say);
        let words = say(headline);
        let (before, after) = words.split_once(NAME_PLACE).unwrap_or(("", &words));
        view! {
            <span>{before.to_owned()}</span>
            <bdi>{name}</bdi>
            <span>{after.to_owned()}</span>
        }
    };
    view! { <strong class="headline">{parts}</strong> }
}

use leptos::prelude::*;
use super_tic_tac_toe::games::Position;
use super_tic_tac_toe::session::{Seats, Session};
use super_tic_tac_toe::words::{Message, Value, message};

use crate::browser::words::{say, say_facts};
use crate::shell::Picture;

/// What a row says of its game.
#[derive(Clone, PartialEq)]
pub struct Entry {
    pub position: Position,
    pub title: Message,
    pub facts: Vec<Value>,
    /// What the game waits for from this player.
    pub mark: Option<Message>,
}

impl Entry {
    /// `way` is how the game is played, unless that is on this device.
    pub fn of(game: &Session, way: Option<Value>, mark: Option<Message>) -> Entry {
        let state = if game.status().is_over() {
            game.headline(game.status())
        } else {
            message!(move_number, number = game.played() + 1)
        };
        let standing = game.current_match().map(|now| now.message().into());
        let name = game.setup().name().into();
        let facts = [Some(state.into()), Some(name), standing, way];
        let title = match game.seats {
            Seats::Live(own) | Seats::ByLink(own) => {
                message!(home_against, name = game.player(own.other()).mention())
            }
            Seats::Shared | Seats::Computer(..) => game.versus(),
        };
        Entry {
            position: game.position().clone(),
            title,
            facts: facts.into_iter().flatten().collect(),
            mark,
        }
    }
}

#[component]
pub fn GameRow(
    #[prop(into)] entry: Signal<Entry>,
    href: String,
    /// Runs before the link is followed.
    #[prop(into, default = Callback::new(|()| ()))]
    on_click: Callback<()>,
) -> impl IntoView {
    let content = move || {
        let Entry {
            position,
            title,
            facts,
            mark,
        } = entry.get();
        view! {
            <Picture picture=position.picture()/>
            <span>
                <b>{say(title)}</b>
                " "
                <small>{say_facts(facts)}</small>
            </span>
            " "
            {mark.map(|mark| view! { <mark>{say(mark)}</mark> })}
        }
    };
    view! {
        <li>
            <a href=href on:click=move |_| on_click.run(())>{content}</a>
        </li>
    }
}

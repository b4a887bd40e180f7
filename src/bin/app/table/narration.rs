use leptos::prelude::*;
use super_tic_tac_toe::game::Status;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};

use crate::browser::words::say;
use crate::state::{Notice, Table};
use crate::ui::Alert;

/// The lines under the board that say what happened and what comes next.
#[component]
pub fn Narration(
    table: Table,
    /// A sentence to put before the prompt.
    #[prop(into, optional)]
    lead: Signal<Option<Message>>,
    /// Controls to put after it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let unseen = Memo::new(move |_| table.session.with(what_happened));
    let seen = Memo::new(move |_| what_comes_next(table, lead.get()));
    let refusal = move || match table.notice.get()? {
        Notice::Error(why) => Some(view! { <Alert why/> }),
        Notice::Note(_) => None,
    };
    view! {
        <div class="narration">
            {refusal}
            <p role="status" aria-live="polite">
                <span class="unseen">{move || unseen.get().map(|news| say(news) + " ")}</span>
                {move || seen.get().map(say)}
            </p>
            {children.map(|children| children())}
        </div>
    }
}

/// What others can see on the board and in the headline.
fn what_happened(session: &Session) -> Option<Message> {
    let status = session.status();
    let result = status.is_over().then(|| session.headline(status));
    session
        .last_move()
        .into_iter()
        .chain(result)
        .reduce(Message::then)
}

fn what_comes_next(table: Table, lead: Option<Message>) -> Option<Message> {
    if let Some(Notice::Note(note)) = table.notice.get() {
        return Some(note);
    }
    let session = table.session.read();
    if let Some(whereabouts) = session.whereabouts() {
        return Some(whereabouts);
    }
    let Status::Turn(side) = session.status() else {
        return session.ending();
    };
    if let Some(why) = table.hold.get() {
        return Some(why);
    }
    if session.awaits_computer().is_some() {
        return Some(message!(thinking));
    }
    let prompt = session
        .position()
        .prompt(side, session.moves().last().copied());
    lead.into_iter().chain([prompt]).reduce(Message::then)
}

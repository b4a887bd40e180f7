use leptos::prelude::*;
use super_tic_tac_toe::game::Status;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};

use super::Headline;
use crate::browser::words::say;
use crate::reactive::memo;
use crate::state::{Notice, Table};
use crate::ui::{Alert, Lazy, on_demand};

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
    let unseen = memo(move || table.session.with(what_happened));
    let seen = use_prompt(table, lead);
    view! {
        <div class="narration" class:refusing=move || refusal(table).is_some()>
            {move || refusal(table).map(|why| view! { <Alert why/> })}
            <div class="prompt">
                <p role="status" aria-live="polite">
                    <span class="unseen">{move || unseen.get().map(|news| say(news) + " ")}</span>
                    {move || seen.get().map(say)}
                </p>
                <Lead table/>
                {children.map(|children| children())}
            </div>
        </div>
    }
}

/// The same again for the player across the table. A screen reader has heard it already.
#[component]
pub fn FarNarration(table: Table, #[prop(into)] lead: Signal<Option<Message>>) -> impl IntoView {
    let seen = use_prompt(table, lead);
    view! {
        <div class="far status-card" aria-hidden="true">
            <p class="turn-count"><Headline table/></p>
            <div class="far-lines">
                <p class:error=move || refusal(table).is_some()>
                    {move || refusal(table).or_else(|| seen.get()).map(say)}
                </p>
                <Lead table/>
            </div>
        </div>
    }
}

on_demand! {
    dialogs: fn lead_line(table: Table) => view! { <LeadLine table/> };
}

/// How the two players stand, once the game is over.
#[component]
fn Lead(table: Table) -> impl IntoView {
    move || {
        let is_over = table.status.get().is_over() && !table.is_looking_back.get();
        is_over.then(|| view! { <Lazy part=lead_line(table) is_extra=true/> })
    }
}

#[component]
fn LeadLine(table: Table) -> impl IntoView {
    let lead = memo(move || table.session.read().lead(table.standing.get()));
    move || Some(view! { <p class="lead">{say(lead.get()?)}</p> })
}

fn refusal(table: Table) -> Option<Message> {
    match table.notice.get()? {
        Notice::Error(why) => Some(table.session.read_untracked().with_names(why)),
        Notice::Note(_) => None,
    }
}

fn use_prompt(table: Table, lead: Signal<Option<Message>>) -> Memo<Option<Message>> {
    memo(move || {
        let prompt = what_comes_next(table, lead.get())?;
        Some(table.session.read().with_names(prompt))
    })
}

/// What others can see on the board and in the headline.
fn what_happened(session: &Session) -> Option<Message> {
    let status = session.status();
    let result = status.is_over().then(|| session.headline(status));
    let last_move = session.last_move().map(|news| session.with_names(news));
    last_move.into_iter().chain(result).reduce(Message::then)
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
        return Some(message!(thinking, side = session.kind().side_name(side)));
    }
    let prompt = session
        .position()
        .prompt(side, session.moves().last().copied());
    lead.into_iter().chain([prompt]).reduce(Message::then)
}

use leptos::prelude::*;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};

use crate::browser::address::Page;
use crate::browser::words::{say, text};
use crate::shell::Guide;
use crate::ui::{ButtonRow, Glyph, LinkButton};

/// The rules and terms of the game on the board, and then how it is played.
#[component]
pub fn RulesInForce(session: Session) -> impl IntoView {
    let kind = session.kind();
    let mut sentences = session.setup().rules_in_force();
    sentences.extend(session.setup().warning());
    if let Some(current) = session.current_match() {
        sentences.push(message!(rules_match, goal = current.goal));
    }
    if session.is_strict() {
        sentences.push(message!(rules_strict));
    }
    if session.shown_seed().is_some() {
        sentences.push(message!(form_seed_about));
    }
    let lesson = Page::Learn.with(kind.name());
    view! {
        <p>{say(kind.pitch())}</p>
        <p class="callout">{sentences.into_iter().reduce(Message::then).map(say)}</p>
        <Guide kind/>
        <ButtonRow>
            <LinkButton icon=Glyph::Lesson label=text!(rules_take_lesson) href=lesson/>
        </ButtonRow>
    }
}

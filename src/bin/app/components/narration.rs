//! The lines under the board that say what happened and what comes next.

use leptos::prelude::*;
use super_tic_tac_toe::game::Status;

use super::controls::alert;
use crate::state::{Notice, Table};
use crate::words::{self, boards};

/// `lead` may put words before the prompt, and `extra` a control after it.
pub fn narration(
    table: Table,
    lead: impl Fn() -> String + Send + Sync + 'static,
    extra: AnyView,
) -> AnyView {
    announcer(table, Box::new(lead), extra)
}

fn announcer(table: Table, lead: Box<dyn Fn() -> String + Send + Sync>, extra: AnyView) -> AnyView {
    let unseen = Memo::new(move |_| {
        let session = table.session.read();
        let last = session.moves().last().map(|&mv| {
            boards::last_move(session.position(), session.mover(session.cursor() - 1), mv)
        });
        let result = Some(session.status())
            .filter(|status| status.is_over())
            .map(|status| words::headline(&session, status) + " ");
        last.unwrap_or_default() + &result.unwrap_or_default()
    });
    let seen = Memo::new(move |_| {
        let session = table.session.read();
        match (table.notice.get(), session.status()) {
            (Some(Notice::Note(note)), _) => note,
            (_, Status::Turn(_)) if session.awaits_computer().is_some() => words::THINKING.into(),
            (_, Status::Turn(side)) => match table.hold.get() {
                Some(why) => why.into(),
                None => {
                    lead()
                        + &boards::prompt(session.position(), side, session.moves().last().copied())
                }
            },
            _ => words::result(&session).unwrap_or_default(),
        }
    });
    view! {
        <div class="narration">
            {move || if let Some(Notice::Error(why)) = table.notice.get() { alert(why) } else { ().into_any() }}
            <p role="status" aria-live="polite"><span class="unseen">{unseen}</span> {seen}</p>
            {extra}
        </div>
    }
    .into_any()
}

use leptos::prelude::*;
use super_tic_tac_toe::session::{Seats, Session};

use crate::browser::address::Page;
use crate::browser::words::text;
use crate::browser::{share, time};
use crate::state::App;
use crate::ui::{Button, Takeaway};

/// Gives the game on the board. An exercise, an analysis or an earlier position is only a position.
#[component]
pub fn Share(session: Session) -> impl IntoView {
    let app = App::get();
    let is_game = (Page::Play.is_open() || session.is_remote()) && !session.is_looking_back();
    let record = if is_game {
        session.shared()
    } else {
        session.shown_record()
    };
    let note = if !is_game {
        text!(share_position)
    } else if session.side_by_link().is_some() {
        text!(share_by_link)
    } else {
        text!(share_game)
    };
    let stops_clock =
        session.seats == Seats::Shared && session.is_running() && session.clock.is_some();
    let awaits_friend = is_game && (stops_clock || session.is_for_friend());
    let mark_sent = move || {
        if awaits_friend {
            app.change(|session| session.is_sent = true);
        }
    };
    let link = Page::Play.link(&record.tagged_fragment());
    let file_text = record.to_string();
    let seed = record.setup().seed().map(|content| {
        view! { <Takeaway label=text!(share_seed) copy_label=text!(share_copy_seed) content/> }
    });
    let save_file = move || {
        mark_sent();
        let name = format!("{}-{}.sttt", record.kind(), time::today());
        share::download(&name, &record.to_string());
    };
    view! {
        <p class="note">{note}</p>
        <Takeaway
            label=text!(share_link)
            copy_label=text!(share_copy_link)
            content=link
            is_link=true
            on_taken=mark_sent
        />
        <Takeaway
            label=text!(share_record)
            copy_label=text!(share_copy_record)
            content=file_text
            on_taken=mark_sent
        >
            <Button label=text!(share_save_file) on_click=save_file/>
        </Takeaway>
        {seed}
    }
}

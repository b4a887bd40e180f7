use leptos::prelude::*;
use super_tic_tac_toe::session::{Seats, Session};

use crate::browser::address::Page;
use crate::browser::words::text;
use crate::browser::{share, time};
use crate::shell::Picture;
use crate::state::App;
use crate::ui::{Button, ButtonRow, Fold, Glyph, Parcel};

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
    let link = Parcel::new(Page::Play.link(&record.tagged_fragment()), mark_sent);
    let file = Parcel::new(record.to_string(), mark_sent);
    let picture = record.position().picture();
    let seed = record.setup().seed().map(|seed| {
        let seed = Parcel::new(seed, || ());
        view! {
            {seed.text_box(text!(share_seed))}
            <ButtonRow>{seed.copy_button(text!(share_copy_seed))} {seed.outcome()}</ButtonRow>
        }
    });
    let save_file = move || {
        mark_sent();
        let name = format!("{}-{}.sttt", record.kind(), time::today());
        share::download(&name, &record.to_string());
    };
    view! {
        <div class="share">
            <Picture picture/>
            <p class="note">{note}</p>
            {link.main_button()}
            {link.outcome()}
        </div>
        <Fold icon=Glyph::Link summary=text!(share_more) is_needed=move || link.has_failed()>
            {link.text_box(text!(share_link))}
            <ButtonRow>{link.spare_button()}</ButtonRow>
            {file.text_box(text!(share_record))}
            <ButtonRow>
                {file.copy_button(text!(share_copy_record))}
                <Button icon=Glyph::Export label=text!(share_save_file) on_click=save_file/>
                {file.outcome()}
            </ButtonRow>
            {seed}
        </Fold>
    }
}

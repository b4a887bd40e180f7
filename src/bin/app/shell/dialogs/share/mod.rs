mod pictures;

use leptos::prelude::*;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::record::{LINK_LIMIT, Record, Study};
use super_tic_tac_toe::session::{Seats, Session};
use super_tic_tac_toe::words::{Message, message};

use self::pictures::Pictures;
use crate::browser::address::Page;
use crate::browser::words::{say, text};
use crate::browser::{share, time};
use crate::shell::Picture;
use crate::state::App;
use crate::ui::{Button, ButtonRow, Fold, Glyph, Lazy, Parcel, on_demand};

/// What the dialog hands out.
#[derive(Clone)]
pub struct Shared {
    /// Nothing if it would be too long to read.
    link: Option<String>,
    file: String,
    note: Message,
    /// A study's main line, and the fragment that has its notes too.
    annotated: Option<(Vec<Move>, String)>,
}

/// A page provides this as context if it may have more to share than its board.
#[derive(Clone, Copy)]
pub struct OwnShare(pub Callback<(), Option<Shared>>);

impl Shared {
    pub fn study(study: &Study, file: String) -> Shared {
        let fragment = study.fragment();
        let link = (fragment.len() <= LINK_LIMIT).then(|| Page::Analysis.link(&fragment));
        let note = message!(share_study, has_link = link.is_some());
        let main_line = study.record().moves().to_vec();
        let annotated = link.is_some().then_some((main_line, fragment));
        Shared {
            link,
            file,
            note,
            annotated,
        }
    }

    fn game(record: &Record, note: Message) -> Shared {
        Shared {
            link: Some(Page::Play.link(&record.tagged_fragment())),
            file: record.to_string(),
            note,
            annotated: None,
        }
    }
}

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
        message!(share_position)
    } else if session.side_by_link().is_some() {
        message!(share_by_link)
    } else {
        message!(share_game)
    };
    let own = use_context().and_then(|OwnShare(shared)| shared.run(()));
    let shared = own.unwrap_or_else(|| Shared::game(&record, note));
    let stops_clock =
        session.seats == Seats::Shared && session.is_running() && session.clock.is_some();
    let awaits_friend = is_game && (stops_clock || session.is_for_friend());
    let mark_sent = move || {
        if awaits_friend {
            app.change(|session| session.is_sent = true);
        }
    };
    let link = shared.link.map(|link| Parcel::new(link, mark_sent));
    let file = Parcel::new(shared.file.clone(), mark_sent);
    let picture = session.picture();
    let embed = Parcel::new(embed_code(&session, shared.annotated), || ());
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
        share::download(&name, &shared.file);
    };
    let link_box = link.map(|link| {
        view! {
            {link.text_box(text!(share_link))}
            <ButtonRow>{link.spare_button()}</ButtonRow>
        }
    });
    let needs_more = move || link.is_none_or(Parcel::has_failed);
    view! {
        <div class="share">
            <Picture picture/>
            <p class="note">{say(shared.note)}</p>
            {link.map(|link| view! { {link.main_button()} {link.outcome()} })}
        </div>
        <Fold icon=Glyph::Link summary=text!(share_more) is_needed=needs_more>
            {link_box}
            {file.text_box(text!(share_record))}
            <ButtonRow>
                {file.copy_button(text!(share_copy_record))}
                <Button icon=Glyph::Export label=text!(share_save_file) on_click=save_file/>
                {file.outcome()}
            </ButtonRow>
            {seed}
        </Fold>
        <Fold icon=Glyph::Picture summary=text!(share_pictures)>
            <Lazy part=pictures(session.without_undone_moves())/>
        </Fold>
        <Fold icon=Glyph::Embed summary=text!(share_embed)>
            <p class="note">{text!(share_embed_about)}</p>
            {embed.text_box(text!(share_embed_code))}
            <ButtonRow>{embed.copy_button(text!(share_copy_embed))} {embed.outcome()}</ButtonRow>
        </Fold>
    }
}

on_demand! {
    pictures: fn pictures(game: Session) => view! { <Pictures game/> };
}

/// The end of a study's main line leads on to the whole study.
fn embed_code(session: &Session, annotated: Option<(Vec<Move>, String)>) -> String {
    let fragment = match annotated {
        Some((main_line, fragment)) if main_line == session.moves() => fragment,
        _ => session.for_onlookers().tagged_fragment(),
    };
    let escaped = |text: String| text.replace('&', "&amp;").replace('"', "&quot;");
    let address = escaped(Page::Embed.link(&fragment));
    let title = escaped(say(session.kind().title()));
    let frame = "width=\"320\" height=\"380\" loading=\"lazy\" style=\"border:0\"";
    format!("<iframe src=\"{address}\" title=\"{title}\" {frame}></iframe>")
}

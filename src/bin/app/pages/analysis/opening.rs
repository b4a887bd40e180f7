//! Finding what the fragment names, or saying why it can't be shown.

use leptos::prelude::*;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::record::{Record, Study};
use super_tic_tac_toe::review::notebook::KeptStudy;
use super_tic_tac_toe::session::{Seats, Session};
use super_tic_tac_toe::words::{Message, message};
use wasm_bindgen_futures::spawn_local;

use super::Purpose;
use crate::browser::address::{self, use_fragment};
use crate::browser::studies::Studies;
use crate::browser::{entropy, page, store};
use crate::shell::{ActionButton, DocumentPage, SAVED_STUDY, study_address};
use crate::state::{Action, App};
use crate::ui::{Alert, ButtonRow};

/// What follows a stored study's key in the address, before the moves of the position shown.
const PLACE: &str = "&at=";

#[derive(Clone)]
pub struct Opened {
    pub game: Session,
    pub kept: KeptStudy,
    pub store: Option<Studies>,
    /// The moves up to the position to show first.
    pub line: Vec<Move>,
}

#[derive(Clone)]
struct Refused {
    why: Message,
    way_on: Option<Action>,
}

impl From<Message> for Refused {
    fn from(why: Message) -> Refused {
        Refused { why, way_on: None }
    }
}

/// Has a reload and Back return to this position of a stored study.
pub fn mark_address(key: &str, study: &Study, line: &[Move]) {
    let place = study.record().kind().write_link_moves(line);
    address::replace(&format!("{}{PLACE}{place}", study_address(key)));
}

/// The `page` for what the fragment names, or why there is none.
pub fn for_fragment(purpose: Purpose, page: fn(Opened) -> AnyView) -> impl IntoView {
    let app = App::get();
    let fragment = use_fragment();
    let title = move || match purpose {
        Purpose::Analysis => message!(analysis),
        Purpose::Review => message!(review),
    };
    move || {
        page::set_title(title());
        let fragment = fragment.get();
        let outcome = RwSignal::new_local(None);
        spawn_local(async move {
            outcome.try_set(Some(open(app, purpose, &fragment).await));
        });
        move || match outcome.get()? {
            Ok(opened) => Some(untrack(|| page(opened))),
            Err(refused) => Some(view! { <Refusal title=title() refused/> }.into_any()),
        }
    }
}

#[component]
fn Refusal(title: Message, refused: Refused) -> impl IntoView {
    view! {
        <DocumentPage title>
            <Alert why=refused.why/>
            <ButtonRow>{refused.way_on.map(|action| view! { <ActionButton action/> })}</ButtonRow>
        </DocumentPage>
    }
}

async fn open(app: App, purpose: Purpose, fragment: &str) -> Result<Opened, Refused> {
    let store = Studies::open().await;
    if let Some(saved) = fragment.strip_prefix(SAVED_STUDY) {
        return Ok(open_saved(saved, store)
            .await
            .ok_or(message!(study_missing))?);
    }
    let study = if fragment.is_empty() {
        Study::new(Record::new(Setup::default()))
    } else {
        Study::from_fragment(fragment, entropy()).map_err(|error| Refused {
            why: message!(bad_link, cause = error.message()),
            way_on: app.offer_sound_part(error.sound_part()),
        })?
    };
    let game = Session::adopt(study.record());
    let mut game = game.map_err(|error| message!(bad_link, cause = error.message()))?;
    let can_study = game.kind().can_analyse() || study.is_more_than_game();
    let mut kept = KeptStudy::new(study, entropy());
    match purpose {
        Purpose::Analysis if !can_study => return Err(message!(analysis_impossible).into()),
        Purpose::Analysis => {}
        Purpose::Review => {
            game.seats = stored_seats(&game).await;
            kept = earlier_variations(kept, store.as_ref()).await;
        }
    }
    let line = game.moves().to_vec();
    Ok(Opened {
        game,
        kept,
        store,
        line,
    })
}

async fn open_saved(address: &str, store: Option<Studies>) -> Option<Opened> {
    let (key, place) = match address.split_once(PLACE) {
        Some((key, place)) => (key, Some(place)),
        None => (address, None),
    };
    let kept = store.as_ref()?.load(key).await?;
    let record = kept.study.record();
    let line = place.map_or(record.moves().to_vec(), |place| {
        let moves = place.split('.').map(|mv| record.kind().read_move(mv));
        moves.map_while(Result::ok).collect()
    });
    Some(Opened {
        game: Session::adopt(record).ok()?,
        line: kept.study.known_part(&line).to_vec(),
        kept,
        store,
    })
}

/// No link says that the computer played, but the stored game does.
async fn stored_seats(game: &Session) -> Seats {
    match store::load(&game.key()).await {
        Some(Ok(stored)) if stored.setup() == game.setup() && stored.knows(&game.line()) => {
            stored.seats
        }
        _ => game.seats,
    }
}

/// Each review of a game adds to one study, for as long as that has the game as its main line.
async fn earlier_variations(mut fresh: KeptStudy, store: Option<&Studies>) -> KeptStudy {
    fresh.id = KeptStudy::id_for_review(fresh.study.record());
    while let Some(store) = store
        && let Some(stored) = store.load(&fresh.key()).await
    {
        if stored.study.record().moves() == fresh.study.record().moves() {
            return stored;
        }
        fresh = fresh.set_apart();
    }
    fresh
}

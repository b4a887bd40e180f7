//! Games that arrive by link or by file, and the stored games that they may be.

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::session::{Arrival, Kin, Line, Seats, Session};
use super_tic_tac_toe::words::{Message, message};
use wasm_bindgen_futures::spawn_local;

use super::games::dated;
use super::{Action, App, BannerKind, DialogKind, new_session};
use crate::browser::settings::{self, Remembered};
use crate::browser::{entropy, store};
use crate::ui::Glyph;

/// A game that has arrived, ready to be played.
pub(super) struct Received {
    pub game: Session,
    arrival: Arrival,
    /// The line that it came with.
    line: Line,
    /// The stored games that it may continue, if it came with no id.
    possible: Vec<Session>,
    /// In a game by link, the side that its new moves were sent to, if this device has the other.
    other_side: Option<Side>,
}

impl Received {
    fn plain(game: Session) -> Received {
        Received {
            line: game.line(),
            game,
            arrival: Arrival::InStep,
            possible: Vec::new(),
            other_side: None,
        }
    }

    /// Fails with what is wrong with the record's tags.
    pub async fn of(record: &Record) -> Result<Received, Message> {
        let mut game = Session::adopt(record).map_err(|why| why.message())?;
        if Session::has_id(record) {
            return Ok(Received::by_id(game).await);
        }
        game.id = entropy();
        Ok(Received::by_moves(game).await)
    }

    async fn by_id(mut copy: Session) -> Received {
        while let Some(stored) = store::load(&copy.key()).await {
            if let Ok(kept) = stored
                && let Some(game) = kept.merge(&copy)
            {
                return Received {
                    arrival: game.arrival(&kept, &copy),
                    line: copy.line(),
                    other_side: kept.other_side_in(&copy),
                    ..Received::plain(game)
                };
            }
            copy = copy.set_apart();
        }
        copy.introduce(&settings::NAME.get());
        Received::plain(dated(copy))
    }

    async fn by_moves(game: Session) -> Received {
        let earlier = if game.is_begun() {
            store::load_earlier(&game.record().fragment()).await
        } else {
            Vec::new()
        };
        match game.kin_among(earlier.into_iter().flatten().collect()) {
            Kin::Sure(stored) => Received::plain(*stored),
            Kin::Unsure(possible) => Received {
                possible,
                ..Received::plain(dated(game))
            },
        }
    }
}

impl App {
    /// Plays a record as its link would.
    pub fn open(self, record: Record) {
        spawn_local(async move {
            match Received::of(&record).await {
                Ok(received) => {
                    self.play(received.game.clone());
                    self.tell_of(received);
                }
                Err(cause) => self.announce(BannerKind::BadLink, message!(import_bad_save, cause)),
            }
        });
    }

    /// A way to open a broken record as far as it is sound. That is a game of its own.
    pub fn offer_sound_part(self, sound_part: Option<&Record>) -> Option<Action> {
        let record = sound_part?.clone();
        let open = move || self.play(new_session(record.clone()));
        Some(Action::new(Glyph::Play, message!(open_sound_part), open))
    }

    /// Says what a game has done to a stored one, or asks whether it should.
    pub(super) fn tell_of(self, received: Received) {
        let kind = BannerKind::Arrival;
        match received.arrival {
            Arrival::Older => self.announce(kind, message!(arrival_older)),
            Arrival::Diverged => {
                let show = move || self.open_dialog(DialogKind::ReplacedLines);
                let action = Action::new(Glyph::Lines, message!(lines_title), show);
                self.offer(kind, message!(arrival_diverged), vec![action]);
            }
            Arrival::Aside => {
                let line = received.line;
                let switch = move || self.change(|session| session.follow(&line));
                let action = Action::new(Glyph::Lines, message!(arrival_switch), switch);
                self.offer(kind, message!(arrival_aside), vec![action]);
            }
            Arrival::InStep if let Some(own) = received.other_side => {
                let side = received.game.kind().side_name(own);
                let switch = move || self.change(|session| session.seats = Seats::ByLink(own));
                let action = Action::new(Glyph::Person, message!(by_link_take_side, side), switch);
                self.offer(kind, message!(by_link_other_side, side), vec![action]);
            }
            Arrival::InStep if received.possible.is_empty() => {}
            Arrival::InStep => {
                let choice = |stored: Session| {
                    let label = message!(arrival_continue, players = stored.versus());
                    Action::new(Glyph::Play, label, move || self.continue_in(&stored))
                };
                let choices = received.possible.into_iter().map(choice).collect();
                self.offer(kind, message!(arrival_unsure), choices);
            }
        }
    }

    /// Moves the current game's moves into a stored game, and drops the current one.
    fn continue_in(self, stored: &Session) {
        let mut current = self.session.get_untracked();
        let key = current.key();
        // It is to add moves as a link does, and no later word on the players.
        current.save_count = 0;
        if let Some(mut merged) = stored.merge(&current) {
            merged.follow(&current.line());
            self.play(merged);
            self.previous
                .write()
                .take_if(|previous| previous.id == current.id);
            spawn_local(async move {
                store::remove(&key).await;
            });
        }
    }
}

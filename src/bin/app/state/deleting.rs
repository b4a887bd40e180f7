//! Deleting games, and bringing them back.

use leptos::prelude::*;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use super::{Action, App, BannerKind, remembered_game};
use crate::browser::settings::{self, Remembered};
use crate::browser::store;

/// All that was stored of a game.
#[derive(Clone)]
pub struct Deleted {
    pub game: Session,
    /// When it last changed, in milliseconds since 1970.
    pub updated: f64,
    /// The keys and texts of a live game's settings.
    settings: Vec<(String, String)>,
}

/// The keys under which a live game leaves its secret, its players and its moves. The protocol's
/// state holds every game of an invite, so it stays while a rematch goes on.
fn live_keys(game: &Session) -> Vec<String> {
    let mut keys = vec![settings::invite(game).key(), settings::turn(game).key()];
    let Some(invite) = settings::invite(game).get() else {
        return keys;
    };
    let contest = settings::peer(&invite)
        .get()
        .and_then(|peer| peer.contest());
    let has_rematch = contest.is_some_and(|contest| {
        !contest.game.is_over() && invite.game_id(contest.earlier.len()) != game.id
    });
    if !has_rematch {
        keys.push(settings::peer(&invite).key());
        if settings::INVITE.get() == Some(invite) {
            keys.push(settings::INVITE.key());
        }
    }
    keys
}

impl App {
    pub fn delete(self, game: Session, updated: f64) {
        let key = game.key();
        self.previous
            .write()
            .take_if(|previous| previous.id == game.id);
        if self.session.read_untracked().id == game.id {
            self.session.set(remembered_game(game.kind()));
        }
        let take = |key: String| Some((key.clone(), settings::take(&key)?));
        let settings = live_keys(&game).into_iter().filter_map(take).collect();
        self.deleted.write_value().push(Deleted {
            game,
            updated,
            settings,
        });
        self.offer_undo();
        spawn_local(async move {
            if !store::remove(&key).await {
                self.announce(BannerKind::StoreFailed, message!(history_not_deleted));
            }
        });
    }

    /// Offers the game that was deleted last. Once that is back, it offers the one before.
    fn offer_undo(self) {
        let deleted = self.deleted.read_value();
        if let Some((last, earlier)) = deleted.split_last() {
            let players = last.game.versus();
            let text = message!(history_deleted, players, earlier = earlier.len());
            let undo = Action::new(message!(undo), move || self.restore_last());
            self.offer(BannerKind::Deleted, text, vec![undo]);
        }
    }

    fn restore_last(self) {
        let Some(last) = self.deleted.write_value().pop() else {
            return;
        };
        for (key, text) in &last.settings {
            // An invite may have been opened since, and then has the later state.
            if settings::stored(key).is_none_or(|present| present.is_empty()) {
                settings::keep(key, text);
            }
        }
        store::save_dated(&last.game, last.updated);
        self.restored.set(Some(last));
        self.offer_undo();
    }
}

//! Putting imported games in the store.

use leptos::prelude::*;
use super_tic_tac_toe::session::{Import, Session};
use super_tic_tac_toe::words::message;

use crate::browser::address::{self, Page};
use crate::browser::store;
use crate::state::{App, BannerKind};

/// Nothing if the games could not be stored.
async fn import(arriving: Vec<Session>) -> Option<Import> {
    let import = Import::new(store::load_all().await, arriving);
    let is_stored = import.added.is_empty() || store::add_all(&import.added).await;
    is_stored.then_some(import)
}

/// Plays a save, or the stored copy if that has gone further.
pub async fn open_save(app: App, save: Session) {
    let stored = import(vec![save.clone()]).await;
    app.play(
        stored
            .and_then(|mut import| import.games.pop())
            .unwrap_or(save),
    );
}

/// Stores the games, and shows them in History.
pub async fn import_all(app: App, arriving: Vec<Session>) {
    let Some(Import { games, added }) = import(arriving).await else {
        return app.announce(BannerKind::ImportFailed, message!(import_failed));
    };
    let mut report = message!(import_added, count = added.len());
    if games.len() > added.len() {
        report = report.then(message!(import_known, count = games.len() - added.len()));
    }
    let current = app.session.read_untracked().id;
    if let Some(game) = games.into_iter().find(|game| game.id == current) {
        app.session.set(game);
    }
    app.announce(BannerKind::Imported, report);
    address::go(&Page::History.href());
}

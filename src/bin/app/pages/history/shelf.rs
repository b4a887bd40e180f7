use leptos::prelude::*;
use super_tic_tac_toe::session::{Session, Unreadable};
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use crate::browser::{share, store, time};
use crate::state::{Action, App, Banner, BannerKind, remembered_game};

/// The stored games, and what can be done with them.
#[derive(Clone, Copy)]
pub struct Shelf {
    app: App,
    pub is_loaded: RwSignal<bool>,
    /// Those that were begun, the latest first.
    pub games: RwSignal<Vec<Session>>,
    pub set_aside: RwSignal<Vec<Unreadable>>,
}

impl Shelf {
    pub fn open() -> Shelf {
        let shelf = Shelf {
            app: App::get(),
            is_loaded: RwSignal::new(false),
            games: RwSignal::new(Vec::new()),
            set_aside: RwSignal::new(Vec::new()),
        };
        spawn_local(shelf.load());
        shelf
    }

    /// The page may have been left by the time that this ends.
    async fn load(self) {
        let mut games = Vec::new();
        let mut set_aside = Vec::new();
        for stored in store::load_all().await {
            match stored {
                Ok(game) if game.record().moves().is_empty() && game.termination.is_none() => {}
                Ok(game) => games.push(game),
                Err(save) => set_aside.push(save),
            }
        }
        self.games.try_set(games);
        self.set_aside.try_set(set_aside);
        self.is_loaded.try_set(true);
    }

    /// Opens the game as it is stored now, which another tab may have changed.
    pub fn play(self, game: Session) {
        spawn_local(async move {
            let stored = store::load(game.key()).await.and_then(Result::ok);
            self.app.play(stored.unwrap_or(game));
        });
    }

    pub fn delete(self, game: Session) {
        let app = self.app;
        store::remove(&game.key());
        app.previous
            .write()
            .take_if(|previous| previous.id == game.id);
        if app.session.read_untracked().id == game.id {
            app.session.set(remembered_game(game.kind()));
        }
        self.games.write().retain(|other| other.id != game.id);

        let text = message!(history_deleted, players = game.versus());
        let restore = move || {
            store::save(&game);
            spawn_local(self.load());
        };
        app.show_banner(Banner {
            kind: BannerKind::Deleted,
            text,
            action: Some(Action::new(message!(undo), restore)),
        });
    }

    pub fn export(self) {
        let games = self.games.read_untracked();
        let text: String = games.iter().rev().map(|game| game.save() + "\n").collect();
        share::download(&format!("games-{}.sttt", time::today()), &text);
    }
}

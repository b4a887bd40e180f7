use leptos::prelude::*;
use super_tic_tac_toe::review::notebook::KeptStudy;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use super::stock::Stock;
use crate::browser::store;
use crate::browser::studies::Studies;
use crate::reactive::on_change;
use crate::shell::study_name;
use crate::state::{Action, App, BannerKind, Deleted};
use crate::ui::Glyph;

/// The stored games, and what can be done with them.
#[derive(Clone, Copy)]
pub struct Shelf {
    app: App,
    pub stock: RwSignal<Stock>,
    /// How many games have been read, while they are being read.
    pub reading: RwSignal<Option<usize>>,
}

impl Shelf {
    pub fn open() -> Shelf {
        let shelf = Shelf {
            app: App::get(),
            stock: RwSignal::default(),
            reading: RwSignal::new(None),
        };
        shelf.app.dismiss(BannerKind::StoreFailed);
        shelf.reload();
        let add = move |restored| {
            if let Some(Deleted { game, updated, .. }) = restored {
                shelf.stock.write().add(&game, updated);
            }
        };
        on_change(move || shelf.app.restored.get(), add);
        shelf
    }

    /// Nothing if the page has been left meanwhile.
    async fn read(self) -> Option<Stock> {
        let stock = Stock::load(|count| self.reading.try_set(Some(count)).is_none()).await;
        (!self.reading.is_disposed()).then_some(stock)
    }

    fn show(self, stock: Stock) {
        self.stock.try_set(stock);
        self.reading.try_set(None);
    }

    pub fn reload(self) {
        self.reading.set(Some(0));
        spawn_local(async move {
            if let Some(stock) = self.read().await {
                self.show(stock);
            }
        });
    }

    /// Reads the games again, as other tabs may have played since.
    pub fn export(self) {
        self.reading.set(Some(0));
        spawn_local(async move {
            if let Some(stock) = self.read().await {
                if !stock.is_unknown() {
                    stock.download().await;
                }
                self.show(stock);
            }
        });
    }

    /// The game as it is stored now, which another tab may have changed.
    async fn current(game: Session) -> Session {
        let stored = store::load(&game.key()).await.and_then(Result::ok);
        stored
            .and_then(|stored| stored.merge(&game))
            .unwrap_or(game)
    }

    pub fn play(self, game: Session) {
        spawn_local(async move { self.app.play(Shelf::current(game).await) });
    }

    /// Deletes a study as it is stored now, and offers to bring that back.
    pub fn delete_study(self, key: String) {
        self.stock
            .write()
            .notebook
            .studies
            .retain(|own| own.key() != key);
        spawn_local(async move {
            let Some(store) = Studies::open().await else {
                return;
            };
            let Some(kept) = store.load(&key).await else {
                return;
            };
            store.0.remove(&key).await;
            let text = message!(history_study_deleted, name = study_name(&kept.study));
            let restore = move || spawn_local(self.restore_study(kept.clone()));
            let undo = Action::new(Glyph::Undo, message!(undo_deletion), restore);
            self.app.offer(BannerKind::Deleted, text, vec![undo]);
        });
    }

    async fn restore_study(self, kept: KeptStudy) {
        if let Some(store) = Studies::open().await
            && store.save(&kept).await
        {
            self.stock.try_update(|stock| stock.notebook.add(kept));
        } else {
            self.app
                .announce(BannerKind::NotSaved, message!(study_not_saved));
        }
    }

    pub fn delete(self, game: Session, updated: f64) {
        self.stock.write().remove(&game);
        spawn_local(async move { self.app.delete(Shelf::current(game).await, updated).await });
    }
}

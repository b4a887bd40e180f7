use leptos::prelude::*;
use super_tic_tac_toe::record::{ReadError, Study};
use super_tic_tac_toe::review::notebook::KeptStudy;
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use crate::browser::studies::Studies;
use crate::browser::time;
use crate::reactive::{Handle, memo};
use crate::shell::{OwnShare, Shared};
use crate::state::{App, BannerKind};

/// A study that is stored at each change, and follows those that other tabs make.
pub type Keeper = Handle<KeeperSignals>;

pub struct KeeperSignals {
    pub study: Memo<Study>,
    /// Its key, once it is in the store.
    pub key: Memo<Option<String>>,
    kept: RwSignal<KeptStudy>,
    /// Nothing if its code didn't arrive.
    store: StoredValue<Option<Studies>, LocalStorage>,
    app: App,
}

impl Keeper {
    pub fn new(first: KeptStudy, store: Option<Studies>) -> Keeper {
        let key = first.key();
        let kept = RwSignal::new(first);
        let keeper = Handle::to(KeeperSignals {
            study: memo(move || kept.read().study.clone()),
            key: memo(move || kept.with(|kept| kept.is_stored().then(|| kept.key()))),
            kept,
            store: StoredValue::new_local(store.clone()),
            app: App::get(),
        });
        if let Some(store) = store {
            store.0.watch(key, move |_| spawn_local(keeper.catch_up()));
        }
        provide_context(OwnShare(Callback::new(move |()| keeper.shared())));
        keeper
    }

    /// Makes a change, unless it fails or the page is gone, and stores it.
    pub fn edit(
        self,
        change: impl FnOnce(&mut Study) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let Some(before) = self.study.try_get_untracked() else {
            return Ok(());
        };
        let mut study = before.clone();
        change(&mut study)?;
        if study != before {
            self.kept.write().study = study;
            self.save();
        }
        Ok(())
    }

    pub fn save(self) {
        self.kept.update(|kept| {
            kept.study.mark_as_kept();
            kept.revise(time::wall_clock());
        });
        let store = self.store.get_value();
        let saving = store.map(|store| store.save(&self.kept.read_untracked()));
        spawn_local(async move {
            if let Some(saving) = saving
                && saving.await
            {
                return self.catch_up().await;
            }
            self.app
                .announce(BannerKind::NotSaved, message!(study_not_saved));
        });
    }

    async fn catch_up(self) {
        let Some(key) = self.kept.try_with_untracked(KeptStudy::key) else {
            return;
        };
        if let Some(store) = self.store.get_value()
            && let Some(stored) = store.load(&key).await
            && self.kept.try_with_untracked(|own| stored.supersedes(own)) == Some(true)
        {
            self.kept.set(stored);
        }
    }

    fn shared(self) -> Option<Shared> {
        let kept = self.kept.read_untracked();
        let is_study = kept.study.is_more_than_game();
        is_study.then(|| Shared::study(&kept.study, kept.save()))
    }
}

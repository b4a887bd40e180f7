//! The stored studies. The library's `KeptStudy` says what becomes of two copies.

use super_tic_tac_toe::review::notebook::KeptStudy;
use wasm_bindgen::prelude::*;

use super::text_store::{Merge, TextStore};

#[wasm_bindgen(raw_module = "#browser/loader.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadStudies)]
    async fn load_studies() -> Result<JsValue, JsValue>;
}

thread_local! {
    static MERGE: Merge = Merge::new(KeptStudy::merge);
}

#[derive(Clone)]
pub struct Studies(pub TextStore);

/// All that is stored.
#[derive(Default)]
pub struct Notebook {
    /// The latest first.
    pub studies: Vec<KeptStudy>,
    /// The key and the text of each that can't be read. Those are never changed or deleted.
    pub unreadable: Vec<(String, String)>,
    /// Whether the database failed, so that there may be more.
    pub has_failed: bool,
}

impl Studies {
    pub async fn open() -> Option<Studies> {
        Some(Studies(load_studies().await.ok()?.unchecked_into()))
    }

    /// Starts to store a study. Ends with whether it was kept.
    pub fn save(&self, study: &KeptStudy) -> impl Future<Output = bool> + use<> {
        MERGE.with(|merge| self.0.put(merge, &study.key(), &study.save()))
    }

    async fn text(&self, key: &str) -> Option<String> {
        self.0.get(&MERGE.with(Merge::clone), key).await
    }

    pub async fn load(&self, key: &str) -> Option<KeptStudy> {
        KeptStudy::load(&self.text(key).await?)
    }

    /// Stores a study from outside, beside any copy that it neither continues nor is part of.
    /// Returns its key and whether it added anything, if it could be stored.
    pub async fn import(&self, mut study: KeptStudy) -> Option<(String, bool)> {
        while let Some(text) = self.text(&study.key()).await {
            match KeptStudy::load(&text) {
                Some(stored) if study.continues(&stored) => break,
                Some(stored) if stored.covers(&study) => return Some((stored.key(), false)),
                _ => study = study.set_apart(),
            }
        }
        self.save(&study).await.then(|| (study.key(), true))
    }
}

impl Notebook {
    pub async fn load() -> Notebook {
        let mut notebook = Notebook {
            has_failed: true,
            ..Notebook::default()
        };
        let Some(store) = Studies::open().await else {
            return notebook;
        };
        let (keys, is_whole) = store.0.list().await;
        notebook.has_failed = !is_whole;
        for key in keys {
            if let Some(text) = store.text(&key).await {
                match KeptStudy::load(&text) {
                    Some(study) => notebook.add(study),
                    None => notebook.unreadable.push((key, text)),
                }
            }
        }
        notebook
    }

    pub fn add(&mut self, study: KeptStudy) {
        let place = self
            .studies
            .partition_point(|own| own.updated > study.updated);
        self.studies.insert(place, study);
    }
}

//! The parts of the app that load on demand. The release build moves all code that only these
//! functions reach into files of their own, named by each line's first word. A debug build stays whole.

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use crate::components::{dialogs, mines, tdooz};
use crate::{pages, words};

pub type Part = fn() -> AnyView;
type Loaded = Result<Part, SplitLoaderError>;

macro_rules! parts {
    ($($file:ident: $name:ident => $part:expr;)*) => {$(
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($file, fallible)]
        pub fn $name() -> Loaded {
            Ok($part)
        }

        #[cfg(debug_assertions)]
        pub async fn $name() -> Loaded {
            Ok($part)
        }
    )*};
}

parts! {
    boards: mines_board => mines::board;
    boards: tdooz_board => tdooz::board;
    dialogs: dialog => dialogs::open_dialog;
    shelf: rules => pages::rules::page;
    shelf: history => pages::history::page;
    shelf: import => pages::import::page;
    study: learn => pages::learn::page;
    study: analysis => pages::analysis::analysis_page;
    study: review => pages::analysis::review_page;
    study: puzzles => pages::puzzles::page;
    live: live => pages::live::page;
}

/// Shows a part once it has arrived, or says that it didn't.
pub fn show(loading: impl Future<Output = Loaded> + 'static) -> AnyView {
    let part = RwSignal::new(None);
    wasm_bindgen_futures::spawn_local(async move { _ = part.try_set(Some(loading.await.ok())) });
    when_loaded(part)
}

fn when_loaded(part: RwSignal<Option<Option<Part>>>) -> AnyView {
    let view = move || {
        match part.get() {
        None => ().into_any(),
        Some(Some(part)) => untrack(part),
        Some(None) => view! {
            <p class="stage failure" role="alert">
                {words::PART_MISSING} <button on:click=|_| _ = window().location().reload()>"Reload"</button>
            </p>
        }
        .into_any(),
    }
    };
    view.into_any()
}

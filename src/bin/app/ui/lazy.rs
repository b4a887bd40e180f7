//! Parts of the app that load on demand.

use std::pin::Pin;

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::{Button, Glyph, Loading, load};
use crate::browser::page;
use crate::browser::words::text;

pub type Loaded<T> = Result<T, SplitLoaderError>;
pub type Task<T> = Pin<Box<dyn Future<Output = T>>>;
/// A view or a value whose code is on its way.
pub type Part<T = ViewFn> = Task<Loaded<T>>;

/// Declares functions that return a [`Part`]: a view, or a value where they name its type. The
/// release build moves all code that only they reach into files of their own, named by each line's
/// first word. A debug build stays whole.
macro_rules! on_demand {
    ($file:ident: fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty => $value:expr;) => {
        fn $name($($argument: $type),*) -> $crate::ui::Part<$output> {
            #[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split($file, fallible))]
            fn $name($($argument: $type),*) -> $crate::ui::Loaded<$output> {
                Ok($value)
            }

            let loading = $name($($argument),*);
            #[cfg(debug_assertions)]
            let loading = std::future::ready(loading);
            Box::pin(loading)
        }
    };
    ($($file:ident: fn $name:ident($($argument:ident: $type:ty),*) => $view:expr;)*) => {$(
        on_demand! {
            $file: fn $name($($argument: $type),*) -> ViewFn => ViewFn::from(move || {
                $(let $argument = Clone::clone(&$argument);)*
                $view
            });
        }
    )*};
}
pub(crate) use on_demand;

/// A part, once its code, its words and its styles have arrived.
pub async fn fetch<T>(part: Part<T>) -> Option<T> {
    page::with_rest(async { part.await.ok() }).await
}

/// Shows a part once it has arrived, or says that it didn't.
#[component]
pub fn Lazy(
    part: Part,
    /// Whether the page is whole without it, so that nothing is said.
    #[prop(optional)]
    is_extra: bool,
) -> impl IntoView {
    let loading = load(fetch(part));
    move || match loading.get() {
        Loading::Pending => ().into_any(),
        Loading::Ready(view) => untrack(|| view.run()),
        Loading::Failed if is_extra => ().into_any(),
        Loading::Failed => view! {
            <p class="stage failure" role="alert">
                {text!(part_missing)} " "
                <Button icon=Glyph::Again label=text!(reload) on_click=page::reload/>
            </p>
        }
        .into_any(),
    }
}

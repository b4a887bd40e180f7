//! The Leptos app.

mod address;
mod browser;
mod components;
mod games;
mod lazy;
mod pages;
mod routes;
mod state;
mod words;

use leptos::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(async {
        // The page's own placeholder stays up until the game is ready to take its place.
        let start = state::Start::load().await;
        mount_to_body(move || routes::shell(start));
        browser::page::finish_loading();
    });
}

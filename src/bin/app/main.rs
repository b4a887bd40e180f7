//! The Leptos app.

mod address;
mod browser;
mod components;
mod games;
mod lazy;
mod pages;
mod state;
mod words;

use leptos::prelude::*;

fn main() {
    wasm_bindgen_futures::spawn_local(async {
        // The page's own placeholder stays up until the game is ready to take its place.
        let start = state::Start::load().await;
        mount_to_body(move || pages::shell(start));
        browser::page::finish_loading();
    });
}

//! The Leptos app. Each folder uses only those after it: pages, boards, table, shell, state, ui,
//! browser, reactive.

mod boards;
mod browser;
mod pages;
mod reactive;
mod routes;
mod shell;
mod state;
mod table;
mod ui;

use leptos::prelude::*;

use crate::browser::address::Page;
use crate::routes::Root;
use crate::state::Start;

fn main() {
    browser::crash::watch();
    // Another site's visitor has not come to play, so nothing is opened or stored.
    if Page::Embed.is_open() {
        mount_to_body(routes::embedded);
        return browser::page::remove_placeholder();
    }
    browser::store::open();
    wasm_bindgen_futures::spawn_local(async {
        // The page's own placeholder stays up until the game is ready to take its place.
        if Page::Home.is_open() {
            routes::preload_home().await;
        }
        let start = Start::load().await;
        if let Some(kind) = start.first_board() {
            boards::preload(kind).await;
        }
        mount_to_body(move || view! { <Root start/> });
        browser::page::remove_placeholder();
        browser::page::keep_release();
    });
}

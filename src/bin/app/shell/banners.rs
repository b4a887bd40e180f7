use leptos::prelude::*;

use crate::browser::words::{say, text};
use crate::browser::{events, page, time};
use crate::state::{Action, App, Banner};
use crate::ui::{Button, Glyph};

/// The latest message, across the top of the page.
#[component]
pub fn Banners() -> impl IntoView {
    let app = App::get();
    let latest = move || Some(view! { <BannerRow banner=app.banners.get().pop()?/> });
    view! { <aside class="banners" aria-label=text!(banners)>{latest}</aside> }
}

#[component]
fn BannerRow(banner: Banner) -> impl IntoView {
    let app = App::get();
    let kind = banner.kind;
    // It keeps its room until the next click, so that nothing moves under a finger on its way.
    let has_faded = RwSignal::new(false);
    if let Some(lifetime) = banner.lifetime() {
        time::every(lifetime, move || {
            if !page::is_visible() || page::has(".banner:focus-within") {
                return;
            }
            if app.banners.read_untracked().len() > 1 {
                app.dismiss(kind);
            } else {
                has_faded.set(true);
            }
        });
        events::listen("click", move |_| {
            if has_faded.try_get_untracked() == Some(true) {
                app.dismiss(kind);
            }
        });
    }
    let button = |Action { icon, label, run }| {
        let dismiss_and_run = move || {
            app.dismiss(kind);
            run();
        };
        view! { <Button icon label=say(label) on_click=dismiss_and_run/> }
    };
    view! {
        <div class="banner" class:faded=has_faded>
            <p role=if kind.is_error() { "alert" } else { "status" }>{say(banner.text)}</p>
            <div class="buttons">
                {banner.actions.into_iter().map(button).collect_view()}
                <Button icon=Glyph::Close label=text!(dismiss) on_click=move || app.dismiss(kind)/>
            </div>
        </div>
    }
}

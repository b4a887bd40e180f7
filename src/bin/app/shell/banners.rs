use leptos::prelude::*;

use crate::browser::words::{say, text};
use crate::state::{Action, App, Banner};
use crate::ui::Button;

/// The messages across the top of the page.
#[component]
pub fn Banners() -> impl IntoView {
    let app = App::get();
    let row = |banner| view! { <BannerRow banner/> };
    view! {
        <aside class="banners" aria-label=text!(banners)>
            {move || app.banners.get().into_iter().map(row).collect_view()}
        </aside>
    }
}

#[component]
fn BannerRow(banner: Banner) -> impl IntoView {
    let app = App::get();
    let kind = banner.kind;
    let button = |Action { label, run }| {
        let dismiss_and_run = move || {
            app.dismiss(kind);
            run();
        };
        view! { <Button label=say(label) on_click=dismiss_and_run/> }
    };
    view! {
        <div class="banner">
            <p role=if kind.is_error() { "alert" } else { "status" }>{say(banner.text)}</p>
            {banner.actions.into_iter().map(button).collect_view()}
            <Button label=text!(dismiss) on_click=move || app.dismiss(kind)/>
        </div>
    }
}

use leptos::prelude::*;

use crate::browser::address::Page;
use crate::browser::words::text;
use crate::state::{App, DialogKind};
use crate::ui::{Button, Glyph, LinkButton};

/// The top of a page, with its heading between Home and Menu.
#[component]
pub fn Bar(children: Children) -> impl IntoView {
    view! {
        <div class="bar">
            <LinkButton icon=Glyph::Home label=text!(home) href=Page::Home.href()/>
            {children()}
            <MenuButton/>
        </div>
    }
}

#[component]
pub fn MenuButton() -> impl IntoView {
    let app = App::get();
    view! {
        <Button
            icon=Glyph::Menu
            label=text!(menu)
            on_click=move || app.open_dialog(DialogKind::Menu)
        />
    }
}

use leptos::prelude::*;

use crate::address::Page;
use crate::components::controls::{link, paragraph, row};
use crate::components::frame;

pub fn page() -> AnyView {
    let way_home = row(
        "buttons",
        vec![link(
            "Go to the home page",
            Page::Home.href(),
            "button primary",
        )],
    );
    frame::document_page(
        "Page not found",
        vec![paragraph("", "There is nothing at this address."), way_home],
    )
}

use leptos::prelude::*;
use super_tic_tac_toe::words::message;

use crate::browser::address::Page;
use crate::browser::words::text;
use crate::shell::DocumentPage;
use crate::ui::{ButtonRow, Glyph, LinkButton};

#[component]
pub fn NotFoundPage() -> impl IntoView {
    view! {
        <DocumentPage title=message!(not_found_title)>
            <p>{text!(not_found)}</p>
            <ButtonRow>
                <LinkButton
                    primary=true
                    icon=Glyph::Home
                    label=text!(go_home)
                    href=Page::Home.href()
                />
            </ButtonRow>
        </DocumentPage>
    }
}

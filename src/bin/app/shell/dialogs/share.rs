use leptos::prelude::*;
use super_tic_tac_toe::record::Record;

use crate::browser::address::Page;
use crate::browser::words::text;
use crate::browser::{share, time};
use crate::ui::{Button, Takeaway};

#[component]
pub fn Share(record: Record) -> impl IntoView {
    let link = Page::Play.link(&record.fragment());
    let file_text = record.to_string();
    let seed = record.setup().seed().map(|content| {
        view! { <Takeaway label=text!(share_seed) copy_label=text!(share_copy_seed) content/> }
    });
    let save_file = move || {
        let name = format!("{}-{}.sttt", record.kind(), time::today());
        share::download(&name, &record.to_string());
    };
    view! {
        <p class="note">{text!(share_by_link)}</p>
        <Takeaway
            label=text!(share_link)
            copy_label=text!(share_copy_link)
            content=link
            is_link=true
        />
        <Takeaway label=text!(share_record) copy_label=text!(share_copy_record) content=file_text>
            <Button label=text!(share_save_file) on_click=save_file/>
        </Takeaway>
        {seed}
    }
}

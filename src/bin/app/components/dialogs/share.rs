use leptos::prelude::*;

use crate::address::Page;
use crate::browser::{self, share};
use crate::components::controls::{button, paragraph};
use crate::components::forms::takeaway;
use crate::state::{App, Table};
use crate::words;

pub fn content(app: App) -> AnyView {
    let record = use_context::<Table>()
        .map_or(app.session, |table| table.session)
        .read_untracked()
        .shown_record();
    let (name, text) = (
        format!("{}-{}.sttt", record.kind().name(), browser::today()),
        record.to_string(),
    );
    let seed = record
        .setup()
        .option("seed")
        .map(|seed| takeaway("Seed", seed, false, Vec::new()));
    vec![
        paragraph("note", words::PLAY_BY_LINK),
        takeaway(
            "Link",
            Page::Play.link(&record.fragment()),
            true,
            Vec::new(),
        ),
        takeaway(
            "Record",
            text.clone(),
            false,
            vec![button("Save file", move || share::download(&name, &text))],
        ),
        seed.into_any(),
    ]
    .into_any()
}

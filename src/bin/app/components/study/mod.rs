//! The panels of lessons, puzzles, analysis and review.

pub mod lines;
pub mod review;
pub mod variations;

use leptos::prelude::*;

use super::controls::alert;
use crate::state::{Notice, Table};

/// A heading and an instruction, which a screen reader hears when they change.
pub fn coach(table: Table, title: Signal<String>, text: Signal<String>) -> AnyView {
    let notice = move || match table.notice.get() {
        Some(Notice::Error(why)) => alert(why),
        Some(Notice::Note(note)) => super::controls::paragraph("note", note),
        None => ().into_any(),
    };
    view! { <div class="coach"><div role="status"><h2>{title}</h2> <p>{text}</p></div> {notice}</div> }.into_any()
}

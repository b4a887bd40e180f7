use leptos::prelude::*;
use super_tic_tac_toe::review::notebook::KeptStudy;
use super_tic_tac_toe::session::{SavedError, Unreadable};
use super_tic_tac_toe::words::message;

use super::{SetAside, Shelf};
use crate::browser::words::{say_facts, text};
use crate::reactive::memo;
use crate::shell::{Picture, study_address, study_name};
use crate::ui::{Alert, Button, ButtonRow, Glyph, LinkButton, Show};

#[component]
pub fn StudyList(shelf: Shelf) -> impl IntoView {
    let studies = memo(move || shelf.stock.read().notebook.studies.clone());
    let unreadable = memo(move || shelf.stock.read().notebook.unreadable.clone());
    let set_aside = |(id, text)| {
        let why = SavedError::Study;
        view! { <SetAside save=Unreadable { id, text, why }/> }
    };
    // Where the games can't be read either, the page has said so.
    let has_failed = move || {
        let stock = shelf.stock.read();
        stock.notebook.has_failed && stock.failure.is_none()
    };
    view! {
        <Show when=has_failed>
            <Alert why=message!(history_studies_failed)/>
        </Show>
        {move || unreadable.get().into_iter().map(set_aside).collect_view()}
        <Show when=move || !studies.read().is_empty()>
            <h2>{move || text!(history_studies, count = studies.read().len())}</h2>
            <ul class="cards">
                <For each=move || studies.get() key=|kept| (kept.id, kept.revision) let:kept>
                    <StudyCard shelf kept/>
                </For>
            </ul>
        </Show>
    }
}

#[component]
fn StudyCard(shelf: Shelf, kept: KeptStudy) -> impl IntoView {
    let picture = kept.study.record().position().picture();
    let name = study_name(&kept.study);
    let facts = say_facts(kept.study.summary());
    let href = study_address(&kept.key());
    let delete = move || shelf.delete_study(kept.key());
    view! {
        <li>
            <Picture picture/>
            <div>
                <h3 dir="auto">{name}</h3>
                <p class="note">{facts}</p>
            </div>
            <ButtonRow>
                <LinkButton icon=Glyph::Analyse label=text!(history_open) href/>
                <Button icon=Glyph::Delete label=text!(history_delete) on_click=delete/>
            </ButtonRow>
        </li>
    }
}

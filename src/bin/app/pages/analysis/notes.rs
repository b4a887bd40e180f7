//! Writing in a study: on the move shown, and its name.

use leptos::prelude::*;
use super_tic_tac_toe::record::Sign;
use super_tic_tac_toe::words::message;

use super::Explorer;
use crate::browser::page;
use crate::browser::words::{say, text};
use crate::reactive::{depend_on, effect, memo, on_change};
use crate::shell::study_name;
use crate::state::{Action, App, BannerKind};
use crate::ui::{Button, ButtonRow, Field, Glyph, Show};

/// The selector of the field for a comment.
pub const COMMENT_FIELD: &str = ".notes textarea";

#[component]
pub fn Notes(explorer: Explorer) -> impl IntoView {
    let has_move = move || !explorer.line.read().is_empty();
    view! {
        <section class="notes">
            <CommentField explorer/>
            <Show when=has_move>
                <Signs explorer/>
                <LineButtons explorer/>
            </Show>
        </section>
    }
}

#[component]
fn CommentField(explorer: Explorer) -> impl IntoView {
    let kept = memo(move || explorer.comment());
    let typed = RwSignal::new(kept.get_untracked());
    // What is kept has no blank at its end, but the next word may follow one.
    effect(move || {
        depend_on(explorer.line);
        if typed.read_untracked().trim() != *kept.read() {
            typed.set(kept.get());
        }
    });
    let write = move |text: String| {
        let fits = explorer.edit(|study, line| study.set_comment(line, &text));
        typed.set(if fits { text } else { kept.get_untracked() });
        // The comment grows in the list of moves too, which lies above.
        page::keep_in_view(COMMENT_FIELD);
    };
    let label = move || match explorer.line.read().last() {
        Some(&mv) => text!(
            study_comment_on,
            mv = explorer.table.kind.get().write_move(mv)
        ),
        None => text!(study_comment_on_start),
    };
    view! {
        <label class="field">
            {label}
            <textarea
                rows="2"
                dir="auto"
                prop:value=typed
                on:input=move |input| write(event_target_value(&input))
            ></textarea>
        </label>
    }
}

#[component]
fn Signs(explorer: Explorer) -> impl IntoView {
    let given = memo(move || {
        let study = explorer.keeper.study.read();
        study.node(&explorer.line.read())?.signs().first().copied()
    });
    let button = |sign: Sign| {
        let is_given = move || given.get() == Some(sign);
        let toggle = move |_| {
            let wanted = Some(sign).filter(|_| !untrack(is_given));
            explorer.edit(|study, line| study.set_mark(line, wanted));
        };
        let name = say(sign.name());
        view! {
            <button
                type="button"
                title=name.clone()
                aria-pressed=move || is_given().to_string()
                on:click=toggle
            >
                {sign.mark()}
                <span class="unseen">" " {name.clone()}</span>
            </button>
        }
    };
    view! {
        <div class="signs" role="group" aria-label=text!(study_signs)>
            {Sign::MARKED.map(button).collect_view()}
        </div>
    }
}

#[component]
fn LineButtons(explorer: Explorer) -> impl IntoView {
    let app = App::get();
    let keeper = explorer.keeper;
    let is_variation = move || !keeper.study.read().is_main(&explorer.line.read());
    let promote = move || {
        explorer.edit(|study, line| study.promote(line));
    };
    let delete = move || {
        let mut line = explorer.line.get_untracked();
        let before = keeper.study.get_untracked();
        explorer.edit(|study, line| {
            study.delete(line);
            Ok(())
        });
        let Some(last) = line.pop() else {
            return;
        };
        explorer.show(&line);
        let mv = before.record().kind().write_move(last);
        // Its Undo is offered again after this one.
        let earlier = app.banner(BannerKind::LineDeleted);
        let restore = move || {
            let outcome = keeper.edit(|study| study.restore(&before));
            if let Err(error) = outcome {
                explorer.table.refuse(error.message());
            }
            if let Some(earlier) = earlier.clone() {
                app.offer(earlier.kind, earlier.text, earlier.actions);
            }
        };
        let undo = Action::new(Glyph::Undo, message!(undo_deletion), restore);
        app.offer(
            BannerKind::LineDeleted,
            message!(study_deleted_from, mv),
            vec![undo],
        );
    };
    view! {
        <ButtonRow>
            <Button
                icon=Glyph::Promote
                label=text!(study_promote)
                enabled=is_variation
                on_click=promote
            />
            <Button icon=Glyph::Delete label=text!(study_delete_from) on_click=delete/>
        </ButtonRow>
    }
}

/// The study's name once it is stored, and until then a way to store it as it is.
#[component]
pub fn Naming(explorer: Explorer) -> impl IntoView {
    let keeper = explorer.keeper;
    let offer = move || {
        view! {
            <ButtonRow>
                <Button icon=Glyph::Keep label=text!(study_keep) on_click=move || keeper.save()/>
                <p class="note">{text!(study_kept_when_changed)}</p>
            </ButtonRow>
        }
    };
    view! {
        <Show when=move || keeper.key.read().is_some() fallback=offer>
            <NameField explorer/>
        </Show>
    }
}

#[component]
fn NameField(explorer: Explorer) -> impl IntoView {
    let keeper = explorer.keeper;
    let kept = memo(move || study_name(&keeper.study.read()));
    let typed = RwSignal::new(kept.get_untracked());
    effect(move || {
        if typed.read_untracked().trim() != *kept.read() {
            typed.set(kept.get());
        }
    });
    // A field that is cleared for a new name leaves the old one meanwhile.
    let rename = move |name: String| {
        if !name.trim().is_empty() {
            explorer.edit(|study, _| {
                study.set_name(&name);
                Ok(())
            });
        }
    };
    on_change(move || typed.get(), rename);
    view! { <Field label=text!(study_name) value=typed/> }
}

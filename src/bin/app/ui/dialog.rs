use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::{Button, Glyph};
use crate::browser::events::{closest, is_by_pointer};
use crate::browser::words::text;
use crate::reactive::effect;

/// A dialog, open for as long as it is shown. The browser's own `<dialog>` holds the focus.
#[component]
pub fn Dialog(
    title: String,
    /// Asks for it to be taken away: on Close, Escape, a click outside, or a link that is followed.
    #[prop(into)]
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    effect(move || {
        if let Some(dialog) = element.get()
            && dialog.show_modal().is_err()
        {
            on_close.run(());
        }
    });
    // Closing before removal hands the focus back to where it was.
    on_cleanup(move || {
        if let Some(dialog) = element.try_get_untracked().flatten() {
            dialog.close();
        }
    });
    // A drag across the edge, as in selecting text, ends in a click on the backdrop too.
    let has_stayed_outside = StoredValue::new(false);
    let is_outside = |event: &Event| closest(event, "dialog > div").is_none();
    let press = move |event: PointerEvent| has_stayed_outside.set_value(is_outside(&event));
    let release =
        move |event: PointerEvent| *has_stayed_outside.write_value() &= is_outside(&event);
    let click = move |event: MouseEvent| {
        let is_on_backdrop =
            is_by_pointer(&event) && has_stayed_outside.try_get_value() == Some(true);
        if is_on_backdrop || closest(&event, "a").is_some() {
            on_close.try_run(());
        }
    };
    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            on:cancel=move |_: Event| on_close.run(())
            on:pointerdown=press
            on:pointerup=release
            on:click=click
        >
            <div>
                <div class="dialog-head">
                    <h2 id="dialog-title">{title}</h2>
                    <Button icon=Glyph::Close label=text!(close) on_click=on_close/>
                </div>
                {children()}
            </div>
        </dialog>
    }
}

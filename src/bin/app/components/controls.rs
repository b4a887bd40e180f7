//! Small pieces that many components use.

use leptos::prelude::*;
use leptos::svg;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;

use crate::games;
use crate::state::Mark;

/// `base`, and each of the other names that is on.
pub fn classes(base: &str, others: &[(&str, bool)]) -> String {
    others
        .iter()
        .filter(|(_, is_on)| *is_on)
        .fold(base.into(), |all, (name, _)| all + " " + name)
}

/// One of the symbols in `index.html`.
pub fn symbol(name: &str) -> AnyView {
    let picture = svg::svg()
        .attr("class", format!("symbol {name}"))
        .attr("aria-hidden", "true");
    picture
        .child(svg::r#use().attr("href", format!("#{name}")))
        .into_any()
}

pub fn side_symbol(kind: Kind, side: Side) -> AnyView {
    symbol(games::symbols(kind)[side.index()])
}

pub fn mark_label(mark: Option<Mark>) -> AnyView {
    mark.map(|mark| view! { <span class=format!("mark heat-{}", mark.heat)>{mark.label}</span> })
        .into_any()
}

/// A winning line over a grid of so many columns and rows, between two of its cells.
pub fn strike((columns, rows): (usize, usize), [from, to]: [(usize, usize); 2]) -> AnyView {
    let path = format!("M{}.5 {}.5L{}.5 {}.5", from.0, from.1, to.0, to.1);
    let drawing = format!("<path d='{path}' pathLength='1'/><path d='{path}' pathLength='1'/>");
    view! { <svg class="strike" viewBox=format!("0 0 {columns} {rows}") aria-hidden="true" inner_html=drawing></svg> }
        .into_any()
}

pub fn button(label: impl Into<String>, on_click: impl Fn() + 'static) -> AnyView {
    any_button(label.into(), "", Signal::stored(true), Box::new(on_click))
}

/// The button that most people will want.
pub fn primary(label: impl Into<String>, on_click: impl Fn() + 'static) -> AnyView {
    any_button(
        label.into(),
        "primary",
        Signal::stored(true),
        Box::new(on_click),
    )
}

pub fn button_if(
    label: &str,
    is_enabled: impl Fn() -> bool + Send + Sync + 'static,
    on_click: impl Fn() + 'static,
) -> AnyView {
    any_button(
        label.into(),
        "",
        Signal::derive(is_enabled),
        Box::new(on_click),
    )
}

/// A disabled button keeps the focus, so that pressing Undo down to the start doesn't lose it.
fn any_button(
    label: String,
    class: &'static str,
    is_enabled: Signal<bool>,
    on_click: Box<dyn Fn()>,
) -> AnyView {
    let on_click = move |_| {
        if is_enabled.get_untracked() {
            on_click();
        }
    };
    view! {
        <button type="button" class=class aria-disabled=move || (!is_enabled.get()).then_some("true") on:click=on_click>
            {label}
        </button>
    }
    .into_any()
}

pub fn link(label: impl Into<String>, href: String, class: &'static str) -> AnyView {
    view! { <a class=class href=href>{label.into()}</a> }.into_any()
}

pub fn row(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <p class=class>{text.into()}</p> }.into_any()
}

pub fn heading(text: impl Into<String>) -> AnyView {
    view! { <h2>{text.into()}</h2> }.into_any()
}

pub fn alert(text: impl Into<String>) -> AnyView {
    view! { <p class="error" role="alert">{text.into()}</p> }.into_any()
}

/// A view that is built again whenever what it reads changes.
pub fn live(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    (Box::new(view) as Box<dyn Fn() -> AnyView + Send>).into_any()
}

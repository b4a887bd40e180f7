use leptos::prelude::*;

use super::Place;

/// A winning line between two cells, laid over a grid. The first path is the second's outline.
#[component]
pub fn Strike(columns: usize, rows: usize, ends: [Place; 2]) -> impl IntoView {
    let [from, to] = ends;
    let path = format!(
        "M{}.5 {}.5L{}.5 {}.5",
        from.column, from.row, to.column, to.row
    );
    view! {
        <svg class="strike" viewBox=format!("0 0 {columns} {rows}") aria-hidden="true">
            <path d=path.clone() pathLength="1"/>
            <path d=path pathLength="1"/>
        </svg>
    }
}

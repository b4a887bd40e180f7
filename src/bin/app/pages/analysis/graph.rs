use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use web_sys::MouseEvent;

use super::{Review, Study};
use crate::browser::events;
use crate::browser::words::text;

/// The width of one move in the drawing, which is 100 high.
const STEP: usize = 10;

/// The chances after each move. A click goes to the nearest.
#[component]
pub fn Graph(study: Study, review: Review) -> impl IntoView {
    let moves = review.moves();
    let kind = study.table.kind.get_untracked();
    let [first, second] = Side::BOTH.map(|side| kind.side_name(side));
    let seek = move |click: MouseEvent| {
        if let Some(graph) = events::closest(&click, "svg") {
            let share = f64::from(click.offset_x()) / f64::from(graph.client_width().max(1));
            study.show_game((share.clamp(0.0, 1.0) * moves as f64).round() as usize);
        }
    };
    let is_blank = move || review.positions_judged() == 0 && !review.is_running.get();
    view! {
        <div class="graph" hidden=is_blank>
            <svg
                role="img"
                aria-label=text!(review_graph, side = first)
                viewBox=format!("0 0 {} 100", moves.max(1) * STEP)
                preserveAspectRatio="none"
                inner_html=move || drawing(review, study.game_moves_shown())
                on:click=seek
            ></svg>
            <span>{text!(review_ahead, side = first)}</span>
            <span>{text!(review_ahead, side = second)}</span>
        </div>
    }
}

fn drawing(review: Review, shown: Option<usize>) -> String {
    let point = |ply: usize| Some((ply * STEP, 100 - review.chances(ply)?));
    let points: Vec<_> = (0..=review.moves()).filter_map(point).collect();
    let (Some((left, _)), Some((right, _))) = (points.first(), points.last()) else {
        return String::new();
    };
    let corners: Vec<String> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
    let curve = corners.join("L");

    let mut markup = String::new();
    let mut draw = |class: &str, path: String| {
        markup += &format!("<path class='{class}' d='{path}'/>");
    };
    draw("of-b", format!("M{left} 0L{curve}V0z"));
    draw("of-a", format!("M{left} 100L{curve}V100z"));
    draw("even", format!("M0 50H{right}"));
    draw("curve", format!("M{curve}"));
    if let Some(ply) = shown {
        draw("now", format!("M{} 0V100", ply * STEP));
    }
    for (x, y) in review
        .remarks
        .read()
        .iter()
        .filter_map(|remark| point(remark.ply + 1))
    {
        draw("slip", format!("M{x} {y}h0"));
    }
    markup
}

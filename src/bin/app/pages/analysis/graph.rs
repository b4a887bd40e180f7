use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::review::game::{Report, Role};
use super_tic_tac_toe::words::{Message, message};
use web_sys::MouseEvent;

use super::Explorer;
use crate::browser::events;
use crate::browser::words::say;

/// The width of one move in the drawing, which is 100 high.
const STEP: usize = 10;

/// The chances after each move, or in a game with secrets the risk of each. A click goes to the
/// nearest.
#[component]
pub fn Graph(explorer: Explorer, report: Report) -> impl IntoView {
    let moves = report.verdicts().len();
    let kind = explorer.table.kind.get_untracked();
    let named = move |words: Message| say(explorer.game.read_value().with_names(words));
    let [first, second] = Side::BOTH.map(|side| kind.side_name(side));
    let (label, captions, drawing) = if kind.can_analyse() {
        let ahead = [first, second].map(|side| named(message!(review_ahead, side)));
        (
            message!(review_graph, side = first),
            ahead.to_vec(),
            chances(&report),
        )
    } else {
        (
            message!(review_risk_graph),
            vec![say(message!(review_risk_legend))],
            risks(&report),
        )
    };
    let markup = move || {
        let shown = explorer.game_moves_shown();
        let now = shown.map(|ply| path("now", &format!("M{} 0V100", ply * STEP)));
        format!("{drawing}{}", now.unwrap_or_default())
    };
    let seek = move |click: MouseEvent| {
        if let Some(graph) = events::closest(&click, "svg") {
            let share = f64::from(click.offset_x()) / f64::from(graph.client_width().max(1));
            explorer.show_game((share.clamp(0.0, 1.0) * moves as f64).round() as usize);
        }
    };
    view! {
        <div class="graph">
            <svg
                role="img"
                aria-label=named(label)
                viewBox=format!("0 0 {} 100", moves * STEP)
                preserveAspectRatio="none"
                inner_html=markup
                on:click=seek
            ></svg>
            {captions.into_iter().map(|caption| view! { <span>{caption}</span> }).collect_view()}
        </div>
    }
}

fn path(class: &str, outline: &str) -> String {
    format!("<path class='{class}' d='{outline}'/>")
}

/// A dot for each remark, at the `height` of the position before its move.
fn dots(report: &Report, height: impl Fn(usize) -> u32) -> String {
    let mut markup = String::new();
    for remark in report.remarks() {
        let class = if remark.role == Role::Best {
            "praise"
        } else {
            "slip"
        };
        markup += &path(
            class,
            &format!("M{} {}h0", remark.ply * STEP, height(remark.ply)),
        );
    }
    markup
}

/// The upper half is the first side's, and the lower the second's. The curve leaves the middle
/// toward whoever is ahead.
fn chances(report: &Report) -> String {
    let moves = report.verdicts().len();
    let height = |ply| {
        report
            .outlook(ply, Side::B)
            .map_or(50, |outlook| outlook.percent())
    };
    let corners: Vec<String> = (0..=moves)
        .map(|ply| format!("{} {}", ply * STEP, height(ply)))
        .collect();
    let curve = corners.join("L");
    let right = moves * STEP;
    [
        path("of-a", &format!("M0 0H{right}V50H0z")),
        path("of-b", &format!("M0 50H{right}V100H0z")),
        path("lead", &format!("M0 50L{curve}V50z")),
        path("even", &format!("M0 50H{right}")),
        path("curve", &format!("M{curve}")),
        dots(report, height),
    ]
    .concat()
}

/// A bar for each uncover. Its lower part is the risk that could not be avoided.
fn risks(report: &Report) -> String {
    let mut markup = String::new();
    for (ply, verdict) in report.verdicts().iter().enumerate() {
        if let Some([taken, least]) = verdict.risk().map(|risk| risk.percents()) {
            let left = ply * STEP + 1;
            let bar = |percent: u32| format!("M{left} 100v-{}h{}V100z", percent.max(3), STEP - 2);
            markup += &path("needless", &bar(taken));
            markup += &path("needed", &bar(least));
        }
    }
    markup + &dots(report, |_| 100)
}

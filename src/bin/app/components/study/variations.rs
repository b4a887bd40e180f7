//! The game's moves, with the variations tried from them.

use leptos::prelude::*;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::review::game::Remark;
use super_tic_tac_toe::review::variations::{Branch, Variations};

/// `at` is the branch and the number of moves shown.
pub fn tree(
    kind: Kind,
    variations: RwSignal<Variations>,
    at: RwSignal<(usize, usize)>,
    remarks: Memo<Vec<Remark>>,
) -> AnyView {
    let branch = move |(index, branch): (usize, &Branch)| {
        let entry = |(ply, &mv): (usize, &Move)| {
            let (is_shown, is_first) = (move || at.get() == (index, ply + 1), ply == branch.from);
            let text = move || {
                let remark = remarks
                    .read()
                    .iter()
                    .find(|remark| index == 0 && remark.ply == ply)
                    .map(Remark::sign);
                kind.write_move(mv) + remark.unwrap_or_default()
            };
            view! {
                <li
                    data-number=(ply % 2 == 0 || is_first).then(|| format!("{}{}", ply / 2 + 1, if ply % 2 == 0 { "." } else { "…" }))
                >
                    <button
                        aria-current=move || is_shown().then_some("step")
                        tabindex=if is_first { "0" } else { "-1" }
                        on:click=move |_| at.set((index, ply + 1))
                    >
                        {text}
                    </button>
                </li>
            }
        };
        view! {
            <ol
                class="move-list branch"
                style=("--depth", branch.depth.to_string())
                aria-label=if index == 0 { "The game" } else { "Variation" }
            >
                {branch.record.moves().iter().enumerate().skip(branch.from).map(entry).collect_view()}
            </ol>
        }
    };
    view! {
        <section>
            <h2>"Moves and variations"</h2>
            {move || variations.read().branches().iter().enumerate().map(branch).collect_view()}
        </section>
    }
    .into_any()
}

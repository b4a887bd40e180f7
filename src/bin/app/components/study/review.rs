//! The review of a whole game: a graph of the chances, and the moves that went wrong.

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::game::{Remark, Verdict, outlook_of_first_side, remarks};
use super_tic_tac_toe::review::message::{Reply, Task};

use crate::browser::{page, worker};
use crate::components::controls::{button, button_if, live, paragraph, row};
use crate::state::Table;
use crate::words::{self, study};

#[derive(Clone, Copy)]
pub struct Review {
    game: StoredValue<Record>,
    pub is_running: RwSignal<bool>,
    verdicts: RwSignal<Vec<Option<Verdict>>>,
    pub remarks: Memo<Vec<Remark>>,
}

impl Review {
    pub fn new(table: Table, game: Record, starts: bool) -> Review {
        let (verdicts, game) = (
            RwSignal::new(vec![None; game.moves().len() + 1]),
            StoredValue::new(game),
        );
        let is_running = RwSignal::new(starts);
        Effect::new(move |_| {
            if is_running.get() {
                worker::ask(Task::Review, &game.read_value(), move |reply| match reply {
                    Reply::Verdict(ply, verdict) => verdicts
                        .update(|all| _ = all.get_mut(ply).map(|slot| *slot = Some(verdict))),
                    Reply::Failed(why) => {
                        is_running.set(false);
                        table.refuse(words::computer_failed(&why));
                    }
                    _ => is_running.set(false),
                });
            }
        });
        Review {
            game,
            is_running,
            verdicts,
            remarks: Memo::new(move |_| remarks(&game.read_value(), &verdicts.read())),
        }
    }

    fn judged(self) -> usize {
        self.verdicts.read().iter().flatten().count()
    }

    /// The graph's markup, 10 units a move wide and 100 high.
    fn drawing(self, shown: Option<usize>) -> String {
        let (verdicts, game) = (self.verdicts.read(), self.game.read_value());
        let height = |ply: usize| {
            verdicts[ply].map(|verdict| 100 - outlook_of_first_side(&game, ply, verdict).percent())
        };
        let points: Vec<_> = (0..verdicts.len())
            .filter_map(|ply| Some((ply * 10, height(ply)?)))
            .collect();
        let (Some((from, _)), Some((to, _))) = (points.first(), points.last()) else {
            return String::new();
        };
        let curve: String = points.iter().map(|(x, y)| format!("L{x} {y}")).collect();
        let mut parts = format!(
            "<path class='of-b' d='M{from} 0{curve}V0z'/><path class='of-a' d='M{from} 100{curve}V100z'/>"
        );
        parts += &format!(
            "<path class='even' d='M0 50H{to}'/><path class='curve' d='M{}'/>",
            &curve[1..]
        );
        parts.extend(shown.map(|ply| format!("<path class='now' d='M{} 0V100'/>", ply * 10)));
        let dot = |remark: &Remark| {
            Some(format!(
                "<path class='slip' d='M{} {}h0'/>",
                remark.ply * 10 + 10,
                height(remark.ply + 1)?
            ))
        };
        parts.extend(self.remarks.read().iter().filter_map(dot));
        parts
    }

    /// `shown` is the number of the game's moves on the board, unless a variation is.
    pub fn panel(self, shown: Memo<Option<usize>>, go_to: Callback<usize>) -> AnyView {
        let (kind, moves) = self
            .game
            .with_value(|game| (game.kind(), game.moves().len()));
        let next_mistake = move || {
            let plies: Vec<usize> = self
                .remarks
                .read_untracked()
                .iter()
                .map(|remark| remark.ply)
                .collect();
            plies
                .iter()
                .find(|&&ply| Some(ply) > shown.get_untracked())
                .or(plies.first())
                .inspect(|&&ply| go_to.run(ply));
        };
        page::on_key(move |key| (key == "m").then(next_mistake).is_some());
        let seek = move |event: web_sys::MouseEvent| {
            let width = page::closest(&event, "svg")
                .map_or(1, |graph| graph.client_width())
                .max(1);
            go_to.run(
                ((event.offset_x().max(0) as usize * moves + width as usize / 2) / width as usize)
                    .min(moves),
            );
        };
        let is_complete = Memo::new(move |_| self.judged() > moves);
        let progress = move || match self.is_running.get() {
            true => {
                let bar = view! { <progress aria-label="Review" max=moves + 1 value=move || self.judged()></progress> };
                row(
                    "buttons",
                    vec![
                        bar.into_any(),
                        button("Cancel", move || self.is_running.set(false)),
                    ],
                )
            }
            false if !is_complete.get() => row(
                "buttons",
                vec![button("Review the game", move || self.is_running.set(true))],
            ),
            false if self.remarks.read().is_empty() => paragraph("", study::NO_MISTAKES),
            false => row(
                "buttons",
                vec![button_if("Next mistake (M)", || true, next_mistake)],
            ),
        };
        let entry = move |remark: Remark| {
            let current = move || (shown.get() == Some(remark.ply)).then_some("step");
            view! {
                <li>
                    <button aria-current=current on:click=move |_| go_to.run(remark.ply)>
                        {words::remark(&remark, kind)}
                    </button>
                </li>
            }
        };
        let [a, b] = Side::BOTH.map(|side| words::side_label(kind, side));
        view! {
            <section hidden=moves == 0>
                <h2 class="unseen">"Review"</h2>
                <div class="graph" hidden=move || self.judged() == 0 && !self.is_running.get()>
                    <svg
                        role="img"
                        aria-label=format!("{a}'s winning chances after each move. The mistakes are listed below.")
                        viewBox=format!("0 0 {} 100", moves.max(1) * 10)
                        preserveAspectRatio="none"
                        inner_html=move || self.drawing(shown.get())
                        on:click=seek
                    ></svg>
                    <span>{format!("{a} ahead")}</span>
                    <span>{format!("{b} ahead")}</span>
                </div>
                {live(progress)}
                <ol class="lines remarks">{move || self.remarks.get().into_iter().map(entry).collect_view()}</ol>
            </section>
        }
        .into_any()
    }
}

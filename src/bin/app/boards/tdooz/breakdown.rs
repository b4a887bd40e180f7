use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::tdooz::{Figure, Point, Position};
use super_tic_tac_toe::words::{Message, message};

use crate::browser::time;
use crate::browser::words::{say, text};
use crate::reactive::{depend_on, effect, memo};

const EACH_POINT_MS: u32 = 1300;

/// Picks out the points of one kind, one after another, until the position changes.
#[derive(Clone, Copy)]
pub struct Spotlight {
    game: Memo<Position>,
    figure: RwSignal<Option<Figure>>,
    steps: RwSignal<usize>,
}

impl Spotlight {
    pub fn new(game: Memo<Position>) -> Spotlight {
        let figure = RwSignal::new(None);
        let steps = RwSignal::new(0);
        effect(move || {
            depend_on(game);
            figure.set(None);
        });
        effect(move || {
            steps.set(0);
            if figure.read().is_some() {
                time::every(EACH_POINT_MS, move || *steps.write() += 1);
            }
        });
        Spotlight {
            game,
            figure,
            steps,
        }
    }

    pub fn is_on(self) -> bool {
        self.figure.read().is_some()
    }

    fn points_of(self, figure: Figure) -> Vec<(Side, Point)> {
        let mut points = self.game.read().all_points();
        points.retain(|(_, point)| point.figure == figure);
        points
    }

    /// The points to draw: the one that is picked out, or else all.
    pub fn points(self) -> Vec<(Side, Point)> {
        let Some(figure) = self.figure.get() else {
            return self.game.read().all_points();
        };
        let points = self.points_of(figure);
        let place = self.steps.get().checked_rem(points.len());
        place.map(|place| points[place]).into_iter().collect()
    }

    pub fn caption(self) -> Option<Message> {
        let figure = self.figure.get()?;
        let points = self.points_of(figure);
        Some(match self.steps.get().checked_rem(points.len()) {
            Some(place) => Position::describe_point(figure, points[place].0, place, points.len()),
            None => message!(tdooz_none_picked, kind = figure.label()),
        })
    }
}

/// Where the points come from.
#[component]
pub fn Breakdown(spotlight: Spotlight) -> impl IntoView {
    let entries = Figure::ALL.map(|figure| view! { <Entry spotlight figure/> });
    view! { <div class="breakdown">{Vec::from(entries)}</div> }
}

#[component]
fn Entry(spotlight: Spotlight, figure: Figure) -> impl IntoView {
    let count = move |side| {
        let points = spotlight.points_of(figure);
        points.iter().filter(|(owner, _)| *owner == side).count()
    };
    let green = memo(move || count(Side::A));
    let black = memo(move || count(Side::B));
    let is_chosen = move || spotlight.figure.get() == Some(figure);
    let toggle = move |_| {
        spotlight
            .figure
            .set((!untrack(is_chosen)).then_some(figure))
    };
    view! {
        <button aria-pressed=move || is_chosen().to_string() on:click=toggle>
            <small>{say(figure.label())}</small>
            " "
            <b aria-hidden="true">
                {move || format!("{} : {}", say(green.get()), say(black.get()))}
            </b>
            <span class="unseen">
                {move || text!(tdooz_points, green = green.get(), black = black.get())}
            </span>
        </button>
    }
}

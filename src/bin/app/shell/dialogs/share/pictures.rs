//! A picture of the position, and a replay of the game.

use leptos::prelude::*;
use super_tic_tac_toe::session::{Animation, Poster, Session};
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use crate::browser::pictures::{Painter, PictureFile, Way};
use crate::browser::time::{self, Pace};
use crate::browser::words::{say, text};
use crate::ui::{Alert, Button, ButtonRow, Glyph, Progress};

#[derive(Clone, Default)]
enum Making {
    #[default]
    Idle,
    Busy,
    Failed,
    Done(PictureFile),
}

fn file_name(game: &Session) -> String {
    format!("{}-{}", game.kind(), time::today())
}

#[component]
pub fn Pictures(game: Session) -> impl IntoView {
    let still = RwSignal::new_local(Making::Busy);
    let poster = game.poster(&say);
    let name = file_name(&game);
    spawn_local(async move {
        let file = async { Painter::open().await?.png(&poster.svg, &name).await };
        still.try_set(file.await.map_or(Making::Failed, Making::Done));
    });
    let alt = text!(share_picture_of, players = game.versus());
    let picture = move || match still.get() {
        Making::Done(file) => view! { <Made file alt=alt.clone() is_replay=false/> }.into_any(),
        Making::Failed => view! { <Alert why=message!(share_picture_failed)/> }.into_any(),
        Making::Idle | Making::Busy => ().into_any(),
    };
    let has_moves = game.played() > 0 || game.cursor() > 0;
    // Its button waits for the picture, which would push it from under a finger.
    let replay = move || {
        let is_settled = !matches!(still.get(), Making::Busy);
        (has_moves && is_settled).then(|| view! { <Replay game=game.clone()/> })
    };
    view! { {picture} {replay} }
}

#[component]
fn Replay(game: Session) -> impl IntoView {
    let alt = text!(share_replay_of, players = game.versus());
    let game = StoredValue::new(game);
    let making = RwSignal::new_local(Making::Idle);
    let done = RwSignal::new(0.0);
    // The number of the try that may go on.
    let current = StoredValue::new(0u32);
    let stop = move || {
        *current.write_value() += 1;
        making.set(Making::Idle);
    };
    let start = move || {
        stop();
        let own = current.get_value();
        let is_wanted = move || current.try_get_value() == Some(own);
        let report = move |share| is_wanted() && done.try_set(share).is_none();
        let game = game.get_value();
        done.set(0.0);
        making.set(Making::Busy);
        spawn_local(async move {
            let file = animate(game, report).await;
            if is_wanted() {
                making.set(file.map_or(Making::Failed, Making::Done));
            }
        });
    };
    let offer = move || {
        view! {
            <ButtonRow>
                <Button icon=Glyph::Replay label=text!(share_make_replay) on_click=start/>
            </ButtonRow>
        }
    };
    move || match making.get() {
        Making::Idle => offer().into_any(),
        Making::Busy => {
            view! { <Progress label=text!(share_making_replay) done on_cancel=stop/> }.into_any()
        }
        Making::Failed => {
            view! { <Alert why=message!(share_picture_failed)/> {offer()} }.into_any()
        }
        Making::Done(file) => view! { <Made file alt=alt.clone() is_replay=true/> }.into_any(),
    }
}

/// `report` gets how far the work has come, from 0 to 1, and returns whether to go on.
async fn animate(mut game: Session, report: impl Fn(f64) -> bool) -> Option<PictureFile> {
    let painter = Painter::open().await?;
    let frames = game.record().moves().len() + 1;
    let mut animation = Animation::new(Poster::WIDTH, Poster::HEIGHT, frames)?;
    let mut pace = Pace::start();
    for moves in 0..frames {
        game.go_to(moves);
        animation.add(&painter.pixels(&game.poster(&say).svg).await?)?;
        pace.rest().await;
        if !report((moves + 1) as f64 / frames as f64) {
            return None;
        }
    }
    Some(painter.gif(&animation.finish()?, &file_name(&game)))
}

/// A picture that is ready, with the ways to take it away that this browser has.
#[component]
fn Made(file: PictureFile, alt: String, is_replay: bool) -> impl IntoView {
    file.close_on_cleanup();
    let outcome = RwSignal::new(None);
    let button = |(way, icon, label)| {
        let own = StoredValue::new_local(file.clone());
        let take = move || {
            let taking = own.read_value().take(way);
            spawn_local(async move {
                let is_done = taking.await;
                outcome.try_set((way == Way::Copy || !is_done).then_some(is_done));
            });
        };
        file.can(way)
            .then(|| view! { <Button icon label on_click=take/> })
    };
    let buttons = [
        (
            Way::Share,
            Glyph::Share,
            text!(share_send_picture, is_replay),
        ),
        (Way::Copy, Glyph::Copy, text!(share_copy_picture)),
        (
            Way::Save,
            Glyph::Export,
            text!(share_save_picture, is_replay),
        ),
    ];
    let buttons = buttons.map(button).collect_view();
    let words = move || Some(text!(share_picture_taken, is_done = outcome.get()?));
    view! {
        <div class="poster">
            <img src=file.address() alt=alt width=Poster::WIDTH height=Poster::HEIGHT/>
            <div>{buttons} <span role="status">{words}</span></div>
        </div>
    }
}

//! `/review`.

use leptos::prelude::*;
use super_tic_tac_toe::review::game::{Remark, Role};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};

use super::review::kept_review;
use super::review_panel::ReviewPanel;
use super::{BestLines, PlayOnButton, Review, StepButtons, Study, Tree, for_linked_game};
use crate::boards::GameBoard;
use crate::browser::words::{say, text};
use crate::browser::{events, store};
use crate::state::{Mark, Table};
use crate::table::{BoardPage, Coach, Controls, Layout, Panel};
use crate::ui::{Button, Glyph, Loading, load};

#[component]
pub fn ReviewPage() -> impl IntoView {
    let page = |linked: Session| {
        let game = load(async { Some(with_seats(linked).await) });
        let content = move || match game.get() {
            Loading::Ready(game) => Some(view! { <GameReview game/> }),
            Loading::Pending | Loading::Failed => None,
        };
        content.into_any()
    };
    for_linked_game(|| message!(review), page)
}

/// No link says that the computer played, but the stored game does.
async fn with_seats(mut game: Session) -> Session {
    if let Some(Ok(stored)) = store::load(&game.key()).await
        && stored.setup() == game.setup()
        && stored.knows(&game.line())
    {
        game.seats = stored.seats;
    }
    game
}

#[component]
fn GameReview(game: Session) -> impl IntoView {
    let can_analyse = game.kind().can_analyse();
    let kept = kept_review(game.record());
    let study = Study::new(game, kept.as_ref().map(|kept| kept.place));
    let table = study.table;
    let review = Review::new(study, kept.map(|kept| kept.verdicts).unwrap_or_default());
    point_at(table, review.remark);
    // The game's own positions show the review's figures alone, so that none has two.
    let is_analysing = Memo::new(move |_| {
        can_analyse && study.game_moves_shown().is_none() && !review.is_running.get()
    });
    let title = Memo::new(move |_| title(study, review));
    let advice = Memo::new(move |_| advice(study, review).map(say).unwrap_or_default());
    view! {
        <BoardPage table layout=Layout::Review heading=|rules| message!(review_heading, rules)>
            <GameBoard table/>
            <Panel>
                <Coach table title advice/>
                <div class="sheet" tabindex="0" role="region" aria-label=text!(review)>
                    <BestLines study is_on=is_analysing/>
                    <ReviewPanel study review/>
                    <Tree study report=review.report/>
                </div>
                <ReviewControls study review/>
            </Panel>
        </BoardPage>
    }
}

/// Shows each remark on the board, once its position is there.
fn point_at(table: Table, remark: Memo<Option<Remark>>) {
    let shown = Memo::new(move |_| {
        remark
            .get()
            .filter(|own| own.ply == table.moment.get().moves)
    });
    Effect::new(move |_| {
        let pointer = |remark: Remark| table.position.read_untracked().pointer(remark.advice());
        table.pointer.set(shown.get().map(pointer));
    });
    // The table clears its marks for a new position, and may do so after this has first run.
    Effect::new(move |_| {
        let Some(remark) = shown.get() else {
            return;
        };
        let mut marks = vec![Mark::hint(remark.advice())];
        if remark.advice() != remark.played {
            marks.push(Mark::fault(remark.played));
        }
        if table.marks.get() != marks {
            table.marks.set(marks);
        }
    });
}

fn title(study: Study, review: Review) -> String {
    let Some(ply) = study.game_moves_shown() else {
        return study.heading(study.best_found());
    };
    let report = review.report.read();
    if let Some((report, remark)) = report.as_ref().zip(review.remark.get()) {
        return say(report.title(remark));
    }
    let outlook = || {
        let side = study.table.status.get().turn()?;
        Some(
            report
                .as_ref()?
                .outlook(ply, side)?
                .message(study.table.kind.get(), side),
        )
    };
    study.heading(outlook())
}

fn advice(study: Study, review: Review) -> Option<Message> {
    let report = review.report.read();
    if let Some((report, remark)) = report.as_ref().zip(review.remark.get()) {
        return Some(report.explanation(remark));
    }
    if review.moves() == 0 && study.game_moves_shown().is_some() {
        return study.ending().or(Some(message!(review_no_moves)));
    }
    let last_risk = || {
        let last = study.game_moves_shown()?.checked_sub(1)?;
        Some(report.as_ref()?.verdicts().get(last)?.risk()?.message())
    };
    let last_move = || {
        let news = study.table.session.read().last_move()?;
        Some(study.game.read_value().with_names(news))
    };
    let news = study.ending().or_else(last_move);
    news.into_iter().chain(last_risk()).reduce(Message::then)
}

#[component]
fn ReviewControls(study: Study, review: Review) -> impl IntoView {
    let next = move || {
        if let Some(ply) = untrack(|| review.next_key_move()) {
            study.show_game(ply);
        }
    };
    events::on_keys(&["m"], next);
    let is_retry = Memo::new(move |_| {
        review
            .remark
            .get()
            .is_some_and(|own| own.role != Role::Best)
    });
    view! {
        <Controls>
            <StepButtons study/>
            <PlayOnButton study is_retry/>
            <Button
                primary=true
                icon=Glyph::Hint
                label=text!(review_next)
                enabled=move || review.next_key_move().is_some()
                repeats=true
                on_click=next
            />
        </Controls>
    }
}

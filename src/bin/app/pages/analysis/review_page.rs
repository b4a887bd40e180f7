//! `/review`.

use leptos::prelude::*;
use super_tic_tac_toe::review::game::{Remark, Role};
use super_tic_tac_toe::words::{Message, message};

use super::review::kept_review;
use super::review_panel::ReviewPanel;
use super::{
    BestLines, Explorer, Keeper, Opened, PlayOnButton, Purpose, Review, StepButtons, Tree,
    for_fragment,
};
use crate::boards::GameBoard;
use crate::browser::events;
use crate::browser::words::{say, text};
use crate::reactive::{effect, memo};
use crate::shell::study_address;
use crate::state::{Mark, Table};
use crate::table::{BoardPage, Coach, Controls, Layout, Panel};
use crate::ui::{Button, ButtonRow, Glyph, LinkButton};

#[component]
pub fn ReviewPage() -> impl IntoView {
    for_fragment(Purpose::Review, |opened| {
        view! { <GameReview opened/> }.into_any()
    })
}

#[component]
fn GameReview(opened: Opened) -> impl IntoView {
    let Opened { game, line, .. } = opened;
    let can_analyse = game.kind().can_analyse();
    let kept = kept_review(game.record());
    let place = kept.as_ref().and_then(|kept| line.get(..kept.place));
    let keeper = Keeper::new(opened.kept, opened.store);
    let explorer = Explorer::new(game, keeper, Purpose::Review, place.unwrap_or(&line));
    let table = explorer.table;
    let review = Review::new(explorer, kept.map(|kept| kept.verdicts).unwrap_or_default());
    point_at(table, review.remark);
    // The game's own positions show the review's figures alone, so that none has two.
    let is_analysing = memo(move || {
        can_analyse && explorer.game_moves_shown().is_none() && !review.is_running.get()
    });
    let title = memo(move || title(explorer, review));
    let advice = memo(move || advice(explorer, review).map(say).unwrap_or_default());
    let open_study = move || {
        let href = study_address(&keeper.key.get()?);
        Some(view! { <LinkButton icon=Glyph::Analyse label=text!(review_open_study) href/> })
    };
    view! {
        <BoardPage table layout=Layout::Review heading=|rules| message!(review_heading, rules)>
            <GameBoard table/>
            <Panel>
                <Coach table title advice/>
                <div class="sheet" tabindex="0" role="region" aria-label=text!(review)>
                    <BestLines explorer is_on=is_analysing/>
                    <ReviewPanel explorer review/>
                    <Tree explorer report=review.report/>
                    <ButtonRow>{open_study}</ButtonRow>
                </div>
                <ReviewControls explorer review/>
            </Panel>
        </BoardPage>
    }
}

/// Shows each remark on the board, once its position is there.
fn point_at(table: Table, remark: Memo<Option<Remark>>) {
    let shown = memo(move || {
        remark
            .get()
            .filter(|own| own.ply == table.moment.get().moves)
    });
    effect(move || {
        let pointer = |remark: Remark| table.position.read_untracked().pointer(remark.advice());
        table.pointer.set(shown.get().map(pointer));
    });
    // The table clears its marks for a new position, and may do so after this has first run.
    effect(move || {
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

fn title(explorer: Explorer, review: Review) -> String {
    let Some(ply) = explorer.game_moves_shown() else {
        return explorer.heading(explorer.best_found());
    };
    let report = review.report.read();
    if let Some((report, remark)) = report.as_ref().zip(review.remark.get()) {
        return say(report.title(remark));
    }
    let outlook = || {
        let side = explorer.table.status.get().turn()?;
        Some(
            report
                .as_ref()?
                .outlook(ply, side)?
                .message(explorer.table.kind.get(), side),
        )
    };
    explorer.heading(outlook())
}

fn advice(explorer: Explorer, review: Review) -> Option<Message> {
    let report = review.report.read();
    if let Some((report, remark)) = report.as_ref().zip(review.remark.get()) {
        return Some(report.explanation(remark));
    }
    if review.moves() == 0 && explorer.game_moves_shown().is_some() {
        return explorer.ending().or(Some(message!(review_no_moves)));
    }
    let last_risk = || {
        let last = explorer.game_moves_shown()?.checked_sub(1)?;
        Some(report.as_ref()?.verdicts().get(last)?.risk()?.message())
    };
    let last_move = || {
        let news = explorer.table.session.read().last_move()?;
        Some(explorer.game.read_value().with_names(news))
    };
    let news = explorer.ending().or_else(last_move);
    news.into_iter().chain(last_risk()).reduce(Message::then)
}

#[component]
fn ReviewControls(explorer: Explorer, review: Review) -> impl IntoView {
    let next = move || {
        if let Some(ply) = untrack(|| review.next_key_move()) {
            explorer.show_game(ply);
        }
    };
    events::on_keys(&["m"], next);
    let is_retry = memo(move || {
        review
            .remark
            .get()
            .is_some_and(|own| own.role != Role::Best)
    });
    view! {
        <Controls>
            <StepButtons explorer/>
            <PlayOnButton explorer is_retry/>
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

use leptos::prelude::*;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::review::can_analyse;
use super_tic_tac_toe::session::{Seats, Session};

use crate::address::Page;
use crate::browser::{self, page};
use crate::components::controls::{button, button_if, link, live, primary, row};
use crate::components::move_list::move_list;
use crate::components::narration::narration;
use crate::components::{Scores, TurnCount, frame};
use crate::state::timer::Timer;
use crate::state::{App, Dialog, Table, computer};
use crate::{games, words};

/// How much of a running clock a killed browser can give back.
const CLOCK_SAVE_MS: u32 = 5000;

/// Runs the clock while the game is on the screen, and saves it whenever the game is left.
fn keep_time(app: App) -> Timer {
    let save_time = move || {
        _ = app
            .session
            .try_with_untracked(Session::is_running)
            .filter(|&is_running| is_running)
            .map(|_| app.save())
    };
    let save_if_flag_fell = move |()| {
        if app.session.read_untracked().termination.is_some() {
            app.save();
        }
    };
    let timer = Timer::start(app.session, Callback::new(save_if_flag_fell));
    timer.set_paused(!page::is_visible());
    let pause = move |is_paused| {
        timer.set_paused(is_paused);
        if is_paused {
            save_time();
        }
    };
    page::listen("visibilitychange", move |_| pause(!page::is_visible()));
    page::listen("pagehide", move |_| pause(true));
    page::listen("pageshow", move |_| pause(!page::is_visible()));
    page::every(CLOCK_SAVE_MS, move || {
        _ = (page::is_visible() && !app.is_following.get_value()).then(save_time)
    });
    on_cleanup(save_time);
    timer
}

/// What stands beside the prompt before the first move: the way back, or a board that suits the screen.
fn opening_offer(app: App, table: Table) -> AnyView {
    if table.moment.get().1 > 0 {
        return ().into_any();
    }
    let (kind, preset) = (
        table.kind.get(),
        table.session.read_untracked().setup().preset(),
    );
    let back = app
        .previous
        .read()
        .is_some()
        .then(|| button("Back to last game", move || app.go_back()));
    let smaller = games::phone_preset(kind)
        .filter(|&small| page::is_narrow() && preset != Some(small))
        .map(|small| {
            button(
                format!("Try {}", words::presets(kind)[small].0),
                move || {
                    let setup = Setup::read(
                        &format!("{} {}", kind.name(), kind.presets()[small]),
                        browser::entropy(),
                    );
                    let next = app.session.read_untracked().again(
                        setup.unwrap_or_default(),
                        browser::entropy(),
                        &browser::today(),
                    );
                    app.switch_to(next);
                },
            )
        });
    (back, smaller).into_any()
}

pub fn page() -> AnyView {
    let app = App::get();
    let timer = keep_time(app);
    let play = move |mv| {
        timer.settle();
        app.change(|session| _ = session.play(mv));
    };
    let table = Table::provide(app.session, Callback::new(play));
    computer::take_turns(app, table, timer);
    let ask_hint = computer::offer_hints(app, table);
    // The router changes the address only after it has shown the page.
    page::after(0, move || app.mark_entry());
    let title = Memo::new(move |_| words::headline(&app.session.read(), table.status.get()));
    Effect::new(move |_| page::set_title(&title.get()));

    let is_local = Memo::new(move |_| !matches!(app.session.read().seats, Seats::Live(_)));
    let go_to = move |target: usize, always_asks: bool| {
        let asks = app.session.with_untracked(|session| {
            session.is_revealing(target) && (always_asks || !session.outcome().is_over())
        });
        timer.settle();
        if asks {
            app.dialog.set(Some(Dialog::ConfirmUndo(target)))
        } else {
            app.change(|session| session.go_to(target))
        }
    };
    let undo_target = Memo::new(move |_| app.session.read().undo_target());
    let redo_target = Memo::new(move |_| app.session.read().redo_target());
    let undo = move || {
        _ = undo_target
            .get_untracked()
            .map(|target| go_to(target, true))
    };
    let redo = move || {
        _ = redo_target
            .get_untracked()
            .map(|target| go_to(target, true))
    };
    let hint = move || _ = is_local.get_untracked().then(ask_hint);
    let new_game = move || app.dialog.set(Some(Dialog::NewGame));
    page::on_key(move |key| {
        match key {
            "u" | "ctrl+z" => undo(),
            "r" | "ctrl+y" | "ctrl+shift+z" => redo(),
            "h" => hint(),
            "n" => new_game(),
            _ => return false,
        }
        true
    });

    let is_over = Memo::new(move |_| table.status.get().is_over());
    let play_again = move || {
        let next = app.session.with_untracked(|last| {
            last.again(
                last.setup().rematch(browser::entropy()),
                browser::entropy(),
                &browser::today(),
            )
        });
        app.switch_to(next);
    };
    let last_two = move || match is_over.get() {
        false => {
            vec![
                button_if("Hint", move || table.can_move.get() && is_local.get(), hint),
                button("New game", new_game),
            ]
        }
        true if can_analyse(table.kind.get()) => {
            _ = table.moment.read();
            let review = Page::Review.with(&app.session.read_untracked().record().fragment());
            vec![
                link("Review", review, "button"),
                primary("Play again", play_again),
            ]
        }
        true => vec![
            button("New game", new_game),
            primary("Play again", play_again),
        ],
    };
    let controls = vec![
        button_if("Undo", move || undo_target.get().is_some(), undo),
        button_if("Redo", move || redo_target.get().is_some(), redo),
        live(move || last_two().into_any()),
    ];
    let lot = move || {
        let (id, moves, _) = table.moment.get();
        let is_drawn = app.lot.get() == Some(id) && moves == 0;
        if is_drawn {
            words::lot(table.kind.get(), app.session.read().mover(0))
        } else {
            String::new()
        }
    };
    let above = vec![view! { <Scores/> <TurnCount/> }.into_any()];
    let panel = vec![
        narration(table, lot, live(move || opening_offer(app, table))),
        move_list(table, Callback::new(move |target| go_to(target, false))),
        row("controls", controls),
    ];
    frame::board_page(table, "", "", above, panel)
}

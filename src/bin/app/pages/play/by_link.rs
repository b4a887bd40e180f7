use leptos::prelude::*;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};
use wasm_bindgen_futures::spawn_local;

use crate::browser::address::Page;
use crate::browser::share;
use crate::browser::words::{say, say_facts, text};
use crate::reactive::memo;
use crate::state::{App, DialogKind, LocalGame};
use crate::table::{BackToGame, ConfirmResigning, Controls, MovesButton, ResultButtons};
use crate::ui::{Button, Glyph, Show};

/// Which buttons are shown.
#[derive(Clone, PartialEq)]
enum Situation {
    LookingBack,
    Resigning,
    /// With the label of the one large button.
    Sending(Message),
    Waiting,
    Over,
    Playing,
}

fn situation(session: &Session, is_resigning: bool) -> Situation {
    let is_over = session.status().is_over();
    if session.is_looking_back() {
        Situation::LookingBack
    } else if session.awaits_sending() {
        Situation::Sending(match session.played() {
            _ if is_over => message!(by_link_send_result),
            0 => message!(by_link_send_game),
            _ => message!(by_link_send_move),
        })
    } else if is_over {
        Situation::Over
    } else if is_resigning {
        Situation::Resigning
    } else if session.is_for_friend() {
        Situation::Waiting
    } else {
        Situation::Playing
    }
}

/// Hands the link to the share sheet, or else to the clipboard, or else shows it.
fn send(game: LocalGame, app: App) {
    let sent = app.session.get_untracked();
    let link = Page::Play.link(&sent.shared().tagged_fragment());
    spawn_local(async move {
        let shared = share::open_share_sheet(&link).await;
        if shared == Some(false) {
            return;
        }
        if shared.is_none() && !share::copy(&link).await {
            return app.open_dialog(DialogKind::Share);
        }
        // The reply may have been opened while the share sheet was up.
        let is_unchanged =
            |session: &Session| session.id == sent.id && session.moves() == sent.moves();
        if app.session.with_untracked(is_unchanged) {
            app.change(|session| session.is_sent = true);
            if shared.is_none() && !game.table.notice.is_disposed() {
                game.table.note(message!(by_link_copied));
            }
        }
    });
}

/// The player's side, and the controls of a game by link.
#[component]
pub fn ByLinkControls(game: LocalGame, shows_moves: RwSignal<bool>) -> impl IntoView {
    let app = App::get();
    let table = game.table;
    let is_resigning = RwSignal::new(false);
    let situation = memo(move || situation(&app.session.read(), is_resigning.get()));
    let own_side = memo(move || {
        let side = table
            .kind
            .get()
            .side_name(app.session.read().side_by_link()?);
        Some(say_facts(vec![
            message!(live_own_side, side).into(),
            message!(home_by_link).into(),
        ]))
    });
    let is_nameless = move || {
        let session = app.session.read();
        session
            .side_by_link()
            .is_some_and(|own| session.name(own).is_none())
    };
    let send = move || send(game, app);
    let resign = move || {
        view! {
            <Button
                icon=Glyph::Resign
                label=text!(live_resign)
                on_click=move || is_resigning.set(true)
            />
        }
    };
    let send_again =
        move || view! { <Button icon=Glyph::Send label=text!(by_link_send_again) on_click=send/> };
    let buttons = move || match situation.get() {
        Situation::LookingBack => view! { <BackToGame table/> }.into_any(),
        Situation::Resigning => {
            let on_resign = move || {
                is_resigning.set(false);
                app.change(Session::resign_by_link);
            };
            view! { <ConfirmResigning is_resigning on_resign/> }.into_any()
        }
        Situation::Sending(label) => view! {
            <Button
                primary=true
                large=true
                icon=Glyph::Send
                label=say(label)
                action="send"
                on_click=send
            />
            <Show when=move || game.can_undo()>
                <Button icon=Glyph::Undo label=text!(undo) on_click=move || game.undo()/>
            </Show>
        }
        .into_any(),
        Situation::Waiting => view! { {send_again()} {resign()} }.into_any(),
        Situation::Over => {
            let is_for_friend = app.session.read_untracked().is_for_friend();
            view! {
                {is_for_friend.then(send_again)}
                <ResultButtons table on_again=move || game.play_again()/>
            }
            .into_any()
        }
        Situation::Playing => view! {
            <Show when=is_nameless>
                <Button
                    icon=Glyph::Edit
                    label=text!(by_link_add_name)
                    on_click=move || app.open_dialog(DialogKind::Names)
                />
            </Show>
            {resign()}
        }
        .into_any(),
    };
    view! {
        <p class="note">{own_side}</p>
        <Controls>{buttons} <MovesButton is_open=shows_moves/></Controls>
    }
}

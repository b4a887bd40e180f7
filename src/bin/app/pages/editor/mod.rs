//! `/editor`: setting up a position, to play or to analyse.

mod easel;
mod position_field;

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::{Arrangement, Kind};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::words::message;

use self::easel::Easel;
use self::position_field::PositionField;
use crate::boards::EditorBoard;
use crate::browser::address::{self, Page, use_fragment};
use crate::browser::settings::{Draft, Variant};
use crate::browser::words::{say, text};
use crate::browser::{events, page};
use crate::reactive::memo;
use crate::shell::{Bar, Dialogs, SET_UP, side_choices};
use crate::state::{App, Baggage, BannerKind, DialogKind, remembered_rules};
use crate::table::{Controls, Panel};
use crate::ui::{Alert, Button, Choice, Glyph, GlyphIcon, Icon, RadioGroup};

#[component]
pub fn EditorPage() -> impl IntoView {
    let app = App::get();
    let fragment = use_fragment();
    page::set_title(message!(editor));
    move || {
        let first = match &*fragment.get() {
            "" => blank(),
            fragment => Draft::from_fragment(fragment).unwrap_or_else(|error| {
                let why = message!(bad_link, cause = Draft::explain(&error));
                app.announce(BannerKind::BadLink, why);
                blank()
            }),
        };
        untrack(|| view! { <Editor easel=Easel::new(first)/> })
    }
}

/// An empty board, under the rules last played by.
fn blank() -> Draft {
    let preset = match remembered_rules(Kind::MAIN).variant {
        Variant::Preset(preset) => preset,
        Variant::Custom => 0,
    };
    Draft {
        preset,
        ..Draft::EMPTY
    }
}

#[component]
fn Editor(easel: Easel) -> impl IntoView {
    let brush = Baggage::signal("brush", Some(Side::A));
    let on_change = Callback::new(move |changed| easel.arrange(|_| changed));
    events::on_keys(&["ctrl+z"], move || easel.undo());
    let class = move || match easel.arrangement.read().mover {
        Side::A => "table study deep editor turn-a",
        Side::B => "table study deep editor turn-b",
    };
    view! {
        <main class=class>
            <Bar>
                <h1 class="rules">{text!(editor)}</h1>
            </Bar>
            <EditorBoard arrangement=easel.arrangement brush on_change/>
            <Panel>
                <BrushField brush/>
                <Verdict easel/>
                <div class="sheet" tabindex="0" role="region" aria-label=text!(editor)>
                    <Tools easel/>
                    <TurnFields easel/>
                    <PositionField easel/>
                </div>
                <WaysOn easel/>
            </Panel>
            <Dialogs/>
        </main>
    }
}

#[component]
fn BrushField(brush: RwSignal<Option<Side>>) -> impl IntoView {
    let place = |side| {
        let label = text!(editor_place, side = Kind::MAIN.side_name(side));
        Choice::new(Some(side), label).showing(view! { <Icon name=Kind::MAIN.symbol(side)/> })
    };
    let erase = Choice::new(None, text!(editor_erase));
    let erase = erase.showing(view! { <GlyphIcon icon=Glyph::Erase/> });
    let choices = vec![place(Side::A), place(Side::B), erase];
    view! { <div class="brushes"><RadioGroup legend=text!(editor_brush) value=brush choices/></div> }
}

/// Who is to play where, or why nobody can.
#[component]
fn Verdict(easel: Easel) -> impl IntoView {
    let prompt = memo(move || {
        let setup = easel.draft.get().setup();
        let start = setup.map_err(|error| error.message())?.start();
        Ok(start.prompt(easel.arrangement.read().mover, None))
    });
    view! {
        <div class="verdict">
            <p role="status">{move || prompt.get().ok().map(say)}</p>
            {move || prompt.get().err().map(|why| view! { <Alert why/> })}
        </div>
    }
}

#[component]
fn Tools(easel: Easel) -> impl IntoView {
    let turn = move || easel.arrange(Arrangement::turned);
    let flip = move || easel.arrange(Arrangement::flipped);
    let clear = move || easel.arrange(|_| Arrangement::EMPTY);
    view! {
        <div class="controls">
            <Button
                icon=Glyph::Undo
                label=text!(undo)
                enabled=move || easel.can_undo()
                repeats=true
                on_click=move || easel.undo()
            />
            <Button icon=Glyph::Turn label=text!(editor_turn) repeats=true on_click=turn/>
            <Button icon=Glyph::Flip label=text!(editor_flip) on_click=flip/>
            <Button icon=Glyph::Delete label=text!(editor_clear) on_click=clear/>
        </div>
    }
}

/// The side to move, its board, and the rules.
#[component]
fn TurnFields(easel: Easel) -> impl IntoView {
    let mover = easel.part(
        |draft| draft.arrangement.mover,
        |draft, side| draft.arrangement.mover = side,
    );
    let board = easel.part(
        |draft| draft.arrangement.board,
        |draft, board| draft.arrangement.board = board,
    );
    let preset = easel.part(|draft| draft.preset, |draft, preset| draft.preset = preset);
    let mut boards = vec![Choice::new(None, text!(editor_any_board))];
    boards.extend((0..9).map(|board: usize| Choice::new(Some(board), say(board + 1))));
    let presets = Kind::MAIN.described_presets().into_iter().enumerate();
    let presets = presets.map(|(place, preset)| Choice::new(place, say(preset.name)));
    view! {
        <RadioGroup legend=text!(editor_mover) value=mover choices=side_choices(Kind::MAIN)/>
        <div class="board-choice">
            <RadioGroup legend=text!(editor_board) value=board choices=boards/>
        </div>
        <RadioGroup legend=text!(form_rules) value=preset choices=presets.collect()/>
    }
}

#[component]
fn WaysOn(easel: Easel) -> impl IntoView {
    let app = App::get();
    let setup = memo(move || easel.draft.get().setup().ok());
    let enabled = move || setup.read().is_some();
    let analyse = move || {
        if let Some(setup) = setup.get_untracked() {
            address::go(&Page::Analysis.with(&Record::new(setup).fragment()));
        }
    };
    let invite = move || {
        let position = easel.draft.get_untracked().fragment();
        address::go(&Page::Live.with(&format!("{SET_UP}{position}")));
    };
    let play = move || {
        app.picked_setup.set_value(setup.get_untracked());
        app.open_dialog(DialogKind::NewGame);
    };
    view! {
        <Controls>
            <Button icon=Glyph::Analyse label=text!(analyse) enabled on_click=analyse/>
            <Button icon=Glyph::Friend label=text!(invite_friend) enabled on_click=invite/>
            <Button primary=true icon=Glyph::Play label=text!(play) enabled on_click=play/>
        </Controls>
    }
}

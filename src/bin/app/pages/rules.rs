use leptos::prelude::*;
use super_tic_tac_toe::game::Preset;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::words::message;

use crate::browser::address::{self, Page, use_fragment};
use crate::browser::words::{say, text};
use crate::reactive::{effect, memo};
use crate::shell::{DocumentPage, GameChoice, Guide};
use crate::state::{App, remembered_game};
use crate::ui::{Button, ButtonRow, Glyph, LinkButton};

/// The fragment names the game.
#[component]
pub fn RulesPage() -> impl IntoView {
    let fragment = use_fragment();
    let named = memo(move || fragment.read().parse().unwrap_or(Kind::MAIN));
    let chosen = RwSignal::new(named.get_untracked());
    effect(move || chosen.set(named.get()));
    effect(move || {
        if chosen.get() != named.get_untracked() {
            address::go(&Page::Rules.with(chosen.get().name()));
        }
    });
    view! {
        <DocumentPage title=message!(rules)>
            <GameChoice value=chosen/>
            {move || view! { <GameRules kind=named.get()/> }}
        </DocumentPage>
    }
}

#[component]
fn GameRules(kind: Kind) -> impl IntoView {
    let app = App::get();
    let play = move || app.play(remembered_game(kind));
    let presets = kind.described_presets().into_iter().map(|preset: Preset| {
        view! {
            <dt>{say(preset.name)}</dt>
            <dd>{say(preset.about)}</dd>
        }
    });
    view! {
        <h2>{say(kind.title())}</h2>
        <p>{say(kind.pitch())}</p>
        <Guide kind/>
        <h2>{text!(rules_presets)}</h2>
        <dl class="shortcuts">{presets.collect_view()}</dl>
        <ButtonRow>
            <Button primary=true icon=Glyph::Play label=text!(play) on_click=play/>
            <LinkButton
                icon=Glyph::Lesson
                label=text!(rules_take_lesson)
                href=Page::Learn.with(kind.name())
            />
        </ButtonRow>
    }
}

use leptos::prelude::*;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::remote::Invite;

use super::entrance::follow_link;
use crate::browser::address::{self, Page};
use crate::browser::entropy;
use crate::browser::words::text;
use crate::state::{App, LiveKit};
use crate::ui::{Attempt, ButtonRow, Field, Fold, Form, Glyph, SubmitButton};

/// The game in a link that is no invite, as in play by link.
fn game_in(link: &str) -> Option<Record> {
    let (_, fragment) = link.trim().split_once('#')?;
    Record::from_fragment(fragment, entropy()).ok()
}

/// The link in a message. One that a mail program has wrapped is sound only as a whole.
fn link_in(text: &str) -> &str {
    if text.parse::<Invite>().is_ok() || game_in(text).is_some() {
        return text;
    }
    let is_link = |word: &&str| word.contains('#') && word.contains('=');
    text.split_whitespace().find(is_link).unwrap_or(text)
}

/// An installed app has no address bar, and on iOS no link opens in it.
#[component]
pub fn PasteLink(kit: LiveKit) -> impl IntoView {
    let app = App::get();
    let link = RwSignal::new(String::new());
    let attempt = Attempt::new();
    let open = move || {
        let kit = kit.clone();
        let link = link_in(&link.read_untracked()).to_owned();
        if let Some(record) = game_in(&link) {
            return app.open(record);
        }
        attempt.run(
            async move { follow_link(app, &kit, &link).await },
            |invite| {
                address::go(&Page::Live.with(&invite.to_string()));
            },
        );
    };
    view! {
        <Fold icon=Glyph::Link summary=text!(live_have_link)>
            <Form on_submit=open>
                <Field label=text!(live_paste_link) value=link is_long=true/>
                {attempt.alert()}
                <ButtonRow>
                    <SubmitButton icon=Glyph::Link label=text!(live_open_link)/>
                </ButtonRow>
            </Form>
        </Fold>
    }
}

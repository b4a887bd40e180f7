use leptos::prelude::*;

use super::entrance::follow_link;
use crate::browser::address::{self, Page};
use crate::browser::words::text;
use crate::state::{App, LiveKit};
use crate::ui::{Attempt, ButtonRow, Field, Fold, Form, SubmitButton};

/// An installed app has no address bar, and on iOS no link opens in it.
#[component]
pub fn PasteLink(kit: LiveKit) -> impl IntoView {
    let app = App::get();
    let link = RwSignal::new(String::new());
    let attempt = Attempt::new();
    let open = move || {
        let kit = kit.clone();
        let link = link.get_untracked();
        attempt.run(
            async move { follow_link(app, &kit, &link).await },
            |invite| {
                address::go(&Page::Live.with(&invite.to_string()));
            },
        );
    };
    view! {
        <Fold summary=text!(live_have_link)>
            <Form on_submit=open>
                <Field label=text!(live_paste_link) value=link is_long=true/>
                {attempt.alert()}
                <ButtonRow>
                    <SubmitButton label=text!(live_open_link)/>
                </ButtonRow>
            </Form>
        </Fold>
    }
}

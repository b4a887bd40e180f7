//! The encrypted line to the other device, and the lead among this device's tabs.

use super_tic_tac_toe::remote::{Event, MESSAGE_LIMIT, Order, Ticket, check_relays};
use super_tic_tac_toe::words::{Message, message};
use wasm_bindgen::prelude::*;

use super::events::Subscription;
use super::texts;

#[wasm_bindgen(raw_module = "#browser/loader.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadRelay)]
    async fn load_relay() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = hasCrypto)]
    pub fn has_crypto() -> bool;

    /// The loaded `client.js`.
    #[derive(Clone)]
    pub type Client;
    #[wasm_bindgen(method, js_name = siteRelays)]
    async fn site_relays_raw(this: &Client) -> JsValue;
    #[wasm_bindgen(method, js_name = newKey)]
    pub fn new_key(this: &Client) -> String;
    #[wasm_bindgen(method, js_name = newSecret)]
    async fn new_secret_raw(this: &Client) -> JsValue;
    #[wasm_bindgen(method, js_name = identify)]
    async fn identify_raw(this: &Client, secret: &str) -> JsValue;
    #[wasm_bindgen(method, js_name = connect)]
    fn connect_raw(
        this: &Client,
        relays: &str,
        key: &str,
        secret: &str,
        farewell: Option<String>,
        limit: usize,
        on_event: JsValue,
    ) -> Line;
    #[wasm_bindgen(method, js_name = contend)]
    fn contend_raw(this: &Client, key: &str, on_change: JsValue) -> Lead;

    #[derive(Clone)]
    #[wasm_bindgen(extends = Subscription)]
    pub type Line;
    #[wasm_bindgen(method, js_name = obey)]
    fn obey_raw(this: &Line, order: &str);

    #[derive(Clone)]
    #[wasm_bindgen(extends = Subscription)]
    pub type Lead;
    /// Takes the lead from whichever tab has it.
    #[wasm_bindgen(method)]
    pub fn take(this: &Lead);
}

/// A signing key.
pub struct Identity {
    /// Its fingerprint.
    pub id: String,
    pub secret: String,
}

impl Client {
    pub async fn load() -> Option<Client> {
        load_relay().await.ok().map(JsCast::unchecked_into)
    }

    /// The relays that the site's owner has named, which may be none.
    pub async fn site_relays(&self) -> Result<Vec<String>, Message> {
        let bad = |cause: Message| message!(live_config_bad, cause);
        let answer = self.site_relays_raw().await;
        match answer.as_string().as_deref() {
            Some("unreachable") => Err(message!(live_config_unreachable)),
            Some(_) => Err(bad(message!(live_config_shape))),
            None => {
                let addresses = texts(&answer);
                check_relays(addresses.iter().map(String::as_str)).map_err(|why| bad(why.message()))
            }
        }
    }

    /// Nothing if the secret is no key.
    pub async fn identify(&self, secret: String) -> Option<Identity> {
        let id = self.identify_raw(&secret).await.as_string()?;
        Some(Identity { id, secret })
    }

    pub async fn new_identity(&self) -> Result<Identity, Message> {
        let secret = self.new_secret_raw().await.as_string().unwrap_or_default();
        self.identify(secret).await.ok_or(message!(live_no_key))
    }

    /// Stays connected to a ticket's relays for as long as the calling component lives.
    pub fn connect(
        &self,
        ticket: &Ticket,
        farewell: Option<String>,
        on_event: impl Fn(Event) + 'static,
    ) -> Line {
        let read = move |spelled: String| {
            if let Some(event) = Event::read(&spelled) {
                on_event(event);
            }
        };
        let line = self.connect_raw(
            &ticket.invite.relays.join(" "),
            &ticket.invite.key,
            &ticket.secret,
            farewell,
            MESSAGE_LIMIT,
            Closure::<dyn Fn(String)>::new(read).into_js_value(),
        );
        line.close_on_cleanup();
        line
    }

    /// Wants the lead in an invite's games for as long as the calling component lives. `on_change`
    /// gets whether this tab has it.
    pub fn contend(&self, key: &str, on_change: impl Fn(bool) + 'static) -> Lead {
        let read = move |lead: String| on_change(lead == "lead");
        let lead = self.contend_raw(key, Closure::<dyn Fn(String)>::new(read).into_js_value());
        lead.close_on_cleanup();
        lead
    }
}

impl Line {
    /// Passes over an order that is not for a relay.
    pub fn obey(&self, order: &Order) {
        if let Some(spelled) = order.write() {
            self.obey_raw(&spelled);
        }
    }
}

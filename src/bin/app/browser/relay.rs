//! The encrypted line to the other device.

use super_tic_tac_toe::remote::{Channel, Invite, MESSAGE_LIMIT, Outgoing};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#browser/relay-loader.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadRelay)]
    async fn load_relay() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = hasCrypto)]
    pub fn has_crypto() -> bool;

    /// The loaded client.
    #[derive(Clone)]
    pub type Client;
    /// The fingerprint of this device's signing key.
    #[wasm_bindgen(method, getter)]
    pub fn id(this: &Client) -> String;
    /// The relay that the site's owner named, or nothing.
    #[wasm_bindgen(method, getter, js_name = siteRelay)]
    pub fn site_relay(this: &Client) -> String;
    #[wasm_bindgen(method, js_name = newKey)]
    pub fn new_key(this: &Client) -> String;
    #[wasm_bindgen(method, js_name = connect)]
    fn connect_raw(
        this: &Client,
        relay: &str,
        key: &str,
        farewell: &str,
        limit: usize,
        on_message: JsValue,
        on_state: JsValue,
    ) -> Line;

    #[derive(Clone)]
    pub type Line;
    #[wasm_bindgen(method, js_name = send)]
    fn send_raw(this: &Line, channel: &str, text: &str);
    #[wasm_bindgen(method)]
    pub fn close(this: &Line);
}

impl Client {
    pub async fn load() -> Option<Client> {
        load_relay().await.ok().map(JsCast::unchecked_into)
    }

    /// `on_message` gets the checked sender and the text. `on_state` gets whether the relay is reached.
    pub fn connect(
        &self,
        invite: &Invite,
        farewell: &Outgoing,
        on_message: impl Fn(String, String) + 'static,
        on_state: impl Fn(bool) + 'static,
    ) -> Line {
        let on_message = Closure::<dyn Fn(String, String)>::new(on_message).into_js_value();
        let on_state = Closure::<dyn Fn(bool)>::new(on_state).into_js_value();
        self.connect_raw(
            &invite.relay,
            &invite.key,
            &farewell.text,
            MESSAGE_LIMIT,
            on_message,
            on_state,
        )
    }
}

impl Line {
    pub fn send(&self, message: &Outgoing) {
        let channel = match message.channel {
            Channel::Host => "host",
            Channel::Guest => "guest",
            Channel::Door => "door",
            Channel::Chatter => "chatter",
        };
        self.send_raw(channel, &message.text);
    }
}

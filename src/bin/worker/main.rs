//! The computer player, off the page's thread. It answers one task at a time, and the page cancels
//! a task by ending the worker.

use super_tic_tac_toe::review::protocol::Reply;
use super_tic_tac_toe::review::service::Service;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(text: &str);
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn main() {
    console_error_panic_hook::set_once();
    let mut service = Service::new(js_sys::Math::random().to_bits());
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let request = event.data().as_string().unwrap_or_default();
        let mut send = |reply: Reply| post_message(&reply.write());
        service.answer(&request, &now, &mut send);
    });
    let scope: web_sys::DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

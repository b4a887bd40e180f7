//! The computer player, off the page's thread. It answers one task at a time, and the page cancels
//! a task by ending the worker.

use super_tic_tac_toe::review::service::Service;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut service = Service::new(js_sys::Math::random().to_bits());
    let page = scope.clone();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let request = event.data().as_string().unwrap_or_default();
        service.answer(&request, &js_sys::Date::now, &mut |reply| {
            _ = page.post_message(&reply.write().into())
        });
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

//! Effects. `Effect::new` compiles its whole loop again for each closure, so all go through one box.

use leptos::prelude::*;

/// Runs on the next tick, and again whenever what it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    boxed_effect(Box::new(run));
}

fn boxed_effect(run: Box<dyn FnMut()>) {
    Effect::new(run);
}

/// Hands on each value of `read` after the first. What `handle` reads is not followed.
pub fn on_change<T>(read: impl Fn() -> T + 'static, handle: impl Fn(T) + 'static) {
    let mut is_first = true;
    effect(move || {
        let value = read();
        if !is_first {
            untrack(|| handle(value));
        }
        is_first = false;
    });
}

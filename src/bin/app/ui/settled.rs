use leptos::prelude::*;

use crate::browser::time;

const SETTLE_MS: u32 = 600;

/// False for a moment, so that a button that can't be undone takes no tap that was on its way.
pub fn use_settled() -> ReadSignal<bool> {
    let (is_settled, set_settled) = signal(false);
    time::after(SETTLE_MS, move || set_settled.set(true));
    is_settled
}

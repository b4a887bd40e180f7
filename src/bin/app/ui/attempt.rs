use leptos::prelude::*;
use super_tic_tac_toe::words::Message;
use wasm_bindgen_futures::spawn_local;

use super::Alert;

/// What a form does when it is submitted. That takes a moment, and may fail.
#[derive(Clone, Copy)]
pub struct Attempt {
    is_running: StoredValue<bool>,
    problem: RwSignal<Option<Message>>,
}

impl Attempt {
    pub fn new() -> Attempt {
        Attempt {
            is_running: StoredValue::new(false),
            problem: RwSignal::new(None),
        }
    }

    /// Does nothing while an earlier attempt runs. `then` runs only if the form is still there.
    pub fn run<T>(
        self,
        work: impl Future<Output = Result<T, Message>> + 'static,
        then: impl FnOnce(T) + 'static,
    ) {
        if self.is_running.get_value() {
            return;
        }
        self.is_running.set_value(true);
        spawn_local(async move {
            let outcome = work.await;
            if self.problem.is_disposed() {
                return;
            }
            self.is_running.set_value(false);
            match outcome {
                Ok(value) => then(value),
                Err(why) => self.problem.set(Some(why)),
            }
        });
    }

    /// The place for what went wrong.
    pub fn alert(self) -> impl IntoView {
        move || self.problem.get().map(|why| view! { <Alert why/> })
    }
}

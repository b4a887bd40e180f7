//! The page's end of the worker. One task runs at a time. Cancelling ends the worker, so a late
//! answer can't arrive.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::on_cleanup;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::protocol::{Failure, Reply, Task};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::page;
use super::time::Alarm;

/// A worker that is silent for this long is taken to have failed.
const PATIENCE_MS: u32 = 30_000;

#[derive(Clone)]
struct Job {
    number: u32,
    request: String,
    on_reply: Rc<dyn Fn(Reply)>,
    is_retry: bool,
}

#[derive(Default)]
struct Desk {
    worker: Option<Worker>,
    job: Option<Job>,
    watchdog: Option<Alarm>,
    jobs_begun: u32,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
    static LISTENER: JsValue = Closure::<dyn Fn(Event)>::new(hear).into_js_value();
}

/// Starts a task in place of any other. It is cancelled when the asking effect or component ends.
/// A worker that fails is restarted once, and then the reply is `Failed`.
pub fn ask(task: Task, record: &Record, on_reply: impl Fn(Reply) + 'static) {
    ask_shared(task.write(record), Rc::new(on_reply));
}

fn ask_shared(request: String, on_reply: Rc<dyn Fn(Reply)>) {
    let number = DESK.with_borrow_mut(|desk| {
        desk.jobs_begun += 1;
        let number = desk.jobs_begun;
        desk.begin(Job {
            number,
            request,
            on_reply,
            is_retry: false,
        });
        number
    });
    on_cleanup(move || DESK.with_borrow_mut(|desk| desk.withdraw(number)));
}

impl Desk {
    fn begin(&mut self, job: Job) {
        self.cancel();
        if self.worker.is_none() {
            self.worker = spawn();
        }
        let request = JsValue::from(&job.request);
        let send = |worker: &Worker| worker.post_message(&request).is_ok();
        let is_sent = self.worker.as_ref().is_some_and(send);
        self.job = Some(job);
        self.wait(if is_sent { PATIENCE_MS } else { 0 });
    }

    /// The job fails unless the worker is heard within this time.
    fn wait(&mut self, milliseconds: u32) {
        if let Some(earlier) = self.watchdog.replace(Alarm::set(milliseconds, fail)) {
            earlier.clear();
        }
    }

    fn finish(&mut self) -> Option<Job> {
        self.watchdog.take()?.clear();
        self.job.take()
    }

    fn cancel(&mut self) -> Option<Job> {
        let job = self.finish()?;
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        Some(job)
    }

    /// Cancels a job, unless another has taken its place.
    fn withdraw(&mut self, number: u32) {
        if self.job.as_ref().is_some_and(|job| job.number == number) {
            self.cancel();
        }
    }

    /// The job that this reply answers.
    fn receive(&mut self, reply: &Reply) -> Option<Job> {
        if reply.is_last() {
            return self.finish();
        }
        let job = self.job.clone()?;
        self.wait(PATIENCE_MS);
        Some(job)
    }
}

fn spawn() -> Option<Worker> {
    let worker = Worker::new(&page::release_file("worker.js")).ok()?;
    LISTENER.with(|listener| {
        worker.set_onmessage(Some(listener.unchecked_ref()));
        worker.set_onerror(Some(listener.unchecked_ref()));
    });
    Some(worker)
}

fn fail() {
    let Some(mut job) = DESK.with_borrow_mut(Desk::cancel) else {
        return;
    };
    if job.is_retry {
        (job.on_reply)(Reply::Failed(Failure::Stopped));
    } else {
        job.is_retry = true;
        DESK.with_borrow_mut(|desk| desk.begin(job));
    }
}

fn hear(event: Event) {
    event.prevent_default();
    let message = event.dyn_ref::<MessageEvent>();
    let text = message.and_then(|message| message.data().as_string());
    let Some(reply) = text.and_then(|text| Reply::read(&text)) else {
        return fail();
    };
    if let Some(job) = DESK.with_borrow_mut(|desk| desk.receive(&reply)) {
        (job.on_reply)(reply);
    }
}

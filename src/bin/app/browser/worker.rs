//! The page's end of the worker. One task runs at a time. Cancelling ends the worker, so a late
//! answer can't arrive.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::on_cleanup;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::message::{Reply, Task};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::page::Alarm;

/// A worker that is silent for this long is taken to have failed.
const PATIENCE_MS: u32 = 30_000;

struct Job {
    number: u32,
    request: String,
    on_reply: Rc<dyn Fn(Reply)>,
    is_retry: bool,
    watchdog: Alarm,
}

#[derive(Default)]
struct Desk {
    worker: Option<Worker>,
    job: Option<Job>,
    jobs: u32,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
    static LISTENER: JsValue = Closure::<dyn Fn(Event)>::new(hear).into_js_value();
}

/// Starts a task in place of any other. It is cancelled when the asking effect or component ends.
/// A worker that fails is restarted once, and then the reply is `Failed`.
pub fn ask(task: Task, record: &Record, on_reply: impl Fn(Reply) + 'static) {
    let number = begin(task.write(record), Rc::new(on_reply), false, None);
    on_cleanup(move || {
        if DESK.with_borrow(|desk| desk.job.as_ref().is_some_and(|job| job.number == number)) {
            cancel();
        }
    });
}

fn finish() -> Option<Job> {
    DESK.with_borrow_mut(|desk| desk.job.take())
        .inspect(|job| job.watchdog.clear())
}

fn cancel() -> Option<Job> {
    let job = finish()?;
    if let Some(worker) = DESK.with_borrow_mut(|desk| desk.worker.take()) {
        worker.set_onmessage(None);
        worker.set_onerror(None);
        worker.terminate();
    }
    Some(job)
}

fn begin(request: String, on_reply: Rc<dyn Fn(Reply)>, is_retry: bool, number: Option<u32>) -> u32 {
    cancel();
    DESK.with_borrow_mut(|desk| {
        desk.worker = desk.worker.take().or_else(spawn);
        let is_sent = desk
            .worker
            .as_ref()
            .is_some_and(|worker| worker.post_message(&request.as_str().into()).is_ok());
        let watchdog = Alarm::set(if is_sent { PATIENCE_MS } else { 0 }, fail);
        desk.jobs += 1;
        let number = number.unwrap_or(desk.jobs);
        desk.job = Some(Job {
            number,
            request,
            on_reply,
            is_retry,
            watchdog,
        });
        number
    })
}

fn spawn() -> Option<Worker> {
    let worker = Worker::new(&super::page::release_file("worker.js")).ok()?;
    LISTENER.with(|listener| {
        worker.set_onmessage(Some(listener.unchecked_ref()));
        worker.set_onerror(Some(listener.unchecked_ref()));
    });
    Some(worker)
}

fn fail() {
    match cancel() {
        Some(job) if job.is_retry => {
            (job.on_reply)(Reply::Failed(crate::words::WORKER_STOPPED.into()))
        }
        Some(job) => _ = begin(job.request, job.on_reply, true, Some(job.number)),
        None => {}
    }
}

fn hear(event: Event) {
    event.prevent_default();
    let Some(reply) = event
        .dyn_ref::<MessageEvent>()
        .and_then(|message| Reply::read(&message.data().as_string()?))
    else {
        return fail();
    };
    let on_reply = if reply.is_last() {
        finish().map(|job| job.on_reply)
    } else {
        DESK.with_borrow_mut(|desk| {
            let job = desk.job.as_mut()?;
            job.watchdog.clear();
            job.watchdog = Alarm::set(PATIENCE_MS, fail);
            Some(job.on_reply.clone())
        })
    };
    on_reply.inspect(|on_reply| on_reply(reply));
}

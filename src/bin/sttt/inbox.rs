//! The engine's input. A thread reads ahead, so that `stop` and `quit` are heard during long work.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::input::{self, LineError};

/// Each may be as long as a megabyte.
const LINES_AHEAD: usize = 32;
/// Scripts send `quit` right after their last command, and still want its answer.
const GRACE: Duration = Duration::from_secs(1);

type Line = io::Result<Result<String, LineError>>;

/// What the thread has seen among the lines that it has read.
#[derive(Default)]
struct Alarms {
    /// The number of the line of the last `stop`, from 1.
    stop: AtomicU64,
    quit: AtomicBool,
}

pub struct Inbox {
    lines: Receiver<Line>,
    alarms: Arc<Alarms>,
    /// The number of the line being obeyed, and when it was taken.
    current: u64,
    taken: Instant,
}

fn read_ahead(lines: &SyncSender<Line>, alarms: &Alarms) {
    let mut input = io::stdin().lock();
    for number in 1.. {
        let Some(line) = input::next_line(&mut input).transpose() else {
            return;
        };
        match &line {
            Ok(Ok(line)) if line == "quit" => return alarms.quit.store(true, Ordering::Relaxed),
            Ok(Ok(line)) if line == "stop" => alarms.stop.store(number, Ordering::Relaxed),
            _ => {}
        }
        if lines.send(line).is_err() {
            return;
        }
    }
}

impl Inbox {
    pub fn open() -> io::Result<Inbox> {
        let (sender, lines) = sync_channel(LINES_AHEAD);
        let alarms = Arc::new(Alarms::default());
        let shared = Arc::clone(&alarms);
        thread::Builder::new().spawn(move || read_ahead(&sender, &shared))?;
        Ok(Inbox {
            lines,
            alarms,
            current: 0,
            taken: Instant::now(),
        })
    }

    /// Nothing at `quit`, or at the end of input.
    pub fn next_line(&mut self) -> Option<Line> {
        let line = self.lines.recv().ok()?;
        self.current += 1;
        self.taken = Instant::now();
        Some(line)
    }

    /// Whether a later line ends the work of the current one.
    pub fn is_interrupted(&self) -> bool {
        self.alarms.stop.load(Ordering::Relaxed) > self.current
            || (self.alarms.quit.load(Ordering::Relaxed) && self.taken.elapsed() >= GRACE)
    }
}

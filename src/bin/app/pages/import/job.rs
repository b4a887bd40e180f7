use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Reading,
    Storing,
}

/// The page's long work, of which one piece runs at a time.
#[derive(Clone, Copy)]
pub struct Desk {
    /// The number of the job that may go on.
    current: StoredValue<u32>,
    /// Nothing until a job has reported, so that a short one shows no progress.
    pub stage: RwSignal<Option<Stage>>,
    /// From 0 to 1.
    pub done: RwSignal<f64>,
}

impl Desk {
    pub fn new() -> Desk {
        Desk {
            current: StoredValue::new(0),
            stage: RwSignal::new(None),
            done: RwSignal::new(0.0),
        }
    }

    pub fn cancel(self) {
        *self.current.write_value() += 1;
        self.stage.set(None);
    }

    /// Cancels any other job.
    pub fn begin(self, stage: Stage) -> Job {
        self.cancel();
        Job {
            desk: self,
            number: self.current.get_value(),
            stage,
        }
    }
}

/// Work that ends with the page, with the next job, or when the player cancels it.
#[derive(Clone, Copy)]
pub struct Job {
    desk: Desk,
    number: u32,
    stage: Stage,
}

impl Job {
    fn is_wanted(self) -> bool {
        self.desk.current.try_get_value() == Some(self.number)
    }

    /// Shows how far it has come, and returns whether to go on.
    pub fn report(self, done: f64) -> bool {
        if self.is_wanted() {
            self.desk.stage.set(Some(self.stage));
            self.desk.done.set(done);
        }
        self.is_wanted()
    }

    /// Returns whether its outcome is still wanted.
    pub fn finish(self) -> bool {
        let is_wanted = self.is_wanted();
        if is_wanted {
            self.desk.cancel();
        }
        is_wanted
    }
}

use leptos::prelude::*;

use super::effect;

/// A list of values that are worked out together, each of which wakes only its own readers. With a
/// memo for each, every reader would be woken just to find that nothing has changed.
pub struct Spread<T: 'static> {
    values: StoredValue<Vec<T>>,
    triggers: StoredValue<Vec<ArcTrigger>>,
}

impl<T> Clone for Spread<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Spread<T> {}

impl<T: Clone + Default + PartialEq + Send + Sync> Spread<T> {
    pub fn new(work_out: impl Fn() -> Vec<T> + 'static) -> Spread<T> {
        let values = StoredValue::new(untrack(&work_out));
        let triggers = StoredValue::<Vec<ArcTrigger>>::new(Vec::new());
        effect(move || {
            let new = work_out();
            let mut shown = values.write_value();
            for (index, trigger) in triggers.read_value().iter().enumerate() {
                if shown.get(index) != new.get(index) {
                    trigger.notify();
                }
            }
            *shown = new;
        });
        Spread { values, triggers }
    }

    /// Past the end of the list it is the default.
    pub fn get(self, index: usize) -> T {
        let mut triggers = self.triggers.write_value();
        while triggers.len() <= index {
            triggers.push(ArcTrigger::new());
        }
        triggers[index].track();
        let values = self.values.read_value();
        values.get(index).cloned().unwrap_or_default()
    }
}

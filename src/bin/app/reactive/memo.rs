//! Memos. `Memo::new` is compiled again for each closure, so those of a type go through one box.

use leptos::prelude::*;

/// A value that is worked out when it is read, and wakes its readers only when it changes.
pub fn memo<T>(work_out: impl Fn() -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    boxed_memo(Box::new(work_out))
}

fn boxed_memo<T>(work_out: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| work_out())
}

/// Runs the calling effect or view again whenever a memo changes. `track` is not enough, since a
/// memo follows nothing until it has been read.
pub fn depend_on<T: Send + Sync + 'static>(memo: Memo<T>) {
    memo.with(|_| ());
}

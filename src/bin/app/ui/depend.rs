use leptos::prelude::*;

/// Runs the calling effect or view again whenever a memo changes. `track` is not enough, since a
/// memo follows nothing until it has been read.
pub fn depend_on<T: Send + Sync + 'static>(memo: Memo<T>) {
    memo.with(|_| ());
}

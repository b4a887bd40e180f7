use leptos::either::Either;
use leptos::prelude::*;

use crate::reactive::memo;

/// As Leptos's `Show`, whose whole body is compiled again for each use.
#[component]
pub fn Show(
    when: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    either(memo(when), children, fallback)
}

fn either(condition: Memo<bool>, children: ChildrenFn, fallback: ViewFn) -> AnyView {
    let chosen = move || {
        if condition.get() {
            Either::Left(children())
        } else {
            Either::Right(fallback.run())
        }
    };
    chosen.into_any()
}

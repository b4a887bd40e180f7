//! A thin layer over Leptos's signals, for less code to download and less work at a move.

mod effect;
mod handle;
mod memo;
mod spread;

pub use effect::{effect, on_change};
pub use handle::Handle;
pub use memo::{depend_on, memo};
pub use spread::Spread;

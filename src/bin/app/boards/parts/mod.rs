//! What any game's board can use.

mod keys;
mod mark_label;
mod strike;
mod trace;

pub use keys::{Place, digit, follow_arrow};
pub use mark_label::MarkLabel;
pub use strike::Strike;
pub use trace::Trace;

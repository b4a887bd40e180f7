//! The signals, and the intents that change them.

mod app;
mod arrival;
mod baggage;
mod banner;
mod deleting;
mod following;
mod games;
mod keeping;
mod language;
mod live;
mod local;
mod opening;
mod surface;
mod table;
mod timer;

pub use app::{App, DialogKind};
pub use baggage::Baggage;
pub use banner::{Action, Banner, BannerKind};
pub use deleting::Deleted;
pub use games::{new_session, remembered_game, remembered_rules, set_terms};
pub use live::{Live, LiveKit};
pub use local::LocalGame;
pub use opening::Start;
pub use surface::{Gesture, Mark, Notice, Surface};
pub use table::{Advice, Moment, Table};
pub use timer::Timer;

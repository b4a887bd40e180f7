//! The kit that every page is made of. It knows nothing of games.

mod alert;
mod attempt;
mod button;
mod depend;
mod dialog;
mod field;
mod fold;
mod form;
mod icon;
mod lazy;
mod link;
mod loading;
mod progress;
mod radio_group;
mod settled;
mod takeaway;

pub use alert::Alert;
pub use attempt::Attempt;
pub use button::{Button, ButtonRow};
pub use depend::depend_on;
pub use dialog::Dialog;
pub use field::{Field, ParsedField};
pub use fold::Fold;
pub use form::{Form, SubmitButton};
pub use icon::Icon;
pub(crate) use lazy::on_demand;
pub use lazy::{Lazy, Loaded, Part, Task, fetch};
pub use link::{LinkButton, QuietLink};
pub use loading::{Loading, load};
pub use progress::Progress;
pub use radio_group::{Choice, RadioGroup};
pub use settled::use_settled;
pub use takeaway::Takeaway;

//! Reviewing a whole game: a verdict on each move, and the report that is made of them.

mod remark;
mod report;
mod verdict;

pub use remark::{Remark, Role};
pub use report::Report;
pub use verdict::{Verdict, nodes_per_position, review};

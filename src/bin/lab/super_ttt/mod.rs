//! The commands that are for Super alone.

pub mod bench;
pub mod train;

//! What builds and measures the computer opponent. None of it is part of the app.

pub mod baseline;
mod model;
pub mod playout;
pub mod train;

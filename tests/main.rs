//! The library and the terminal program, through their outer interfaces. One program, so it links once.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod bot;
mod common;
mod conformance;
mod reader;
mod remote;
mod review;
mod rules;
mod session;
mod terminal;

//! Tests that span modules, read fixtures or run the terminal. One program, so that it links once.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod bot;
mod common;
mod conformance;
mod hints;
mod model;
mod puzzles;
mod reader;
mod remote;
mod review;
mod rules;
mod session;
mod settings;
mod solver;
mod sources;
mod structure;
mod terminal;
mod words;

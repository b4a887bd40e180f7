//! The rules of Super Tic-Tac-Toe, Mine-tac-toe and Tdooz, and their records. There is no DOM, no
//! I/O and no clock here.
//!
//! ```
//! use super_tic_tac_toe::record::Record;
//!
//! let record = Record::replay("super closed=any".parse()?, ["55", "51", "19"])?;
//! assert_eq!(record.position().status_line(), "turn o score 0 0");
//! assert_eq!(record.fragment(), "game=super&closed=any&tiebreak=draw&first=x&moves=55.51.19");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What these pages show is kept stable. Hidden items serve this package's own programs and may
//! change.
#![deny(missing_docs)]

pub mod game;
pub mod games;
pub mod record;

#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod remote;
#[doc(hidden)]
pub mod review;
#[doc(hidden)]
pub mod rng;
#[doc(hidden)]
mod search;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod words;

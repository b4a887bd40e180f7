use super_tic_tac_toe::record::Study;
use super_tic_tac_toe::session::Session;

use crate::browser::address::Page;
use crate::browser::words::text;

/// What the fragment of a stored study's address starts with. Its key follows.
pub const SAVED_STUDY: &str = "saved=";

/// The address that opens a stored study on this device.
pub fn study_address(key: &str) -> String {
    Page::Analysis.with(&format!("{SAVED_STUDY}{key}"))
}

/// Its name, or else one from its players or its rules.
pub fn study_name(study: &Study) -> String {
    if let Some(name) = study.given_name() {
        return name.into();
    }
    let game = Session::new(study.record().clone(), 0);
    let subject = if game.has_names() {
        game.versus()
    } else {
        game.setup().name()
    };
    // It may be edited, and marks that steer the direction of a sentence have no place in a name.
    text!(study_name_for, subject).replace(['\u{200f}', '\u{2068}', '\u{2069}'], "")
}

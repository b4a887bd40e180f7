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

/// Gives a study with no name one from its players, or else from its rules.
pub fn name_study(study: &mut Study) {
    if study.name().is_some() {
        return;
    }
    let game = Session::new(study.record().clone(), 0);
    let subject = if game.has_names() {
        game.versus()
    } else {
        game.setup().name()
    };
    // Marks that steer the direction of a sentence have no place in a name.
    let name = text!(study_name_for, subject).replace(['\u{2068}', '\u{2069}'], "");
    study.set_name(&name);
}

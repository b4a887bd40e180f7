//! The catalogue. A key that is missing from it doesn't compile.

use std::collections::BTreeSet;

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;

use crate::sources::{self, names_after};

#[test]
fn every_message_is_used() {
    let catalogue = sources::read("locales/en.ftl");
    let lines = catalogue.lines().filter(|line| !line.starts_with('#'));
    let messages = lines.collect::<Vec<_>>().join("\n");
    let pages = ["index.html", "assets/manifest.webmanifest"].map(sources::read);
    let code = sources::below("src");

    let mut used: BTreeSet<&str> = names_after(&messages, "{").collect();
    for page in &pages {
        used.extend(names_after(page, "{{words."));
    }
    for file in &code {
        used.extend(names_after(&file.code, "message!("));
        used.extend(names_after(&file.code, "text!("));
    }

    let entries = messages.lines().filter(|line| !line.starts_with(' '));
    let keys: BTreeSet<&str> = entries
        .filter_map(|line| Some(line.split_once(" =")?.0))
        .collect();
    assert!(keys.contains("app_name"));
    assert_eq!(keys.difference(&used).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn every_side_has_a_word() {
    for kind in Kind::ALL {
        for side in Side::BOTH {
            let name = kind.side_name(side);
            assert_ne!(kind.side_label(side).to_string(), name, "{kind}");
        }
    }
}

#[test]
fn counts_take_their_plural() {
    let unit = |score| Kind::Super.score_unit(score).to_string();
    assert_eq!([0, 1, 2].map(unit), ["boards", "board", "boards"]);
}

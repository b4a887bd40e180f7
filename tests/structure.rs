//! What `docs/architecture.md` says of the code's shape.

use super_tic_tac_toe::games::Kind;

use crate::sources::{self, Source, names, names_after};

const APP: &str = "src/bin/app";
/// A layer may use only those after it.
const LIBRARY_LAYERS: &[&str] = &[
    "settings", "remote", "review", "session", "bot", "record", "games", "search", "game", "rng",
    "words", "message",
];
const APP_LAYERS: &[&str] = &[
    "main", "routes", "pages", "boards", "table", "shell", "state", "ui", "browser", "reactive",
];

const REGISTRY_ENUMS: [&str; 6] = [
    "Kind::",
    "Setup::",
    "Position::",
    "Illegal::",
    "View::",
    "Reason::",
];

/// The folder or file directly below `root` that holds a path.
fn layer_of<'a>(path: &'a str, root: &str) -> &'a str {
    let below_root = &path[root.len() + 1..];
    below_root.split(['/', '.']).next().unwrap()
}

fn assert_layered(files: &[Source], root: &str, layers: &[&str]) {
    let mut imports = 0;
    for Source { path, code } in files {
        let rank = |layer| {
            let rank = layers.iter().position(|known| *known == layer);
            rank.unwrap_or_else(|| panic!("{path}: \"{layer}\" is no layer"))
        };
        // These are the two ways past the check below.
        assert!(!code.contains("super::super"), "{path}: start at crate::");
        let depth = path[root.len()..].trim_end_matches("/mod.rs").matches('/');
        if depth.count() == 1 {
            assert!(!code.contains("\nuse super::"), "{path}: start at crate::");
        }
        for used in names_after(code, "crate::") {
            assert!(
                rank(used) >= rank(layer_of(path, root)),
                "{path} uses {used}"
            );
            imports += 1;
        }
    }
    assert!(imports > files.len());
}

#[test]
fn the_librarys_imports_point_one_way() {
    let mut files = sources::below("src");
    files.retain(|file| !file.path.starts_with("src/bin/") && file.path != "src/lib.rs");
    assert_layered(&files, "src", LIBRARY_LAYERS);
}

#[test]
fn the_apps_imports_point_one_way() {
    assert_layered(&sources::below(APP), APP, APP_LAYERS);
}

/// The name of a game's folders, from its line in the registry.
fn folder_of(kind: Kind) -> String {
    let registry = sources::read("src/games/mod.rs");
    let line = format!("{kind:?} =>");
    names_after(&registry, &line).next().unwrap().into()
}

#[test]
fn a_game_uses_neither_the_registry_nor_another_game() {
    for &kind in Kind::ALL {
        let folder = folder_of(kind);
        for Source { path, code } in sources::below(&format!("src/games/{folder}")) {
            assert!(!code.contains("crate::games"), "{path}");
        }
        for Source { path, code } in sources::below(&format!("{APP}/boards/{folder}")) {
            let mut used = names_after(&code, "crate::boards::");
            assert!(used.all(|name| name == "parts"), "{path}");
        }
    }
}

#[test]
fn at_most_four_files_outside_a_games_folders_name_it() {
    let files = sources::below("src");
    for &kind in Kind::ALL {
        let folder = folder_of(kind);
        let variant = format!("{kind:?}");
        let spellings = [
            format!("mod {folder};"),
            format!("{folder}::"),
            format!("\"{kind}\""),
            format!("!({kind}_"),
        ];
        let is_own = |file: &Source| file.path.contains(&format!("/{folder}/"));
        let names_it = |Source { code, .. }: &Source| {
            let has_variant = |owner| names_after(code, owner).any(|name| name == variant);
            REGISTRY_ENUMS.into_iter().any(has_variant)
                || spellings.iter().any(|spelling| code.contains(spelling))
        };
        let others = files.iter().filter(|file| !is_own(file) && names_it(file));
        let paths: Vec<_> = others.map(|file| &file.path).collect();
        // Two are the registries, of the rules and of the boards.
        assert!((2..=4).contains(&paths.len()), "{kind}: {paths:?}");
    }
}

#[test]
fn every_game_has_its_style_sheet() {
    let lists = sources::read("style/main.css") + &sources::read("style/rest.css");
    for kind in Kind::ALL {
        assert!(lists.contains(&format!("url(\"{kind}.css\")")), "{kind}");
    }
}

/// These hold a whole position, and so the mines of Mine-tac-toe.
#[test]
fn no_board_can_reach_a_session() {
    let doors = [
        "App",
        "Table",
        "Session",
        "Record",
        "store",
        "use_context",
        "expect_context",
    ];
    let mut files = sources::below(&format!("{APP}/boards"));
    files.retain(|file| file.path != format!("{APP}/boards/mod.rs"));
    assert!(!files.is_empty());
    for Source { path, code } in files {
        assert_eq!(
            names(&code).find(|name| doors.contains(name)),
            None,
            "{path}"
        );
    }
}

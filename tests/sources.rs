//! The package's own source files, for the tests of its shape and of its words.

use std::fs;
use std::path::Path;

pub struct Source {
    /// From the package's root, with `/` between folders.
    pub path: String,
    /// Without comments and unit tests.
    pub code: String,
}

pub fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The Rust files in a folder and below it.
pub fn below(folder: &str) -> Vec<Source> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
        let entry = entry.unwrap();
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            sources.extend(below(&path));
        } else if path.ends_with(".rs") {
            let code = code_of(&read(&path));
            sources.push(Source { path, code });
        }
    }
    sources
}

fn code_of(text: &str) -> String {
    let before_tests = text.split("#[cfg(test)]\nmod tests").next().unwrap();
    let is_comment = |line: &str| line.trim_start().starts_with("//");
    let lines = before_tests.lines().filter(|line| !is_comment(line));
    lines.collect::<Vec<_>>().join("\n")
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

pub fn names(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character| !is_in_name(character))
}

/// The name that follows each `prefix`, past any white space.
pub fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let rests = code.split(prefix).skip(1);
    rests.filter_map(|rest| names(rest.trim_start()).next())
}

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::rng::Rng;

/// A file of the case collection that may lie beside the repository.
pub fn shared(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared")
        .join(name);
    if !path.exists() {
        // Straight to the stream, which the test harness doesn't swallow.
        std::io::stderr()
            .write_all(format!("skipped: there is no ../shared/{name}\n").as_bytes())
            .unwrap();
    }
    path.exists().then_some(path)
}

pub fn game(setup: &str, moves: &str) -> Record {
    Record::replay(Setup::read(setup, 0).unwrap(), moves.split_whitespace()).unwrap()
}

/// Every preset of every game with each side starting, and some odd ones.
pub fn setups() -> Vec<Setup> {
    let presets = Kind::ALL.iter().flat_map(|kind| {
        kind.presets()
            .iter()
            .map(|preset| format!("{} {preset}", kind.name()))
    });
    let odd = [
        "super tiebreak=boards",
        "mines size=5x5 mines=16",
        "mines size=26x5 mines=2",
        "mines size=5x6 layout=a1,c3,e6 line=5",
    ];
    let setups = presets
        .chain(odd.map(String::from))
        .map(|text| Setup::read(&text, 7).unwrap());
    setups.flat_map(|setup| [setup.rematch(8), setup]).collect()
}

/// At most so many random moves. Most of them avoid ending the game, so that games of mines last.
pub fn random_game(setup: &Setup, most: usize, rng: &mut Rng) -> Record {
    let mut record = Record::new(setup.clone());
    while record.moves().len() < most && !record.position().status().is_over() {
        let legal = record.position().legal();
        let tries: Vec<_> = (0..3).filter_map(|_| rng.pick(&legal)).collect();
        let goes_on = tries
            .iter()
            .find(|&&mv| !record.position().after(mv).unwrap().status().is_over());
        record.play(*goes_on.unwrap_or(&tries[0])).unwrap();
    }
    record
}

pub struct Run {
    pub out: String,
    pub error: String,
    pub code: Option<i32>,
}

pub fn sttt(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sttt"));
    command
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.into());
    // The program may stop reading early.
    std::thread::spawn(move || _ = pipe.write_all(&input));
    let output = child.wait_with_output().unwrap();
    Run {
        out: String::from_utf8(output.stdout).unwrap(),
        error: String::from_utf8(output.stderr).unwrap(),
        code: output.status.code(),
    }
}

use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};
use std::thread;

use crate::common::{X_WINS, shared};

struct Run {
    out: String,
    error: String,
    code: Option<i32>,
}

fn sttt(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_sttt"))
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let input = input.into();
    let writer = thread::spawn(move || pipe.write_all(&input));
    let output = child.wait_with_output().unwrap();
    if let Err(error) = writer.join().unwrap() {
        // The program may stop reading early.
        assert_eq!(error.kind(), ErrorKind::BrokenPipe);
    }
    Run {
        out: String::from_utf8(output.stdout).unwrap(),
        error: String::from_utf8(output.stderr).unwrap(),
        code: output.status.code(),
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_engine_passes_the_shared_checker() {
    let output = Command::new(shared("check-rules"))
        .args([env!("CARGO_BIN_EXE_sttt"), "engine"])
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stdout)
    );
}

#[test]
#[ignore = "reads ../shared"]
fn positions_and_annotated_games_pass_the_shared_checker() {
    let mut check = Command::new(shared("positions/check"));
    let output = check.arg(env!("CARGO_BIN_EXE_sttt")).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{report}");
}

#[test]
fn a_set_position_is_played_searched_and_reviewed() {
    let empty = "/---------".repeat(6);
    let setup = format!("super start=xxx------/xxx------/xx-------{empty} board=3");
    let engine = sttt(
        "engine",
        format!("game {setup}\nlegal\ngo 50\ngame super board=0"),
    );
    assert!(engine.out.starts_with("legal 33 34 35 36 37 38 39\n"));
    assert!(
        engine
            .out
            .contains("bestmove 33\nerror board can't be \"0\"")
    );
    assert!(sttt(&format!("play {setup}"), "3\n").out.contains("X wins"));
    let link = format!("#game={}&moves=34.41", setup.replace(' ', "&"));
    assert!(
        sttt("review -", &*link)
            .out
            .contains("Move 1 by X: a missed win")
    );
    assert!(
        sttt("show -", link)
            .out
            .contains("begins in a set position")
    );
}

#[test]
fn show_tells_the_notations_the_notes_and_an_ending_off_the_board() {
    let text = "[Position \"9/9/9/9/4X4/9/9/9/9 O 5\"]\n1. 5-1! (1. 5-2 {or \u{1b}so}) 0-1";
    let out = sttt("show -", text).out;
    for line in [
        "Read as rows, dashes.",
        "\nnotes 1. 51! (1. 52 {or  so})\n",
        "\nX resigned. O wins!\ngame super",
    ] {
        assert!(out.contains(line), "{line}: {out}");
    }
    let advice = sttt("show -", "4 0\n0 4\n4 1").error;
    assert!(advice.contains("with --notation from-zero."), "{advice}");
}

#[test]
fn a_picture_has_the_names_as_text_and_no_mine_before_the_end() {
    let picture = |moves| {
        let link = "#game=mines&size=5x5&layout=b2,e5&x=%3cb%3e%26&o=Lin&moves=";
        sttt("show - --svg", format!("{link}{moves}")).out
    };
    let running = picture("a1.b1");
    assert!(running.starts_with("<svg ") && running.ends_with("</svg>\n"));
    assert!(running.contains(">&#60;b&#62;&#38; to play<") && !running.contains("<b>"));
    assert!(!running.contains("href='#mine'") && !running.contains("var("));
    let over = picture("a1.b1.b2");
    assert!(over.contains("href='#mine'") && over.contains(">Lin wins!<"));
    let two = sttt("show - --svg", "1. 55 * 1. 54 *");
    assert!(two.code == Some(1) && two.error.contains("several games"));
}

#[test]
fn a_picture_of_a_resigned_game_lights_no_board_and_shortens_the_winner() {
    let name = "W".repeat(40);
    let picture = |ending| {
        sttt(
            "show - --svg",
            format!("#game=super&x={name}&moves=55{ending}"),
        )
    };
    assert!(picture("").out.contains("class='lit"));
    let resigned = picture("&ended=resigned-o").out;
    assert!(!resigned.contains("class='lit"));
    assert!(
        resigned.contains(&format!(">{name}<")) && resigned.contains("W…\u{2069} wins!</text>")
    );
}

#[test]
fn the_engine_answers_each_command() {
    let position = format!("position {X_WINS}");
    let commands = [
        "status",
        "",
        "perft 3\r",
        "position 55 59",
        "legal",
        &position,
        "legal",
        "status",
        "go 5",
        "quit",
        "status",
    ];
    let replies = [
        "status turn x score 0 0",
        "perft 6336",
        "legal 91 92 93 94 95 96 97 98 99",
        "legal",
        "status win x score 3 0",
        "error the game is over",
    ];
    let run = sttt("engine", commands.join("\n") + "\n");
    assert_eq!(run.out, replies.join("\n") + "\n");
    assert_eq!(run.code, Some(0));
    let run = sttt(
        "engine",
        "level 2\nposition 51 15 52 25 53 34 47 74 48 84 49 96 61 16 62 26\ngo 50\nstatus\n",
    );
    assert!(
        run.out
            .ends_with("\nbestmove 63\nstatus turn x score 2 0\n"),
        "{}",
        run.out
    );
}

/// Work that is not interrupted would last for weeks.
#[test]
fn stop_and_quit_end_a_search_and_a_count() {
    for game in [
        "super",
        "tdooz first=green",
        "mines size=26x26 mines=150 seed=1",
    ] {
        let commands = format!("game {game}\ngo 4000000000\nperft 60\nstop\nperft 1\nstop\n");
        let out = sttt("engine", commands + "perft 60\ngo 4000000000\nquit\n").out;
        let firsts: Vec<_> = out.lines().map(|line| line.split(' ').next()).collect();
        let wanted = [
            "info", "bestmove", "error", "perft", "error", "info", "bestmove",
        ];
        assert_eq!(firsts, wanted.map(Some), "{out}");
        assert!(out.contains("error perft was stopped\n"), "{out}");
    }
}

#[test]
fn neither_an_earlier_stop_nor_a_quit_on_its_heels_costs_an_answer() {
    let out = sttt("engine", "stop\nperft 6\nperft 5\nquit\n").out;
    assert_eq!(out, "perft 4018018\nperft 473256\n");
}

#[test]
fn a_failed_command_names_its_cause_and_changes_nothing() {
    let long = vec![b'a'; (1 << 20) + 1];
    let cases: [(&[u8], &str); 12] = [
        (b"game super closed=maybe", "closed"),
        (b"game", "no game"),
        (b"position 55 55", "taken"),
        (b"perft -1", "depth"),
        (b"level 9", "1 to 8"),
        (b"go soon", "milliseconds"),
        (b"go 99999999999", "too large"),
        (b"perft 99999999999999999999999", "too large"),
        (b"stop now", "no argument"),
        (b"dance", "unknown command"),
        (b"position \xff", "UTF-8"),
        (&long, "1 MB"),
    ];
    for (command, cause) in cases {
        let out = sttt(
            "engine",
            [b"position 55\n", command, b"\nstatus\n"].concat(),
        )
        .out;
        let [error, status] = out.lines().collect::<Vec<_>>()[..] else {
            panic!("{out}")
        };
        assert!(
            error.starts_with("error ") && error.contains(cause),
            "{error}"
        );
        assert_eq!(status, "status turn o score 0 0");
    }
}

#[test]
fn a_game_of_super_is_played_to_its_end() {
    let run = sttt("play", X_WINS.replace(' ', "\n"));
    assert!(
        run.out.contains("X wins! X won three boards in a row."),
        "{}",
        run.out
    );
    assert!(
        run.out
            .contains("🟥⬜🟥⬛🟥⬜🟥⬛🟥⬜🟥\n⬜🟥⬜⬛⬜🟥⬜⬛⬜🟥⬜\n")
    );
    assert!(
        ["❌", "⭕", "🔲"]
            .iter()
            .all(|symbol| run.out.contains(symbol))
    );
}

#[test]
fn the_board_is_asked_for_only_when_there_is_a_choice() {
    let out = sttt(
        "play super closed=any tiebreak=boards first=o --ascii",
        "5\n1\n1 5\n",
    )
    .out;
    assert_eq!(out.matches("choose a board").count(), 1);
    assert!(
        out.is_ascii()
            && out.contains("X, choose a cell in board 1")
            && out.contains("O, choose a cell in board 5"),
        "{out}"
    );
}

#[test]
fn bad_input_is_explained_and_asked_again() {
    let run = sttt(
        "play --ascii",
        &b"undo\nfoo\n\xff\n55\n5\n99\nhelp\nundo\nquit\n55\n"[..],
    );
    for words in [
        "nothing to undo",
        "can't be read",
        "UTF-8",
        "taken",
        "has to be in board 5",
    ] {
        assert!(run.out.contains(words), "{words}: {}", run.out);
    }
    assert!(run.out.ends_with("X, choose a board (1-9): ") && run.code == Some(0));
    assert!(
        sttt("play super closed=maybe", "")
            .error
            .contains("next or any")
    );
}

#[test]
fn the_other_games_and_the_computer_play_too() {
    assert!(
        sttt("play mines size=5x5 layout=a1,b2", "e5\na1\n")
            .out
            .contains("X wins! O uncovered a mine at a1.")
    );
    assert!(
        sttt("play tdooz first=green", "1\n8\n2\n8\n3\n4\n4$\n")
            .out
            .contains("Points: Green 1, Black 0")
    );
    assert_eq!(
        sttt("play tdooz first=green --bot 1 --side black", "4\nundo\n")
            .out
            .matches("The computer plays")
            .count(),
        2
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(env!("CARGO_BIN_EXE_sttt"))
        .arg("play")
        .stdin(Stdio::null())
        .stdout(writer)
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn show_ends_with_the_game_or_fails_with_the_cause() {
    let run = sttt("show - closed=next", "C/C C/NE");
    assert!(
        run.out.ends_with(
            "game super closed=next tiebreak=draw first=x\nmoves 55 53\nstatus turn x score 0 0\n"
        ),
        "{}",
        run.out
    );
    assert!(
        sttt("show - --notation grid", "4 4")
            .out
            .contains("\nmoves 55\n")
    );
    for (arguments, input, cause) in [
        ("show -", "55 55", "taken"),
        ("show no-such-file", "", "no-such-file"),
        ("review -", "55 55", "taken"),
    ] {
        let run = sttt(arguments, input);
        assert!(
            run.code == Some(1) && run.out.is_empty() && run.error.contains(cause),
            "{}",
            run.error
        );
    }
}

#[test]
fn review_points_out_a_missed_win() {
    let out = sttt(
        "review - closed=next",
        "51 15 52 25 53 34 47 74 48 84 49 96 61 16 62 26 64 67",
    )
    .out;
    assert!(
        out.contains(
            "Move 17 by X: a missed win\n  \
             A better move than left (64) was top-right (63). It wins the game."
        ),
        "{out}"
    );
}

#[test]
fn review_tells_the_names_the_ending_and_each_risk() {
    let link = "#game=mines&size=5x5&layout=b2,e5&id=00000000000000aa&x=Ada&o=Lin";
    let out = sttt("review -", format!("{link}&moves=a1.b1&ended=resigned-o")).out;
    for words in [
        "had a mine risk of 33%, against 5% for the safest.",
        "Ada wins!\nLin resigned.",
        "Accuracy of Lin: 14%",
        "Move 2 by Lin: a mistake",
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
}

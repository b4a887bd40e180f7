use std::cmp::Ordering;
use std::collections::HashSet;

use super_tic_tac_toe::bot::{Level, Limit, scrutinise};
use super_tic_tac_toe::game::{Finding, Move, Risk, Side, Status, Tactic};
use super_tic_tac_toe::games::super_ttt::{BoardState, Cell};
use super_tic_tac_toe::games::{Kind, Position, Reason};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::Outlook;
use super_tic_tac_toe::review::game::{Report, Role};
use super_tic_tac_toe::review::protocol::{Reply, Task};
use super_tic_tac_toe::review::service::Service;
use super_tic_tac_toe::rng::Rng;
use super_tic_tac_toe::session::{Seats, Session, Termination};
use super_tic_tac_toe::words::{Message, Value};

use crate::common::{
    X_WINS, bot, check, game, positions, puzzles, random_game, setup, whole_games,
};
use crate::solver::{can_win_now, forces_win, is_small, successors, value};

const EIGHT_MINES: &str = "mines size=7x7 layout=e1,g2,e3,g4,e5,a6,c6,g7";

fn report(record: Record) -> Report {
    Report::of(Session::new(record, 0)).unwrap()
}

fn told(report: &Report, role: Role) -> Vec<String> {
    let words = |remark| format!("{}. {}", report.title(remark), report.explanation(remark));
    report.remarks_as(role).into_iter().map(words).collect()
}

/// A game between two levels, by side.
fn between(options: &str, levels: [u8; 2], seed: u64) -> Record {
    let mut record = game(options, "");
    let mut bot = bot(seed);
    while let Some(side) = record.position().status().turn() {
        let level = Level::new(levels[side.index()]).unwrap();
        let best = bot.choose(record.position(), level, Limit::nodes(20_000));
        record.play(best.unwrap().mv).unwrap();
    }
    record
}

#[test]
fn a_slow_slide_has_turning_points_and_the_move_that_lost() {
    let moves = "51 15 52 25 53 34 47 74 48 84 49 96 62 26 61 16 63";
    let report = report(game("super", moves));
    let points = told(&report, Role::TurningPoint);
    assert_eq!(points.len(), 3);
    assert!(points[0].contains("by O: a small slip"), "{points:?}");
    assert!(
        points[2].starts_with("Move 16 by O: a losing move"),
        "{points:?}"
    );
    assert!(
        points[2]
            .ends_with("It doesn't hand X the right board. The move played let X win at once.")
    );
    assert_eq!(report.summary().unwrap().key, "review_slide");
    assert!(told(&report, Role::Best)[0].contains("by X: well played"));
    assert!(report.accuracy(Side::A) > report.accuracy(Side::B));
}

#[test]
fn a_last_mistake_is_not_blamed_where_no_move_left_any_hope() {
    let points = told(&report(between("super", [7, 2], 1)), Role::TurningPoint);
    let expected = "Move 30 by O: no way back. The game was all but lost already.";
    assert!(points.last().unwrap().starts_with(expected), "{points:?}");
}

#[test]
fn a_decided_game_has_turning_points_that_agree_with_its_graph_and_a_plain_solver() {
    let mut proofs = 0;
    let mut forced = 0;
    for (options, levels) in [
        ("super", [6, 2]),
        ("super closed=any tiebreak=boards", [3, 7]),
        ("tdooz first=green", [7, 4]),
    ] {
        let record = between(options, levels, 1);
        let winner = record.position().status().winner().unwrap();
        let report = report(record.clone());
        let points = report.remarks_as(Role::TurningPoint);
        assert!((1..=3).contains(&points.len()), "{options}");
        let mut own = report.verdicts().iter().enumerate();
        let forcing = own
            .rfind(|(ply, verdict)| verdict.forces_loss() && record.setup().mover(*ply) != winner);
        if let Some((ply, _)) = forcing {
            assert!(points.iter().any(|point| point.ply == ply), "{options}");
            forced += 1;
        }
        assert_eq!(report.remarks_as(Role::Best)[0].side, winner);
        for point in points {
            assert_eq!(point.side, winner.other());
            assert_ne!(point.advice(), point.played);
            assert_eq!(record.position_at(point.ply).check(point.advice()), Ok(()));
            assert_eq!(
                report.outlook(point.ply, point.side),
                point.verdict.before()
            );
            assert_eq!(
                report.outlook(point.ply + 1, point.side),
                point.verdict.after()
            );
        }
        for (ply, position) in positions(&record).iter().enumerate().rev().take(6) {
            if let Some(Outlook::Wins(moves)) =
                report.outlook(ply, winner).filter(|_| is_small(position))
            {
                assert_eq!(value(position, winner), Ordering::Greater);
                assert!(forces_win(position, winner, moves));
                proofs += 1;
            }
        }
        assert!(
            report.accuracy(winner) > report.accuracy(winner.other()),
            "{options}"
        );
    }
    assert!(proofs >= 6 && forced == 3, "{proofs} {forced}");
}

#[test]
fn a_review_names_the_players_and_knows_who_resigned() {
    let mut session = Session::new(game("super", &X_WINS[..32]), 0);
    session.termination = Some(Termination::Resigned(Side::B));
    session.set_name(Side::A, "Ada");
    let report = Report::of(session.clone()).unwrap();
    assert!(told(&report, Role::TurningPoint)[0].contains("hand Ada the"));
    assert!(told(&report, Role::Best)[0].contains("by Ada"));

    session.set_name(Side::A, "");
    session.seats = Seats::Computer(Side::B, Level::WEAKEST);
    let report = Report::new(session, report.verdicts().to_vec()).unwrap();
    let point = &told(&report, Role::TurningPoint)[0];
    assert!(
        point.contains("by Blip") && point.contains("hand you the"),
        "{point}"
    );
    assert!(told(&report, Role::Best)[0].starts_with("Your move"));
}

#[test]
fn a_loss_on_time_while_ahead_blames_no_good_move() {
    let mut session = Session::new(game("super", &X_WINS[..47]), 0);
    session.termination = Some(Termination::OutOfTime(Side::A));
    let report = Report::of(session).unwrap();
    assert_eq!(report.summary().unwrap().key, "review_not_behind");
    assert!(
        report
            .remarks_as(Role::TurningPoint)
            .iter()
            .all(|point| point.side == Side::B)
    );
}

#[test]
fn a_sure_mine_is_a_fault_where_a_flag_could_be_taken_back_and_a_lost_cause_is_said_to_be() {
    let moves = "b9 c5f b5f c4f c7f b4f a4f a3f d6f b3f d4f d5f a2 i1 b1f e5 c6 b3u b3 i9f a1 a5";
    let cornered = report(game("mines size=9x9 mines=10 line=4 seed=5", moves));
    let point = told(&cornered, Role::TurningPoint).pop().unwrap();
    assert!(
        point.contains("Move 22") && point.contains("was unflagging"),
        "{point}"
    );

    let doomed = report(game("mines seed=1", "d16 i11f f11f i10f i12f i9f"));
    let summary = doomed.summary().unwrap().to_string();
    assert!(summary.starts_with("From move 3 on"), "{summary}");
}

fn number(message: &Message, name: &str) -> usize {
    let Some(&Value::Number(number)) = message.argument(name) else {
        panic!("{message:?} has no {name}")
    };
    number as usize
}

fn board_state(position: &Position, board: usize) -> BoardState {
    let Position::Super(position) = position else {
        panic!("not Super")
    };
    position.board(board)
}

/// Whether a side has two in a row in an open board, with this cell to complete it.
fn completes(position: &Position, side: Side, cell: Cell) -> bool {
    let Position::Super(game) = position else {
        panic!("not Super")
    };
    let mark = |place| game.mark(Cell { place, ..cell });
    let is_open = matches!(
        game.board(cell.board),
        BoardState::Playable | BoardState::Waiting
    );
    let lines = super_tic_tac_toe::games::super_ttt::WIN_MATRIX;
    let is_held = |&place: &usize| mark(place) == (place != cell.place).then_some(side);
    is_open
        && lines
            .iter()
            .any(|line| line.contains(&cell.place) && line.iter().all(is_held))
}

fn makes_threat(position: &Position, mv: Move) -> bool {
    let side = position.status().turn().unwrap();
    let next = position.after(mv).unwrap();
    let board = Cell::from(mv).board;
    let mut cells = (0..9).map(|place| Cell { board, place });
    cells.any(|cell| completes(&next, side, cell) && !completes(position, side, cell))
}

/// Checks a contrast by playing the moves.
fn is_true(contrast: &Message, position: &Position, played: Move, better: Move) -> bool {
    let side = position.status().turn().unwrap();
    let after = |mv| position.after(mv).unwrap();
    let board = || number(contrast, "board") - 1;
    let lead = |position: &Position| {
        position.score()[side.index()] as i32 - position.score()[side.other().index()] as i32
    };
    let replies = |mv| after(mv).legal().into_iter().map(Cell::from);
    let sends_to = |mv, board| replies(mv).all(|cell| cell.board == board);
    // The played move has such a reply in the board that is named, and the better one nowhere.
    let only_played_allows = |reply: &dyn Fn(&Position, Cell) -> bool| {
        replies(played).any(|cell| cell.board == board() && reply(&after(played), cell))
            && !replies(better).any(|cell| reply(&after(better), cell))
    };
    let exposure = |mv| {
        let losses = successors(&after(mv))
            .map(|next| lead(&after(mv)) - lead(&next))
            .max();
        losses.unwrap_or(0)
    };
    match contrast.key {
        "super_better_wins_board" => {
            board_state(&after(better), board()) == BoardState::Won(side)
                && lead(&after(played)) == lead(position)
        }
        "super_better_keeps_board" => {
            only_played_allows(&|next, cell| completes(next, side.other(), cell))
        }
        "super_better_allows_no_block" => {
            only_played_allows(&|next, cell| completes(next, side, cell))
        }
        "super_better_allows_no_threat" => {
            only_played_allows(&|next, cell| makes_threat(next, cell.into()))
        }
        "super_better_gives_no_choice" => {
            sends_to(better, board()) && !(0..9).any(|board| sends_to(played, board))
        }
        "super_better_blocks" => {
            Cell::from(better).board == board() && completes(position, side.other(), better.into())
        }
        "super_better_threatens" => {
            makes_threat(position, better) && !makes_threat(position, played)
        }
        "super_better_sends" => {
            sends_to(better, board()) && sends_to(played, number(contrast, "sent") - 1)
        }
        "tdooz_better_gains" => {
            lead(&after(better)) - lead(&after(played)) == number(contrast, "points") as i32
        }
        "tdooz_better_gives_less" => {
            exposure(played) - exposure(better) == number(contrast, "points") as i32
        }
        "tdooz_better_keeps_bead" => {
            [played, better].map(|mv| position.kind().write_move(mv).len()) == [2, 1]
        }
        "tdooz_better_turns_bead" => {
            let theirs = |position: &Position| {
                let owners = (0..64).map(|at| position.cell(at % 8, at / 8).unwrap().owner());
                owners.filter(|&owner| owner == Some(side.other())).count()
            };
            theirs(&after(better)) < theirs(&after(played))
        }
        key => panic!("{key} has no check"),
    }
}

#[test]
fn every_reason_for_a_better_move_is_true() {
    let mut keys = HashSet::new();
    let mut rng = Rng::new(1);
    for options in ["super", "super closed=any", "tdooz"] {
        check(30, whole_games(&setup(options)), |record| {
            for (position, &played) in positions(&record).iter().zip(record.moves()) {
                let side = position.status().turn().unwrap();
                let better = rng.pick(&position.legal()).unwrap();
                if let Some(contrast) = position.contrast(side, played, better) {
                    assert!(is_true(&contrast, position, played, better), "{contrast}");
                    keys.insert(contrast.key);
                }
            }
        });
    }
    assert_eq!(keys.len(), 12, "{keys:?}");
}

#[test]
fn mines_are_reviewed_by_risks_and_lines() {
    let lines = report(game(EIGHT_MINES, "a1 e1f a6f e4f b6f e6f c6f"));
    assert_eq!(
        told(&lines, Role::TurningPoint).last().unwrap(),
        "Move 6 by O: a mistake. A better move than flagging e6 was flagging c6. \
         It stops X from completing a line with the next flag."
    );
    let missed = report(game(EIGHT_MINES, "a1 e1f a6f e2f b6f f1f c6f"));
    assert!(told(&missed, Role::TurningPoint).last().unwrap().contains(
        "a missed win. A better move than flagging f1 was flagging e3. It completes a line"
    ));

    // One mine lies among the three tiles around a1, and the other among the 21 beyond.
    let gamble = report(game("mines size=5x5 layout=b2,e5", "a1 b2"));
    let risk = gamble.verdicts()[1].risk();
    assert_eq!(
        risk,
        Some(Risk {
            taken: 333,
            least: 48
        })
    );
    assert!(told(&gamble, Role::TurningPoint)[0].ends_with("33%, against 5% for the safest."));
    let unlucky = report(game("mines size=5x5 layout=b2,e5", "a1 e5"));
    assert_eq!(unlucky.remarks_as(Role::TurningPoint), []);
    assert_eq!(unlucky.summary().unwrap().key, "review_bad_luck");
    assert_eq!(unlucky.accuracy(Side::B), Some(100));
}

#[test]
fn a_turn_is_judged_alike_wherever_the_unseen_mines_are() {
    let [one, other] = ["g2,g4,g7", "f7,g1,g5"].map(|unseen| {
        let options = format!("mines size=7x7 line=4 layout=e1,e3,e5,a6,c6,{unseen}");
        game(&options, "a1 e2f b6f e3f").position().clone()
    });
    assert_eq!(one.view(), other.view());
    for mv in one.legal() {
        assert_eq!(
            scrutinise(&one, mv).unwrap(),
            scrutinise(&other, mv).unwrap()
        );
    }
}

#[test]
fn a_line_that_is_said_to_be_missed_or_allowed_was() {
    let mut seen = HashSet::new();
    for seed in 0..30 {
        let record = between(
            &format!("mines size=9x9 mines=20 line=4 seed={seed}"),
            [2, 3],
            seed,
        );
        let mut rng = Rng::new(seed);
        let mut turns = Vec::new();
        for (position, &played) in positions(&record).into_iter().zip(record.moves()) {
            let other = rng.pick(&position.legal()).unwrap();
            turns.extend([played, other].map(|mv| (position.clone(), mv)));
        }
        // An uncover may flood a line away, which nobody could know.
        turns.retain(|&(_, mv)| !Kind::Mines.reveals(mv));
        for (position, mv) in turns {
            let side = position.status().turn().unwrap();
            let scrutiny = scrutinise(&position, mv).unwrap();
            let played = position.after(mv).unwrap();
            let better = scrutiny
                .better
                .map(|better| position.after(better).unwrap());
            match scrutiny.tactic {
                Some(Tactic::Began(1)) => assert_eq!(played.status(), Status::Win(side)),
                Some(Tactic::Missed(1)) => assert_eq!(better.unwrap().status(), Status::Win(side)),
                Some(Tactic::Allowed(1)) => {
                    assert!(can_win_now(&played) && !can_win_now(&better.unwrap()));
                }
                _ => continue,
            }
            seen.insert(format!("{:?}", scrutiny.tactic));
        }
    }
    assert_eq!(seen.len(), 3, "{seen:?}");
}

#[test]
fn the_lessons_on_winning_end_in_a_win() {
    for kind in [Kind::Super, Kind::Mines] {
        let mut steps = kind.lesson().into_iter();
        let step = steps
            .find(|step| ["super_step_game", "mines_step_win"].contains(&step.title.key))
            .unwrap();
        assert!(!step.answers.is_empty());
        for answer in step.answers {
            let mut record = step.example.record().unwrap();
            record.play(kind.read_move(answer).unwrap()).unwrap();
            assert_eq!(record.position().status(), Status::Win(Side::A));
        }
    }
}

#[test]
fn the_worker_answers_in_messages_that_the_page_can_read() {
    let mut service = Service::new(1);
    let mut ask = |request: &str| {
        let mut replies = Vec::new();
        service.answer(request, &|| 0.0, &mut |reply| replies.push(reply));
        for reply in &replies {
            assert_eq!(Reply::read(&reply.write()).as_ref(), Some(reply));
        }
        assert_eq!(
            replies.iter().position(Reply::is_last),
            Some(replies.len() - 1)
        );
        replies.remove(0)
    };
    let hint = ask(&Task::Hint.write(&puzzles()[0].record().unwrap()));
    assert!(matches!(
        hint,
        Reply::Hint(_, Reason::Search(Finding::WinsGame))
    ));

    let verdict = ask(&Task::Review.write(&game("super", "55")));
    assert!(matches!(verdict, Reply::Verdict(0, _)));

    let ending = random_game(&setup("tdooz"), 60, &mut Rng::new(1));
    let Reply::Lines(lines) = ask(&Task::Analyse.write(&ending)) else {
        panic!("an analysis starts with lines")
    };
    assert_eq!(lines.len(), ending.position().legal().len());

    assert!(matches!(ask("2 hint 0 game=super"), Reply::Failed(_)));
}

use std::collections::HashSet;

use super_tic_tac_toe::bot::Limit;
use super_tic_tac_toe::game::{Finding, Move, Side, Status};
use super_tic_tac_toe::games::mines::{Face, Turn};
use super_tic_tac_toe::games::super_ttt::{BoardState, Cell};
use super_tic_tac_toe::games::{Kind, Position, Reason, mines, super_ttt, tdooz};
use super_tic_tac_toe::review::protocol::{Reply, Task};
use super_tic_tac_toe::review::puzzle::{Judgement, Puzzle, judge, of_the_day};
use super_tic_tac_toe::review::service::Service;
use super_tic_tac_toe::review::variations::Variations;
use super_tic_tac_toe::rng::Rng;

use crate::bot::bot;
use crate::common::{game, random_game, setups};

pub fn puzzles() -> Vec<Puzzle<'static>> {
    include_str!("../assets/puzzles.tsv")
        .lines()
        .map(|line| Puzzle::read(line).unwrap())
        .collect()
}

/// A plain search: whether `side` wins with at most so many more moves of its own.
fn forces_win(position: &Position, side: Side, moves: u32) -> bool {
    let after = |mv| position.after(mv).unwrap();
    match position.status() {
        Status::Turn(_) if moves == 0 => false,
        Status::Turn(turn) if turn == side => position
            .legal()
            .into_iter()
            .any(|mv| forces_win(&after(mv), side, moves - 1)),
        Status::Turn(_) => position
            .legal()
            .into_iter()
            .all(|mv| forces_win(&after(mv), side, moves)),
        result => result == Status::Win(side),
    }
}

#[test]
fn each_lesson_can_be_played_through() {
    for &kind in Kind::ALL {
        for step in kind.lesson() {
            let record = step.example.record().unwrap();
            let right = record
                .position()
                .legal()
                .into_iter()
                .filter(|&mv| step.accepts(kind, mv))
                .count();
            assert_eq!(
                (record.kind(), record.position().status()),
                (kind, Status::Turn(Side::A)),
                "{}",
                step.title
            );
            assert!(
                right > 0 && (step.answers.is_empty() || right == step.answers.len()),
                "{}",
                step.title
            );
            assert_eq!(step.answers.is_empty(), step.retry.is_none());
            for mv in step.answers.iter().filter(|_| {
                ["Winning", "Winning the game"].contains(&step.title.to_string().as_str())
            }) {
                assert_eq!(
                    record
                        .position()
                        .after(kind.read_move(mv).unwrap())
                        .unwrap()
                        .status(),
                    Status::Win(Side::A)
                );
            }
        }
    }
}

#[test]
fn the_puzzles_are_many_ordered_and_distinct_under_symmetry() {
    let (all, mut images) = (puzzles(), HashSet::new());
    assert!(all.len() >= 1000 && all.is_sorted_by_key(|puzzle| puzzle.within));
    assert_eq!(
        all.iter()
            .map(|puzzle| puzzle.id)
            .collect::<HashSet<_>>()
            .len(),
        all.len()
    );
    assert_eq!(
        (0..all.len() as u32)
            .map(|day| of_the_day(day, all.len()))
            .collect::<HashSet<_>>()
            .len(),
        all.len()
    );
    assert_eq!(
        all.iter()
            .map(|puzzle| (puzzle.within, puzzle.fragment.contains("closed=any")))
            .collect::<HashSet<_>>()
            .len(),
        10
    );
    for puzzle in all {
        let record = puzzle.record().unwrap();
        let Position::Super(position) = record.position() else {
            unreachable!()
        };
        let image = |turn: usize| -> Vec<_> {
            let flip = |index: usize, bit: usize| if turn & bit == 0 { index } else { 8 - index };
            let cell = |a, b| {
                if turn & 4 == 0 {
                    Cell::at(flip(a, 1), flip(b, 2))
                } else {
                    Cell::at(flip(b, 1), flip(a, 2))
                }
            };
            (0..81)
                .map(|index| position.mark(cell(index / 9, index % 9)).map(Side::index))
                .collect()
        };
        assert!(images.insert((0..8).map(image).min()), "{}", puzzle.id);
    }
}

#[test]
fn a_sample_of_puzzles_is_proven_again_and_judged_rightly() {
    let (mut all, mut bot) = (puzzles(), bot(0));
    Rng::new(1).shuffle(&mut all);
    for puzzle in (1..=5).flat_map(|length| {
        all.iter()
            .filter(move |puzzle| puzzle.within == length)
            .take(8)
    }) {
        let position = puzzle.record().unwrap().position().clone();
        let (side, left) = (position.status().turn().unwrap(), puzzle.within - 1);
        assert!(
            forces_win(&position, side, puzzle.within) && !forces_win(&position, side, left),
            "{}",
            puzzle.id
        );
        for next in position
            .legal()
            .into_iter()
            .map(|mv| position.after(mv).unwrap())
        {
            let Judgement {
                holds,
                answer: reply,
            } = judge(&mut bot, &next, left);
            assert_eq!(holds, forces_win(&next, side, left), "{}", puzzle.id);
            assert_eq!(reply.is_none(), next.status().is_over());
            assert!(
                reply.is_none_or(
                    |reply| forces_win(&next.after(reply).unwrap(), side, left) == holds
                ),
                "{}",
                puzzle.id
            );
        }
    }
}

fn is_true(reason: Reason, position: &Position, mv: Move) -> Option<bool> {
    let (side, next) = (position.status().turn()?, position.after(mv).unwrap());
    let ([before, after], own, other) = (
        [position, &next].map(Position::score),
        side.index(),
        side.other().index(),
    );
    let replies = || {
        next.legal()
            .into_iter()
            .map(|reply| next.after(reply).unwrap())
    };
    Some(match (reason, &next) {
        (Reason::Search(Finding::WinsGame) | Reason::Mines(mines::Reason::WinsGame), _) => {
            next.status() == Status::Win(side)
        }
        (Reason::Search(Finding::OnlyMove), _) => position.legal() == [mv],
        (Reason::Search(Finding::ForcesWin(moves @ ..=3)), Position::Super(_)) => {
            forces_win(&next, side, moves - 1) || replies().all(|end| end.status().is_over())
        }
        (Reason::Super(super_ttt::Reason::WinsBoard), Position::Super(game)) => {
            game.board(Cell::from(mv).board) == BoardState::Won(side) && after[own] > before[own]
        }
        (Reason::Super(super_ttt::Reason::SendsSafely(board)), Position::Super(game)) => {
            game.forced_board() == Some(board as usize) && replies().all(|end| end.score() == after)
        }
        (Reason::Tdooz(tdooz::Reason::Scores(points)), _) => after[own] == before[own] + points,
        (Reason::Tdooz(tdooz::Reason::TakesAway(points)), _) => {
            after[other] + points == before[other]
        }
        (Reason::Mines(mines::Reason::SafeTile), Position::Mines(game)) => {
            matches!(game.field().face(Turn::from(mv).tile), Face::Number(_))
        }
        (Reason::Mines(mines::Reason::FlagsMine), _) => {
            let uncover = Kind::Mines
                .read_move(&Turn::from(mv).tile.to_string())
                .unwrap();
            position.after(uncover).unwrap().status() == Status::Win(side.other())
        }
        _ => return None,
    })
}

#[test]
fn a_hint_is_legal_and_its_reason_is_true() {
    let (mut rng, mut bot, mut checked) = (Rng::new(1), bot(0), HashSet::new());
    for setup in setups() {
        let record = random_game(&setup, 70, &mut rng);
        for position in (0..record.moves().len()).map(|ply| record.position_at(ply)) {
            let (mv, reason) = bot.hint(&position, Limit::nodes(3000)).unwrap();
            if let Some(is_true) = is_true(reason, &position, mv) {
                assert!(is_true, "{reason:?}: {record}");
                checked.insert(reason.hint(setup.kind(), Side::A, mv).key);
            }
        }
    }
    assert!(checked.len() >= 6);
}

#[test]
fn variations_form_a_tree_and_leave_the_game_alone() {
    let (record, mv) = (game("super", "55 51 19"), |text| {
        Kind::Super.read_move(text).unwrap()
    });
    let mut tree = Variations::new(record.clone());
    let steps = [
        (0, 1, "51"),
        (0, 1, "52"),
        (1, 2, "23"),
        (0, 3, "95"),
        (1, 2, "24"),
        (1, 1, "51"),
    ];
    assert_eq!(
        steps.map(|(branch, moves, text)| tree.play(branch, moves, mv(text)).unwrap()),
        [0, 1, 1, 2, 2, 0]
    );
    let shape: Vec<_> = tree
        .branches()
        .iter()
        .map(|branch| {
            (
                Kind::Super.write_moves(&branch.record.moves()[branch.from..]),
                branch.depth,
            )
        })
        .collect();
    assert_eq!(
        shape,
        [
            ("55 51 19".into(), 0),
            ("52 23".into(), 1),
            ("24".into(), 2),
            ("95".into(), 1)
        ]
    );
    assert!(tree.play(0, 1, mv("99")).is_err());
}

#[test]
fn the_worker_answers_in_messages_that_the_page_can_read() {
    let (mut service, record) = (Service::new(1), puzzles()[0].record().unwrap());
    let mut ask = |request: &str| {
        let mut replies = Vec::new();
        service.answer(request, &|| 0.0, &mut |reply| replies.push(reply));
        assert!(
            replies
                .iter()
                .all(|reply| Reply::read(&reply.write()).as_ref() == Some(reply))
        );
        assert_eq!(
            replies.iter().position(Reply::is_last),
            Some(replies.len() - 1)
        );
        replies.remove(0)
    };
    assert!(matches!(
        ask(&Task::Hint.write(&record)),
        Reply::Hint(_, Reason::Search(Finding::WinsGame))
    ));
    assert!(matches!(
        ask(&Task::Review.write(&game("super", "55"))),
        Reply::Verdict(1, _)
    ));
    let ending = random_game(game("tdooz", "").setup(), 60, &mut Rng::new(1));
    assert!(
        matches!(ask(&Task::Analyse.write(&ending)), Reply::Lines(lines) if lines.len() == ending.position().legal().len())
    );
    assert!(matches!(ask("2 hint 0 game=super"), Reply::Failed(_)));
}

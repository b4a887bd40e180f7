use std::collections::HashSet;

use proptest::sample::select;
use super_tic_tac_toe::game::{Finding, Side, Status};
use super_tic_tac_toe::games::super_ttt::{self, Cell};
use super_tic_tac_toe::games::{Kind, Position, Reason};
use super_tic_tac_toe::review::protocol::{Reply, Task};
use super_tic_tac_toe::review::puzzle::{Judgement, LONGEST, judge, of_the_day};
use super_tic_tac_toe::review::service::Service;
use super_tic_tac_toe::rng::Rng;

use crate::common::{bot, check, game, puzzles, random_game, setup};
use crate::solver::{forces_win, successors};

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

/// The marks under one of the eight ways to turn and flip the grid.
fn image(position: &super_ttt::Position, symmetry: usize) -> Vec<Option<usize>> {
    let flip = |index: usize, bit: usize| {
        if symmetry & bit == 0 {
            index
        } else {
            8 - index
        }
    };
    let cell = |a, b| {
        if symmetry & 4 == 0 {
            Cell::at(flip(a, 1), flip(b, 2))
        } else {
            Cell::at(flip(b, 1), flip(a, 2))
        }
    };
    let cells = (0..81).map(|index| cell(index / 9, index % 9));
    cells
        .map(|cell| position.mark(cell).map(Side::index))
        .collect()
}

#[test]
fn the_puzzles_are_many_ordered_and_distinct_under_symmetry() {
    let all = puzzles();
    assert!(all.len() >= 1000);
    assert!(all.is_sorted_by_key(|puzzle| puzzle.within));
    let mut ids = HashSet::new();
    let mut daily = HashSet::new();
    let mut images = HashSet::new();
    let mut sorts = HashSet::new();
    for (day, puzzle) in (0..).zip(&all) {
        let record = puzzle.record().unwrap();
        let Position::Super(position) = record.position() else {
            panic!("{} is not a game of Super", puzzle.id)
        };
        let least = (0..8).map(|symmetry| image(position, symmetry)).min();
        assert!(images.insert(least), "{}", puzzle.id);
        assert!(ids.insert(&puzzle.id), "{}", puzzle.id);
        assert!(daily.insert(of_the_day(day, all.len())), "day {day}");
        sorts.insert((puzzle.within, position.setup().closed));
    }
    assert_eq!(sorts.len(), 10);
}

#[test]
fn a_sample_of_puzzles_is_proven_again_and_judged_rightly() {
    let mut bot = bot(0);
    let mut last_words = 0;
    for length in 1..=LONGEST {
        let mut sample = puzzles();
        sample.retain(|puzzle| puzzle.within == length);
        check(8, select(sample), |puzzle| {
            let position = puzzle.record().unwrap().position().clone();
            let solver = position.status().turn().unwrap();
            let left = length - 1;
            assert!(forces_win(&position, solver, length));
            assert!(!forces_win(&position, solver, left));
            for next in successors(&position) {
                let Judgement { holds, answer } = judge(&mut bot, &next, left);
                assert_eq!(holds, forces_win(&next, solver, left));
                assert_eq!(answer.is_none(), next.status().is_over());
                let end = match answer {
                    Some(reply) => next.after(reply).unwrap(),
                    None => next,
                };
                assert_eq!(holds, forces_win(&end, solver, left));
                if answer.is_some() && end.status().is_over() {
                    assert_eq!(holds, end.status() == Status::Win(solver));
                    last_words += 1;
                }
            }
        });
    }
    assert!(last_words > 0, "no reply ended a game");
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
    assert!(matches!(verdict, Reply::Verdict(1, _)));

    let ending = random_game(&setup("tdooz"), 60, &mut Rng::new(1));
    let Reply::Lines(lines) = ask(&Task::Analyse.write(&ending)) else {
        panic!("an analysis starts with lines")
    };
    assert_eq!(lines.len(), ending.position().legal().len());

    assert!(matches!(ask("2 hint 0 game=super"), Reply::Failed(_)));
}

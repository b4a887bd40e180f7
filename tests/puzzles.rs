use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use proptest::sample::select;
use super_tic_tac_toe::game::{Side, Status};
use super_tic_tac_toe::games::{Kind, Position, Setup};
use super_tic_tac_toe::review::puzzle::{Day, Effort, Goal, Judgement, LONGEST, Puzzle, Skill};
use super_tic_tac_toe::rng::hash;

use crate::common::{bot, check, puzzles, setup};
use crate::solver::{forces_win, is_small, successors, value};

fn start(puzzle: &Puzzle) -> Position {
    puzzle.record().unwrap().position().clone()
}

fn all_of(kind: Kind, goal: Goal) -> Vec<Puzzle> {
    let mut own = puzzles();
    own.retain(|puzzle| puzzle.is_of(kind) && puzzle.goal == goal);
    own
}

/// The marks under one of the eight ways to turn and flip the grid.
fn image(position: &Position, symmetry: usize) -> Vec<Option<usize>> {
    let size = position.columns();
    let flip = |index: usize, bit: usize| {
        if symmetry & bit == 0 {
            index
        } else {
            size - 1 - index
        }
    };
    let cell = |a, b| {
        if symmetry & 4 == 0 {
            position.cell(flip(a, 1), flip(b, 2))
        } else {
            position.cell(flip(b, 1), flip(a, 2))
        }
    };
    let cells = (0..size * size).map(|index| cell(index / size, index % size).unwrap());
    cells.map(|cell| cell.owner().map(Side::index)).collect()
}

#[test]
fn the_puzzles_are_many_of_every_sort_and_distinct_under_symmetry() {
    let all = puzzles();
    let mut ids = HashSet::new();
    let mut images = HashSet::new();
    let mut sorts: HashMap<Kind, HashSet<_>> = HashMap::new();
    for puzzle in &all {
        let record = puzzle.record().unwrap();
        let least = (0..8)
            .map(|symmetry| image(record.position(), symmetry))
            .min();
        assert!(images.insert(least), "{}", puzzle.id);
        assert!(ids.insert(&puzzle.id), "{}", puzzle.id);
        let sort = (puzzle.goal, record.setup().preset().unwrap());
        sorts.entry(record.kind()).or_default().insert(sort);
    }
    assert_eq!(sorts[&Kind::Super].len(), 9 * 3);
    assert_eq!(sorts[&Kind::Tdooz].len(), 7 * 2);
    assert!(
        all.iter()
            .filter(|puzzle| puzzle.is_of(Kind::Tdooz))
            .count()
            >= 200
    );
}

#[test]
fn the_puzzles_of_the_first_release_keep_their_ids_and_positions() {
    let first: Vec<&str> = include_str!("../assets/puzzles.tsv")
        .lines()
        .take(1200)
        .collect();
    assert_eq!(hash(&first.join("\n")), 0xf812_688a_6321_6aa0);
    assert!(puzzles()[..1200].is_sorted_by_key(|puzzle| puzzle.goal));
}

#[test]
fn a_sample_of_wins_is_proven_again_and_judged_rightly() {
    let mut bot = bot(0);
    let mut last_words = 0;
    let lengths = (1..=LONGEST).map(|length| (Kind::Super, length));
    for (kind, length) in lengths.chain((2..=LONGEST).map(|length| (Kind::Tdooz, length))) {
        let goal = Goal::Win(length);
        check(8, select(all_of(kind, goal)), |puzzle| {
            let position = start(&puzzle);
            let solver = position.status().turn().unwrap();
            let left = length - 1;
            assert!(forces_win(&position, solver, length));
            assert!(!forces_win(&position, solver, left));
            let solutions: Vec<_> = goal.solutions(&mut bot, &position).collect();
            for (mv, next) in position.legal().into_iter().zip(successors(&position)) {
                let Judgement { holds, answer } = goal.judge(&mut bot, &next);
                assert_eq!(holds, forces_win(&next, solver, left));
                assert_eq!(holds, solutions.contains(&mv));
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
fn a_sample_of_defences_has_exactly_one_move_that_does_not_lose() {
    let mut bot = bot(0);
    let mut solved_to_the_end = 0;
    let lengths = (1..=4).map(|length| (Kind::Super, length));
    for (kind, length) in lengths.chain((2..=4).map(|length| (Kind::Tdooz, length))) {
        let goal = Goal::Save(length);
        check(8, select(all_of(kind, goal)), |puzzle| {
            let position = start(&puzzle);
            let solver = position.status().turn().unwrap();
            let mut defences = 0;
            for next in successors(&position) {
                let judgement = goal.judge(&mut bot, &next);
                assert_eq!(
                    judgement.solves(&next),
                    !forces_win(&next, solver.other(), length)
                );
                if let Some(reply) = judgement.answer {
                    assert!(forces_win(
                        &next.after(reply).unwrap(),
                        solver.other(),
                        length - 1
                    ));
                } else if judgement.solves(&next) && is_small(&next) {
                    assert_ne!(value(&next, solver), Ordering::Less);
                    solved_to_the_end += 1;
                }
                defences += usize::from(judgement.solves(&next));
            }
            assert_eq!(defences, 1, "{}", puzzle.id);
        });
    }
    assert!(solved_to_the_end >= 15, "{solved_to_the_end}");
}

#[test]
fn the_daily_puzzle_gets_harder_through_the_week_and_does_not_repeat_for_a_hundred_weeks() {
    let all = puzzles();
    let monday = 20_815;
    assert_eq!(Day(monday).weekday(), 0);
    let daily: Vec<_> = (monday..monday + 700)
        .map(|day| Day(day).puzzle(&all).unwrap())
        .collect();
    for week in daily.chunks(7) {
        assert!(week.is_sorted_by(|one, next| one.goal.plies() < next.goal.plies()));
        assert_eq!(
            [week[0].goal, week[6].goal],
            [Goal::Win(1), Goal::Win(LONGEST)]
        );
    }
    assert_eq!(
        daily
            .iter()
            .map(|puzzle| &puzzle.id)
            .collect::<HashSet<_>>()
            .len(),
        700
    );
    let more = [all.clone(), all.clone()].concat();
    assert_eq!(Day(monday).puzzle(&more), Some(daily[0]));
}

#[test]
fn the_next_puzzle_is_unsolved_under_the_players_rules_and_follows_their_form() {
    let all = puzzles();
    let missed = Effort {
        misses: 1,
        hints: 0,
    };
    for options in [
        "super",
        "super closed=any",
        "super closed=any tiebreak=boards",
        "tdooz percent=lower-left",
    ] {
        let rules: Setup = setup(options);
        let mut skill = Skill::guess([].into_iter());
        let mut met: Vec<&Puzzle> = Vec::new();
        for effort in [[Effort::default(); 20], [missed; 20]].concat() {
            let is_open = |puzzle: &Puzzle| !met.contains(&puzzle);
            let next = skill
                .pick(&all, &rules, met.last().copied(), is_open)
                .unwrap();
            assert!(is_open(next));
            let record = next.record().unwrap();
            assert_eq!(
                (record.kind(), record.setup().preset()),
                (rules.kind(), rules.preset())
            );
            skill = skill.after(next.goal, effort);
            met.push(next);
        }
        let plies = [0, 19, 39].map(|place| met[place].goal.plies());
        assert!(
            plies[0] <= 3 && plies[1] == 9 && plies[2] <= 3,
            "{options}: {plies:?}"
        );
    }
    assert_eq!(Skill(10).pick(&all, &setup("super"), None, |_| false), None);
    assert_eq!(Skill(10).after(Goal::Win(5), missed), Skill(10));
    assert_eq!(Skill(90).after(Goal::Win(5), missed), Skill(83));
    assert_eq!(
        Skill::guess([1, 3, 5].map(Goal::Win).into_iter()),
        Skill(50)
    );
}

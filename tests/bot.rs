//! The computer's play, with fixed seeds and node counts.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use super_tic_tac_toe::bot::{Bot, Level, Limit};
use super_tic_tac_toe::game::{Move, Side, Status};
use super_tic_tac_toe::games::{Kind, Position};
use super_tic_tac_toe::review::Outlook;
use super_tic_tac_toe::rng::Rng;

use crate::common::{
    before_end, bot, check, game, games, positions, puzzles, seeds, setup, setups, whole_games,
};
use crate::solver::{can_win_now, is_small, successors, value};

fn choice(bot: &mut Bot, position: &Position, level: Level, nodes: u64) -> Move {
    bot.choose(position, level, Limit::nodes(nodes)).unwrap().mv
}

#[test]
fn every_level_plays_only_legal_moves_under_every_setup() {
    for (seed, setup) in setups().iter().enumerate() {
        let mut position = setup.start();
        let mut bot = bot(seed as u64);
        for level in Level::all().cycle().skip(seed) {
            let Some(best) = bot.choose(&position, level, Limit::nodes(2000)) else {
                break;
            };
            position.play(best.mv).unwrap();
        }
        assert!(position.status().is_over(), "{setup}");
    }
}

#[test]
fn in_super_every_level_takes_a_win_and_blocks_a_loss() {
    let mut wins = 0;
    let mut blocks = 0;
    for setup in setups().iter().filter(|setup| setup.kind() == Kind::Super) {
        check(4, (whole_games(setup), seeds()), |(record, seed)| {
            for position in positions(&record).iter().rev().take(10) {
                let side = position.status().turn().unwrap();
                let is_safe = |next: &Position| {
                    !can_win_now(next) && next.status() != Status::Win(side.other())
                };
                let safe = successors(position).filter(is_safe).count();
                for level in Level::all() {
                    let mv = choice(&mut bot(seed), position, level, 20_000);
                    let next = position.after(mv).unwrap();
                    if can_win_now(position) {
                        assert_eq!(next.status(), Status::Win(side), "level {level}");
                        wins += 1;
                    } else if safe > 0 && safe < position.legal().len() {
                        assert!(is_safe(&next), "level {level}");
                        blocks += 1;
                    }
                }
            }
        });
    }
    assert!(wins > 100 && blocks > 100, "{wins} {blocks}");
}

#[test]
fn a_child_who_takes_what_is_offered_mostly_beats_the_first_level() {
    for options in ["super", "super closed=any", "tdooz"] {
        let mut rng = Rng::new(1);
        let mut thousandths = 0;
        for (seed, child) in (0..).zip(Side::BOTH.repeat(200)) {
            let mut position = setup(options).start();
            let mut bot = Bot::with_memory(seed, 1 << 10);
            while let Some(turn) = position.status().turn() {
                let score = |position: &Position| position.score()[turn.index()];
                let mut offered = position.legal();
                offered.retain(|&mv| score(&position.after(mv).unwrap()) > score(&position));
                let mv = if turn == child {
                    rng.pick(&offered).or(rng.pick(&position.legal())).unwrap()
                } else {
                    choice(&mut bot, &position, Level::WEAKEST, u64::MAX)
                };
                position.play(mv).unwrap();
            }
            thousandths += Outlook::of_result(position.status(), child)
                .unwrap()
                .thousandths();
        }
        assert!(thousandths / 400 >= 600, "{options}: {}", thousandths / 400);
    }
}

#[test]
fn endgames_are_solved_exactly() {
    const NODES: u64 = 5_000_000;
    let mut seen = HashMap::new();
    for setup in setups().iter().filter(|setup| setup.kind().can_analyse()) {
        check(20, whole_games(setup), |record| {
            let position = before_end(&record, 6);
            if !is_small(&position) {
                return;
            }
            let side = position.status().turn().unwrap();
            let value_of = |mv| value(&position.after(mv).unwrap(), side);
            for candidate in bot(0).rank(&position, Limit::nodes(NODES)) {
                let wanted = match value_of(candidate.mv) {
                    Ordering::Less => 0,
                    Ordering::Equal => 500,
                    Ordering::Greater => 1000,
                };
                assert_eq!(Outlook::of(setup.kind(), &candidate).thousandths(), wanted);
                *seen.entry(wanted).or_insert(0) += 1;
            }
            let played = choice(&mut bot(0), &position, Level::STRONGEST, NODES);
            assert_eq!(value_of(played), value(&position, side));
        });
    }
    assert!(
        [0, 500, 1000].iter().all(|result| seen[result] > 20),
        "{seen:?}"
    );
}

/// Whether the side to move, in a drawn position, can throw the draw away within so many moves.
fn can_slip(position: &Position, moves: u32) -> bool {
    let Some(side) = position.status().turn().filter(|_| moves > 0) else {
        return false;
    };
    successors(position).any(|next| {
        value(&next, side).is_lt()
            || successors(&next)
                .any(|then| value(&then, side).is_eq() && can_slip(&then, moves - 1))
    })
}

#[test]
fn among_draws_the_strongest_level_leaves_a_way_to_go_wrong() {
    let mut choices = 0;
    check(600, whole_games(&setup("super")), |record| {
        let position = before_end(&record, 7);
        let side = position.status().turn().unwrap();
        if !is_small(&position) || value(&position, side).is_ne() {
            return;
        }
        let draws = successors(&position).filter(|next| value(next, side).is_eq());
        let are_tricky: Vec<bool> = draws.map(|next| can_slip(&next, 3)).collect();
        if are_tricky.contains(&true) && are_tricky.contains(&false) {
            let mv = choice(&mut bot(0), &position, Level::STRONGEST, 5_000_000);
            let next = position.after(mv).unwrap();
            assert!(value(&next, side).is_eq() && can_slip(&next, 3));
            choices += 1;
        }
    });
    assert!(choices >= 10, "{choices}");
}

#[test]
fn play_varies_from_game_to_game() {
    for level in Level::all() {
        let mut bot = bot(1);
        let mut lines = HashSet::new();
        for _ in 0..8 {
            let mut record = game("super", "55");
            bot.new_game();
            for _ in 0..10 {
                let mv = choice(&mut bot, record.position(), level, 3000);
                record.play(mv).unwrap();
            }
            lines.insert(record.fragment());
        }
        assert!(lines.len() >= 4, "level {level}");
    }
}

#[test]
fn a_search_stops_when_its_time_is_up() {
    let limit = Limit {
        out_of_time: &|| true,
        ..Limit::nodes(u64::MAX)
    };
    for kind in Kind::ALL {
        check(4, games(&setup(kind.name()), 3..=3), |record| {
            let position = before_end(&record, 1);
            let mut bot = bot(0);
            let best = bot.choose(&position, Level::STRONGEST, limit).unwrap();
            assert_eq!(position.check(best.mv), Ok(()));
            assert!(bot.nodes() < 1000);
        });
    }
}

#[test]
fn a_proven_win_is_kept_with_almost_no_search_left() {
    for puzzle in puzzles()[..1200].iter().rev().take(30) {
        let mut position = puzzle.record().unwrap().position().clone();
        let mut bot = bot(0);
        let side = position.status().turn().unwrap();
        let mut nodes = 5_000_000;
        while let Some(turn) = position.status().turn() {
            let mv = if turn == side {
                choice(&mut bot, &position, Level::STRONGEST, nodes)
            } else {
                let mut defender = Bot::with_memory(0, 1 << 16);
                let best = defender.best_of(&position, &position.legal(), Limit::nodes(20_000));
                best.unwrap().mv
            };
            position.play(mv).unwrap();
            nodes = 300;
        }
        assert_eq!(position.status(), Status::Win(side), "{}", puzzle.id);
    }
}

#[test]
fn a_search_that_is_cut_short_claims_no_false_proof() {
    check(60, whole_games(&setup("super closed=any")), |record| {
        let position = before_end(&record, 8);
        let outlook = |nodes| {
            let best = bot(0).best_of(&position, &position.legal(), Limit::nodes(nodes));
            Outlook::of(Kind::Super, &best.unwrap())
        };
        let truth = outlook(1_000_000);
        for step in 1..40 {
            let claim = outlook(step * step * 5);
            if !matches!(claim, Outlook::Chance(_)) {
                assert_eq!(claim.thousandths(), truth.thousandths());
            }
        }
    });
}

#[cfg(feature = "lab")]
mod lab {
    use super_tic_tac_toe::bot::{EXPLORATION, baseline, play_out};

    use super::*;

    #[test]
    fn the_trained_networks_beat_plain_uct_with_as_many_playouts_as_nodes() {
        const NODES: u64 = 3000;
        for setup in ["super closed=next", "super closed=any"].map(setup) {
            let mut rng = Rng::new(1);
            let mut thousandths = 0;
            for side in Side::BOTH.repeat(8) {
                let mut position = setup.start();
                let mut bot = bot(rng.next_u64());
                while let Some(turn) = position.status().turn() {
                    let mv = if turn == side {
                        choice(&mut bot, &position, Level::STRONGEST, NODES)
                    } else {
                        let limit = Limit::nodes(NODES);
                        let (mv, _) = baseline(&position, limit, EXPLORATION, &mut rng).unwrap();
                        mv
                    };
                    position.play(mv).unwrap();
                }
                let result = Outlook::of_result(position.status(), side).unwrap();
                thousandths += result.thousandths();
            }
            assert!(thousandths >= 12_000, "{setup}: {thousandths}");
        }
    }

    #[test]
    fn fast_playouts_end_as_often_in_each_way_as_plain_ones() {
        let mut rng = Rng::new(1);
        for setup in ["super closed=any", "super closed=next", "tdooz first=green"].map(setup) {
            let start = setup.start();
            let mut gaps: HashMap<Status, i32> = HashMap::new();
            for _ in 0..10_000 {
                let mut plain = start.clone();
                while let Some(mv) = rng.pick(&plain.legal()) {
                    plain.play(mv).unwrap();
                }
                let fast = play_out(&start, &mut rng).unwrap();
                *gaps.entry(plain.status()).or_default() += 1;
                *gaps.entry(fast).or_default() -= 1;
            }
            assert!(
                gaps.values().all(|gap| gap.abs() < 250),
                "{setup}: {gaps:?}"
            );
        }
    }
}

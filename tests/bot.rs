//! Seeded checks with fixed node counts, against a plain search that shares no code with the bot.

use super_tic_tac_toe::bot::{Bot, Level, Limit};
use super_tic_tac_toe::game::{Move, Side, Status};
use super_tic_tac_toe::games::{Kind, Position};
use super_tic_tac_toe::review::Outlook;
use super_tic_tac_toe::rng::Rng;

use crate::common::{game, random_game, setups};

pub fn bot(seed: u64) -> Bot {
    Bot::with_memory(seed, 1 << 20)
}

fn levels() -> impl Iterator<Item = Level> + Clone {
    (1..=8).filter_map(Level::new)
}

fn choice(position: &Position, level: Level, seed: u64) -> Move {
    bot(seed)
        .choose(position, level, Limit::nodes(20_000))
        .unwrap()
        .mv
}

/// 1, 0 or -1 for `side`, with best play to the end.
fn value(position: &Position, side: Side) -> i32 {
    let Some(mover) = position.status().turn() else {
        return i32::from(position.status() == Status::Win(side))
            - i32::from(position.status() == Status::Win(side.other()));
    };
    let (goal, mut best) = if mover == side { (1, -1) } else { (-1, 1) };
    for mv in position.legal() {
        let result = value(&position.after(mv).unwrap(), side);
        best = if goal == 1 {
            best.max(result)
        } else {
            best.min(result)
        };
        if best == goal {
            break;
        }
    }
    best
}

fn can_win_now(position: &Position) -> bool {
    let wins = |mv| {
        Some(position.after(mv).unwrap().status()) == position.status().turn().map(Status::Win)
    };
    position.legal().into_iter().any(wins)
}

#[test]
fn every_level_plays_only_legal_moves_under_every_setup() {
    for (seed, setup) in setups().iter().enumerate() {
        let (mut position, mut bot) = (setup.start(), bot(seed as u64));
        for level in levels().cycle().skip(seed) {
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
    let (mut rng, mut wins, mut blocks) = (Rng::new(1), 0, 0);
    for setup in setups()
        .iter()
        .filter(|setup| setup.kind() == Kind::Super)
        .flat_map(|setup| [setup; 4])
    {
        let record = random_game(setup, 81, &mut rng);
        for position in
            (record.moves().len() - 10..record.moves().len()).map(|ply| record.position_at(ply))
        {
            let side = position.status().turn().unwrap();
            let is_safe = |mv| {
                position.after(mv).is_ok_and(|next| {
                    !can_win_now(&next) && next.status() != Status::Win(side.other())
                })
            };
            let safe = position
                .legal()
                .into_iter()
                .filter(|&mv| is_safe(mv))
                .count();
            // Level 1 looks one move ahead, and so can overlook a loss on the tiebreak.
            for level in levels().skip(usize::from(setup.option("tiebreak").unwrap() == "boards")) {
                let mv = choice(&position, level, rng.next_u64());
                if can_win_now(&position) {
                    assert_eq!(
                        position.after(mv).unwrap().status(),
                        Status::Win(side),
                        "{record}"
                    );
                    wins += 1;
                } else if safe > 0 && safe < position.legal().len() {
                    assert!(is_safe(mv), "level {level}: {record}");
                    blocks += 1;
                }
            }
        }
    }
    assert!(wins > 100 && blocks > 100, "{wins} {blocks}");
}

#[test]
fn endgames_are_solved_exactly() {
    let (mut rng, mut seen) = (Rng::new(2), [0; 3]);
    for setup in setups()
        .iter()
        .filter(|setup| setup.kind() != Kind::Mines)
        .flat_map(|setup| [setup; 20])
    {
        let record = random_game(setup, 81, &mut rng);
        let position = record.position_at(record.moves().len() - 6);
        if position.perft(7) > 20_000 {
            continue;
        }
        let side = position.status().turn().unwrap();
        for candidate in bot(0).rank(&position, Limit::nodes(5_000_000)) {
            let wanted = value(&position.after(candidate.mv).unwrap(), side);
            assert_eq!(
                Outlook::of(setup.kind(), &candidate).thousandths() as i32,
                500 + 500 * wanted,
                "{record}"
            );
            seen[(wanted + 1) as usize] += 1;
        }
        let played = position
            .after(
                bot(0)
                    .choose(&position, Level::STRONGEST, Limit::nodes(5_000_000))
                    .unwrap()
                    .mv,
            )
            .unwrap();
        assert_eq!(value(&played, side), value(&position, side), "{record}");
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn in_mines_it_takes_a_win_and_blocks_a_loss() {
    let setup = "mines size=7x7 layout=e1,g2,e3,g4,e5,a6,c6,g7";
    let answer =
        |moves, level| Kind::Mines.write_move(choice(game(setup, moves).position(), level, 0));
    for level in levels() {
        assert_eq!(answer("a1 e1f a6f e4f b6f e6f", level), "c6f");
        assert_eq!(answer("a1 e1f a6f e2f", level), "e3f");
    }
}

#[test]
fn in_mines_layouts_that_look_alike_get_the_same_choice() {
    for moves in ["a1", "a1 e2f", "a1 e2f b6f"] {
        let [one, other] = ["g2,g4,g7", "f7,g1,g5"].map(|far| {
            game(
                &format!("mines size=7x7 line=4 layout=e1,e3,e5,a6,c6,{far}"),
                moves,
            )
        });
        let (Position::Mines(a), Position::Mines(b)) = (one.position(), other.position()) else {
            unreachable!()
        };
        assert!(a.field() == b.field() && a != b);
        levels().for_each(|level| {
            assert_eq!(
                choice(one.position(), level, 1),
                choice(other.position(), level, 1)
            )
        });
    }
}

#[test]
fn play_varies_from_game_to_game() {
    for level in levels() {
        let mut bot = bot(1);
        let lines = (0..8).map(|_| {
            let mut record = game("super", "55");
            bot.new_game();
            (0..10).for_each(|_| {
                record
                    .play(
                        bot.choose(record.position(), level, Limit::nodes(3000))
                            .unwrap()
                            .mv,
                    )
                    .unwrap()
            });
            record.fragment()
        });
        assert!(
            lines.collect::<std::collections::HashSet<_>>().len() >= 4,
            "level {level}"
        );
    }
}

#[test]
fn a_search_stops_when_its_time_is_up() {
    for kind in Kind::ALL {
        let (mut bot, record) = (
            bot(0),
            random_game(game(kind.name(), "").setup(), 2, &mut Rng::new(1)),
        );
        let best = bot.choose(
            record.position(),
            Level::STRONGEST,
            Limit {
                out_of_time: &|| true,
                ..Limit::nodes(u64::MAX)
            },
        );
        assert!(record.position().check(best.unwrap().mv).is_ok() && bot.nodes() < 1000);
    }
}

#[cfg(feature = "lab")]
#[test]
fn the_trained_networks_beat_plain_uct_with_as_many_playouts_as_nodes() {
    use super_tic_tac_toe::bot::{EXPLORATION, baseline};
    for setup in ["super closed=next", "super closed=any"] {
        let (mut rng, mut thousandths) = (Rng::new(1), 0);
        for side in Side::BOTH.into_iter().cycle().take(16) {
            let (mut position, mut bot) = (game(setup, "").position().clone(), bot(rng.next_u64()));
            while let Some(turn) = position.status().turn() {
                let mv = match turn == side {
                    true => {
                        bot.choose(&position, Level::STRONGEST, Limit::nodes(3000))
                            .unwrap()
                            .mv
                    }
                    false => {
                        baseline(&position, Limit::nodes(3000), EXPLORATION, &mut rng)
                            .unwrap()
                            .0
                    }
                };
                position.play(mv).unwrap();
            }
            thousandths += Outlook::of_result(position.status(), side)
                .unwrap()
                .thousandths();
        }
        assert!(thousandths >= 12_000, "{setup}: {thousandths}");
    }
}

#[cfg(feature = "lab")]
#[test]
fn fast_playouts_end_as_often_in_each_way_as_plain_ones() {
    use super_tic_tac_toe::bot::play_out;
    let mut rng = Rng::new(1);
    for setup in ["super closed=any", "super closed=next", "tdooz first=green"] {
        let (start, mut gaps) = (game(setup, "").position().clone(), [0i32; 3]);
        let slot = |status| {
            [Status::Win(Side::A), Status::Win(Side::B), Status::Draw]
                .iter()
                .position(|end| *end == status)
                .unwrap()
        };
        for _ in 0..10_000 {
            let mut plain = start.clone();
            while let Some(mv) = rng.pick(&plain.legal()) {
                plain.play(mv).unwrap();
            }
            gaps[slot(plain.status())] += 1;
            gaps[slot(play_out(&start, &mut rng).unwrap())] -= 1;
        }
        assert!(gaps.iter().all(|gap| gap.abs() < 250), "{setup}: {gaps:?}");
    }
}

#[cfg(feature = "lab")]
#[test]
fn training_follows_its_seed() {
    use super_tic_tac_toe::games::super_ttt::training::{Settings, train};
    let weights = |seed| {
        let (mut weights, settings) = (
            Vec::new(),
            Settings {
                seed,
                generations: 2,
                games: 10,
                nodes: 100,
            },
        );
        train(
            super_tic_tac_toe::games::super_ttt::Closed::Any,
            settings,
            None,
            |_, _, file| weights = file.to_vec(),
        );
        weights
    };
    assert!(weights(1) == weights(1) && weights(1) != weights(2));
}

#[test]
fn a_proven_win_is_kept_with_almost_no_search_left() {
    for record in crate::review::puzzles()
        .iter()
        .rev()
        .take(30)
        .map(|puzzle| puzzle.record().unwrap())
    {
        let (mut position, mut bot) = (record.position().clone(), bot(0));
        let (side, mut nodes) = (position.status().turn().unwrap(), 5_000_000);
        while let Some(turn) = position.status().turn() {
            let defence = Bot::with_memory(0, 1 << 16).best_of(
                &position,
                &position.legal(),
                Limit::nodes(20_000),
            );
            let best = if turn == side {
                bot.choose(&position, Level::STRONGEST, Limit::nodes(nodes))
            } else {
                defence
            };
            position.play(best.unwrap().mv).unwrap();
            nodes = 300;
        }
        assert_eq!(position.status(), Status::Win(side), "{record}");
    }
}

#[test]
fn a_search_that_is_cut_short_claims_no_false_proof() {
    let mut rng = Rng::new(3);
    for _ in 0..60 {
        let record = random_game(game("super closed=any", "").setup(), 81, &mut rng);
        let position = record.position_at(record.moves().len() - 8);
        let outlook = |nodes| {
            Outlook::of(
                Kind::Super,
                &bot(0)
                    .best_of(&position, &position.legal(), Limit::nodes(nodes))
                    .unwrap(),
            )
        };
        let truth = outlook(1_000_000);
        for claim in (1..40)
            .map(|step| outlook(step * step * 5))
            .filter(|claim| !matches!(claim, Outlook::Chance(_)))
        {
            assert_eq!(claim.thousandths(), truth.thousandths(), "{record}");
        }
    }
}

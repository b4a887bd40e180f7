//! Games between players in this process, which count positions and not time.

use super_tic_tac_toe::bot::{Bot, Level, Limit};
use super_tic_tac_toe::game::{Move, Side};
use super_tic_tac_toe::games::Position;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::rng::Rng;

use crate::Outcome;

const TABLE_BYTES: usize = 4 << 20;

#[derive(Clone, Copy)]
pub enum Player {
    /// Takes a board or a point when one is offered, and otherwise moves at random.
    Child,
    Computer(Level),
}

fn childs_move(position: &Position, side: Side, rng: &mut Rng) -> Option<Move> {
    let score = |position: &Position| position.score()[side.index()];
    let scores = |&mv: &Move| {
        let next = position.after(mv);
        next.is_ok_and(|next| score(&next) > score(position))
    };
    let legal = position.legal();
    let offered: Vec<Move> = legal.iter().copied().filter(scores).collect();
    rng.pick(&offered).or_else(|| rng.pick(&legal))
}

/// Plays a game to its end. `players` are by side, and a move may visit so many `nodes`.
pub fn finish(
    mut record: Record,
    players: [Player; 2],
    nodes: u64,
    rng: &mut Rng,
) -> Outcome<Record> {
    let mut bots = players.map(|_| Bot::with_memory(rng.next_u64(), TABLE_BYTES));
    while let Some(side) = record.position().status().turn() {
        let position = record.position();
        let mv = match players[side.index()] {
            Player::Child => childs_move(position, side, rng),
            Player::Computer(level) => bots[side.index()]
                .choose(position, level, Limit::nodes(nodes))
                .map(|best| best.mv),
        };
        record.play(mv.ok_or("a player found no move")?)?;
    }
    Ok(record)
}

/// What `player` scores on this side against `other`, with a draw as half a win.
pub fn score(
    start: Record,
    side: Side,
    [player, other]: [Player; 2],
    nodes: u64,
    rng: &mut Rng,
) -> Outcome<f64> {
    let players = Side::BOTH.map(|seat| if seat == side { player } else { other });
    let end = finish(start, players, nodes, rng)?.position().status();
    Ok(end.winner().map_or(0.5, |winner| f64::from(winner == side)))
}

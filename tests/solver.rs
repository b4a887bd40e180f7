//! Plain searches that share no code with the bot, to check it against.

use std::cmp::Ordering;

use super_tic_tac_toe::game::{Side, Status};
use super_tic_tac_toe::games::Position;

/// The most positions that are worth searching to the end.
const SMALL_TREE: usize = 30_000;

/// The position after each legal move.
pub fn successors(position: &Position) -> impl Iterator<Item = Position> {
    let legal = position.legal().into_iter();
    legal.map(|mv| position.after(mv).unwrap())
}

/// Whether [`value`] is sure to be quick.
pub fn is_small(position: &Position) -> bool {
    let mut waiting = vec![position.clone()];
    for _ in 0..SMALL_TREE {
        match waiting.pop() {
            Some(position) => waiting.extend(successors(&position)),
            None => return true,
        }
    }
    false
}

/// How `side` compares with its opponent, after best play to the end.
pub fn value(position: &Position, side: Side) -> Ordering {
    let mover = match position.status() {
        Status::Turn(mover) => mover,
        Status::Win(winner) if winner == side => return Ordering::Greater,
        Status::Win(_) => return Ordering::Less,
        Status::Draw => return Ordering::Equal,
    };
    let mut best = Ordering::Less;
    for next in successors(position) {
        best = best.max(value(&next, mover));
        if best.is_gt() {
            break;
        }
    }
    if mover == side { best } else { best.reverse() }
}

/// Whether `side` wins with at most so many more moves of its own. The last move may be the
/// opponent's.
pub fn forces_win(position: &Position, side: Side, moves: u32) -> bool {
    match position.status() {
        Status::Turn(mover) if mover == side => {
            moves > 0 && successors(position).any(|next| forces_win(&next, side, moves - 1))
        }
        Status::Turn(_) => successors(position).all(|next| forces_win(&next, side, moves)),
        result => result == Status::Win(side),
    }
}

pub fn can_win_now(position: &Position) -> bool {
    let Some(side) = position.status().turn() else {
        return false;
    };
    successors(position).any(|next| next.status() == Status::Win(side))
}

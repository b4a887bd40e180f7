mod chaos;
mod clocks;
mod recovery;
mod stored;
mod world;

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::remote::{Deed, Terms};

use self::world::{GUEST, HOST, World};

/// An invite to Super with a minute a side, from a host who plays X.
fn invited() -> World {
    let terms = Terms {
        setup: Setup::default(),
        host_side: Side::A,
        control: "60+0".parse().ok(),
    };
    let mut world = World::new(terms, 1);
    world.open_online(HOST);
    world.flush();
    world
}

/// That game with its guest, after these moves.
fn begun(moves: &str) -> World {
    let mut world = invited();
    world.open_online(GUEST);
    world.flush();
    for (turn, mv) in moves.split_whitespace().enumerate() {
        play(&mut world, [HOST, GUEST][turn % 2], mv);
    }
    world
}

fn mv(text: &str) -> Deed {
    Deed::Move(Kind::Super.read_move(text).unwrap(), 0)
}

#[track_caller]
fn play(world: &mut World, tab: usize, text: &str) {
    assert!(world.act(tab, mv(text)), "{text}");
    world.flush();
}

fn moves(world: &World, tab: usize) -> String {
    Kind::Super.write_moves(world.contest(tab).game.record.moves())
}

//! Positions for the games' own tests.

use crate::game::Rules;
use crate::game::options::Options;

/// The position under these options after these moves, which must be legal.
pub fn played<G: Rules>(options: &str, moves: &str) -> G {
    let options = Options::read(options.split_whitespace(), G::OPTIONS).unwrap();
    let mut position = G::start(&G::read_setup(&options, 0).unwrap());
    for text in moves.split_whitespace() {
        let mv = G::read_move(text).unwrap();
        assert!(
            !position.status().is_over() && position.check(mv).is_ok(),
            "{text} in {moves}"
        );
        position.apply(mv);
    }
    position
}

//! The catalogue. A key that is missing from it doesn't compile, and `scripts/test lint` finds
//! one that is unused.

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;

#[test]
fn every_side_has_a_word() {
    for kind in Kind::ALL {
        for side in Side::BOTH {
            let name = kind.side_name(side);
            assert_ne!(kind.side_label(side).to_string(), name, "{kind}");
        }
    }
}

#[test]
fn counts_take_their_plural() {
    let unit = |score| Kind::Super.score_unit(score).to_string();
    assert_eq!([0, 1, 2].map(unit), ["boards", "board", "boards"]);
}

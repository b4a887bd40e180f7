//! Every reason that a hint can give is met, and is checked by playing on from the position.

use proptest::prelude::*;
use super_tic_tac_toe::bot::Limit;
use super_tic_tac_toe::game::{Finding, Listed, Move, Side, Status};
use super_tic_tac_toe::games::mines::{Action, Ending, Face, Field, Tile, Turn};
use super_tic_tac_toe::games::super_ttt::{BoardState, Cell, WIN_MATRIX};
use super_tic_tac_toe::games::tdooz::{Bead, Play};
use super_tic_tac_toe::games::{Kind, OwnView, Position, Reason, mines, super_ttt, tdooz};

use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::rng::Rng;

use crate::common::{bot, check, game, games, positions, seeds, setup, setups};
use crate::solver::{can_win_now, forces_win, is_small, successors, value};

/// Each layout is tried only where there are at most so many hidden tiles.
const FEW_TILES: usize = 18;

/// A hinted move. Each check gives nothing where it would take too long.
struct Hint<'a> {
    before: &'a Position,
    after: Position,
    side: Side,
    mv: Move,
}

impl Hint<'_> {
    #[allow(
        unreachable_patterns,
        reason = "a game without reasons of its own needs no arm"
    )]
    fn is_true(&self, reason: Reason) -> Option<bool> {
        match reason {
            Reason::Search(finding) => self.has_finding(finding),
            Reason::Super(reason) => Some(self.has_super_reason(reason)),
            Reason::Mines(reason) => self.has_mines_reason(reason),
            Reason::Tdooz(reason) => self.has_tdooz_reason(reason),
            _ => panic!("there is no check for {reason:?}"),
        }
    }

    fn has_finding(&self, finding: Finding) -> Option<bool> {
        let Hint {
            before, side, mv, ..
        } = *self;
        let value_of = |mv| value(&before.after(mv).unwrap(), side);
        let mut others = before.legal().into_iter().filter(|&other| other != mv);
        Some(match finding {
            Finding::WinsGame => self.after.status() == Status::Win(side),
            Finding::OnlyMove => before.legal() == [mv],
            Finding::BestFound => before.legal().len() > 1 && !can_win_now(before),
            Finding::ForcesWin(moves @ ..=3) => forces_win(&self.after, side, moves - 1),
            _ if !is_small(before) => return None,
            Finding::ForcesWin(moves) => forces_win(&self.after, side, moves - 1),
            Finding::OnlyDefence => others.all(|other| value_of(other).is_lt()),
            Finding::HoldsDraw => value_of(mv).is_eq() && value(before, side).is_eq(),
            Finding::Resists => value(before, side).is_lt(),
        })
    }

    fn has_super_reason(&self, reason: super_ttt::Reason) -> bool {
        use super_ttt::Reason::*;
        let before = own::<super_ttt::View>(self.before);
        let after = own::<super_ttt::View>(&self.after);
        let side = self.side;
        let cell = Cell::from(self.mv);
        match reason {
            WinsBoard => after.board(cell.board) == BoardState::Won(side) && self.gain(side) == 1,
            BlocksBoard => would_win_board(&before, side.other(), cell),
            ThreatensBoard => (0..9).map(|place| Cell { place, ..cell }).any(|next| {
                would_win_board(&after, side, next) && !would_win_board(&before, side, next)
            }),
            SendsSafely(board) => {
                after.forced_board() == Some(board as usize)
                    && successors(&self.after).all(|end| end.score() == self.after.score())
            }
        }
    }

    fn has_mines_reason(&self, reason: mines::Reason) -> Option<bool> {
        use mines::Reason::*;
        let before = &own::<Field>(self.before);
        let after = &own::<Field>(&self.after);
        let side = self.side;
        let Turn { tile, action } = self.mv.into();
        let is_flag = action == Action::Flag;
        let would_win = |field: &Field, side, tile| {
            field.face(tile) == Face::Covered && field.line_through(tile, side).is_some()
        };
        let has_flags = |side: Side| self.after.score()[side.index()] > 0;
        let is_own_flag = |next| before.face(next) == Face::Flag(side);
        let blocks = || {
            has_flags(side.other())
                && would_win(before, side.other(), tile)
                && !would_win(after, side.other(), tile)
        };
        let has_risk = |percent: u32| {
            let error = 100.0 * risk(before, tile)? - f64::from(percent);
            Some(action == Action::Uncover && error.abs() <= 1.0)
        };
        let is_safe = matches!(after.face(tile), Face::Number(_));
        let is_covered = |tile| before.face(tile) == Face::Covered;
        Some(match reason {
            WinsGame => self.after.status() == Status::Win(side),
            BlocksLine => is_flag && blocks(),
            BlocksAtRisk(percent) => blocks() && has_risk(percent)?,
            ThreatensLine => {
                let is_new_win =
                    |next| would_win(after, side, next) && !would_win(before, side, next);
                is_flag && has_flags(side) && after.tiles().any(is_new_win)
            }
            JoinsOwnFlag => is_flag && before.neighbours(tile).any(is_own_flag),
            FlagsMine => {
                let action = Action::Uncover;
                let uncovered = self.before.after(Turn { tile, action }.into()).unwrap();
                is_flag && uncovered.status() == Status::Win(side.other())
            }
            SafeTile => is_safe,
            SafeOpening => is_safe && before.tiles().all(is_covered),
            Risk(percent) => has_risk(percent)?,
            FreesFlag => action == Action::Unflag && self.gain(side) == 1,
            BestFound => is_flag && !matches!(after.ending(), Some(Ending::Line(_))),
        })
    }

    fn has_tdooz_reason(&self, reason: tdooz::Reason) -> Option<bool> {
        use tdooz::Reason::*;
        let other = self.side.other();
        Some(match reason {
            Scores(points) => points > 0 && self.gain(self.side) == points.into(),
            TakesAway(points) => points > 0 && -self.gain(other) == points.into(),
            TurnsBead => pieces(&self.after, other) + 1 == pieces(self.before, other),
            Denies => {
                // A plain bead in another column is as good as a pass.
                let column = Play::from(self.mv).column;
                let plain = |column| {
                    Move::from(Play {
                        column,
                        bead: Bead::Plain,
                    })
                };
                let mut elsewhere = (0..tdooz::SIZE).filter(|&next| next != column);
                let passed = elsewhere.find_map(|next| self.before.after(plain(next)).ok())?;
                let answered = passed.after(plain(column)).ok()?;
                answered.score()[other.index()] > self.before.score()[other.index()]
            }
        })
    }

    fn gain(&self, side: Side) -> i64 {
        i64::from(self.after.score()[side.index()]) - i64::from(self.before.score()[side.index()])
    }
}

fn own<View: OwnView + Clone>(position: &Position) -> View {
    View::of(&position.view()).unwrap().clone()
}

fn would_win_board(game: &super_ttt::Position, side: Side, cell: Cell) -> bool {
    let is_held =
        |&place: &usize| place == cell.place || game.mark(Cell { place, ..cell }) == Some(side);
    game.mark(cell).is_none() && WIN_MATRIX.iter().any(|line| line.iter().all(is_held))
}

fn pieces(position: &Position, side: Side) -> usize {
    let row = |row| (0..position.columns()).filter_map(move |column| position.cell(column, row));
    let cells = (0..position.rows()).flat_map(row);
    cells.filter(|cell| cell.owner() == Some(side)).count()
}

/// The share of the layouts that fit the numbers which have a mine on this tile.
fn risk(field: &Field, tile: Tile) -> Option<f64> {
    let is_hidden = |&tile: &Tile| !matches!(field.face(tile), Face::Number(_));
    let hidden: Vec<Tile> = field.tiles().filter(is_hidden).collect();
    if hidden.len() > FEW_TILES {
        return None;
    }
    let mut layouts = subsets(&hidden, field.mine_count());
    for number in field.tiles() {
        if let Face::Number(mines) = field.face(number) {
            layouts.retain(|layout| {
                let near = field
                    .neighbours(number)
                    .filter(|next| layout.contains(next));
                near.count() == usize::from(mines)
            });
        }
    }
    let hits = layouts.iter().filter(|layout| layout.contains(&tile));
    Some(hits.count() as f64 / layouts.len() as f64)
}

fn subsets(tiles: &[Tile], size: u32) -> Vec<Vec<Tile>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (index, &last) in tiles.iter().enumerate() {
        for mut subset in subsets(&tiles[..index], size - 1) {
            subset.push(last);
            all.push(subset);
        }
    }
    all
}

/// Random moves spend the marked beads at once, and hints would never come to them.
fn games_of_plain_beads() -> impl Strategy<Value = Record> {
    seeds().prop_map(|seed| {
        let mut rng = Rng::new(seed);
        let mut record = Record::new(setup("tdooz"));
        loop {
            let mut plain = record.position().legal();
            plain.retain(|&mv| Play::from(mv).bead == Bead::Plain);
            let Some(mv) = rng.pick(&plain) else {
                return record;
            };
            record.play(mv).unwrap();
        }
    })
}

/// Checks a hint in each position of a game, and returns the reasons that could be checked.
fn check_hints(record: &Record) -> Vec<(Kind, Reason)> {
    let mut bot = bot(0);
    let mut checked = Vec::new();
    for before in positions(record).iter().chain([record.position()]) {
        let Some(side) = before.status().turn() else {
            break;
        };
        let (mv, reason) = bot.hint(before, Limit::nodes(3000)).unwrap();
        let text = reason.hint(record.kind(), side, mv).to_string();
        assert!(text.starts_with("Hint: "), "{text}");
        if record.kind().reveals(mv) {
            assert!(text.contains("safe") || text.contains('%'), "{text}");
        }
        let hint = Hint {
            before,
            after: before.after(mv).unwrap(),
            side,
            mv,
        };
        if let Some(is_true) = hint.is_true(reason) {
            assert!(is_true, "{text}");
            checked.push((record.kind(), bare(reason)));
        }
    }
    checked
}

/// The reason with 0 for its number.
fn bare(reason: Reason) -> Reason {
    let alike = Reason::all(reason.number());
    Reason::all(0)[alike.iter().position(|&known| known == reason).unwrap()]
}

#[test]
fn every_reason_for_a_hint_is_given_and_is_true() {
    let mut checked = Vec::new();
    let mut check_game = |record: Record| checked.extend(check_hints(&record));
    for setup in setups() {
        let cases = if setup.kind().can_analyse() { 6 } else { 2 };
        check(cases, games(&setup, 70..=70), &mut check_game);
    }
    check(6, games_of_plain_beads(), &mut check_game);
    // A gamble is seldom best, as a flag risks nothing. Here it is.
    check_game(game("mines size=5x5 mines=4 seed=16", "e2 c4 b3f c5f"));
    check_game(game(
        "mines size=5x5 mines=5 seed=32",
        "c5 d3f a3f c1 b2f e2 e3f d2",
    ));

    // The third tile of O's line is out of a flag's reach.
    check_game(game("mines size=5x5 mines=5 seed=8", "b5 b3f d3f c2f"));

    let mut unchecked = Reason::all(0);
    unchecked.retain(|&reason| checked.iter().all(|&(_, met)| met != reason));
    assert_eq!(unchecked, []);
    // Each of these has its own words for what the search finds.
    for kind in [Kind::Super, Kind::Tdooz] {
        let mut unchecked = Finding::all(0);
        unchecked.retain(|&finding| !checked.contains(&(kind, Reason::Search(finding))));
        assert_eq!(unchecked, [], "{kind}");
    }
}

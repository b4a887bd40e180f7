//! The scoreboard: players by their points.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Player, Tallies};
use crate::bot::Level;
use crate::games::Kind;
use crate::words::{Value, message};

/// One player's results against people, or against one level of the computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rank {
    /// From 1. Rows with equal points share one.
    pub place: usize,
    pub player: Player,
    pub against: Option<Level>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Rank {
    pub fn points(&self) -> u32 {
        2 * self.wins + self.draws
    }

    pub fn opponent(&self) -> Value {
        match self.against {
            Some(level) => Player::Computer(level).label(),
            None => message!(scoreboard_people).into(),
        }
    }
}

/// The most points first, and among equals the fewest losses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking(pub Vec<Rank>);

impl Ranking {
    /// Over one kind of game, or all.
    pub fn of(tallies: &Tallies, kind: Option<Kind>) -> Ranking {
        let mut ranks = BTreeMap::new();
        for tally in tallies.rows() {
            if kind.is_some_and(|kind| kind != tally.kind) {
                continue;
            }
            let key = (tally.player.key(), tally.against);
            let rank = ranks.entry(key).or_insert_with(|| Rank {
                place: 0,
                player: tally.player.clone(),
                against: tally.against,
                wins: 0,
                draws: 0,
                losses: 0,
            });
            rank.wins += tally.wins;
            rank.draws += tally.draws;
            rank.losses += tally.losses;
        }
        let mut ranks: Vec<Rank> = ranks.into_values().collect();
        ranks.sort_by_key(|rank| (Reverse(rank.points()), rank.losses));
        for index in 0..ranks.len() {
            let points = ranks[index].points();
            ranks[index].place = ranks.partition_point(|rank| rank.points() > points) + 1;
        }
        Ranking(ranks)
    }

    /// A file for a spreadsheet, which takes the mark at its start to mean UTF-8. `say` puts a
    /// value into words.
    pub fn csv(&self, say: impl Fn(Value) -> String) -> String {
        let write = |value| match value {
            // Not every spreadsheet can add up other digits than ASCII ones.
            Value::Number(number) => number.to_string(),
            words => cell(&say(words)),
        };
        let line = |values: [Value; 7]| values.map(&write).join(",") + "\r\n";
        let heading = [
            message!(scoreboard_place),
            message!(scoreboard_player),
            message!(scoreboard_against),
            message!(scoreboard_points),
            message!(scoreboard_won),
            message!(scoreboard_drawn),
            message!(scoreboard_lost),
        ];
        let mut text = format!("\u{feff}{}", line(heading.map(Value::from)));
        for rank in &self.0 {
            text += &line([
                rank.place.into(),
                rank.player.label(),
                rank.opponent(),
                rank.points().into(),
                rank.wins.into(),
                rank.draws.into(),
                rank.losses.into(),
            ]);
        }
        text
    }
}

/// An apostrophe keeps a spreadsheet from taking what follows for a formula. In many languages it
/// splits at semicolons, inside quotes too, so a cell may begin after any of those.
fn cell(text: &str) -> String {
    let defuse = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            format!("'{part}")
        } else {
            part.into()
        }
    };
    let text = text.replace(char::is_control, " ");
    let text = text.split(';').map(defuse).collect::<Vec<_>>().join(";");
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Side;
    use crate::record::Record;
    use crate::session::{Session, Termination};

    fn tallies(games: &[(&str, &str, &str, Termination)]) -> Tallies {
        let mut tallies = Tallies::default();
        for &(setup, first, second, ending) in games {
            let mut game = Session::new(Record::new(setup.parse().unwrap()), 1);
            game.set_name(Side::A, first);
            game.set_name(Side::B, second);
            game.termination = Some(ending);
            tallies.add(&game);
        }
        tallies
    }

    #[test]
    fn players_are_ranked_by_their_points_in_all_games_or_in_one() {
        let first_wins = Termination::Resigned(Side::B);
        let tallies = tallies(&[
            ("super", "Zed", "Ada", first_wins),
            ("tdooz", "Zed", "Lin", first_wins),
            ("super", "Lin", "Ada", Termination::AgreedDraw),
        ]);
        let table = |kind| {
            let row =
                |rank: &Rank| format!("{} {} {}", rank.place, rank.player.key(), rank.points());
            Vec::from_iter(Ranking::of(&tallies, kind).0.iter().map(row))
        };
        assert_eq!(table(None), ["1 Zed 4", "2 Ada 1", "2 Lin 1"]);
        assert_eq!(table(Some(Kind::MAIN)), ["1 Zed 2", "2 Lin 1", "2 Ada 1"]);
    }

    #[test]
    fn a_spreadsheet_gets_ascii_digits_in_any_language() {
        let tallies = tallies(&[("super", "Zed", "Ada", Termination::Resigned(Side::B))]);
        let in_persian = |value| match value {
            Value::Text(text) => text,
            _ => "؟".into(),
        };
        let file = Ranking::of(&tallies, None).csv(in_persian);
        assert_eq!(file.lines().nth(1), Some("1,Zed,؟,2,1,0,0"));
    }

    #[test]
    fn a_name_is_never_a_formula() {
        for (name, written) in [
            ("Zoë", "Zoë"),
            ("Anne-Marie", "Anne-Marie"),
            ("=1+1", "'=1+1"),
            ("\t@SUM(A1)", "' @SUM(A1)"),
            ("-2,+3", "\"'-2,+3\""),
            ("＝A1", "'＝A1"),
            ("a;=A1", "\"a;'=A1\""),
            ("\"=A1", "\"'\"\"=A1\""),
        ] {
            assert_eq!(cell(name), written);
        }
    }
}

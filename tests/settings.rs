//! Settings as version 1 stored them.

use std::collections::BTreeMap;

use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::session::{Session, TimeControl};
use super_tic_tac_toe::settings::first_live::{self, TurnStart};
use super_tic_tac_toe::settings::{
    self, Done, RelayChoice, RulesChoice, Setting, Spelled, Starter, Theme, Variant,
};

use crate::common::rows;

struct Storage(BTreeMap<&'static str, &'static str>);

impl Storage {
    /// Takes a value out, and checks that it would be written just as it was.
    #[track_caller]
    fn take<T: Spelled + Clone>(&mut self, setting: Setting<T>) -> T {
        let stored = self.0.remove(setting.key().as_str()).unwrap();
        let value = setting.read(Some(stored));
        assert_eq!(value.write(), stored);
        value
    }

    fn take_rules(&mut self, kind: Kind) -> RulesChoice {
        let options = self.take(settings::rules(kind));
        let choice = RulesChoice::read(kind, &options);
        assert_eq!(choice.write(), options);
        choice
    }
}

#[test]
fn every_setting_of_version_1_is_read_and_written_alike() {
    let lines = rows(include_str!("fixtures/settings-1.tsv")).into_iter();
    let mut storage = Storage(lines.map(|[key, value]| (key, value)).collect());

    assert_eq!(storage.take(settings::THEME), Theme::Dark);
    assert!(!storage.take(settings::SOUND));
    assert!(storage.take(settings::CONFIRM));
    assert_eq!(storage.take(settings::LEVEL).number(), 6);
    assert_eq!(storage.take(settings::SIDE), Side::B);
    assert_eq!(storage.take(settings::NAME), "Zoë");
    assert_eq!(storage.take(settings::SECOND_NAME), "李雷");
    assert!(storage.take(settings::CLOCK));
    let minutes = storage.take(settings::MINUTES);
    let control = minutes.plus(storage.take(settings::INCREMENT));
    assert_eq!([control.seconds, control.increment], [600, 0]);
    assert_ne!(storage.take(settings::RELAY_CHOICE), RelayChoice::Typed);
    let relay = storage.take(settings::TYPED_RELAY);
    assert!(storage.take(settings::PUZZLES).contains("1f2e3d4c"));
    assert_eq!(storage.take(settings::lesson(Kind::Super)), Some(Done));

    assert_eq!(
        storage.take_rules(Kind::Super).starter,
        Starter::Side(Side::B)
    );
    assert_eq!(storage.take_rules(Kind::Mines).variant, Variant::Custom);
    assert_eq!(storage.take_rules(Kind::Tdooz).starter, Starter::Lot);

    let session = Session::load(include_str!("fixtures/save-1.sttt")).unwrap();
    let invite = storage.take(first_live::INVITE).unwrap();
    assert_eq!(invite.relays, [relay]);
    let peer_key = first_live::peer(&invite).key();
    assert_eq!(peer_key, format!("sttt.1.live.{}", invite.key));
    assert_eq!(storage.take(first_live::invite(session.id)), Some(invite));
    let turn = TurnStart {
        moves: 2,
        began: 1_798_180_798_069,
        elapsed: 61_000,
    };
    assert_eq!(storage.take(first_live::turn(session.id)), Some(turn));
    assert_eq!(storage.0, BTreeMap::new());
}

#[test]
fn what_is_missing_or_makes_no_sense_gives_the_default() {
    for stored in [
        None,
        Some(""),
        Some("3601"),
        Some("-1"),
        Some("1.5"),
        Some("\0"),
    ] {
        assert_eq!(settings::THEME.read(stored), Theme::System);
        assert!(settings::SOUND.read(stored));
        assert!(!settings::CONFIRM.read(stored));
        assert!(!settings::CLOCK.read(stored));
        assert_eq!(settings::LEVEL.read(stored), Level::USUAL);
        assert_eq!(settings::SIDE.read(stored), Side::A);
        assert_eq!(settings::RELAY_CHOICE.read(stored), RelayChoice::Typed);
        assert_eq!(first_live::INVITE.read(stored), None);
        let minutes = settings::MINUTES.read(stored);
        let usual = TimeControl {
            seconds: 300,
            increment: 3,
        };
        assert_eq!(minutes.plus(settings::INCREMENT.read(stored)), usual);
    }
    assert_eq!(Level::USUAL.number(), 3);
}

#[test]
fn the_latest_eight_players_are_remembered_once_each() {
    let mut players = settings::PLAYERS.read(Some("A\nB\n\nC\nD\nE\nF\nG\nH"));
    for name in [" C ", "", "Zo\në"] {
        players = players.with(name);
    }
    assert_eq!(players.names(), ["Zo ë", "C", "A", "B", "D", "E", "F", "G"]);
    assert_eq!(settings::PLAYERS.read(Some(&players.write())), players);
}

#[test]
fn a_backup_adds_its_days_to_the_diary_and_leaves_a_known_skill_alone() {
    let device = |daily: &'static str, skill: Option<&'static str>| {
        move |key: &str| match key {
            "sttt.1.daily" => Some(daily.to_owned()),
            "sttt.1.puzzles.skill" => skill.map(String::from),
            _ => None,
        }
    };
    let text = settings::Preferences::collect(device("7:1:0:solved", Some("35"))).write();
    let (backup, _) = settings::Preferences::split(&text).unwrap();
    let restored = |skill| {
        let entries = backup.progress(device("8:0:0:solved", skill));
        Vec::from_iter(entries.into_iter().map(|(_, value)| value))
    };
    assert_eq!(restored(None), ["7:1:0:solved 8:0:0:solved", "35"]);
    assert_eq!(restored(Some("60")), ["7:1:0:solved 8:0:0:solved"]);
}

//! Live games as the first release kept them, among the settings. Each becomes a [`Ticket`].

use super::{Setting, Spelled};
use crate::remote::{Invite, Peer, Ticket};

/// The invite of the latest live game that is unfinished.
pub const INVITE: Setting<Option<Invite>> = Setting::new("invite", None);

/// This device's state in an invite's games.
pub fn peer(invite: &Invite) -> Setting<Option<Peer>> {
    Setting::of("live", &invite.key, None)
}

/// The invite that a live game belongs to.
pub fn invite(game_id: u64) -> Setting<Option<Invite>> {
    Setting::of("invite", &format!("{game_id:016x}"), None)
}

/// When the current turn of a live game began.
pub fn turn(game_id: u64) -> Setting<Option<TurnStart>> {
    Setting::of("turn", &format!("{game_id:016x}"), None)
}

/// The invites that are stored under any of these keys. `stored` gives the text under a key.
pub fn invites(keys: &[String], stored: impl Fn(&str) -> Option<String>) -> Vec<Invite> {
    let mut invites = Vec::new();
    for key in keys.iter().filter(|key| key.starts_with(&INVITE.key())) {
        let invite = INVITE.read(stored(key).as_deref());
        invites.extend(invite.filter(|invite| !invites.contains(invite)));
    }
    invites
}

/// An invite's ticket, and the keys that it takes the place of. `secret` is the device's one
/// signing key, and `wall` the time.
pub fn ticket(
    of: &Invite,
    secret: &str,
    wall: u64,
    stored: impl Fn(&str) -> Option<String>,
) -> Option<(Ticket, Vec<String>)> {
    let state = peer(of).read(stored(&peer(of).key()).as_deref())?;
    let start = state.contest().and_then(|contest| {
        let setting = turn(of.game_id(contest.earlier.len()));
        let start = setting.read(stored(&setting.key()).as_deref());
        start.filter(|start| start.moves == contest.game.record.moves().len())
    });
    let began = start.map_or(wall, |start| start.began);
    let ticket = Ticket::new(of.clone(), secret.into(), state, began)
        .with_time_played(start.map_or(0, |start| start.elapsed));

    let mut keys = vec![peer(of).key()];
    for id in ticket.game_ids() {
        keys.extend([invite(id).key(), turn(id).key()]);
    }
    if INVITE.read(stored(&INVITE.key()).as_deref()).as_ref() == Some(of) {
        keys.push(INVITE.key());
    }
    Some((ticket, keys))
}

/// When a turn began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnStart {
    /// The moves before the turn.
    pub moves: usize,
    /// Milliseconds since 1970.
    pub began: u64,
    /// The game's milliseconds of play by then.
    pub elapsed: u64,
}

impl Spelled for TurnStart {
    fn read(text: &str) -> Option<TurnStart> {
        let mut numbers = text.split(' ');
        Some(TurnStart {
            moves: numbers.next()?.parse().ok()?,
            began: numbers.next()?.parse().ok()?,
            elapsed: numbers.next()?.parse().ok()?,
        })
    }

    fn write(&self) -> String {
        format!("{} {} {}", self.moves, self.began, self.elapsed)
    }
}

impl Spelled for Invite {
    fn read(text: &str) -> Option<Invite> {
        text.parse().ok()
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Spelled for Peer {
    fn read(text: &str) -> Option<Peer> {
        Peer::load(text)
    }

    fn write(&self) -> String {
        self.save()
    }
}

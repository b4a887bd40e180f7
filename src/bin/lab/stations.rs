//! Many devices in live games of Super, each with the app's own `Station`. They play at random.
//!
//! Each line in and out begins with a device's number. A host has an even one, and its guest the
//! next. A tab stands for a message's line break.
//!
//! | In | Out |
//! |---|---|
//! | `open <id> <host's id>` | |
//! | An event from the relay client | Orders for it, and `heard` after each act of the opponent |
//! | `tick` | |
//! | `move` | `acted`, if it was that device's turn |
//! | `report` | `game <acts> <checksum>` |

use std::collections::HashMap;
use std::io::{BufRead, Write};
use std::time::Instant;

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::remote::{Deed, Event, Invite, Now, Offer, Peer, Station, Terms, Ticket};
use super_tic_tac_toe::rng::{Rng, hash};

use crate::Outcome;

fn open(ids: &str, now: Now) -> Outcome<Station> {
    let (me, host) = ids.split_once(' ').ok_or("open needs two ids")?;
    let terms = Terms {
        setup: Setup::default(),
        host_side: Side::A,
        control: Some("600+5".parse()?),
    };
    let peer = if me == host {
        Peer::host(me, "Host", terms)
    } else {
        Peer::visitor(me, "Guest", host)
    };
    // The relay client has the real address and keys.
    let invite: Invite = format!("relay=wss://relay&host={host}&key={host}").parse()?;
    Ok(Station::new(
        Ticket::new(invite, String::new(), peer, now.wall),
        now,
    ))
}

/// A random move, or after the end a step towards a rematch.
fn choose(station: &Station, rng: &mut Rng) -> Option<Deed> {
    let contest = station.peer().contest()?;
    let deed = match rng.pick(&contest.game.record.position().legal()) {
        Some(mv) => Deed::Move(mv, 0),
        None => Deed::Offer(Offer::Rematch),
    };
    station.allows(deed).then_some(deed)
}

pub fn run() -> Outcome {
    let started = Instant::now();
    let mut stations: HashMap<usize, Station> = HashMap::new();
    let mut rng = Rng::new(1);
    let mut out = std::io::stdout().lock();
    for line in std::io::stdin().lock().lines() {
        let line = line?.replace('\t', "\n");
        let (device, command) = line.split_once(' ').ok_or("a line has no command")?;
        let device: usize = device.parse()?;
        let page = started.elapsed().as_millis() as u64;
        let now = Now { page, wall: page };
        if let Some(ids) = command.strip_prefix("open ") {
            let mut station = open(ids, now)?;
            station.handle(now, Event::Lead(true));
            stations.insert(device, station);
            continue;
        }
        let station = stations.get_mut(&device).ok_or("that device isn't open")?;
        let revision = station.peer().revision();
        let event = match command {
            "report" => {
                let sum = hash(&format!("{:?}", station.peer().contest()));
                writeln!(out, "{device} game {revision} {sum}")?;
                continue;
            }
            "tick" => Event::Tick,
            "move" => choose(station, &mut rng).map_or(Event::Tick, Event::Act),
            event => Event::read(event).ok_or("an event can't be read")?,
        };
        let orders = station.handle(now, event);
        let mut replies: Vec<String> = orders.iter().filter_map(|order| order.write()).collect();
        let news = if command == "move" { "acted" } else { "heard" };
        replies.extend((revision..station.peer().revision()).map(|_| news.to_owned()));
        for reply in replies {
            writeln!(out, "{device} {}", reply.replace('\n', "\t"))?;
        }
    }
    Ok(())
}

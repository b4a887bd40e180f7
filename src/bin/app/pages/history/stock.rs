//! Reading every stored game, and writing them all to a file, without freezing the page.

use std::sync::Arc;

use super_tic_tac_toe::session::{Row, Session, Tallies, Unreadable};

use crate::browser::settings::{self, Preferences};
use crate::browser::share;
use crate::browser::store::{self, Dated};
use crate::browser::studies::Notebook;
use crate::browser::time::{self, Pace};

const GAMES_IN_A_PART: usize = 200;

/// A stored game. It is kept as text, which takes less room, until it is shown.
pub struct Listed {
    pub id: u64,
    pub is_over: bool,
    /// Milliseconds since 1970.
    pub updated: f64,
    key: String,
    save: String,
}

impl Listed {
    /// `stored` is the game's save, if that is at hand.
    pub fn new(game: &Session, stored: Option<String>, updated: f64) -> Arc<Listed> {
        let key = game.key();
        // Earlier releases gave a copy its own id only in the store.
        let save = stored.filter(|save| save.contains(&key));
        Arc::new(Listed {
            id: game.id,
            is_over: game.outcome().is_over(),
            updated,
            save: save.unwrap_or_else(|| game.save()),
            key,
        })
    }

    pub fn game(&self) -> Option<Session> {
        Row::read(&self.key, &self.save).ok()
    }
}

#[derive(Default)]
pub struct Stock {
    /// Those that were begun, the latest first.
    pub games: Vec<Arc<Listed>>,
    pub tallies: Tallies,
    /// Of the games that were begun today.
    pub tallies_today: Tallies,
    today: String,
    pub notebook: Notebook,
    pub set_aside: Vec<Unreadable>,
    /// The browser's name for what kept the database from being read.
    pub failure: Option<String>,
}

impl Stock {
    /// `report` is told how many games have been read, and returns whether to go on.
    pub async fn load(report: impl Fn(usize) -> bool) -> Stock {
        let mut stock = Stock {
            today: time::today(),
            ..Stock::default()
        };
        let failure = store::load_all(|some| {
            for dated in some {
                stock.take(dated);
            }
            report(stock.games.len())
        });
        stock.failure = failure.await;
        stock
            .games
            .sort_unstable_by(|a, b| b.updated.total_cmp(&a.updated));
        stock.notebook = Notebook::load().await;
        stock
    }

    fn take(&mut self, dated: Dated) {
        match dated.game {
            Ok(game) if game.is_begun() => {
                self.tally(&game, Tallies::add);
                self.games
                    .push(Listed::new(&game, Some(dated.text), dated.updated));
            }
            Ok(_) => {}
            Err(save) => self.set_aside.push(save),
        }
    }

    fn tally(&mut self, game: &Session, change: fn(&mut Tallies, &Session)) {
        change(&mut self.tallies, game);
        if game.date() == Some(&self.today) {
            change(&mut self.tallies_today, game);
        }
    }

    pub fn add(&mut self, game: &Session, updated: f64) {
        if self.games.iter().all(|listed| listed.id != game.id) {
            let place = self
                .games
                .partition_point(|listed| listed.updated > updated);
            self.games.insert(place, Listed::new(game, None, updated));
            self.tally(game, Tallies::add);
        }
    }

    pub fn remove(&mut self, game: &Session) {
        self.games.retain(|listed| listed.id != game.id);
        self.tally(game, Tallies::remove);
    }

    /// Whether a file would hold no game only because none could be read.
    pub fn is_unknown(&self) -> bool {
        self.failure.is_some() && self.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.notebook.studies.is_empty()
    }

    /// The settings and progress, and then the games and the studies, each from the oldest.
    pub async fn download(&self) {
        let mut parts = vec![share::file_part(
            &Preferences::collect(settings::stored).write(),
        )];
        let mut pace = Pace::start();
        for games in self.games.rchunks(GAMES_IN_A_PART) {
            let saves = games.iter().rev().flat_map(|game| [&*game.save, "\n"]);
            parts.push(share::file_part(&saves.collect::<String>()));
            pace.rest().await;
        }
        for study in self.notebook.studies.iter().rev() {
            parts.push(share::file_part(&(study.save() + "\n")));
            pace.rest().await;
        }
        // It must not be taken for a whole backup, or replace one.
        let games = if self.failure.is_some() || self.notebook.has_failed {
            "some-games"
        } else {
            "games"
        };
        share::download_parts(&format!("{games}-{}.sttt", time::today()), &parts);
    }
}

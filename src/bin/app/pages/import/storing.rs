//! Putting imported games in the store, and a backup's settings in their places.

use super_tic_tac_toe::record::{ReadError, Reading};
use super_tic_tac_toe::review::notebook::KeptStudy;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};

use super::job::Job;
use super::source::{Source, Stop, Visitor};
use crate::browser::address::{self, Page};
use crate::browser::settings::{self, Preferences, Remembered};
use crate::browser::studies::Studies;
use crate::browser::{page, store, time};
use crate::shell::study_address;
use crate::state::{App, BannerKind};

/// So many games are stored in a task that is short on a phone.
const BATCH: usize = 100;

/// Returns whether all could be stored.
fn restore(preferences: &Preferences, wants_choices: bool) -> bool {
    let mut entries = preferences.progress(settings::stored);
    if wants_choices {
        entries.extend(preferences.choices());
    }
    let are_kept = entries.iter().all(|(key, text)| settings::keep(key, text));
    page::set_theme(settings::THEME.get());
    are_kept
}

#[derive(Default)]
struct Storing {
    batch: Vec<Session>,
    preferences: Option<Preferences>,
    /// How many games are in the store by now, and how many of those added something.
    stored: usize,
    added: usize,
    /// How many studies added something.
    studies: usize,
}

impl Storing {
    async fn store_batch(&mut self) -> Result<(), Stop> {
        let added = store::add_all(&self.batch, self.stored).await;
        self.added += added.ok_or(Stop::Failed(message!(import_failed)))?;
        self.stored += self.batch.len();
        self.batch.clear();
        Ok(())
    }

    async fn store_all(
        &mut self,
        source: &Source,
        wants_choices: bool,
        job: Job,
    ) -> Result<(), Stop> {
        source.pass(job, self).await?;
        self.store_batch().await?;
        match &self.preferences {
            Some(all) if !restore(all, wants_choices) => Err(Stop::Failed(message!(import_failed))),
            _ => Ok(()),
        }
    }

    fn report(&self) -> Message {
        let mut report = message!(import_added, count = self.added);
        if self.studies > 0 {
            report = report.then(message!(import_studies_added, count = self.studies));
        }
        match self.stored - self.added {
            0 => report,
            count => report.then(message!(import_known, count)),
        }
    }
}

impl Visitor for Storing {
    fn preferences(&mut self, preferences: Preferences) {
        self.preferences = Some(preferences);
    }

    /// The player has been told of the games that can't be read.
    async fn game(&mut self, found: Result<Reading, ReadError>) -> Result<(), Stop> {
        let Ok(reading) = found else {
            return Ok(());
        };
        // A game with notes is a study as well. One with a study's name is no game.
        let study = KeptStudy::of(&reading);
        if study
            .as_ref()
            .is_none_or(|kept| kept.study.name().is_none())
        {
            self.batch.extend(Session::adopt(&reading.record));
        }
        if let Some(study) = study {
            let (_, is_new) = store_study(study).await.map_err(Stop::Failed)?;
            self.studies += usize::from(is_new);
        }
        if self.batch.len() == BATCH {
            self.store_batch().await?;
        }
        Ok(())
    }
}

/// Returns its key, and whether it added anything.
async fn store_study(mut kept: KeptStudy) -> Result<(String, bool), Message> {
    kept.study.mark_as_kept();
    if !kept.is_stored() {
        kept.revise(time::wall_clock());
    }
    let stored = async { Studies::open().await?.import(kept).await };
    stored.await.ok_or(message!(import_failed))
}

/// Where it can't be stored, it opens as its link would.
pub async fn open_study(kept: KeptStudy) {
    let link = Page::Analysis.with(&kept.study.fragment());
    let stored = store_study(kept).await;
    address::go(&stored.map_or(link, |(key, _)| study_address(&key)));
}

/// Stores the games, and shows them in History. What is stored before a stop stays.
pub async fn import_all(app: App, source: Source, wants_choices: bool, job: Job) {
    let mut storing = Storing::default();
    job.report(0.0);
    let outcome = storing.store_all(&source, wants_choices, job).await;
    let is_page_waiting = job.finish();
    let report = storing.report();
    match outcome {
        Ok(()) => {
            app.dismiss(BannerKind::ImportFailed);
            app.announce(BannerKind::Imported, report);
            if is_page_waiting {
                address::go(&Page::History.href());
            }
        }
        Err(Stop::Cancelled) => {
            app.announce(BannerKind::Imported, report.then(message!(import_stopped)));
        }
        Err(Stop::Failed(why)) => app.announce(BannerKind::ImportFailed, why.then(report)),
    }
}

//! Putting imported games in the store, and a backup's settings in their places.

use super_tic_tac_toe::words::{Message, message};

use super::finding::Findings;
use super::job::Job;
use crate::browser::address::{self, Page};
use crate::browser::settings::{self, Preferences, Remembered};
use crate::browser::{page, store};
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

fn report(added: usize, seen: usize) -> Message {
    let report = message!(import_added, count = added);
    if seen > added {
        report.then(message!(import_known, count = seen - added))
    } else {
        report
    }
}

/// Stores what was found, and shows it in History. What is stored before a stop stays.
pub async fn import_all(app: App, findings: &Findings, wants_choices: bool, job: Job) {
    let mut added = 0;
    let mut seen = 0;
    let fail = |so_far: Message| {
        job.finish();
        app.announce(
            BannerKind::ImportFailed,
            message!(import_failed).then(so_far),
        );
    };
    for batch in findings.games.chunks(BATCH) {
        if !job.report(seen as f64 / findings.games.len() as f64) {
            let text = report(added, seen).then(message!(import_stopped));
            return app.announce(BannerKind::Imported, text);
        }
        match store::add_all(batch).await {
            Some(news) => added += news,
            None => return fail(report(added, seen)),
        }
        seen += batch.len();
    }
    if let Some(preferences) = &findings.preferences
        && !restore(preferences, wants_choices)
    {
        return fail(report(added, seen));
    }
    app.dismiss(BannerKind::ImportFailed);
    app.announce(BannerKind::Imported, report(added, seen));
    if job.finish() {
        address::go(&Page::History.href());
    }
}

use leptos::prelude::*;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::game::{Remark, Report, Verdict};
use super_tic_tac_toe::review::kept::KeptReview;
use super_tic_tac_toe::review::protocol::{Reply, Task};

use super::Explorer;
use crate::browser::settings::{self, Remembered};
use crate::browser::{page, worker};
use crate::reactive::{Handle, effect, memo};

fn release() -> String {
    page::root_attribute("data-release")
}

pub fn kept_review(game: &Record) -> Option<KeptReview> {
    settings::REVIEWS.get().find(&release(), game)
}

/// The review of a whole game, as far as it has come.
pub type Review = Handle<ReviewSignals>;

pub struct ReviewSignals {
    explorer: Explorer,
    pub is_running: RwSignal<bool>,
    /// The latest moves' verdicts. They arrive from the last move back.
    verdicts: RwSignal<Vec<Verdict>>,
    pub report: Memo<Option<Report>>,
    /// What is said of the move that was played in the position shown.
    pub remark: Memo<Option<Remark>>,
}

impl Review {
    /// Runs unless the `verdicts` are there already.
    pub fn new(explorer: Explorer, verdicts: Vec<Verdict>) -> Review {
        let is_running = RwSignal::new(verdicts.len() < explorer.game.read_value().played());
        let verdicts = RwSignal::new(verdicts);
        let report = memo(move || Report::new(explorer.game.get_value(), verdicts.get()));
        let remark = memo(move || {
            report
                .read()
                .as_ref()?
                .remark_on(explorer.game_moves_shown()?)
        });
        let review = Handle::to(ReviewSignals {
            explorer,
            is_running,
            verdicts,
            report,
            remark,
        });
        effect(move || {
            if is_running.get() {
                verdicts.set(Vec::new());
                let on_reply = move |reply| review.hear(reply);
                worker::ask(Task::Review, explorer.game.read_value().record(), on_reply);
            }
        });
        effect(move || review.keep());
        review
    }

    fn hear(self, reply: Reply) {
        match reply {
            Reply::Verdict(ply, verdict) => {
                // A worker that is restarted begins again.
                let later = self.moves().saturating_sub(ply + 1);
                let mut verdicts = self.verdicts.write();
                let surplus = verdicts.len().saturating_sub(later);
                verdicts.splice(..surplus, [verdict]);
            }
            Reply::Failed(failure) => {
                self.is_running.set(false);
                self.explorer.table.refuse(failure.message());
            }
            _ => self.is_running.set(false),
        }
    }

    fn keep(self) {
        if let Some(report) = self.report.read().as_ref()
            && let Some(place) = self.explorer.game_moves_shown()
        {
            let verdicts = report.verdicts().to_vec();
            let review = KeptReview { verdicts, place };
            let game = self.explorer.game.read_value();
            settings::REVIEWS.set(&settings::REVIEWS.get().with(
                &release(),
                game.record(),
                &review,
            ));
        }
    }

    pub fn moves(self) -> usize {
        self.explorer.game.read_value().played()
    }

    pub fn moves_judged(self) -> usize {
        self.verdicts.read().len()
    }

    pub fn next_key_move(self) -> Option<usize> {
        self.report
            .read()
            .as_ref()?
            .next_key_move(self.explorer.game_moves_shown())
    }
}

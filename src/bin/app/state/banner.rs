//! The messages across the top of the page.

use std::sync::Arc;

use leptos::prelude::*;
use super_tic_tac_toe::words::Message;

use super::App;
use crate::ui::Glyph;

const READING_MS: u32 = 10_000;
const DECIDING_MS: u32 = 30_000;

/// There is at most one banner of each kind, and only the latest of all is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BannerKind {
    NotSaved,
    StoreLate,
    StoreFailed,
    UnreadableSave,
    BadLink,
    /// What a link or a file did to a stored game, or might do.
    Arrival,
    Keeping,
    ImportFailed,
    Imported,
    Deleted,
    /// From the study on the page.
    LineDeleted,
}

impl BannerKind {
    /// An error waits behind a later banner. Any other is replaced.
    pub fn is_error(self) -> bool {
        match self {
            BannerKind::StoreLate
            | BannerKind::Arrival
            | BannerKind::Keeping
            | BannerKind::Imported
            | BannerKind::Deleted
            | BannerKind::LineDeleted => false,
            BannerKind::NotSaved
            | BannerKind::UnreadableSave
            | BannerKind::BadLink
            | BannerKind::StoreFailed
            | BannerKind::ImportFailed => true,
        }
    }

    /// Whether it makes sense only beside the game that it came with.
    pub(super) fn goes_with_game(self) -> bool {
        matches!(
            self,
            BannerKind::BadLink | BannerKind::Arrival | BannerKind::Keeping | BannerKind::Deleted
        )
    }
}

/// What a button offers. Unlike a `Callback`, it may outlive the page that made it.
#[derive(Clone)]
pub struct Action {
    pub icon: Glyph,
    pub label: Message,
    pub run: Arc<dyn Fn() + Send + Sync>,
}

impl Action {
    pub fn new(icon: Glyph, label: Message, run: impl Fn() + Send + Sync + 'static) -> Action {
        let run = Arc::new(run);
        Action { icon, label, run }
    }
}

#[derive(Clone)]
pub struct Banner {
    pub kind: BannerKind,
    pub text: Message,
    pub actions: Vec<Action>,
}

impl Banner {
    /// How long it is shown. Trouble with storage stays for as long as it lasts.
    pub fn lifetime(&self) -> Option<u32> {
        match self.kind {
            BannerKind::NotSaved
            | BannerKind::StoreLate
            | BannerKind::StoreFailed
            | BannerKind::UnreadableSave
            | BannerKind::ImportFailed => None,
            BannerKind::BadLink => Some(DECIDING_MS),
            _ if self.actions.is_empty() => Some(READING_MS),
            _ => Some(DECIDING_MS),
        }
    }
}

impl App {
    pub fn announce(self, kind: BannerKind, text: Message) {
        self.offer(kind, text, Vec::new());
    }

    pub fn offer(self, kind: BannerKind, text: Message, actions: Vec<Action>) {
        let mut banners = self.banners.write();
        banners.retain(|shown| shown.kind != kind && shown.kind.is_error());
        banners.push(Banner {
            kind,
            text,
            actions,
        });
    }

    pub fn banner(self, kind: BannerKind) -> Option<Banner> {
        let banners = self.banners.read_untracked();
        banners.iter().find(|shown| shown.kind == kind).cloned()
    }

    pub fn dismiss(self, kind: BannerKind) {
        self.banners.write().retain(|shown| shown.kind != kind);
    }
}

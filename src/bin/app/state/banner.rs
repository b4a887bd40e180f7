//! The messages across the top of the page.

use std::sync::Arc;

use leptos::prelude::*;
use super_tic_tac_toe::words::Message;

use super::App;

/// At most one banner of each kind is shown.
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
}

impl BannerKind {
    /// An error stays until it is dismissed. Any other banner gives way to the next.
    pub fn is_error(self) -> bool {
        match self {
            BannerKind::StoreLate
            | BannerKind::Arrival
            | BannerKind::Keeping
            | BannerKind::Imported
            | BannerKind::Deleted => false,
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
    pub label: Message,
    pub run: Arc<dyn Fn() + Send + Sync>,
}

impl Action {
    pub fn new(label: Message, run: impl Fn() + Send + Sync + 'static) -> Action {
        let run = Arc::new(run);
        Action { label, run }
    }
}

#[derive(Clone)]
pub struct Banner {
    pub kind: BannerKind,
    pub text: Message,
    pub actions: Vec<Action>,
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

    pub fn dismiss(self, kind: BannerKind) {
        self.banners.write().retain(|shown| shown.kind != kind);
    }
}

//! What pages have in common, with or without a board.

mod action_button;
mod banners;
mod bar;
mod character;
mod daily;
mod dialogs;
mod document_page;
mod form;
mod guide;
mod picture;
mod review_link;
mod studies;

pub use action_button::ActionButton;
pub use banners::Banners;
pub use bar::{Bar, MenuButton};
pub use character::{Face, use_ladder};
pub use daily::{DAILY, DailyCard, daily_result, use_diary};
pub use dialogs::{ChosenGame, Dialogs, LanguageButton, MenuExtra, OwnShare, Shared};
pub use document_page::DocumentPage;
pub use form::{
    GameFold, GameForm, Opponent, OwnNameField, SET_UP, clock_name, preset_choices,
    remember_player, side_choices,
};
pub use guide::{Guide, SmallScreenAdvice};
pub use picture::{Diagram, GameChoice, Picture, traced};
pub use review_link::ReviewLink;
pub use studies::{SAVED_STUDY, study_address, study_name};

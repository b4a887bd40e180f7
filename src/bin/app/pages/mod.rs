//! One file or folder a route.

mod analysis;
mod editor;
mod embed;
mod history;
mod home;
mod import;
mod lesson;
mod live;
mod not_found;
mod play;
mod puzzles;
mod rules;

pub use analysis::{AnalysisPage, ReviewPage};
pub use editor::EditorPage;
pub use embed::EmbedPage;
pub use history::HistoryPage;
pub use home::HomePage;
pub use import::ImportPage;
pub use lesson::LessonPage;
pub use live::LivePage;
pub use not_found::NotFoundPage;
pub use play::PlayPage;
pub use puzzles::PuzzlesPage;
pub use rules::RulesPage;

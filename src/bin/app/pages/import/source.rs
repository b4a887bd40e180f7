//! Going through the games of a text or a file, a slice of time at a time. None is kept, so a file
//! is read twice: to say what it holds, and to store it.

use std::ops::Range;
use std::rc::Rc;

use super_tic_tac_toe::record::{FILE_LIMIT, ReadError, Reader, Reading, decode};
use super_tic_tac_toe::words::Message;
use web_sys::File;

use super::job::Job;
use crate::browser::settings::{Preferences, is_backup, whole_games};
use crate::browser::share::read_file;
use crate::browser::time::Pace;

/// How many bytes tell a backup from another file.
const START_BYTES: usize = 64 * 1024;
/// How many bytes of a backup are read at once. One that is smaller is read as any file is.
const PIECE_BYTES: usize = 512 * 1024;

#[derive(Clone)]
pub enum Given {
    Nothing,
    Text(Rc<String>),
    /// It may be of any size.
    Backup(File),
    /// A file that gave no text.
    Unreadable(Message),
}

impl Given {
    pub async fn of_file(file: File) -> Given {
        Given::read(file).await.unwrap_or_else(Given::Unreadable)
    }

    async fn read(file: File) -> Result<Given, Message> {
        if file.size() > PIECE_BYTES as f64 && is_backup(&read_file(&file, 0.0, START_BYTES).await?)
        {
            return Ok(Given::Backup(file));
        }
        if file.size() > FILE_LIMIT as f64 {
            return Err(ReadError::FileTooLong.message());
        }
        let text = decode(&read_file(&file, 0.0, FILE_LIMIT).await?);
        Ok(Given::Text(Rc::new(text.map_err(|error| error.message())?)))
    }
}

/// Why a pass didn't reach the end.
pub enum Stop {
    Cancelled,
    Failed(Message),
}

impl From<ReadError> for Stop {
    fn from(error: ReadError) -> Stop {
        Stop::Failed(error.message())
    }
}

/// What a pass does with what it comes to.
pub trait Visitor {
    fn preferences(&mut self, preferences: Preferences);
    async fn game(&mut self, found: Result<Reading, ReadError>) -> Result<(), Stop>;
}

pub struct Source {
    pub given: Given,
    pub reader: Reader,
}

impl Source {
    pub async fn pass(&self, job: Job, visitor: &mut impl Visitor) -> Result<(), Stop> {
        let mut pass = Pass {
            reader: &self.reader,
            job,
            pace: Pace::start(),
            visitor,
        };
        match &self.given {
            Given::Nothing => Err(Stop::Cancelled),
            Given::Text(text) => pass.read(text, 0.0..1.0).await,
            Given::Backup(file) => pass.read_in_pieces(file).await,
            Given::Unreadable(why) => Err(Stop::Failed(why.clone())),
        }
    }
}

struct Pass<'a, V> {
    reader: &'a Reader,
    job: Job,
    pace: Pace,
    visitor: &'a mut V,
}

impl<V: Visitor> Pass<'_, V> {
    async fn read_in_pieces(&mut self, file: &File) -> Result<(), Stop> {
        let mut from = 0.0;
        let mut length = PIECE_BYTES;
        loop {
            let bytes = read_file(file, from, length).await.map_err(Stop::Failed)?;
            if bytes.len() < length {
                return self.read(&decode(&bytes)?, from / file.size()..1.0).await;
            }
            if let Some(whole) = whole_games(&bytes) {
                let to = from + whole as f64;
                let share = from / file.size()..to / file.size();
                self.read(&decode(&bytes[..whole])?, share).await?;
                from = to;
                length = PIECE_BYTES;
            } else if length < FILE_LIMIT {
                length *= 2;
            } else {
                return Err(ReadError::GameTooLong.into());
            }
        }
    }

    /// `share` is the part of the whole pass that this text is.
    async fn read(&mut self, mut text: &str, share: Range<f64>) -> Result<(), Stop> {
        if let Some((preferences, games)) = Preferences::split(text) {
            self.visitor.preferences(preferences);
            if games.is_empty() {
                return Ok(());
            }
            text = games;
        }
        let mut games = self.reader.games(text);
        loop {
            let part = games.offset() as f64 / text.len().max(1) as f64;
            let done = share.start + part * (share.end - share.start);
            if self.pace.rest().await && !self.job.report(done) {
                return Err(Stop::Cancelled);
            }
            match games.next() {
                None => return Ok(()),
                Some(Err(error)) if error.refuses_all() => return Err(error.into()),
                Some(found) => self.visitor.game(found).await?,
            }
        }
    }
}

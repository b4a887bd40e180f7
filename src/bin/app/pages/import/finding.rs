//! Finding the games in a text or a file, a slice of time at a time.

use std::ops::Range;
use std::rc::Rc;

use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::record::{FILE_LIMIT, ReadError, Reader, Reading, decode};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};
use web_sys::File;

use super::job::Job;
use crate::browser::settings::{Preferences, is_backup, whole_games};
use crate::browser::share::read_file;
use crate::browser::store::Imported;
use crate::browser::time::Pace;

const MOST_FAULTS_SHOWN: usize = 5;
/// How many bytes tell a backup from another file.
const START_BYTES: usize = 64 * 1024;
/// How many bytes of a backup are read at once. A smaller one is read as any file is.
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

#[derive(Default)]
pub struct Findings {
    /// The first entry as it was read.
    pub first: Option<Result<Reading, ReadError>>,
    pub games: Vec<Imported>,
    /// The first few of `fault_count`.
    pub faults: Vec<Message>,
    pub fault_count: usize,
    pub preferences: Option<Preferences>,
    /// The rules of the first game whose text names none.
    pub assumed: Option<Setup>,
}

impl Findings {
    /// How many entries there are, sound or not.
    pub fn count(&self) -> usize {
        self.games.len() + self.fault_count
    }

    fn take(&mut self, found: Result<Reading, ReadError>) {
        let number = self.count() + 1;
        let game = match &found {
            Ok(reading) => Session::adopt(&reading.record).map_err(|why| why.message()),
            Err(error) => Err(error.message()),
        };
        match game {
            Ok(game) => self.games.push(Imported::new(&game, number)),
            Err(cause) => {
                self.fault_count += 1;
                if self.faults.len() < MOST_FAULTS_SHOWN {
                    self.faults.push(message!(import_fault, number, cause));
                }
            }
        }
        if let Ok(reading) = &found
            && reading.assumed.is_some()
        {
            self.assumed
                .get_or_insert_with(|| reading.record.setup().clone());
        }
        self.first.get_or_insert(found);
    }
}

pub struct Search {
    reader: Reader,
    job: Job,
    pace: Pace,
    findings: Findings,
}

/// Why a search has no findings.
pub enum Stop {
    Cancelled,
    Refused(Message),
}

impl Search {
    pub fn new(reader: Reader, job: Job) -> Search {
        Search {
            reader,
            job,
            pace: Pace::start(),
            findings: Findings::default(),
        }
    }

    pub async fn in_text(mut self, text: &str) -> Result<Findings, Stop> {
        self.read(text, 0.0..1.0).await?;
        Ok(self.findings)
    }

    pub async fn in_backup(mut self, file: &File) -> Result<Findings, Stop> {
        let refuse = |error: ReadError| Stop::Refused(error.message());
        let mut from = 0.0;
        let mut length = PIECE_BYTES;
        while from < file.size() {
            let bytes = read_file(file, from, length).await.map_err(Stop::Refused)?;
            let is_last = bytes.len() < length;
            let whole = if is_last {
                Some(bytes.len())
            } else {
                whole_games(&bytes)
            };
            match whole {
                // The file has shrunk since it was chosen.
                Some(0) => break,
                Some(whole) => {
                    let to = from + whole as f64;
                    let text = decode(&bytes[..whole]).map_err(refuse)?;
                    self.read(&text, from / file.size()..to / file.size())
                        .await?;
                    from = to;
                    length = PIECE_BYTES;
                }
                None if length < FILE_LIMIT => length *= 2,
                None => return Err(refuse(ReadError::GameTooLong)),
            }
        }
        Ok(self.findings)
    }

    /// `share` is the part of the whole work that this text is.
    async fn read(&mut self, mut text: &str, share: Range<f64>) -> Result<(), Stop> {
        if let Some((preferences, games)) = Preferences::split(text) {
            self.findings.preferences = Some(preferences);
            if games.is_empty() {
                return Ok(());
            }
            text = games;
        }
        let mut games = self.reader.games(text);
        loop {
            let done = games.offset() as f64 / text.len().max(1) as f64;
            if self.pace.rest().await
                && !self
                    .job
                    .report(share.start + done * (share.end - share.start))
            {
                return Err(Stop::Cancelled);
            }
            match games.next() {
                None => return Ok(()),
                Some(Err(error)) if error.refuses_all() => {
                    return Err(Stop::Refused(error.message()));
                }
                Some(found) => self.findings.take(found),
            }
        }
    }
}

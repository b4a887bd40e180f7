//! What a text or a file holds.

use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::record::{ReadError, Reading};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};

use super::source::{Stop, Visitor};
use crate::browser::settings::Preferences;

const MOST_FAULTS_SHOWN: usize = 5;

#[derive(Clone, Default)]
pub struct Findings {
    /// The first entry as it was read.
    pub first: Option<Result<Reading, ReadError>>,
    pub game_count: usize,
    /// Those with a study's name, which are no games.
    pub study_count: usize,
    pub fault_count: usize,
    /// The first few.
    pub faults: Vec<Message>,
    pub preferences: Option<Preferences>,
    /// The rules of the first game whose text names none.
    pub assumed: Option<Setup>,
}

impl Findings {
    /// How many entries there are, sound or not.
    pub fn count(&self) -> usize {
        self.game_count + self.study_count + self.fault_count
    }

    fn add_fault(&mut self, cause: Message) {
        self.fault_count += 1;
        if self.faults.len() < MOST_FAULTS_SHOWN {
            self.faults
                .push(message!(import_fault, number = self.count(), cause));
        }
    }
}

fn fault(found: &Result<Reading, ReadError>) -> Option<Message> {
    match found {
        Ok(Reading { record, .. }) if Session::has_id(record) => {
            Some(Session::adopt(record).err()?.message())
        }
        Ok(_) => None,
        Err(error) => Some(error.message()),
    }
}

impl Visitor for Findings {
    fn preferences(&mut self, preferences: Preferences) {
        self.preferences = Some(preferences);
    }

    async fn game(&mut self, found: Result<Reading, ReadError>) -> Result<(), Stop> {
        match fault(&found) {
            Some(cause) => self.add_fault(cause),
            None if found.as_ref().is_ok_and(Reading::is_named_study) => self.study_count += 1,
            None => self.game_count += 1,
        }
        if let Ok(reading) = &found
            && reading.assumed.is_some()
        {
            self.assumed
                .get_or_insert_with(|| reading.record.setup().clone());
        }
        self.first.get_or_insert(found);
        Ok(())
    }
}

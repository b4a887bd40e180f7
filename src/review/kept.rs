//! The latest reviews, kept so that coming back to one neither runs it again nor loses the place.

use super::game::Verdict;
use super::spelling::{read_verdict, write_verdict};
use crate::record::Record;
use crate::rng::hash;

const MOST: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptReview {
    pub verdicts: Vec<Verdict>,
    /// The number of moves that were shown.
    pub place: usize,
}

/// One line a review, the latest first: a key, the place and the verdicts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptReviews(pub String);

/// Another release may judge a game otherwise.
fn key(release: &str, record: &Record) -> String {
    format!(
        "{:016x} ",
        hash(&format!("{release} {}", record.fragment()))
    )
}

impl KeptReviews {
    /// Nothing unless it is whole, and advises only legal moves.
    pub fn find(&self, release: &str, record: &Record) -> Option<KeptReview> {
        let key = key(release, record);
        let line = self.0.lines().find_map(|line| line.strip_prefix(&key))?;
        let mut words = line.split(' ');
        let place = words.next()?.parse().ok()?;
        let verdicts: Vec<Verdict> = words.map(read_verdict).collect::<Option<_>>()?;
        let mut position = record.setup().start();
        for (verdict, &played) in verdicts.iter().zip(record.moves()) {
            if verdict
                .alternative()
                .is_some_and(|mv| position.check(mv).is_err())
            {
                return None;
            }
            position.play(played).ok()?;
        }
        let moves = record.moves().len();
        (verdicts.len() == moves && place <= moves).then_some(KeptReview { verdicts, place })
    }

    /// With this review first. The oldest makes room.
    pub fn with(&self, release: &str, record: &Record, review: &KeptReview) -> KeptReviews {
        let key = key(release, record);
        let mut text = format!("{key}{}", review.place);
        for &verdict in &review.verdicts {
            text += &format!(" {}", write_verdict(verdict));
        }
        let others = self.0.lines().filter(|line| !line.starts_with(&key));
        for line in others.take(MOST - 1) {
            text += &format!("\n{line}");
        }
        KeptReviews(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Setup;
    use crate::review::Outlook;

    #[test]
    fn a_review_comes_back_whole_for_its_own_game_and_release_or_not_at_all() {
        let game = |mv| Record::replay(Setup::default(), [mv]).unwrap();
        let rival = Some((game("11").moves()[0], Outlook::Chance(600)));
        let after = Outlook::Chance(500);
        let verdicts = vec![Verdict::Weighed { after, rival }];
        let review = KeptReview { verdicts, place: 1 };
        let mut kept = KeptReviews::default().with("one", &game("55"), &review);
        assert_eq!(kept.find("one", &game("55")), Some(review.clone()));
        assert_eq!(kept.find("two", &game("55")), None);
        assert_eq!(kept.find("one", &game("54")), None);
        for (sound, damaged) in [(" 1 ", " 2 "), ("600,0", "600,999"), ("/", " ")] {
            let damaged = KeptReviews(kept.0.replace(sound, damaged));
            assert_eq!(damaged.find("one", &game("55")), None, "{damaged:?}");
        }
        for release in 0..MOST {
            assert!(kept.find("one", &game("55")).is_some());
            kept = kept.with(&release.to_string(), &game("55"), &review);
        }
        assert_eq!(kept.find("one", &game("55")), None);
    }
}

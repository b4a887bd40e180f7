//! What the verdicts on a whole game add up to.

use std::cmp::Reverse;

use super::remark::MISTAKE;
use super::{Remark, Role, Verdict, review};
use crate::game::Side;
use crate::review::Outlook;
use crate::session::Session;
use crate::words::{Message, message};

const TURNING_POINTS: usize = 3;
/// A loss of fewer thousandths than this is within the search's own error.
const SLIP: u32 = 20;
/// A move's accuracy halves with each loss of so many thousandths.
const HALVING_LOSS: f32 = 100.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    game: Session,
    /// One for each move.
    verdicts: Vec<Verdict>,
    /// In the order of their moves.
    remarks: Vec<Remark>,
}

impl Report {
    /// Nothing unless there is a verdict for each move of the game, and a move at all.
    pub fn new(game: Session, verdicts: Vec<Verdict>) -> Option<Report> {
        if verdicts.is_empty() || verdicts.len() != game.record().moves().len() {
            return None;
        }
        let mut report = Report {
            game,
            verdicts,
            remarks: Vec::new(),
        };
        report.remarks = report.choose_remarks();
        Some(report)
    }

    /// Runs the whole review here and now.
    pub fn of(game: Session) -> Option<Report> {
        let mut verdicts = Vec::new();
        review(game.record(), &mut |_, verdict| verdicts.push(verdict));
        verdicts.reverse();
        Report::new(game, verdicts)
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    pub fn remarks_as(&self, role: Role) -> Vec<Remark> {
        let remarks = self.remarks.iter().copied();
        remarks.filter(|remark| remark.role == role).collect()
    }

    /// The first turning point or best move after so many moves, or else the game's first.
    pub fn next_key_move(&self, after: Option<usize>) -> Option<usize> {
        let key_moves = self.remarks.iter().filter(|own| own.role != Role::Other);
        let mut plies = key_moves.map(|remark| remark.ply);
        plies
            .clone()
            .find(|&ply| Some(ply) > after)
            .or(plies.next())
    }

    /// What is said of the move that follows so many.
    pub fn remark_on(&self, ply: usize) -> Option<Remark> {
        self.remarks.iter().copied().find(|own| own.ply == ply)
    }

    /// How the position after so many moves looks to a side, in a game without secrets.
    pub fn outlook(&self, ply: usize, side: Side) -> Option<Outlook> {
        let of_mover = match self.verdicts.get(ply) {
            Some(verdict) => verdict.before()?,
            None => self.verdicts.last()?.after()?.reversed(),
        };
        let is_mover = self.game.setup().mover(ply) == side;
        Some(if is_mover {
            of_mover
        } else {
            of_mover.reversed()
        })
    }

    /// From 0 to 100. Nothing for a side that had no real choice to make.
    pub fn accuracy(&self, side: Side) -> Option<u32> {
        let telling = self
            .moves_of(side)
            .filter(|(_, verdict)| verdict.is_telling());
        let worth =
            |(_, verdict): (usize, Verdict)| (-(verdict.loss() as f32) / HALVING_LOSS).exp2();
        let worths: Vec<f32> = telling.map(worth).collect();
        let mean = worths.iter().sum::<f32>() / worths.len() as f32;
        (!worths.is_empty()).then(|| (100.0 * mean).round() as u32)
    }

    /// A remark's heading, with the players' names.
    pub fn title(&self, remark: Remark) -> Message {
        self.game.with_names(remark.title(self.game.record()))
    }

    /// The rest of it.
    pub fn explanation(&self, remark: Remark) -> Message {
        self.game.with_names(remark.explanation(self.game.record()))
    }

    /// What the remarks alone don't say of how the game went.
    pub fn summary(&self) -> Option<Message> {
        let has_turned = !self.remarks_as(Role::TurningPoint).is_empty();
        let Some(loser) = self.game.outcome().winner().map(Side::other) else {
            return (!has_turned).then(|| message!(review_no_mistakes));
        };
        let side = self.game.kind().side_name(loser);
        let other = self.game.kind().side_name(loser.other());
        let summary = if self.outplayed().is_none() {
            message!(review_not_behind, side)
        } else if let Some(taken) = self.bad_luck(loser) {
            message!(review_bad_luck, side, taken)
        } else if has_turned {
            let (count, percent) = self.slide(loser)?;
            message!(review_slide, side, count, percent)
        } else if let Some(ply) = self.helpless_since(loser) {
            message!(review_helpless, side, other, number = ply + 1)
        } else {
            message!(review_no_turning_point, side)
        };
        Some(self.game.with_names(summary))
    }

    /// The loser, unless that side resigned or lost on time while it was not behind.
    fn outplayed(&self) -> Option<Side> {
        let loser = self.game.outcome().winner()?.other();
        let at_end = self.outlook(self.verdicts.len(), loser);
        at_end
            .is_none_or(|outlook| outlook.thousandths() < 500)
            .then_some(loser)
    }

    /// The number of small slips and their cost in percent, if that is more than any one mistake's.
    fn slide(&self, loser: Side) -> Option<(usize, u32)> {
        let losses = self
            .faults_of(loser)
            .into_iter()
            .map(|(_, verdict)| verdict.loss());
        let (slips, mistakes): (Vec<u32>, Vec<u32>) = losses.partition(|&loss| loss < MISTAKE);
        let cost: u32 = slips.iter().sum();
        let is_slide = cost >= mistakes.into_iter().max().unwrap_or(MISTAKE);
        (is_slide && self.game.kind().can_analyse()).then_some((slips.len(), (cost + 5) / 10))
    }

    /// The first of the loser's last moves that all faced a line which could not be stopped.
    fn helpless_since(&self, loser: Side) -> Option<usize> {
        let moves: Vec<_> = self.moves_of(loser).collect();
        let helpless = moves
            .iter()
            .rev()
            .take_while(|(_, verdict)| verdict.is_helpless());
        helpless.last().map(|&(ply, _)| ply)
    }

    /// The risk in percent, if the game was lost to a gamble that was as safe as any.
    fn bad_luck(&self, loser: Side) -> Option<u32> {
        let (ply, last) = self.moves_of(loser).last()?;
        let is_end = ply + 1 == self.verdicts.len() && self.game.termination.is_none();
        let [taken, least] = last.risk().filter(|_| is_end)?.percents();
        (taken == least && taken < 100).then_some(taken)
    }

    fn moves_of(&self, side: Side) -> impl Iterator<Item = (usize, Verdict)> {
        let first = usize::from(self.game.setup().first() != side);
        self.verdicts
            .iter()
            .copied()
            .enumerate()
            .skip(first)
            .step_by(2)
    }

    /// The faults of a side, the costliest first.
    fn faults_of(&self, side: Side) -> Vec<(usize, Verdict)> {
        let mut faults: Vec<_> = self.moves_of(side).collect();
        faults.retain(|(_, verdict)| verdict.better().is_some());
        faults.sort_by_key(|(_, verdict)| Reverse(verdict.loss()));
        faults
    }

    /// The move that made the loss forced, and then the costliest, however little they cost.
    fn turning_points_of_loser(&self, loser: Side) -> Vec<usize> {
        let faults = self.faults_of(loser);
        let forcing = faults.iter().filter(|(_, verdict)| verdict.forces_loss());
        let mut plies: Vec<usize> = forcing.map(|&(ply, _)| ply).max().into_iter().collect();
        for (ply, verdict) in faults {
            let is_worth_telling = plies.is_empty() || verdict.loss() >= SLIP;
            if plies.len() < TURNING_POINTS && is_worth_telling && !plies.contains(&ply) {
                plies.push(ply);
            }
        }
        plies
    }

    fn mistakes_of(&self, side: Side) -> Vec<usize> {
        let is_mistake = |verdict: Verdict| verdict.loss() >= MISTAKE || verdict.misses_win();
        let faults = self.faults_of(side).into_iter();
        let mistakes = faults.filter(|&(_, verdict)| is_mistake(verdict));
        mistakes.map(|(ply, _)| ply).collect()
    }

    /// Ending the game is praised only where no other move stood out.
    fn best_move_of(&self, winner: Side) -> Option<usize> {
        let sound = self
            .moves_of(winner)
            .filter(|(_, verdict)| verdict.better().is_none());
        let merits = sound.filter_map(|(ply, verdict)| Some((ply, verdict.merit()?)));
        let is_last = |ply| ply + 1 == self.verdicts.len();
        let best = merits.max_by_key(|&(ply, merit)| (merit >= SLIP && !is_last(ply), merit));
        best.map(|(ply, _)| ply)
    }

    fn choose_remarks(&self) -> Vec<Remark> {
        let winner = self.game.outcome().winner();
        let mistakes = Side::BOTH.map(|side| self.mistakes_of(side));
        let turning = match self.outplayed() {
            Some(loser) => self.turning_points_of_loser(loser),
            None => mistakes
                .iter()
                .flat_map(|own| own.iter().copied().take(TURNING_POINTS))
                .collect(),
        };
        let best = winner.and_then(|winner| self.best_move_of(winner));
        let remark = |(ply, &verdict): (usize, &Verdict)| {
            let side = self.game.setup().mover(ply);
            let role = if turning.contains(&ply) {
                Role::TurningPoint
            } else if best == Some(ply) {
                Role::Best
            } else if mistakes[side.index()].contains(&ply) {
                Role::Other
            } else {
                return None;
            };
            let played = self.game.record().moves()[ply];
            Some(Remark {
                ply,
                side,
                played,
                verdict,
                role,
            })
        };
        self.verdicts
            .iter()
            .enumerate()
            .filter_map(remark)
            .collect()
    }
}

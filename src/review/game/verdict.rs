use crate::bot::{Bot, Limit, scrutinise};
use crate::game::{Move, Risk, Scrutiny, Tactic};
use crate::games::Kind;
use crate::record::Record;
use crate::review::Outlook;

const TABLE_BYTES: usize = 16 << 20;
/// What a line that is missed or allowed is taken to cost, in thousandths, if it takes one flag.
/// One of two flags costs half as much, and so on.
const LINE_COST: u32 = 800;
/// A move that loses by force is blamed only after so many times the usual search of its rivals.
const LAST_CHANCE_EFFORT: u64 = 5;
/// The least loss that shows as a percentage.
const POINT: u32 = 10;
/// Within so many thousandths of either end, a game is as good as decided.
const SETTLED: u32 = 30;

/// The effort that a review spends on each position.
pub fn nodes_per_position(kind: Kind) -> u64 {
    kind.study().map_or(0, |study| study.review_nodes)
}

/// One move of the game, as its player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Weighed {
        /// The outlook once the move is made.
        after: Outlook,
        /// The best of the other moves.
        rival: Option<(Move, Outlook)>,
    },
    /// In a game with secrets.
    Seen(Scrutiny),
}

impl Verdict {
    /// The outlook before the move.
    pub fn before(self) -> Option<Outlook> {
        let Verdict::Weighed { after, rival } = self else {
            return None;
        };
        let played = after.before_own_move();
        Some(rival.map_or(played, |(_, rival)| played.best_with(rival)))
    }

    pub fn after(self) -> Option<Outlook> {
        match self {
            Verdict::Weighed { after, .. } => Some(after),
            Verdict::Seen(_) => None,
        }
    }

    pub fn risk(self) -> Option<Risk> {
        match self {
            Verdict::Weighed { .. } => None,
            Verdict::Seen(scrutiny) => scrutiny.risk,
        }
    }

    /// The thousandths of the chances that the move gave away.
    pub fn loss(self) -> u32 {
        match self {
            Verdict::Weighed { after, rival } => rival.map_or(0, |(_, rival)| {
                rival.thousandths().saturating_sub(after.thousandths())
            }),
            Verdict::Seen(Scrutiny { risk, tactic, .. }) => {
                let on_lines = match tactic {
                    Some(Tactic::Missed(flags) | Tactic::Allowed(flags)) => {
                        LINE_COST / flags.max(1)
                    }
                    Some(Tactic::Faced(_) | Tactic::Began(_)) | None => 0,
                };
                on_lines.max(risk.map_or(0, |risk| risk.taken.saturating_sub(risk.least)))
            }
        }
    }

    /// How much better the move was than any other, if it was the best.
    pub(super) fn merit(self) -> Option<u32> {
        match self {
            Verdict::Weighed { after, rival } => {
                let (_, rival) = rival?;
                after.thousandths().checked_sub(rival.thousandths())
            }
            // A longer run is harder to see.
            Verdict::Seen(Scrutiny { tactic, .. }) => match tactic? {
                Tactic::Began(flags) => Some(flags),
                Tactic::Missed(_) | Tactic::Allowed(_) | Tactic::Faced(_) => None,
            },
        }
    }

    /// The other move that the verdict names.
    pub fn alternative(self) -> Option<Move> {
        match self {
            Verdict::Weighed { rival, .. } => rival.map(|(mv, _)| mv),
            Verdict::Seen(scrutiny) => scrutiny.better,
        }
    }

    /// The move to have played, unless none was better by a point.
    pub fn better(self) -> Option<Move> {
        let is_fault = self.loss() >= POINT || self.misses_win();
        self.alternative().filter(|_| is_fault)
    }

    /// A win that is passed up at the last moment is missed even if the game stays won.
    pub fn misses_win(self) -> bool {
        match self {
            Verdict::Weighed { after, rival } => match (rival, after) {
                (Some((_, Outlook::Wins(1))), Outlook::Wins(moves)) => moves > 0,
                (Some((_, Outlook::Wins(_))), _) => !matches!(after, Outlook::Wins(_)),
                _ => false,
            },
            Verdict::Seen(scrutiny) => matches!(scrutiny.tactic, Some(Tactic::Missed(_))),
        }
    }

    /// Whether the loss is forced from this move on, but no other left a real chance. The game may
    /// then have been lost for longer than the search can see.
    pub fn is_last_straw(self) -> bool {
        self.forces_loss() && self.loss() <= SETTLED
    }

    /// Whether the opponent can force a win after this move, and is not known to after another.
    pub fn forces_loss(self) -> bool {
        match self {
            Verdict::Weighed { after, .. } => matches!(after, Outlook::Loses(_)) && self.loss() > 0,
            Verdict::Seen(scrutiny) => matches!(scrutiny.tactic, Some(Tactic::Allowed(_))),
        }
    }

    /// Whether the opponent had a line on the way that nothing was found to stop.
    pub(super) fn is_helpless(self) -> bool {
        matches!(
            self,
            Verdict::Seen(Scrutiny {
                tactic: Some(Tactic::Faced(_)),
                ..
            })
        )
    }

    /// Whether the move says anything of its player's skill.
    pub(super) fn is_telling(self) -> bool {
        match self {
            Verdict::Weighed { after, rival } => rival.is_some_and(|(_, rival)| {
                let [after, rival] = [after, rival].map(Outlook::thousandths);
                after.max(rival) > SETTLED && after.min(rival) < 1000 - SETTLED
            }),
            Verdict::Seen(scrutiny) => {
                scrutiny.risk.is_some() || (scrutiny.tactic.is_some() && !self.is_helpless())
            }
        }
    }
}

/// Judges each move, the last first. A move is worth what the game after it showed, so only its
/// rivals are searched, and every swing of the chances is some move's loss.
pub fn review(record: &Record, report: &mut dyn FnMut(usize, Verdict)) {
    let mut bot = Bot::with_memory(0, TABLE_BYTES);
    let kind = record.kind();
    let limit = Limit::nodes(nodes_per_position(kind));
    let end = record.position();
    let next_mover = record.setup().mover(record.moves().len());
    let mut later = Outlook::of_result(end.status(), next_mover)
        .or_else(|| Some(Outlook::of(kind, &bot.best_of(end, &end.legal(), limit)?)));
    for (ply, &played) in record.moves().iter().enumerate().rev() {
        let position = record.position_at(ply);
        let verdict = if let Some(scrutiny) = scrutinise(&position, played) {
            Verdict::Seen(scrutiny)
        } else if let Some(later) = later {
            let mut others = position.legal();
            others.retain(|&mv| mv != played);
            let is_lost = matches!(later, Outlook::Wins(_));
            let effort = if is_lost { LAST_CHANCE_EFFORT } else { 1 };
            let rival = bot.best_of(&position, &others, Limit::nodes(effort * limit.nodes));
            Verdict::Weighed {
                after: later.reversed(),
                rival: rival.map(|rival| (rival.mv, Outlook::of(kind, &rival))),
            }
        } else {
            return;
        };
        later = verdict.before();
        report(ply, verdict);
    }
}

//! The worker's side of the conversation, with the clock passed in.

use super::protocol::{Failure, Line, Reply, Task};
use super::{Outlook, game};
use crate::bot::{Bot, Candidate, Level, Limit};
use crate::games::Position;
use crate::record::Record;

const THINKING_MS: f64 = 950.0;
const HINT_NODES: u64 = 3_000_000;
/// An analysis shows its first result at once and then refines it.
const ANALYSIS_NODES: [u64; 4] = [30_000, 400_000, 3_000_000, 15_000_000];
const LINE_LENGTH: usize = 8;

pub struct Service {
    bot: Bot,
    /// The game of the last move played, to tell when another one starts.
    last: Option<Record>,
}

impl Service {
    pub fn new(seed: u64) -> Service {
        Service {
            bot: Bot::new(seed),
            last: None,
        }
    }

    /// `now` gives the time in milliseconds.
    pub fn answer(&mut self, request: &str, now: &dyn Fn() -> f64, reply: &mut dyn FnMut(Reply)) {
        let Some((task, record)) = Task::read(request) else {
            return reply(Reply::Failed(Failure::OtherRelease));
        };
        let position = record.position();
        let deadline = now() + THINKING_MS;
        let timed = Limit {
            out_of_time: &|| now() >= deadline,
            ..Limit::nodes(u64::MAX)
        };
        let last_reply = match task {
            Task::Play(level) => self.play(&record, level, timed),
            Task::Hint => {
                let limit = Limit {
                    nodes: HINT_NODES,
                    ..timed
                };
                let hint = self.bot.hint(position, limit);
                hint.map(|(mv, reason)| Reply::Hint(mv, reason))
            }
            Task::Judge(goal) => Some(Reply::Judged(goal.judge(&mut self.bot, position))),
            Task::Solve(goal) => goal
                .solutions(&mut self.bot, position)
                .next()
                .map(Reply::Move),
            Task::Analyse => {
                self.analyse(position, reply);
                None
            }
            Task::Review => {
                game::review(&record, &mut |ply, verdict| {
                    reply(Reply::Verdict(ply, verdict))
                });
                None
            }
            Task::Search(nodes) => {
                self.bot
                    .best_of(position, &position.legal(), Limit::nodes(nodes));
                None
            }
        };
        reply(last_reply.unwrap_or(Reply::Done(self.bot.nodes())));
    }

    fn play(&mut self, record: &Record, level: Level, limit: Limit) -> Option<Reply> {
        let last = self.last.replace(record.clone());
        let goes_on = last.is_some_and(|last| record.continues(&last) && *record != last);
        if !goes_on {
            self.bot.new_game();
        }
        let best = self.bot.choose(record.position(), level, limit)?;
        Some(Reply::Move(best.mv))
    }

    fn analyse(&mut self, position: &Position, reply: &mut dyn FnMut(Reply)) {
        let mut last_depth = 0;
        for nodes in ANALYSIS_NODES {
            let ranked = self.bot.rank(position, Limit::nodes(nodes));
            let Some(depth) = ranked.first().map(|best| best.depth) else {
                return;
            };
            if depth >= last_depth {
                let line = |candidate: &Candidate| Line {
                    outlook: Outlook::of(position.kind(), candidate),
                    moves: self.bot.line(position, candidate.mv, LINE_LENGTH),
                };
                reply(Reply::Lines(ranked.iter().map(line).collect()));
            }
            last_depth = depth;
        }
    }
}

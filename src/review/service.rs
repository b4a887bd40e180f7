//! The worker's side of the conversation, with the clock passed in.

use super::message::{Line, Reply, Task};
use super::{Outlook, game, hint, puzzle};
use crate::bot::{Bot, Limit};
use crate::record::Record;
use crate::{game::Side, words};

const THINKING_MS: f64 = 950.0;
const HINT_NODES: u64 = 3_000_000;
/// An analysis shows its first result at once and then refines it.
const ANALYSIS_NODES: [u64; 4] = [30_000, 400_000, 3_000_000, 15_000_000];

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
            return reply(Reply::Failed(
                "the page and the computer player are from different releases".into(),
            ));
        };
        let (position, kind, bot, deadline) = (
            record.position(),
            record.kind(),
            &mut self.bot,
            now() + THINKING_MS,
        );
        let timed = Limit {
            out_of_time: &|| now() >= deadline,
            ..Limit::nodes(u64::MAX)
        };
        match task {
            Task::Play(level) => {
                if !self
                    .last
                    .replace(record.clone())
                    .is_some_and(|last| record.continues(&last) && record != last)
                {
                    bot.new_game();
                }
                if let Some(best) = bot.choose(position, level, timed) {
                    return reply(Reply::Move(best.mv));
                }
            }
            Task::Hint => {
                if let Some((mv, reason)) = hint::hint(
                    bot,
                    position,
                    Limit {
                        nodes: HINT_NODES,
                        ..timed
                    },
                ) {
                    return reply(Reply::Hint(
                        mv,
                        words::reason(reason, kind, position.status().turn().unwrap_or(Side::A)),
                    ));
                }
            }
            Task::Analyse => {
                let mut depth = 0;
                for nodes in ANALYSIS_NODES {
                    let ranked = bot.rank(position, Limit::nodes(nodes));
                    if ranked
                        .first()
                        .is_some_and(|best| best.depth >= std::mem::replace(&mut depth, best.depth))
                    {
                        let line = |best| Line {
                            outlook: Outlook::of(kind, best),
                            moves: bot.line(position, best.mv, 8),
                        };
                        reply(Reply::Lines(ranked.iter().map(line).collect()));
                    }
                }
            }
            Task::Review => game::review(&record, &mut |ply, verdict| {
                reply(Reply::Verdict(ply, verdict))
            }),
            Task::Judge(left) => {
                let (holds, answer) = puzzle::judge(bot, position, left);
                return reply(Reply::Judged(holds, answer));
            }
            Task::Search(nodes) => {
                _ = bot.best_of(position, &position.legal(), Limit::nodes(nodes))
            }
        }
        reply(Reply::Done(bot.nodes()));
    }
}

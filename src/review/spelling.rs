//! Lines and verdicts as single words, for the worker's replies and for kept reviews.

use super::Outlook;
use super::game::Verdict;
use super::protocol::Line;
use crate::game::{Move, Risk, Scrutiny, Tactic};

pub(super) fn read_move(code: &str) -> Option<Move> {
    code.parse().ok().map(Move)
}

pub(super) fn write_line(outlook: Outlook, moves: &[Move]) -> String {
    let mut text = match outlook {
        Outlook::Chance(thousandths) => format!("chance,{thousandths}"),
        Outlook::Wins(moves) => format!("wins,{moves}"),
        Outlook::Loses(moves) => format!("loses,{moves}"),
        Outlook::Drawn => "drawn,0".into(),
    };
    for mv in moves {
        text += &format!(",{}", mv.0);
    }
    text
}

pub(super) fn read_line(text: &str) -> Option<Line> {
    let mut parts = text.split(',');
    let name = parts.next()?;
    let number = read_number(parts.next()?)?;
    let outlook = match name {
        "chance" => Outlook::Chance(number),
        "wins" => Outlook::Wins(number),
        "loses" => Outlook::Loses(number),
        "drawn" => Outlook::Drawn,
        _ => return None,
    };
    let moves = parts.map(read_move).collect::<Option<_>>()?;
    Some(Line { outlook, moves })
}

/// One word, with `/` between its parts. A part that is absent is empty.
pub(super) fn write_verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Weighed { after, rival } => {
            let rival = rival.map(|(mv, outlook)| write_line(outlook, &[mv]));
            format!("{}/{}", write_line(after, &[]), rival.unwrap_or_default())
        }
        Verdict::Seen(scrutiny) => {
            let risk = scrutiny
                .risk
                .map(|risk| format!("{},{}", risk.taken, risk.least));
            let tactic = scrutiny.tactic.map(|tactic| match tactic {
                Tactic::Missed(flags) => format!("missed,{flags}"),
                Tactic::Allowed(flags) => format!("allowed,{flags}"),
                Tactic::Faced(flags) => format!("faced,{flags}"),
                Tactic::Began(flags) => format!("began,{flags}"),
            });
            let better = scrutiny.better.map(|mv| mv.0.to_string());
            [risk, tactic, better]
                .map(Option::unwrap_or_default)
                .join("/")
        }
    }
}

pub(super) fn read_verdict(text: &str) -> Option<Verdict> {
    Some(match text.split('/').collect::<Vec<_>>()[..] {
        [after, rival] => Verdict::Weighed {
            after: read_line(after)?.outlook,
            rival: read_part(rival, read_rival)?,
        },
        [risk, tactic, better] => Verdict::Seen(Scrutiny {
            risk: read_part(risk, read_risk)?,
            tactic: read_part(tactic, read_tactic)?,
            better: read_part(better, read_move)?,
        }),
        _ => return None,
    })
}

/// Nothing if the part is there and can't be read.
fn read_part<T>(text: &str, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    if text.is_empty() {
        Some(None)
    } else {
        read(text).map(Some)
    }
}

fn read_rival(text: &str) -> Option<(Move, Outlook)> {
    let line = read_line(text)?;
    Some((*line.moves.first()?, line.outlook))
}

fn read_number(text: &str) -> Option<u32> {
    Some(text.parse::<u32>().ok()?.min(1000))
}

fn read_risk(text: &str) -> Option<Risk> {
    let (taken, least) = text.split_once(',')?;
    Some(Risk {
        taken: read_number(taken)?,
        least: read_number(least)?,
    })
}

fn read_tactic(text: &str) -> Option<Tactic> {
    let (name, flags) = text.split_once(',')?;
    let flags = read_number(flags)?;
    match name {
        "missed" => Some(Tactic::Missed(flags)),
        "allowed" => Some(Tactic::Allowed(flags)),
        "faced" => Some(Tactic::Faced(flags)),
        "began" => Some(Tactic::Began(flags)),
        _ => None,
    }
}

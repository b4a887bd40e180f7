//! Messages as text: a version and a kind on the first line, then one `key value` a line.

use super::act::Act;
use super::contest::Terms;
use crate::games::{Kind, Setup};
use crate::session::NAME_LIMIT;

const VERSION: &str = "1";

pub struct Fields<'a> {
    pub kind: &'a str,
    text: &'a str,
}

pub fn write(kind: &str, fields: &[(&str, String)]) -> String {
    let mut text = format!("{VERSION} {kind}");
    for (key, value) in fields {
        if !value.is_empty() {
            text += &format!("\n{key} {value}");
        }
    }
    text
}

pub fn is_newer(text: &str) -> bool {
    text.split(' ').next().is_some_and(|version| {
        version != VERSION && version.parse::<u32>().is_ok_and(|number| number > 0)
    })
}

pub fn write_terms(terms: &Terms) -> String {
    let control = terms
        .control
        .map_or("-".into(), |control| control.to_string());
    format!(
        "{} {control} {}",
        terms.setup.kind().side_name(terms.host_side),
        terms.setup
    )
}

pub fn write_acts(acts: &[Act], kind: Kind) -> String {
    acts.iter()
        .map(|act| act.write(kind))
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn clean_name(name: &str) -> String {
    name.trim()
        .chars()
        .filter(|c| !c.is_control())
        .take(NAME_LIMIT)
        .collect()
}

impl<'a> Fields<'a> {
    pub fn read(text: &'a str) -> Option<Fields<'a>> {
        let (VERSION, kind) = text.lines().next()?.split_once(' ')? else {
            return None;
        };
        Some(Fields { kind, text })
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.text
            .lines()
            .skip(1)
            .find_map(|line| line.strip_prefix(key)?.strip_prefix(' '))
    }

    pub fn name(&self, key: &str) -> String {
        clean_name(self.get(key).unwrap_or_default())
    }

    pub fn terms(&self) -> Option<Terms> {
        let [side, control, setup] = self.get("terms")?.splitn(3, ' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let setup = Setup::read(setup, 0).ok()?;
        let control = if control == "-" {
            None
        } else {
            Some(control.parse().ok()?)
        };
        Some(Terms {
            host_side: setup.kind().side_named(side)?,
            control,
            setup,
        })
    }

    pub fn acts(&self, key: &str, kind: Kind) -> Option<Vec<Act>> {
        self.get(key)
            .unwrap_or_default()
            .split_whitespace()
            .map(|act| Act::read(act, kind))
            .collect()
    }
}

//! Turns each message of the English catalogue into a struct with a field for each argument, so
//! that `message!` doesn't compile with a wrong key or wrong arguments. Also gathers the colours and
//! symbols of the app for the pictures that leave it.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const CATALOGUE: &str = "locales/en.ftl";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn main() -> Outcome {
    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("keys.rs"), keys()?)?;
    fs::write(Path::new(&folder).join("poster.svg"), poster_definitions()?)?;
    Ok(())
}

fn read(path: &str) -> Outcome<String> {
    println!("cargo::rerun-if-changed={path}");
    Ok(fs::read_to_string(path)?)
}

/// The poster's style sheet in the light theme's colours, and the page's symbols.
fn poster_definitions() -> Outcome<String> {
    let sheet = read("style/poster.css")?;
    let (_, rules) = sheet
        .split_once("*/")
        .ok_or("the poster's sheet has no heading")?;
    let mut rules = rules.split_whitespace().collect::<Vec<_>>().join(" ");
    for line in read("style/tokens.css")?.lines() {
        if let Some((token, value)) = line.trim().split_once(": ") {
            let light = value.trim_start_matches("var(--light, ");
            let colour = light.split([')', ';']).next().unwrap_or_default();
            rules = rules.replace(&format!("var({token})"), colour);
        }
    }
    if rules.contains("var(") {
        return Err("the poster's sheet uses a colour that is no token".into());
    }
    let page = read("index.html")?;
    let is_symbol = |line: &&str| line.starts_with("<symbol ") || line.starts_with("<marker ");
    let symbols: String = page.lines().map(str::trim).filter(is_symbol).collect();
    Ok(format!("<style>{rules}</style><defs>{symbols}</defs>"))
}

fn keys() -> Outcome<String> {
    let text = read(CATALOGUE)?;
    let messages = parse(&text)?;
    let mut code = String::new();
    for (key, pattern) in &messages {
        let mut arguments = Arguments {
            messages: &messages,
            names: BTreeSet::new(),
        };
        arguments.add_pattern(pattern)?;
        let fields = arguments.names.iter().map(|name| format!("pub {name}: ()"));
        let fields = fields.collect::<Vec<_>>().join(", ");
        writeln!(code, "pub struct {key} {{ {fields} }}")?;
    }
    Ok(code)
}

fn parse(text: &str) -> Outcome<Messages<'_>> {
    let resource = fluent_syntax::parser::parse_runtime(text).map_err(|(_, errors)| {
        let line = text[..errors[0].pos.start].matches('\n').count() + 1;
        format!("{CATALOGUE}:{line}: {}", errors[0])
    })?;
    let mut messages = Messages::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let key = message.id.name;
            let pattern = message.value.ok_or(format!("{key} has no text"))?;
            if messages.insert(key, pattern).is_some() {
                return Err(format!("{CATALOGUE} has {key} twice").into());
            }
        }
    }
    Ok(messages)
}

/// The arguments of a message, with those of the messages that it uses.
struct Arguments<'a> {
    messages: &'a Messages<'a>,
    names: BTreeSet<&'a str>,
}

impl<'a> Arguments<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) -> Outcome {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression)?;
            }
        }
        Ok(())
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) -> Outcome {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                for variant in variants {
                    self.add_pattern(&variant.value)?;
                }
                self.add_inline(selector)
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) -> Outcome {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.names.insert(id.name);
            }
            InlineExpression::MessageReference { id, .. } => {
                let missing = || format!("{CATALOGUE} uses {} but lacks it", id.name);
                self.add_pattern(self.messages.get(id.name).ok_or_else(missing)?)?;
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression)?,
            InlineExpression::FunctionReference { arguments, .. } => {
                for argument in &arguments.positional {
                    self.add_inline(argument)?;
                }
            }
            InlineExpression::StringLiteral { .. }
            | InlineExpression::NumberLiteral { .. }
            | InlineExpression::TermReference { .. } => {}
        }
        Ok(())
    }
}

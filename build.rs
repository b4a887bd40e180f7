//! Turns each message of the English catalogue into a struct with a field for each argument, so
//! that `message!` doesn't compile with a wrong key or wrong arguments.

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
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let text = fs::read_to_string(CATALOGUE)?;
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
    fs::write(Path::new(&env::var("OUT_DIR")?).join("keys.rs"), code)?;
    Ok(())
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

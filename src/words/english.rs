//! Messages in English, for the terminal. The app has the browser put them into words instead, as
//! that takes far fewer bytes.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Message, Value};

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    // The build has checked the syntax.
    let catalogue = FluentResource::try_new(include_str!("../../locales/en.ftl").into());
    let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(catalogue.unwrap_or_else(|(sound_part, _)| sound_part));
    bundle
});

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let message = ENGLISH.get_message(self.key);
        let Some(pattern) = message.and_then(|message| message.value()) else {
            return f.write_str(self.key);
        };
        let mut arguments = FluentArgs::new();
        for (name, value) in &self.arguments {
            match value {
                Value::Number(number) => arguments.set(*name, FluentValue::from(number)),
                text => arguments.set(*name, text.to_string()),
            }
        }
        let mut errors = Vec::new();
        let text = ENGLISH.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        f.write_str(&text)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::Text(text) | Value::Digits(text) | Value::Date(text) => text.fmt(f),
            Value::Message(message) => message.fmt(f),
            Value::List(items) => {
                let items: Vec<String> = items.iter().map(Value::to_string).collect();
                items.join(", ").fmt(f)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::words::message;

    #[test]
    fn a_count_picks_its_plural_form() {
        let units = [0u32, 1, 2].map(|score| message!(super_score_unit, score).to_string());
        assert_eq!(units, ["boards", "board", "boards"]);
    }

    #[test]
    fn a_message_sees_the_arguments_of_the_one_that_uses_it() {
        let prompt = message!(super_plays_in, side = "o", board = 3u32);
        assert_eq!(prompt.to_string(), "O plays in the top-right board.");
    }

    #[test]
    fn a_name_stays_text() {
        let headline = message!(headline_win, name = "{ app_name }", of_match = false);
        assert_eq!(headline.to_string(), "{ app_name } wins!");
    }
}

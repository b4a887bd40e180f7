//! Messages: what to say, without the words. The words are in `locales/`.

#[cfg(not(target_arch = "wasm32"))]
mod english;

/// One struct for each message, from `build.rs`.
#[allow(non_camel_case_types, reason = "these are the catalogue's keys")]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A [`Message`] by its key and arguments: `message!(super_plays_in, side, board = 5)`.
///
/// A key that the catalogue lacks doesn't compile:
/// ```compile_fail,E0422
/// super_tic_tac_toe::message!(no_such_key);
/// ```
/// Nor does a missing argument:
/// ```compile_fail,E0063
/// super_tic_tac_toe::message!(headline_turn);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: $crate::words::keys::$key = $crate::words::keys::$key { $($name: ()),* };
        $crate::words::Message::new(
            stringify!($key),
            [$((stringify!($name), $crate::message!(@value $name $($value)?).into())),*],
        )
    }};
}

pub use crate::message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u32),
    /// Shown as it is, or matched against a message's variants.
    Text(String),
    /// Figures that are no count, such as `4:07` or `+1`, to be shown in the language's digits.
    Digits(String),
    /// Such as `2026-12-25`. Anything else is shown as it is.
    Date(String),
    Message(Message),
    List(Vec<Value>),
}

impl Message {
    /// For `message!`, which checks the key and the names.
    pub fn new<const N: usize>(key: &'static str, arguments: [(&'static str, Value); N]) -> Self {
        let arguments = arguments.into();
        Message { key, arguments }
    }

    pub fn argument(&self, name: &str) -> Option<&Value> {
        let (_, value) = self.arguments.iter().find(|(own, _)| *own == name)?;
        Some(value)
    }

    /// Returns the value that the argument had, if the message has it.
    pub fn replace_argument(&mut self, name: &str, new: Value) -> Option<Value> {
        let (_, value) = self.arguments.iter_mut().find(|(own, _)| *own == name)?;
        Some(std::mem::replace(value, new))
    }

    /// This sentence, and then another.
    pub fn then(self, next: Message) -> Message {
        message!(sentences, first = self, second = next)
    }
}

impl Value {
    /// Separate facts on one line.
    pub fn facts(facts: impl IntoIterator<Item = Value>) -> Value {
        let join = |first: Value, second: Value| message!(facts, first, second).into();
        facts.into_iter().reduce(join).unwrap_or("".into())
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Value {
        Value::Number(number)
    }
}

impl From<u8> for Value {
    fn from(number: u8) -> Value {
        Value::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Value {
        Value::Number(number.try_into().unwrap_or(u32::MAX))
    }
}

impl From<bool> for Value {
    fn from(is_true: bool) -> Value {
        Value::from(if is_true { "yes" } else { "no" })
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Value {
        Value::Message(message)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Value {
        Value::List(items.into_iter().map(Into::into).collect())
    }
}

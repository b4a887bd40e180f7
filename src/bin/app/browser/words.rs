//! Putting messages into words. `words.js` has loaded the first of them before any of this runs.

use js_sys::Array;
use super_tic_tac_toe::words::{Message, Value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#browser/words.js")]
extern "C" {
    type Arguments;
    #[wasm_bindgen(js_name = newArguments)]
    fn new_arguments() -> Arguments;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Arguments, name: &str, value: JsValue);

    #[wasm_bindgen(js_name = formatMessage)]
    fn format_message(key: &str, arguments: Arguments) -> JsValue;
    #[wasm_bindgen(js_name = formatList)]
    fn format_list(items: Array) -> JsValue;
    #[wasm_bindgen(js_name = formatValue)]
    fn format_value(value: JsValue) -> String;
    #[wasm_bindgen(js_name = formatDigits)]
    fn format_digits(text: &str) -> JsValue;
    #[wasm_bindgen(js_name = formatDate)]
    fn format_date(text: &str) -> JsValue;
}

/// The words for a message, given as for `message!`.
macro_rules! text {
    ($($message:tt)*) => {
        $crate::browser::words::say(super_tic_tac_toe::message!($($message)*))
    };
}
pub(crate) use text;

pub fn say(value: impl Into<Value>) -> String {
    format_value(value_to_js(&value.into()))
}

/// Separate facts on one line.
pub fn say_facts(facts: Vec<Value>) -> String {
    say(Value::facts(facts))
}

fn value_to_js(value: &Value) -> JsValue {
    match value {
        Value::Number(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::Digits(text) => format_digits(text),
        Value::Date(text) => format_date(text),
        Value::Message(message) => message_to_js(message),
        Value::List(items) => format_list(items.iter().map(value_to_js).collect()),
    }
}

fn message_to_js(message: &Message) -> JsValue {
    let arguments = new_arguments();
    for (name, value) in &message.arguments {
        arguments.set(name, value_to_js(value));
    }
    format_message(message.key, arguments)
}

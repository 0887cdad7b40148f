//! A script's `expect:PATH=JSON`, which is checked against the trace's line.

use serde_json::Value;

/// A message quotes no more of a value than this.
const MAX_QUOTE_LENGTH: usize = 300;

pub struct Expectation<'a> {
    path: &'a str,
    value: Value,
}

impl<'a> Expectation<'a> {
    /// `text` is what follows `expect:`.
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let advice =
            "write it as in expect:snakes.0.score=3, or with quotes as in expect:phase=\"over\"";
        let (path, json) = text.split_once('=').ok_or(format!("`expect` has no `=`: {advice}"))?;
        let value = serde_json::from_str(json)
            .map_err(|_| format!("`expect` has no JSON after its `=`: {advice}"))?;
        Ok(Self { path: path.trim(), value })
    }

    pub fn check(&self, trace_line: &[u8]) -> Result<(), String> {
        let state: Value = serde_json::from_slice(trace_line).unwrap_or_default();
        let found = state.pointer(&format!("/{}", self.path.replace('.', "/")));
        let quote = |text: String| String::from_iter(text.chars().take(MAX_QUOTE_LENGTH));
        let (path, wanted) = (quote(self.path.into()), quote(self.value.to_string()));
        match found {
            Some(found) if is_same(found, &self.value) => Ok(()),
            Some(found) => {
                Err(format!("{path} is {}, and {wanted} was expected", quote(found.to_string())))
            }
            None => Err(format!("the trace has no {path}, and {wanted} was expected")),
        }
    }
}

/// `3` and `3.000` are the same number.
fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(one), Value::Number(other)) => one.as_f64() == other.as_f64(),
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len()
                && one.iter().zip(other).all(|(one, other)| is_same(one, other))
        }
        (Value::Object(one), Value::Object(other)) => {
            one.len() == other.len()
                && one.iter().all(|(key, one)| other.get(key).is_some_and(|it| is_same(one, it)))
        }
        _ => one == other,
    }
}

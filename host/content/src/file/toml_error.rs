//! Turns an error of the TOML parser into advice on how to write the line.

use super::error::{Location, ParseError};
use std::ops::Range;
use toml::{Table, Value};

/// Word processors and phones put these in place of straight quotes.
const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];
const OTHER_COMMENT_MARKS: [&str; 2] = [";", "//"];
const COMMENT_ADVICE: &str = "start a comment with #";
const WORDS_FOR_FALSE: [&str; 6] = ["false", "no", "n", "off", "none", "0"];

/// What a key's value has to be.
#[derive(Clone, Copy, PartialEq)]
pub enum ValueKind {
    Switch,
    Number,
    Text,
    List,
    /// A list of tables, each under a `[[header]]`.
    Tables,
}

/// The advice comes from the parser's `span` and the text there. The parser's `message` is shown only
/// where there is no advice. `kind_of` is given the last part of a dotted key.
pub fn explain_toml_error(
    text: &str,
    span: Option<Range<usize>>,
    message: &str,
    kind_of: fn(&str) -> ValueKind,
) -> ParseError {
    let Some(span) = span else { return ParseError::new(message.trim()) };
    let offset = text.floor_char_boundary(span.start);
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let (before, after) = line.split_at(offset - start);
    let advice = match before.rfind('=') {
        _ if before.ends_with(is_odd_space) || after.starts_with(is_odd_space) => {
            Some("this is a no-break space or the like: type an ordinary space in its place".into())
        }
        Some(equals) => advise_on_value(&line[..equals], line[equals + 1..].trim(), kind_of),
        None if line.trim_start().starts_with('[') && before.trim().is_empty() => {
            advise_on_header(line.trim(), kind_of)
        }
        None => advise_on_line(&text[..start], line.trim(), kind_of),
    };
    Location::at_offset(text, offset).error(advice.unwrap_or(message.trim().into()))
}

/// Advice for an error about a table as a whole, whose span starts at the table's header.
fn advise_on_header(line: &str, kind_of: fn(&str) -> ValueKind) -> Option<String> {
    let table = line.strip_prefix('[')?.strip_suffix(']')?.trim();
    let is_list = kind_of(last_part(table)) == ValueKind::Tables;
    is_list.then(|| format!("`{table}` is a list: write `[[{table}]]` above each entry"))
}

/// Advice for an error that comes before any `=` in its line. `above` is the text of the earlier lines.
fn advise_on_line(above: &str, line: &str, kind_of: fn(&str) -> ValueKind) -> Option<String> {
    if OTHER_COMMENT_MARKS.iter().any(|mark| line.starts_with(mark)) {
        return Some(COMMENT_ADVICE.into());
    }
    if line.starts_with('[') && line.ends_with(']') {
        return None;
    }
    match line.split_once(':') {
        Some((key, value)) if key.trim_end().chars().all(is_key_character) => {
            let key = key.trim_end();
            let value = example(value.trim(), kind_of(last_part(key)));
            Some(format!("use an equals sign, as in `{key} = {value}`"))
        }
        _ if line.contains('=') => None,
        _ if line.contains(CURLY_QUOTES) => Some("use straight quotes, as in \"text\"".into()),
        // A header, a comment and a line within a longer value need no `=`.
        _ if line.starts_with(['[', '#']) || above.parse::<Table>().is_err() => None,
        _ => Some(format!("write a line as `key = value`, or {COMMENT_ADVICE}")),
    }
}

/// `before` and `after` are the line on each side of the last `=` before the error.
fn advise_on_value(before: &str, after: &str, kind_of: fn(&str) -> ValueKind) -> Option<String> {
    let key = before.trim_end().rsplit(|it| !is_key_character(it)).next()?;
    let (written, rest) = after.split_at(value_length(after, before.contains('{'))?);
    let kind = if written.starts_with('[') { ValueKind::List } else { kind_of(last_part(key)) };
    let is_right = written.trim().parse::<Value>().is_ok_and(|value| match kind {
        ValueKind::Switch => value.is_bool(),
        ValueKind::Number => value.is_integer() || value.is_float(),
        ValueKind::Text => value.is_str(),
        ValueKind::List | ValueKind::Tables => true,
    });
    if is_right || key.is_empty() {
        let has_comment = OTHER_COMMENT_MARKS.iter().any(|it| rest.trim_start().starts_with(it));
        return has_comment.then(|| COMMENT_ADVICE.into());
    }
    let wanted = match kind {
        ValueKind::Switch => "true or false",
        ValueKind::Number => "a plain number",
        ValueKind::Text => "a text in straight quotes",
        ValueKind::List => "a list of texts in straight quotes",
        ValueKind::Tables => return None,
    };
    Some(format!("`{key}` must be {wanted}, as in `{key} = {}`", example(written.trim(), kind)))
}

/// How much of `text` is the value. A table, or a value of several lines, gives `None`.
fn value_length(text: &str, is_in_table: bool) -> Option<usize> {
    let end_of = |marks: &[&str]| {
        let ends = marks.iter().filter_map(|mark| text.find(mark));
        ends.min().unwrap_or(text.len())
    };
    match text.chars().next() {
        _ if text.starts_with("\"\"\"") || text.starts_with("'''") => None,
        Some('{') => None,
        Some('[') => text.find(']').filter(|&end| !text[..end].contains('{')).map(|end| end + 1),
        Some(quote @ ('"' | '\'')) => Some(text[1..].find(quote).map_or(text.len(), |it| it + 2)),
        _ if is_in_table => Some(end_of(&[",", "}"])),
        _ => Some(end_of(&[" #", ";", " //"])),
    }
}

/// What the author of `written` most likely meant, as valid TOML.
fn example(written: &str, kind: ValueKind) -> String {
    let is_quote = |it: char| it == '"' || it == '\'' || CURLY_QUOTES.contains(&it);
    let word = written.trim_matches(is_quote).trim();
    match kind {
        ValueKind::Switch => (!WORDS_FOR_FALSE.contains(&&*word.to_lowercase())).to_string(),
        ValueKind::Number => {
            let word = word.replace(',', ".");
            let mut numbers = word.split(|it: char| !it.is_ascii_digit() && it != '.');
            numbers.find_map(|it| it.parse::<f64>().ok()).unwrap_or(1.0).to_string()
        }
        ValueKind::Text => format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\"")),
        ValueKind::List | ValueKind::Tables => {
            let items = written.trim_matches(['[', ']']).split(',').map(str::trim);
            let items = items.filter(|it| !it.is_empty()).map(|it| example(it, ValueKind::Text));
            format!("[{}]", items.collect::<Vec<_>>().join(", "))
        }
    }
}

fn is_odd_space(character: char) -> bool {
    character.is_whitespace() && !character.is_ascii()
}

fn is_key_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || "-_.".contains(character)
}

fn last_part(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}

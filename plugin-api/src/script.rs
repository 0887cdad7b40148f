//! The syntax in which `--script` and the headless plugin take a tick's input: words on a line.
//!
//! ```
//! use nibbler_plugin_api::script::ScriptLine;
//! let line: ScriptLine = "+Left click:5,3".parse().unwrap();
//! // One key goes down, and the pointer moves, is pressed and is released.
//! assert_eq!(line.events(&[]).unwrap().len(), 4);
//! ```

use crate::abi::{
    EVENT_EXPECTATION, EVENT_KEY_DOWN, EVENT_KEY_UP, EVENT_ROW_ID, Event, PANEL_DIALOG,
    PANEL_HINTS, Point,
};
use crate::events::InputEvent;
use crate::extensions::pointer::*;
use crate::keys;
use crate::plugin::Step;
use crate::scene::{Line, Panel};
use std::fmt;
use std::str::FromStr;

/// An error quotes no more of a word than this, and no id is longer.
const MAX_QUOTE_LENGTH: usize = 40;

/// The input of one tick.
#[derive(Clone, Debug, PartialEq)]
pub struct ScriptLine(Vec<Input>);

#[derive(Clone, Debug, PartialEq)]
enum Input {
    Key(Event),
    /// A `POINTER_` kind, a button, and the text that says where.
    Pointer(u32, u32, String),
}

/// What is wrong with a word of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScriptError {
    /// The word is neither a key nor a use of the pointer.
    UnknownWord(String),
    /// No line of the panels has this text.
    NotShown(String),
    /// This follows `wait:`, and is no number.
    NotACount(String),
}

/// Reads a script line by line, with its comments, `wait` and `expect`.
#[derive(Clone, Debug, Default)]
pub struct ScriptReader {
    line_number: u32,
    /// The ticks that are left of the last `wait`.
    waits: u32,
}

impl ScriptReader {
    /// The number of the last line that was read, from 1.
    pub fn line_number(&self) -> u32 {
        self.line_number
    }

    /// Whether a `wait` has another tick, which then takes the place of the next line.
    pub fn take_wait(&mut self) -> bool {
        self.waits.checked_sub(1).map(|rest| self.waits = rest).is_some()
    }

    /// The next line's events, and whether they complete a step. A word that names a line of a panel is
    /// looked up in `panels`.
    pub fn read(
        &mut self,
        line: &str,
        panels: &[Panel],
    ) -> Result<(Vec<InputEvent>, Step), ScriptError> {
        self.line_number = self.line_number.saturating_add(1);
        if is_comment(line) {
            Ok((Vec::new(), Step::Pending))
        } else if let Some(text) = expectation(line) {
            let event = |it: char| Event {
                character: it.into(),
                ..Event::key(EVENT_EXPECTATION, self.line_number)
            };
            Ok((text.chars().chain(['\0']).map(|it| event(it).into()).collect(), Step::Pending))
        } else if let Some(count) = wait(line) {
            self.waits = count?;
            Ok((Vec::new(), if self.take_wait() { Step::Complete } else { Step::Pending }))
        } else {
            Ok((line.parse::<ScriptLine>()?.events(panels)?, Step::Complete))
        }
    }
}

/// Finds the faults of a line that do not depend on the game.
pub fn check(line: &str) -> Result<(), ScriptError> {
    match wait(line) {
        _ if is_comment(line) || expectation(line).is_some() => Ok(()),
        Some(count) => count.map(drop),
        None => line.parse::<ScriptLine>().map(drop),
    }
}

/// What follows `expect:`, if the line begins with that.
pub fn expectation(line: &str) -> Option<&str> {
    after(line, "expect:")
}

fn wait(line: &str) -> Option<Result<u32, ScriptError>> {
    after(line, "wait:")
        .map(|count| count.parse().map_err(|_| ScriptError::NotACount(quote(count))))
}

fn after<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = line.trim_start_matches('\u{FEFF}').trim().split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest.trim_start())
}

/// Whether the line is a comment, which is skipped and does not count as a tick.
pub fn is_comment(line: &str) -> bool {
    line.trim_start_matches('\u{FEFF}').trim_start().starts_with("//")
}

impl FromStr for ScriptLine {
    type Err = ScriptError;

    fn from_str(line: &str) -> Result<Self, ScriptError> {
        let mut inputs = Vec::new();
        for word in line.trim_start_matches('\u{FEFF}').split_whitespace() {
            let (name, goes_down, comes_up) = match word.split_at_checked(1) {
                Some(("+", name)) if !name.is_empty() => (name, true, false),
                Some(("-", name)) if !name.is_empty() => (name, false, true),
                _ => (word, true, true),
            };
            let parsed = parse_key(name, goes_down, comes_up)
                .or_else(|| parse_pointer(name, goes_down, comes_up));
            inputs.extend(parsed.ok_or_else(|| ScriptError::UnknownWord(quote(word)))?);
        }
        Ok(Self(inputs))
    }
}

impl ScriptLine {
    /// The line's events. A word that names a line of a panel is looked up in `panels`.
    pub fn events(&self, panels: &[Panel]) -> Result<Vec<InputEvent>, ScriptError> {
        let mut events = Vec::new();
        for input in &self.0 {
            match *input {
                Input::Key(event) => events.push(event.into()),
                Input::Pointer(kind, button, ref target) => {
                    // A click begins with a move, and its press may lead to another screen.
                    if !matches!(kind, POINTER_PRESS | POINTER_RELEASE) {
                        events.extend(id_events(target));
                    }
                    let place = find(target, panels).ok_or(ScriptError::NotShown(quote(target)))?;
                    events.push(PointerEvent { kind, button, place }.into());
                }
            }
        }
        Ok(events)
    }
}

fn parse_key(name: &str, goes_down: bool, comes_up: bool) -> Option<Vec<Input>> {
    let character = if name.eq_ignore_ascii_case("Space") { Ok(' ') } else { name.parse() };
    let typed = character.ok().map(|character| Event::typed(0, character));
    let event = typed.or_else(|| keys::named(name).map(|key| Event::key(0, key)))?;
    let kinds = [goes_down.then_some(EVENT_KEY_DOWN), comes_up.then_some(EVENT_KEY_UP)];
    Some(kinds.into_iter().flatten().map(|kind| Input::Key(Event { kind, ..event })).collect())
}

fn parse_pointer(name: &str, goes_down: bool, comes_up: bool) -> Option<Vec<Input>> {
    let (verb, target) = name.split_once(':').unwrap_or((name, ""));
    let input = |kind, button| Input::Pointer(kind, button, target.into());
    let single = |kind| (goes_down && comes_up).then(|| vec![input(kind, 0)]);
    let button = match verb.to_ascii_lowercase().as_str() {
        "click" => BUTTON_PRIMARY,
        "rightclick" => BUTTON_SECONDARY,
        "middleclick" => BUTTON_MIDDLE,
        "hover" => return single(POINTER_MOVE),
        "wheelup" => return single(POINTER_WHEEL_UP),
        "wheeldown" => return single(POINTER_WHEEL_DOWN),
        _ => return None,
    };
    let inputs = [
        (!target.is_empty()).then(|| input(POINTER_MOVE, 0)),
        goes_down.then(|| input(POINTER_PRESS, button)),
        comes_up.then(|| input(POINTER_RELEASE, button)),
    ];
    Some(inputs.into_iter().flatten().collect())
}

/// A target without its `<` or `>`, and how far along the value that arrow is.
fn split_arrow(target: &str) -> (&str, Option<f32>) {
    match (target.strip_prefix('<'), target.strip_suffix('>')) {
        (Some(text), _) if !text.is_empty() => (text, Some(0.0)),
        (_, Some(text)) if !text.is_empty() => (text, Some(1.0)),
        _ => (target, None),
    }
}

fn row_id(text: &str) -> Option<&str> {
    text.strip_prefix('#').filter(|id| !id.is_empty())
}

fn id_events(target: &str) -> impl Iterator<Item = InputEvent> {
    let id = row_id(split_arrow(target).0).unwrap_or_default();
    let event = |it: char| Event { character: it.into(), ..Event::new(EVENT_ROW_ID) }.into();
    id.chars().take(MAX_QUOTE_LENGTH).map(event)
}

/// The place of a square such as `5,3`, of a row such as `#new-game`, or of a line such as
/// `New_game`, `<Mode` or `Mode>`.
fn find(target: &str, panels: &[Panel]) -> Option<Place> {
    if target.is_empty() {
        return Some(Place::default());
    }
    if let Some((Ok(x), Ok(y))) = target.split_once(',').map(|(x, y)| (x.parse(), y.parse())) {
        return Some(Place::on_stage(Point::new(x, y) + Point::new(0.5, 0.5)));
    }
    let (text, arrow) = split_arrow(target);
    if row_id(text).is_some() {
        let (part, along) = arrow.map_or((PART_LABEL, 0.5), |along| (PART_VALUE, along));
        return Some(Place { target: PLACE_ROW, part, along, ..Place::default() });
    }
    let is_wanted = |it: &str| it.replace(' ', "_").to_lowercase() == text.to_lowercase();
    // A label such as `1 2 3` is several keys, and each can be named.
    let along_label = |line: &Line, kind| {
        let words: Vec<_> = line.label.split(' ').filter(|_| kind == PANEL_HINTS).collect();
        let word = words.iter().position(|word| is_wanted(word));
        let along = word.map(|index| (index as f32 + 0.5) / words.len() as f32);
        is_wanted(&line.label).then_some(0.5).or(along)
    };
    let place_in = |kind| {
        let lines = &panels.iter().find(|panel| panel.kind == kind)?.lines;
        lines.iter().zip(0..).find_map(|(line, index)| {
            let on_label = along_label(line, kind).map(|along| (PART_LABEL, along));
            let found = on_label.or(is_wanted(&line.value).then_some((PART_VALUE, 0.5)))?;
            let (part, along) = arrow.map_or(found, |along| (PART_VALUE, along));
            Some(Place::on_line(kind, index, part, along))
        })
    };
    place_in(PANEL_DIALOG).or_else(|| place_in(PANEL_HINTS))
}

fn quote(word: &str) -> String {
    word.chars().take(MAX_QUOTE_LENGTH).collect()
}

impl fmt::Display for ScriptError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownWord(word) => write!(
                out,
                "{word:?} is not a key: use one character or Up, Down, Left, Right, Space, Enter, \
                 Tab, Esc, Backspace, Delete, Home, End, PageUp, PageDown or F1 to F12, or a click \
                 such as click:5,3, with + before it to press or - to release. wait:N and \
                 expect:PATH=JSON stand alone on a line"
            ),
            Self::NotACount(text) => {
                write!(out, "{text:?} is not a number of ticks: write wait:5, alone on its line")
            }
            Self::NotShown(text) => write!(
                out,
                "{text:?} is not on the screen: name a square, as in click:5,3, or a label or value \
                 in the dialog or the hints, with _ for a space, as in click:New_game"
            ),
        }
    }
}

impl std::error::Error for ScriptError {}

//! The checks of the extensions that a plugin offers.

use super::failure::{Call, Failure, Outcome};
use super::harness::{Harness, first_use};
use super::polling::POLLS_TO_SETTLE;
use super::samples;
use super::subject::Subject;
use nibbler_loader::{DeclaredOption, DisplayInfo, MAX_OPTIONS};
use nibbler_plugin_api::Meaning;
use nibbler_plugin_api::extensions::window::*;
use nibbler_plugin_api::extensions::{
    clipboard, letters, meaning, options, own_process, refresh_rate, requirements, version, window,
};

const KNOWN: [&str; 9] = [
    clipboard::NAME,
    letters::NAME,
    meaning::NAME,
    options::NAME,
    own_process::NAME,
    refresh_rate::NAME,
    requirements::NAME,
    version::NAME,
    window::NAME,
];
const NOT_OFFERED: &str = "it does not have this extension";
/// No window system has longer sides, or more distant positions.
const MAX_COORDINATE: u32 = 1 << 16;

/// Asks for extensions before `open`, as the game does. The near misses catch a plugin that
/// compares only a part of the name.
pub fn names(subject: &Subject) -> Outcome {
    let mut harness = Harness::spawn(subject)?;
    let near_misses =
        KNOWN.iter().flat_map(|name| [name[..name.len() - 1].into(), format!("{name}-0")]);
    for name in ["", "nibbler.", "example.unknown"].map(String::from).into_iter().chain(near_misses)
    {
        if harness.has_extension(&name)? {
            return Err(Failure::Finding(format!(
                "it has a table for the unknown name \"{name}\""
            )));
        }
    }
    let mut offered = Vec::new();
    for name in KNOWN {
        if harness.has_extension(name)? {
            offered.push(name);
        }
    }
    Ok(if offered.is_empty() { "it has none".into() } else { offered.join(", ") })
}

/// A player can choose any value on the Settings page, so the plugin is opened with each.
pub fn options(subject: &Subject) -> Outcome {
    let Some(options) = &subject.info.options else { return Ok(NOT_OFFERED.into()) };
    if options.len() > MAX_OPTIONS {
        return Err(Failure::Finding(format!("it declares more than {MAX_OPTIONS} options")));
    }
    for (index, option) in options.iter().enumerate() {
        if let Some(fault) = option_fault(option, &options[..index]) {
            return Err(Failure::Finding(format!("the option `{}` is wrong: {fault}", option.key)));
        }
    }
    for DeclaredOption { key, values, .. } in options.iter().filter(|option| option.in_settings) {
        for value in values {
            let outcome = first_use(&subject.with_option(key, value));
            outcome.map_err(|failure| failure.given(&format!("with {key}={value}")))?;
        }
    }
    Ok(options.iter().map(DeclaredOption::usage).collect::<Vec<_>>().join(", "))
}

fn option_fault(option: &DeclaredOption, earlier: &[DeclaredOption]) -> Option<&'static str> {
    let DeclaredOption { key, values, help, .. } = option;
    let repeats_value = (0..values.len()).any(|index| values[..index].contains(&values[index]));
    let faults = [
        (earlier.iter().any(|other| other.key == *key), "it is declared twice"),
        (repeats_value, "it has one value twice"),
        (help.is_empty() || help.contains(char::is_control), "its help is not one line of text"),
    ];
    option.fault().or(faults.into_iter().find_map(|(is_found, fault)| is_found.then_some(fault)))
}

/// A window manager may refuse a size or full screen, so the state need only be a possible one.
pub fn window(subject: &Subject) -> Outcome {
    if !Harness::spawn(subject)?.has_extension(window::NAME)? {
        return Ok(NOT_OFFERED.into());
    }
    let remark = Harness::run(subject, |harness| {
        let state = valid_state(harness)?;
        if harness.display().can_go_full_screen {
            for is_on in [true, false] {
                harness.set_full_screen(is_on)?;
                let has_followed = |it: &Harness| {
                    it.display().window.is_some_and(|it| it.has(WINDOW_FULL_SCREEN) == is_on)
                };
                harness.poll_until(POLLS_TO_SETTLE, has_followed)?;
                valid_state(harness)?;
            }
        }
        Ok(format!("{} x {}", state.width, state.height))
    })?;
    let mut restored = subject.clone();
    restored.params.window = Some(WindowState {
        x: -20_000,
        y: 20_000,
        width: 700,
        height: 500,
        flags: WINDOW_HAS_POSITION,
    });
    let outcome = Harness::run(&restored, |harness| valid_state(harness).map(|_| remark));
    outcome.map_err(|failure| failure.given("after a window on a monitor that is gone"))
}

fn valid_state(harness: &mut Harness) -> Result<WindowState, Failure> {
    harness.feed_ordinary(1)?;
    harness.poll_until(POLLS_TO_SETTLE, |it| {
        it.display().window.is_none_or(|state| state.width > 0)
    })?;
    let Some(state) = harness.display().window else {
        return Err(Failure::Finding("its table has no `state` function".into()));
    };
    let WindowState { x, y, width, height, flags } = state;
    let fault = if ![width, height].iter().all(|side| (1..=MAX_COORDINATE).contains(side)) {
        format!("its window has a size of {width} x {height}")
    } else if state.has(WINDOW_HAS_POSITION)
        && x.unsigned_abs().max(y.unsigned_abs()) > MAX_COORDINATE
    {
        format!("its window is at {x}, {y}")
    } else if flags
        & !(WINDOW_HAS_POSITION | WINDOW_MAXIMIZED | WINDOW_FULL_SCREEN | WINDOW_FLOATING)
        != 0
    {
        format!("its window has the unknown flags {flags:#x}")
    } else {
        return Ok(state);
    };
    Err(Failure::Finding(fault))
}

pub fn refresh_rate(subject: &Subject) -> Outcome {
    if !Harness::spawn(subject)?.has_extension(refresh_rate::NAME)? {
        return Ok(NOT_OFFERED.into());
    }
    Harness::run(subject, |harness| {
        harness.feed_ordinary(1)?;
        match harness.display().refresh_rate {
            None => Err(Failure::Finding("its table has no `refresh_rate` function".into())),
            Some(0.0) => Ok("it is unknown".into()),
            Some(rate) if DisplayInfo::REFRESH_RATES.contains(&rate) => Ok(format!("{rate} Hz")),
            Some(rate) => Err(Failure::Finding(format!("it gives a rate of {rate} Hz"))),
        }
    })
}

pub fn meaning(subject: &Subject) -> Outcome {
    if !Harness::spawn(subject)?.has_extension(meaning::NAME)? {
        return Ok(NOT_OFFERED.into());
    }
    Harness::run(subject, |harness| {
        if !harness.display().wants_meaning {
            return Err(Failure::Finding("its table has no `describe` function".into()));
        }
        let unusual = [
            ("an empty meaning".into(), Meaning::default()),
            (
                "unknown roles and kinds".into(),
                samples::unknown_roles(&harness.meanings()[samples::IN_PLAY]),
            ),
        ];
        let usual = (0..)
            .map(samples::describe)
            .zip(harness.meanings().iter().cloned())
            .take(harness.meanings().len());
        for (name, meaning) in usual.chain(unusual) {
            harness.meaning = meaning;
            harness.feed_ordinary(1).map_err(|failure| failure.given(&name))?;
        }
        Ok(String::new())
    })
}

/// An older host has no painters to lend. A plugin may then refuse to open, but not crash.
pub fn painters(subject: &Subject) -> Outcome {
    let mut subject = subject.clone();
    subject.params.lender = None;
    match first_use(&subject) {
        Ok(_) => Ok("it needs none".into()),
        Err(Failure::Call { call: Call::Open, ending: None, reason, .. }) => {
            Ok(format!("without them it says: {reason}"))
        }
        Err(failure) => Err(failure.given("with no painters to borrow")),
    }
}

pub fn version(subject: &Subject) -> Outcome {
    match (&subject.info.version, subject.info.valid_version()) {
        (None, _) => Ok(NOT_OFFERED.into()),
        (_, Some(version)) => Ok(version.into()),
        (Some(text), None) => Err(Failure::Finding(format!("it gives the version {text:?}"))),
    }
}

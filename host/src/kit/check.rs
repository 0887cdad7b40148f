//! `nibbler plugins check`: tries a library against the contract, in a relay process.

use super::samples;
use crate::cli::CheckArguments;
use crate::error::Error;
use crate::files::printable;
use crate::plugin::relay::Relay;
use crate::plugin::vet::vet_all;
use crate::plugin::{Greeting, Instance, Wait};
use crate::process::{streams, terminal};
use nibbler_plugin_api::abi::{CUE_ALERT, CUE_LOOP, KIND_AUDIO};
use nibbler_plugin_api::{Cue, Moment, Scene, Size};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const ROUNDS: usize = 20;
const FRAMES: usize = 60;
/// Beyond this, a game at its usual speed cannot be played.
const SLOWEST_CALL: Duration = Duration::from_millis(120);
/// An allocator keeps some of what is freed, so only steady growth beyond this counts.
const MOST_GROWTH_KIB: i64 = 4096;

type Trial = fn(&mut Bench) -> Result<String, String>;

/// A name, what to change if it fails, and the trial.
const TRIALS: [(&str, &str, Trial); 10] = [
    ("open and close", "Reset all state in open, and undo everything in close.", Bench::reopens),
    ("every mode", "Handle each shape and panel that nibbler.h describes.", Bench::every_mode),
    ("empty", "Allow for arrays with no elements, and for a camera with no size.", |it| {
        it.feed(|_| samples::empty(), samples::cue("", 0, 0))
    }),
    ("huge", "Clip to the display, and keep no array of a fixed size.", |it| {
        it.feed(samples::huge, samples::cue("long", 1_000_000, CUE_LOOP))
    }),
    ("unknown kinds", "Skip a kind, and ignore a flag, that you do not know.", |it| {
        it.feed(samples::unknown_kinds, samples::cue("later", 99, 1 << 30))
    }),
    (
        "any text",
        "Text is UTF-8 of any length, with no zero at its end. Show a mark for what your font lacks.",
        |it| it.feed(samples::any_text, samples::cue("蛇 🐍 %s", 99, 0)),
    ),
    (
        "speed",
        "Do less in each call: keep what is made from images until images_revision changes.",
        Bench::speed,
    ),
    (
        "memory",
        "Free in close what open allocates, and in each call what it allocates.",
        Bench::memory,
    ),
    ("descriptors", "Close in close each file and socket that open opens.", Bench::descriptors),
    (
        "unload",
        "Stop your threads in close, or pin the library with -Wl,-z,nodelete.",
        Bench::unloads,
    ),
];

#[derive(serde::Serialize)]
struct Finding {
    name: &'static str,
    passed: bool,
    detail: String,
    advice: Option<&'static str>,
}

impl Finding {
    fn new(name: &'static str, advice: &'static str, outcome: Result<String, String>) -> Self {
        let passed = outcome.is_ok();
        Self {
            name,
            passed,
            detail: outcome.unwrap_or_else(|reason| reason),
            advice: (!passed).then_some(advice),
        }
    }
}

pub fn check(CheckArguments { path, options, json }: CheckArguments) -> Result<(), Error> {
    let path = std::path::absolute(&path).unwrap_or(path);
    let verdict = vet_all([path.as_path()]).remove(0);
    let outcome = verdict.as_ref().map(|it| it.about.clone()).map_err(ToString::to_string);
    let mut findings = vec![Finding::new(
        "version and layout",
        "Build it against this game's nibbler.h or nibbler-plugin-api.",
        outcome,
    )];
    if let Ok(identity) = verdict {
        let greeting = Greeting { stage: Size::new(32.0, 22.0), options };
        // Each trial has a process of its own, so that one fault is one failure.
        for (name, advice, trial) in TRIALS {
            let mut bench = match Bench::new(&path, &greeting, identity.kind == KIND_AUDIO) {
                Ok(bench) => bench,
                Err(reason) => {
                    let advice = "Give it what it needs to open, such as a display or an --option.";
                    findings.push(Finding::new(
                        name,
                        advice,
                        Err(format!("it does not open: {reason}")),
                    ));
                    break;
                }
            };
            findings.push(Finding::new(
                name,
                advice,
                trial(&mut bench).and_then(|detail| bench.relay.unload().map(|()| detail)),
            ));
        }
    }
    let failures = findings.iter().filter(|finding| !finding.passed).count();
    let report = serde_json::json!({ "path": path.display().to_string(), "passed": failures == 0, "checks": findings });
    let row = |Finding { name, passed, detail, advice }: &Finding| {
        let advice = advice.map(|advice| format!("\n{:26}{advice}", "")).unwrap_or_default();
        format!("{:6}{name:20}{}{advice}", if *passed { "ok" } else { "FAIL" }, printable(detail))
            .trim_end()
            .to_owned()
    };
    let text = if json {
        report.to_string()
    } else {
        findings.iter().map(row).collect::<Vec<_>>().join("\n")
    };
    streams::print(&text).map_err(Error::Output)?;
    if failures == 0 { Ok(()) } else { Err(Error::Checks { path, failures }) }
}

/// An open plugin, and what to feed it.
struct Bench {
    relay: Relay,
    path: PathBuf,
    greeting: Greeting,
    /// Empty for a sound plugin.
    scenes: Vec<Scene>,
    calls: u64,
}

impl Bench {
    fn new(path: &std::path::Path, greeting: &Greeting, is_audio: bool) -> Result<Self, String> {
        let terminal = terminal::unwatched()
            .map_err(|error| format!("there is no pseudo-terminal for it: {error}"))?;
        let mut relay =
            Relay::spawn(path, false, Some(terminal)).map_err(|fault| fault.to_string())?;
        relay.open(greeting)?;
        let scenes = if is_audio { Ok(Vec::new()) } else { samples::every_mode(relay.capacity()) };
        let scenes = scenes.map_err(|error| error.to_string())?;
        Ok(Self { relay, path: path.into(), greeting: greeting.clone(), scenes, calls: 0 })
    }

    /// Gives a renderer a scene that is made from one in play, and a sound plugin the cue.
    fn feed(&mut self, make: impl FnOnce(&Scene) -> Scene, cue: Cue) -> Result<String, String> {
        self.calls += 1;
        let seconds = self.calls as f64 / 60.0;
        let Some(model) = self.scenes.get(1) else {
            return self.relay.play(&Cue { seconds, ..cue }).map(|()| String::new());
        };
        let moment = Moment { frame: self.calls, seconds, blend: 0.5, blend_per_second: 0.0 };
        self.relay.draw(&Scene { revision: self.calls, ..make(model) }, moment)?;
        self.relay.poll(Wait::AtMost(Duration::ZERO), &mut Vec::new()).map(|_| String::new())
    }

    fn feed_as_usual(&mut self, times: usize) -> Result<(), String> {
        (0..times).try_for_each(|_| {
            self.feed(Scene::clone, samples::cue("eat", 4000, CUE_ALERT)).map(drop)
        })
    }

    fn reopen(&mut self, times: usize) -> Result<(), String> {
        (0..times).try_for_each(|_| {
            self.relay.unload()?;
            self.relay
                .open(&self.greeting)
                .map_err(|reason| format!("it does not open again: {reason}"))?;
            self.feed_as_usual(1)
        })
    }

    fn about(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.relay.pid())).unwrap_or_default()
    }

    fn count(&self, folder: &str) -> i64 {
        crate::files::list(format!("/proc/{}/{folder}", self.relay.pid()).as_ref()).len() as i64
    }

    fn reopens(&mut self) -> Result<String, String> {
        self.reopen(ROUNDS).map(|()| format!("{ROUNDS} times"))
    }

    fn every_mode(&mut self) -> Result<String, String> {
        self.feed_as_usual(1)?;
        self.scenes
            .clone()
            .into_iter()
            .try_for_each(|scene| self.feed(|_| scene, Cue::default()).map(drop))?;
        Ok(String::new())
    }

    fn speed(&mut self) -> Result<String, String> {
        let time = |_| {
            let began = Instant::now();
            self.feed_as_usual(1).map(|()| began.elapsed())
        };
        let mut times = (0..15).map(time).collect::<Result<Vec<_>, _>>()?;
        times.sort();
        let detail = format!("{:.1?} a frame or cue, as the median", times[times.len() / 2]);
        if times[times.len() / 2] <= SLOWEST_CALL {
            Ok(detail)
        } else {
            Err(format!("{detail}; the limit is {SLOWEST_CALL:?}"))
        }
    }

    /// The least that `measure` grows in two spells of use, after one to warm up.
    fn growth(&mut self, measure: fn(&Self) -> i64) -> Result<i64, String> {
        let spell = |_| {
            self.reopen(ROUNDS / 4)
                .and_then(|()| self.feed_as_usual(FRAMES / 4))
                .map(|()| measure(self))
        };
        let levels = (0..3).map(spell).collect::<Result<Vec<_>, _>>()?;
        Ok((levels[1] - levels[0]).min(levels[2] - levels[1]).max(0))
    }

    fn memory(&mut self) -> Result<String, String> {
        let resident = |bench: &Self| {
            let status = bench.about("status");
            status
                .lines()
                .find_map(|line| {
                    line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse().ok()
                })
                .unwrap_or(0)
        };
        let growth = self.growth(resident)?;
        let detail = format!(
            "grows by {growth} KiB in {} opens and {} calls",
            ROUNDS / 4,
            (ROUNDS + FRAMES) / 4
        );
        if growth <= MOST_GROWTH_KIB { Ok(detail) } else { Err(detail) }
    }

    fn descriptors(&mut self) -> Result<String, String> {
        match self.growth(|bench| bench.count("fd"))? {
            0 => Ok("none is left open".into()),
            growth => Err(format!("{growth} more are open after {} opens", ROUNDS / 4)),
        }
    }

    fn unloads(&mut self) -> Result<String, String> {
        self.feed_as_usual(1)?;
        self.relay.unload()?;
        let file = self.path.canonicalize().unwrap_or_default();
        match (self.about("maps").contains(&*file.to_string_lossy()), self.count("task")) {
            (true, _) => Ok("it stays in memory, which is allowed if open resets its state".into()),
            (false, 1) => Ok("it unloads".into()),
            (false, _) => Err("a thread is still there when its code is gone".into()),
        }
    }
}

//! What each check runs, on which plugins, and what it advises.

use super::failure::{Call, Outcome};
use super::samples::{self, cue};
use super::scenes::{self, survives};
use super::subject::Subject;
use super::{events, extensions, polling, resources, stride};
use crate::cli::CheckName;
use nibbler_plugin_api::abi::{CUE_LOOP, KIND_AUDIO, KIND_INPUT, KIND_RENDERER};

pub type CheckFn = fn(&Subject) -> Outcome;

const ALL: &[u32] = &[KIND_RENDERER, KIND_AUDIO, KIND_INPUT];
const RENDERERS: &[u32] = &[KIND_RENDERER];
const OUTPUTS: &[u32] = &[KIND_RENDERER, KIND_AUDIO];
const INPUTS: &[u32] = &[KIND_RENDERER, KIND_INPUT];

/// A plugin may keep a scene, and do its work in the next poll.
const FEEDING: &[Call] = &[Call::Draw, Call::Poll, Call::Play];

pub struct Check {
    pub run: CheckFn,
    pub kinds: &'static [u32],
    /// The advice is given for the check's own findings, and for a failure of one of these calls.
    pub calls: &'static [Call],
    pub advice: &'static str,
}

impl Check {
    pub fn named(name: CheckName) -> Self {
        use CheckName::*;
        match name {
            // The probe is this check.
            VersionAndLayout => Self {
                run: |_| Ok(String::new()),
                kinds: ALL,
                calls: &[],
                advice: "Build it against this game's nibbler.h or nibbler-plugin-api, and do nothing that can fail while it loads.",
            },
            OpenAndClose => Self {
                run: resources::reopens,
                kinds: ALL,
                calls: &[Call::Open, Call::Close],
                advice: "Reset all state in open, and undo everything in close.",
            },
            Capacity => Self {
                run: polling::capacity,
                kinds: RENDERERS,
                calls: &[],
                advice: "Fill in all four sizes, in stage units: see NibblerCapacity in nibbler.h.",
            },
            Poll => Self {
                run: polling::poll,
                kinds: INPUTS,
                calls: &[],
                advice: "Return STATUS_OK from a poll without POLL_STEP, even if there was no event.",
            },
            Step => Self {
                run: polling::step,
                kinds: RENDERERS,
                calls: &[Call::Step],
                advice: "With POLL_STEP, return STATUS_OK after a key press. Return STATUS_PENDING after a short wait, or when a signal interrupts the wait.",
            },
            EveryMode => Self {
                run: scenes::every_mode,
                kinds: OUTPUTS,
                calls: FEEDING,
                advice: "Handle each shape and panel that nibbler.h describes.",
            },
            Blends => Self {
                run: scenes::blends,
                kinds: RENDERERS,
                calls: FEEDING,
                advice: "Allow for any blend from 0 to 1, for a blend_per_second of 0, and for a segment with no length.",
            },
            Stride => Self {
                run: stride::stride,
                kinds: ALL,
                calls: &[],
                advice: "Step through every array by its stride, as NIBBLER_AT does, and never with data[index].",
            },
            Empty => Self {
                run: |it| survives(it, |_| samples::empty(), cue("", 0, 0)),
                kinds: OUTPUTS,
                calls: FEEDING,
                advice: "Allow for arrays with no elements, and for a camera with no size.",
            },
            Huge => Self {
                run: |it| survives(it, samples::huge, cue("long", 1_000_000, CUE_LOOP)),
                kinds: OUTPUTS,
                calls: FEEDING,
                advice: "Clip to the display, and keep no array of a fixed size.",
            },
            UnknownKinds => Self {
                run: |it| survives(it, samples::unknown_kinds, cue("later", 99, 1 << 30)),
                kinds: OUTPUTS,
                calls: FEEDING,
                advice: "Skip a kind, and ignore a flag, that you do not know.",
            },
            AnyText => Self {
                run: |it| survives(it, samples::any_text, cue("蛇 🐍 %s", 99, 0)),
                kinds: OUTPUTS,
                calls: FEEDING,
                advice: "Text is UTF-8 of any length, with no zero at its end. Show a mark for what your font lacks.",
            },
            Extensions => Self {
                run: extensions::names,
                kinds: ALL,
                calls: &[],
                advice: "Compare the whole name, with its length, and return null for any other.",
            },
            Options => Self {
                run: extensions::options,
                kinds: ALL,
                calls: &[Call::Open, Call::Draw, Call::Poll, Call::Play],
                advice: "Declare each option once, as NibblerOptionInfo in nibbler.h says, and accept each of its values.",
            },
            Window => Self {
                run: extensions::window,
                kinds: RENDERERS,
                calls: &[Call::Open],
                advice: "Fill in the window's size and WINDOW_ flags, and open even if the last window's monitor is gone.",
            },
            RefreshRate => Self {
                run: extensions::refresh_rate,
                kinds: RENDERERS,
                calls: &[],
                advice: "Give the rate in hertz, from 20 to 1000, or 0 if it is unknown.",
            },
            Meaning => Self {
                run: extensions::meaning,
                kinds: RENDERERS,
                calls: &[Call::Describe, Call::Draw],
                advice: "Allow for a meaning with no things and no words, skip a role or a kind that you do not know, and copy what you keep.",
            },
            Painters => Self {
                run: extensions::painters,
                kinds: RENDERERS,
                calls: &[Call::Open, Call::Draw, Call::Poll, Call::Close],
                advice: "The host's table of painters may be null. Do without it, or report an error from open.",
            },
            Version => Self {
                run: extensions::version,
                kinds: ALL,
                calls: &[],
                advice: "Give 1 to 40 ASCII characters without spaces, such as 1.2.0.",
            },
            Events => Self {
                run: events::events,
                kinds: INPUTS,
                calls: &[],
                advice: "Use only the constants of nibbler.h, and report places in the scene that was drawn last.",
            },
            Speed => Self {
                run: resources::speed,
                kinds: ALL,
                calls: &[],
                advice: "Do less in each call: keep what is made from images until images_revision changes, and wait no longer than patience_ms.",
            },
            Memory => Self {
                run: resources::memory,
                kinds: ALL,
                calls: &[],
                advice: "Free in close what open allocates, and in each call what it allocates.",
            },
            Descriptors => Self {
                run: resources::descriptors,
                kinds: ALL,
                calls: &[],
                advice: "Close in close each file and socket that open opens.",
            },
            Unload => Self {
                run: resources::unloads,
                kinds: ALL,
                calls: &[Call::Close],
                advice: "Stop your threads in close, or pin the library with -Wl,-z,nodelete (on Windows, GetModuleHandleEx).",
            },
        }
    }
}

//! The check that the pointer's and the gamepads' events are in range.

use super::failure::{Failure, Outcome};
use super::harness::Harness;
use super::samples;
use super::subject::Subject;
use nibbler_plugin_api::Scene;
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::gamepad::*;
use nibbler_plugin_api::extensions::pointer::*;
use nibbler_plugin_api::extensions::touch::{TOUCH_CANCEL, TOUCH_DOWN, TouchEvent};

const POLLS: usize = 20;

/// The check sends no input, so it validates only the events that the plugin reports unprompted.
pub fn events(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| {
        harness.feed_ordinary(1)?;
        harness.poll_until(POLLS, |_| false)?;
        let scene = harness.scenes().get(samples::IN_PLAY);
        let mut count = 0;
        for event in &harness.events {
            let fault = match event {
                InputEvent::Pointer(event) => pointer_fault(event, scene),
                InputEvent::Pad(event) => pad_fault(event),
                InputEvent::Touch(event) => touch_fault(event, scene),
                _ => continue,
            };
            if let Some(fault) = fault {
                return Err(Failure::Finding(fault));
            }
            count += 1;
        }
        Ok(format!("it sent {count} of a pointer or a gamepad"))
    })
}

fn pointer_fault(
    &PointerEvent { kind, button, place }: &PointerEvent,
    scene: Option<&Scene>,
) -> Option<String> {
    let buttons = match kind {
        POINTER_PRESS | POINTER_RELEASE => BUTTON_PRIMARY..=BUTTON_MIDDLE,
        POINTER_MOVE | POINTER_WHEEL_UP | POINTER_WHEEL_DOWN => 0..=0,
        _ => return Some(format!("a pointer event has the unknown kind {kind}")),
    };
    if !buttons.contains(&button) {
        return Some(format!("a pointer event of kind {kind} has the button {button}"));
    }
    let Place { target, at, panel, line, part, along } = place;
    let shown = scene.and_then(|scene| scene.panels.iter().find(|it| it.kind == panel));
    let fault = match (target, shown) {
        _ if ![at.x, at.y, along].iter().all(|it| it.is_finite()) => {
            "a position that is not finite".into()
        }
        (PLACE_NOWHERE | PLACE_STAGE | PLACE_ROW, _) | (PLACE_PANEL, Some(_)) => return None,
        (PLACE_PANEL | PLACE_LINE, None) => {
            format!("a panel of kind {panel}, which the scene lacks")
        }
        (PLACE_LINE, Some(shown)) if line as usize >= shown.lines.len() => {
            format!("line {line} of a panel that has {} lines", shown.lines.len())
        }
        (PLACE_LINE, _) if part > PART_TRACK => format!("the unknown part {part}"),
        (PLACE_LINE, _) => return None,
        _ => format!("the unknown target {target}"),
    };
    Some(format!("a pointer event is on {fault}"))
}

fn touch_fault(
    &TouchEvent { kind, at, place, .. }: &TouchEvent,
    scene: Option<&Scene>,
) -> Option<String> {
    match kind {
        _ if !at.length().is_finite() => Some("a touch is at a position that is not finite".into()),
        TOUCH_DOWN..=TOUCH_CANCEL => {
            pointer_fault(&PointerEvent { kind: POINTER_MOVE, button: 0, place }, scene)
        }
        _ => Some(format!("a touch has the unknown kind {kind}")),
    }
}

fn pad_fault(&PadEvent { kind, button, .. }: &PadEvent) -> Option<String> {
    let buttons = match kind {
        PAD_PRESS | PAD_RELEASE => PAD_BUTTON_UP..=PAD_BUTTON_SELECT,
        PAD_CONNECTED | PAD_DISCONNECTED => 0..=0,
        _ => return Some(format!("a gamepad event has the unknown kind {kind}")),
    };
    (!buttons.contains(&button))
        .then(|| format!("a gamepad event of kind {kind} has the button {button}"))
}

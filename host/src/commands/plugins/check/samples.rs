//! The scenes and cues that `plugins check` tries a plugin with. All are valid.

use crate::error::Error;
use nibbler_app::{App, Environment};
use nibbler_content::Choice;
use nibbler_content::file::Files;
use nibbler_content::mode::Mode;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::{Cue, Image, Line, Meaning, Panel, Scene};
use nibbler_session::{GameSource, Pace};

/// The scenes that [`every_mode`] has of each mode.
const SITUATIONS: [&str; 3] = ["at its start", "in play", "under the menu"];
pub const IN_PLAY: usize = 1;
/// No kind or flag has this value yet.
const UNKNOWN: u32 = 0x4000_0000;
const SOLID: Glyph = Glyph { style: GLYPH_SOLID, unicode: ['#' as u32; 2], ascii: *b"##" };

/// Each mode at its start, after some play, and under the menu, and what each of those scenes means.
pub fn every_mode(capacity: Capacity) -> Result<(Vec<Scene>, Vec<Meaning>), Error> {
    let (mut scenes, mut meanings) = (Vec::new(), Vec::new());
    for &mode in Mode::ALL {
        let (width, height, seed, players) = (Some(30), Some(20), Some(1), Some(1));
        let given =
            PartialOptions { mode: Some(mode), width, height, seed, players, ..Default::default() };
        let source = GameSource::New(GameOptions::new(given, &Files::default())?.into(), None);
        let environment = Environment { pace: Pace::LOCKSTEP, ..Default::default() };
        let mut app = App::new(source, environment, true)?;
        for (keys, ticks) in [(&[][..], 0), (&['5' as u32, 'y' as u32], 150), (&[KEY_TAB], 1)] {
            for &key in keys {
                app.handle_event(Event::key(EVENT_KEY_DOWN, key), false);
            }
            for _ in 0..ticks {
                app.step()?;
            }
            meanings.push(app.meaning(capacity));
            let scene = app.scene(capacity).clone();
            // Each mode's game counts from the same revision, and all are shown to one plugin.
            scenes
                .push(Scene { images_revision: scene.images_revision << 8 | mode as u64, ..scene });
        }
    }
    Ok((scenes, meanings))
}

/// Names one of the scenes of [`every_mode`].
pub fn describe(index: usize) -> String {
    let (mode, situation) = (index / SITUATIONS.len(), index % SITUATIONS.len());
    format!("the mode {} {}", Mode::ALL[mode].name(), SITUATIONS[situation])
}

/// The scenes of [`every_mode`] that show a game in play.
pub fn in_play(scenes: &[Scene]) -> impl Iterator<Item = &Scene> {
    scenes.iter().skip(IN_PLAY).step_by(SITUATIONS.len())
}

/// A scene in which every array has several elements that are in use. The images are tiny, since
/// padding gives each pixel pages of its own.
pub fn every_array(model: &Scene) -> Scene {
    let mut scene = model.clone();
    let at = model.camera.view.centre();
    let color = Color::WHITE;
    let image = Image { width: 3, height: 3, pixels: vec![color; 9] };
    scene.images = vec![image; model.images.len().max(3)].into();
    let item = Item { layer: 99, at, before: at, color, glyph: SOLID, ..Item::default() };
    let first = scene.points.len() as u32;
    let end_before = at + Point::new(2.0, 1.0);
    scene.points.extend([at, at + Point::new(1.0, 0.0), at + Point::new(1.0, 1.0), end_before]);
    scene.items.extend([
        Item { shape: SHAPE_PATH, first, count: 4, stroke: 0.8, end_before, ..item },
        Item { shape: SHAPE_IMAGE, image: 1, fallback: SHAPE_BOX, size: Size::square(1.0), ..item },
    ]);
    let effect =
        |kind| Effect { start: 0.0, duration: 9.0, kind, id: kind, at, radius: 1.0, color };
    scene.effects = (EFFECT_BURST..=EFFECT_SHAKE).map(effect).collect();
    let line =
        Line { label: "Label".into(), value: "1".into(), label_color: color, ..Line::default() };
    let panel = |kind| Panel { kind, lines: vec![line.clone(); 4], ..Panel::default() };
    scene.panels = (PANEL_STATUS..=PANEL_DIALOG).map(panel).collect();
    scene
}

pub fn empty() -> Scene {
    Scene { images_revision: u64::MAX, ..Scene::default() }
}

/// A full board of the largest size: one path through every square, and many items.
pub fn huge(model: &Scene) -> Scene {
    let bounds = Rect::new(0.0, 0.0, 500.0, 500.0);
    let at = |index: u32| {
        let row = index / 500;
        let column = if row.is_multiple_of(2) { index % 500 } else { 499 - index % 500 };
        Point::new(column as f32 + 0.5, row as f32 + 0.5)
    };
    let block = |index| Item {
        shape: SHAPE_BOX,
        at: at(index),
        before: at(index),
        size: Size::square(1.0),
        color: Color::WHITE,
        glyph: SOLID,
        ..Item::default()
    };
    let path = Item {
        shape: SHAPE_PATH,
        count: 250_000,
        stroke: 0.8,
        end_before: at(249_999),
        size: Size::default(),
        ..block(0)
    };
    Scene {
        stage: Stage { bounds, ..model.stage },
        camera: Camera { view: bounds, before: bounds.origin },
        items: (0..250_000).step_by(12).map(block).chain([path]).collect(),
        points: (0..250_000).map(at).collect(),
        ..model.clone()
    }
}

/// What a later version of the game might send.
pub fn unknown_kinds(model: &Scene) -> Scene {
    let mut scene = model.clone();
    let strange = |item: &Item| {
        let glyph = Glyph { style: UNKNOWN, ..item.glyph };
        [
            Item { shape: UNKNOWN, ..*item },
            Item { flags: item.flags | UNKNOWN, fallback: UNKNOWN, glyph, ..*item },
        ]
    };
    scene.items = model.items.iter().flat_map(strange).collect();
    scene.stage.flags |= UNKNOWN;
    scene.effects.push(Effect { kind: UNKNOWN, duration: 1e9, ..Effect::default() });
    scene.panels.push(Panel { kind: UNKNOWN, title: "Later".into(), ..Panel::default() });
    scene
}

/// Like [`unknown_kinds`].
pub fn unknown_roles(model: &Meaning) -> Meaning {
    let mut meaning = Meaning { flags: model.flags | UNKNOWN, ..model.clone() };
    meaning.things.iter_mut().skip(1).step_by(2).for_each(|thing| thing.role = UNKNOWN);
    meaning.controls.iter_mut().for_each(|it| (it.kind, it.panel) = (UNKNOWN, UNKNOWN));
    meaning.words.push(("later".into(), "Later".into()));
    meaning
}

pub fn any_text(model: &Scene) -> Scene {
    let text = "é e\u{301} Ж 蛇 ヘビ ثعبان 🐍 👩\u{200D}💻 \u{10FFFF} %s%n{} ";
    let line = |label: String, value: &str| Line {
        label,
        value: value.into(),
        label_color: Color::WHITE,
        ..Line::default()
    };
    let lines = vec![
        line(text.into(), text),
        line(text.repeat(40), ""),
        line("x".repeat(1000), ""),
        line(String::new(), ""),
    ];
    let panel = |kind| Panel { kind, title: text.into(), lines: lines.clone(), ..Panel::default() };
    let at = model.camera.view.centre();
    let label = Item {
        shape: SHAPE_TEXT,
        layer: 99,
        at,
        before: at,
        size: Size::new(1.9, 1.0),
        count: text.len() as u32,
        ..Item::default()
    };
    let others = model.items.iter().filter(|item| item.shape != SHAPE_TEXT);
    Scene {
        items: others.copied().chain([label]).collect(),
        text: text.into(),
        panels: (PANEL_STATUS..=PANEL_DIALOG).map(panel).collect(),
        ..model.clone()
    }
}

/// The cue has no volume, so that a check is silent.
pub fn cue(name: &str, samples: usize, flags: u32) -> Cue {
    let samples = (0..samples).map(|index| (index * 600) as i16).collect();
    Cue { seconds: 0.0, name: name.into(), samples, sample_rate: 22_050, volume: 0.0, flags }
}

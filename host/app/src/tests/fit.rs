//! No text is cut, on any screen, at any size and in any language.

use super::harness::{Home, Run, lines};
use crate::Notification;
use nibbler_cells::{Charset, TextDisplay};
use nibbler_content::language;
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::layout::{DrawCommand, Metrics};
use nibbler_plugin_api::{Capacity, Line, Scene};
use nibbler_raster::Rasterizer;
use nibbler_storage::settings::Settings;
use nibbler_ui::Effect;
use std::collections::BTreeSet;

const TERMINALS: [(u16, u16); 2] = [(80, 24), (40, 12)];
const WINDOWS: [(usize, usize); 4] = [(390, 760), (760, 390), (1280, 720), (3840, 2160)];

#[derive(Default)]
struct Inspector {
    rasterizer: Rasterizer,
    faults: BTreeSet<String>,
}

impl Inspector {
    fn visit(&mut self, home: &Home, game: &str, input: &str) {
        let mut run = home.start(game);
        run.play(&lines(input));
        self.inspect(&mut run);
    }

    fn inspect(&mut self, run: &mut Run) {
        let screen = run.state["screen"]["id"].to_string();
        for code in language::codes(&Default::default()).into_iter().map(Some).chain([None]) {
            let settings = Settings { language: code.clone(), ..run.app.state().settings.clone() };
            run.app.carry_out(Effect::SaveSettings(settings.into()));
            let mut note = |size: String, faults: Vec<String>| {
                let describe = |fault| format!("{screen} in {code:?} at {size}: {fault}");
                self.faults.extend(faults.iter().map(describe));
            };
            for (columns, rows) in TERMINALS {
                let display = TextDisplay { columns, rows, charset: Charset::Unicode, color: true };
                let (scene, metrics) = (scene_in(run, display.capacity()), display.metrics());
                let view = scene.camera.view.size;
                let size = Size::new(2.0 * view.width, view.height);
                let size = if size.fits(metrics.available_size()) {
                    size
                } else {
                    metrics.available_size()
                };
                let caption_fits =
                    |text: &str, width: f32| (metrics.measure)(text) <= (2.0 * width).ceil();
                note(
                    format!("{columns}x{rows}"),
                    faults(&scene, &metrics, metrics.place_stage(size), caption_fits),
                );
            }
            for (width, height) in WINDOWS {
                let scene = scene_in(run, Rasterizer::capacity(width, height));
                let screen = Size::new(width as f32, height as f32);
                let measure = |text: &str| self.rasterizer.text_width(text, screen);
                let metrics = nibbler_raster::metrics(screen, &measure);
                let stage = metrics.fit_stage(scene.camera.view.size);
                // A caption shrinks to the text of the smallest window.
                let scale = stage.size.width / scene.camera.view.size.width;
                let caption_fits = |text: &str, width: f32| {
                    self.rasterizer.text_width(text, Size::default()) <= width * scale
                };
                note(format!("{width}x{height}"), faults(&scene, &metrics, stage, caption_fits));
            }
        }
    }

    #[track_caller]
    fn assert_no_faults(self) {
        assert!(self.faults.is_empty(), "\n{}", Vec::from_iter(self.faults).join("\n"));
    }
}

fn scene_in(run: &mut Run, capacity: Capacity) -> Scene {
    run.app.set_capacity(capacity);
    run.app.scene(capacity).clone()
}

fn faults(
    scene: &Scene,
    metrics: &Metrics,
    stage: Rect,
    caption_fits: impl Fn(&str, f32) -> bool,
) -> Vec<String> {
    let mut faults = Vec::new();
    let captions = scene.items.iter().filter(|it| it.shape == SHAPE_TEXT && it.size.width > 2.0);
    for item in captions.clone() {
        if !caption_fits(scene.text_of(item), item.size.width) {
            faults.push(format!("the caption {:?} is too wide", scene.text_of(item)));
        }
    }
    // A dialog may hide the status. A menu scrolls, and the last hints give way.
    let dialog = scene.panels.iter().find(|panel| panel.kind == PANEL_DIALOG);
    let status = scene.panels.iter().find(|panel| panel.kind == PANEL_STATUS);
    let all = dialog.or(status).map_or(&[][..], |panel| &panel.lines);
    let selected = all.iter().find(|line| line.flags & LINE_SELECTED != 0);
    let needs_finger = metrics.is_phone() && selected.is_some_and(|it| it.flags & LINE_BUTTON != 0);
    let mut shown = String::new();
    for command in metrics.layout(&scene.panels, stage, scene.camera.view).commands {
        match command {
            DrawCommand::Text { at, text, scale, .. } if !text.is_empty() => {
                let end = at + Point::new((metrics.measure)(&text), metrics.row) * scale;
                if at.x < 0.0 || at.y < 0.0 || !Size::new(end.x, end.y).fits(metrics.screen) {
                    faults.push(format!("{text:?} leaves the display"));
                }
                shown += &letters(&text);
            }
            DrawCommand::Background { rect, edge: Some(_), .. } => {
                let view = scene.camera.view;
                let scale = Point::new(
                    stage.size.width / view.size.width,
                    stage.size.height / view.size.height,
                );
                for item in captions.clone().filter(|_| scene.stage.flags & STAGE_DEPTH == 0) {
                    if rect.contains(
                        stage.origin + Point::new(item.at.x * scale.x, item.at.y * scale.y),
                    ) {
                        faults.push(format!("the dialog hides {:?}", scene.text_of(item)));
                    }
                }
            }
            DrawCommand::Selection { rect, .. } if needs_finger && rect.size.height < 44.0 => {
                faults.push("a row is too low for a finger".into());
            }
            _ => {}
        }
    }
    for Line { label, value, .. } in selected.map_or(all, std::slice::from_ref) {
        if !shown.contains(&letters(&format!("{label}{value}"))) {
            faults.push(format!("{label:?} {value:?} is dropped"));
        }
    }
    faults
}

/// Wrapping and controls change the spaces and the signs.
fn letters(text: &str) -> String {
    text.chars().filter(|it| it.is_alphanumeric()).collect()
}

#[test]
fn the_title_screen_and_its_pages_fit() {
    let (mut inspector, home) = (Inspector::default(), Home::default());
    home.play("20 15 --autopilot greedy", &"\n".repeat(1500));
    home.play("30 20 --mode arcade --autopilot", &"\n".repeat(60));
    let mut run = home.start("menu");
    for _ in 0..run.state["screen"]["rows"].as_array().unwrap().len() {
        run.play("wheeldown");
        inspector.inspect(&mut run);
    }
    for page in [
        "levels",
        "levels, Left",
        "host",
        "join",
        "scores",
        "scores, Down",
        "levels, click:#edit",
        "calendar",
        "challenges",
        "challenges, click:#level.sprouts",
        "challenges, click:#previous",
        "challenges, click:#next",
    ] {
        inspector.visit(&home, "menu", &format!("click:#{page}"));
    }
    inspector.assert_no_faults();
}

#[test]
fn the_editor_and_its_questions_fit() {
    let mut inspector = Inspector::default();
    for keys in [
        "",
        "o Space",
        "Enter",
        "t Space b x x Up Up Enter Left Left Up Up Enter",
        "x Tab Down",
        "Space Esc",
        "k Esc e k",
        "k i click:#delete",
    ] {
        // The lines between let each message pass.
        let mut run = Run::start("menu");
        run.play(&format!("click:#editor {keys}{}", "\n".repeat(20)));
        for notification in [Notification::FrontEndChanged, Notification::UsesTouch] {
            run.app.notify(notification);
            inspector.inspect(&mut run);
        }
    }
    inspector.assert_no_faults();
}

#[test]
fn every_row_of_the_menu_fits() {
    let (mut inspector, home) = (Inspector::default(), Home::default());
    home.play("30 20 --mode arcade --autopilot", &"\n".repeat(60));
    let pages = [
        "",
        "click:#setup",
        "click:#setup Right",
        "click:#setup click:#twists",
        "click:#network",
        "click:#saved-games",
        "click:#saved-games Delete",
        "click:#replays",
        "click:#title click:#editor i click:#ask-bot",
        "click:#settings",
        "click:#settings Right",
        "click:#settings Right Right",
        "click:#settings click:#keys",
        "click:#settings click:#keys Left",
        "click:#settings click:#keys Left Left",
    ];
    for page in pages {
        let mut run = home.start("20 15 --mode versus");
        run.play(&format!("Tab {page}"));
        for _ in 0..run.state["screen"]["rows"].as_array().unwrap().len() {
            inspector.inspect(&mut run);
            run.play(if run.state["screen"]["id"] == "twists" { "wheeldown" } else { "Down" });
        }
    }
    inspector.assert_no_faults();
}

#[test]
fn lessons_and_the_lobby_fit() {
    let (mut inspector, home) = (Inspector::default(), Home::in_real_time());
    for mode in ["classic", "console", "themed", "arcade", "maze", "daily", "versus", "zombies"] {
        inspector.visit(&home, "menu", &format!("click:#{mode}"));
    }
    for input in ["", ", click:#start"] {
        inspector.visit(&home, "menu", &format!("click:#challenges click:#level.sprouts{input}"));
    }
    let mut run = home.start("menu");
    run.host();
    inspector.inspect(&mut run);
    inspector.assert_no_faults();
}

#[test]
fn games_and_their_dialogs_fit() {
    let (mut inspector, home) = (Inspector::default(), Home::default());
    let crash_into_edge = format!("Up{}", ", ".repeat(20));
    for (game, input) in [
        ("16 8", ""),
        ("16 8", "Up, P"),
        ("16 8", "Tab click:#help"),
        ("16 8 --autopilot greedy", &", ".repeat(600)),
        ("16 8", &crash_into_edge),
        ("16 8", &format!("{crash_into_edge}V End")),
        ("16 8 --mode themed", ""),
        ("16 8 --mode themed", "3"),
        ("16 8 --mode themed", "3, Y, Up, 8"),
        ("30 20 --mode arcade", "Up"),
        ("--mode maze", "Up"),
        ("--level trail", "Up"),
        ("16 8 --twist race,pickups", "Up"),
        ("30 20 --mode versus --bots 3 --twist race", "Up"),
        ("11 11 --ruleset constrictor --bots 3", "Up"),
        ("11 11 --ruleset standard --bots 3", "Up"),
        ("30 20 --mode versus --bots 7", "Up"),
        ("30 20 --mode versus --bots 3", &crash_into_edge),
        ("30 20 --mode zombies --bots 1", "Up"),
    ] {
        inspector.visit(&home, game, input);
        let mut run = home.start(game);
        run.play(&lines(input));
        run.app.notify(Notification::UsesTouch);
        inspector.inspect(&mut run);
    }
    for level in ["trail", "trail", "harvest", "hedges"] {
        inspector.inspect(&mut home.win(&format!("--level {level} --own-seed"), ""));
    }
    inspector.assert_no_faults();
}

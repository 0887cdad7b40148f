//! What the scene shows of a meal, a death, a cleared level, a countdown and a blast, on a clock that the test sets.

use crate::{App, Environment};
use nibbler_content::file::Files;
use nibbler_content::mode::Mode;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_engine::AnyGame;
use nibbler_plugin_api::Scene;
use nibbler_plugin_api::abi::*;
use nibbler_session::{GameSource, Pace};
use nibbler_ui::Phase;
use std::time::Duration;

const ROOM: Size = Size::square(100.0);

struct Watched {
    game: App,
    ms: u64,
}

impl Watched {
    fn new(mode: Mode, has_autopilot: bool, pace: Pace) -> Self {
        let given = PartialOptions {
            width: Some(16),
            height: Some(12),
            mode: Some(mode),
            seed: Some(3),
            ..Default::default()
        };
        let source =
            GameSource::New(GameOptions::new(given, &Files::default()).unwrap().into(), None);
        let game = App::new(source, Environment { pace, ..Environment::default() }, has_autopilot)
            .unwrap();
        Self { game, ms: 0 }
    }

    /// Goes on by 10 ms, and returns the scene.
    fn frame(&mut self) -> Scene {
        self.ms += 10;
        self.game.set_time(Duration::from_millis(self.ms));
        self.game.update().unwrap();
        let capacity =
            Capacity { comfortable: ROOM, playable: ROOM, lettered: ROOM, most: ROOM, flags: 0 };
        self.game.scene(capacity).clone()
    }

    /// The scenes up to and including the first for which `is_done` holds.
    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&App, &Scene) -> bool) -> Vec<Scene> {
        let mut scenes = vec![self.frame()];
        while !is_done(&self.game, &scenes[scenes.len() - 1]) {
            assert!(scenes.len() < 10_000, "it never happened");
            scenes.push(self.frame());
        }
        scenes
    }

    fn tap(&mut self, key: u32) {
        self.game.handle_event(Event::key(EVENT_KEY_DOWN, key), false);
    }
}

fn flagged(scene: &Scene, flag: u32) -> Option<&Item> {
    scene.items.iter().find(|item| item.has(flag))
}

fn title(scene: &Scene, kind: u32) -> Option<&str> {
    scene.panels.iter().find(|panel| panel.kind == kind).map(|panel| panel.title.as_str())
}

fn hit(scene: &Scene) -> Option<Point> {
    scene.items.iter().find(|item| item.glyph.ascii == *b"**").map(|item| item.at)
}

fn has_interlude(game: &App) -> bool {
    game.state().session.interlude().is_some()
}

#[test]
fn the_mouth_opens_before_a_meal_whose_points_float_up_and_whose_bulge_travels_to_the_tail() {
    let mut watched = Watched::new(Mode::Classic, true, Pace::REAL_TIME);
    let scenes = watched.until(|game, _| game.state().session.game().scores() == [1]);
    let [first, .., before, meal] = &scenes[..] else { panic!() };
    let mouth = |scene| flagged(scene, ITEM_FACE).unwrap().corner;
    assert_eq!((mouth(first), mouth(before)), (0.0, 1.0));
    assert!(meal.effects.iter().any(|it| (it.kind, it.radius) == (EFFECT_NUMBER, 1.0)));

    let place = flagged(meal, ITEM_HEAD).unwrap().at;
    let section = |scene: &Scene| {
        let points = scene.points_of(flagged(scene, ITEM_BODY)?);
        scene.items.iter().find(|it| it.has(ITEM_BULGE) && it.at == place)?;
        points.iter().position(|&at| at == place)
    };
    let mut sections: Vec<_> = (0..100).filter_map(|_| section(&watched.frame())).collect();
    sections.dedup();
    assert_eq!(sections[..4], [1, 2, 3, 4]);
}

#[test]
fn a_death_holds_the_picture_marks_the_square_and_pops_each_section_before_the_dialog() {
    let mut watched = Watched::new(Mode::Classic, false, Pace::REAL_TIME);
    watched.until(|game, _| game.phase() == Phase::Over);
    let scenes = watched.until(|_, scene| title(scene, PANEL_DIALOG).is_some());
    let head = flagged(&scenes[0], ITEM_HEAD).unwrap().at;
    assert!(scenes.iter().all(|scene| hit(scene) == Some(Point::new(16.5, head.y))));
    let mut lengths: Vec<_> =
        scenes.iter().map(|it| flagged(it, ITEM_BODY).map_or(0, |body| body.count)).collect();
    assert_eq!(lengths[..25], [4; 25]);
    lengths.dedup();
    assert_eq!(lengths, [4, 3, 2, 1, 0]);
}

#[test]
fn a_script_gets_the_end_screen_and_the_next_board_at_once() {
    let mut watched = Watched::new(Mode::Arcade, false, Pace::LOCKSTEP);
    let scenes = watched.until(|game, _| has_interlude(game) || game.phase() == Phase::Over);
    assert_eq!(title(&scenes[scenes.len() - 1], PANEL_DIALOG), Some("Game over"));
}

#[test]
fn a_lost_life_stays_on_show_and_a_late_key_does_not_start_the_next() {
    let mut watched = Watched::new(Mode::Arcade, false, Pace::REAL_TIME);
    watched.until(|game, _| has_interlude(game));
    let ticks = watched.game.state().session.playthrough().ticks();
    watched.tap(KEY_UP);
    let scenes = watched.until(|game, _| !has_interlude(game));
    let [held @ .., next] = &scenes[..] else { panic!() };
    assert!(held.len() > 100 && held.iter().all(|scene| hit(scene).is_some()));
    assert!(hit(next).is_none() && next.effects.is_empty());
    let session = &watched.game.state().session;
    assert_eq!((session.countdown(), session.playthrough().ticks()), (Some(3), ticks));
}

#[test]
fn a_cleared_level_tallies_on_its_own_board_and_then_wipes_to_the_next() {
    let mut watched = Watched::new(Mode::Arcade, true, Pace::REAL_TIME);
    watched.until(|game, _| has_interlude(game));
    let scenes = watched.until(|game, _| !has_interlude(game));
    let [held @ .., last, next] = &scenes[..] else { panic!() };
    assert!(held.iter().all(|scene| title(scene, PANEL_STATUS) == Some("1. Meadow")));
    let dialogs =
        held.iter().filter_map(|scene| scene.panels.iter().find(|it| it.kind == PANEL_DIALOG));
    let scores: Vec<u64> = dialogs.map(|dialog| dialog.lines[1].value.parse().unwrap()).collect();
    assert!(scores.is_sorted() && scores[0] == 0);
    assert_eq!(scores.last(), watched.game.state().session.game().scores().first());

    for scene in [last, next] {
        let centre = scene.camera.view.centre();
        assert!(
            scene
                .items
                .iter()
                .any(|it| it.has(ITEM_CURTAIN) && Rect::around(it.at, it.size).contains(centre))
        );
    }
    assert_eq!((title(next, PANEL_STATUS), next.effects.len()), (Some("2. Pillars"), 0));
    assert!(watched.until(|_, scene| flagged(scene, ITEM_CURTAIN).is_none()).len() < 40);
}

#[test]
fn a_pause_ends_an_interlude() {
    let mut watched = Watched::new(Mode::Arcade, true, Pace::REAL_TIME);
    watched.until(|game, _| has_interlude(game));
    watched.tap('p'.into());
    assert_eq!(title(&watched.frame(), PANEL_STATUS), Some("2. Pillars"));
}

#[test]
fn the_countdown_is_a_small_numeral_in_the_upper_half_and_under_every_piece() {
    let scene = Watched::new(Mode::Versus, false, Pace::REAL_TIME).frame();
    let strokes: Vec<_> = scene.items.iter().filter(|item| item.glyph.ascii == *b"::").collect();
    let rows = || strokes.iter().flat_map(|it| scene.points_of(it)).map(|at| at.y as i32);
    let (top, bottom) = (rows().min().unwrap(), rows().max().unwrap());
    assert!((3..=4).contains(&(bottom - top)) && bottom < 6, "{top} to {bottom}");
    assert!(
        scene.items.iter().filter(|item| item.id != 0).all(|item| item.layer > strokes[0].layer)
    );
    assert!(strokes[0].color.a < 255 && title(&scene, PANEL_DIALOG).is_none());
}

#[test]
fn a_blast_by_the_edge_stays_inside_the_field() {
    let mut watched = Watched::new(Mode::Zombies, false, Pace::REAL_TIME);
    let has_blast = |game: &App| matches!(game.state().session.game(), AnyGame::Zombies(it) if !it.blasts().is_empty());
    watched.until(|_, scene| flagged(scene, ITEM_FOCUS).unwrap().at.x < 1.0);
    watched.tap(KEY_DOWN);
    let scenes =
        [watched.until(|game, _| has_blast(game)), watched.until(|game, _| !has_blast(game))]
            .concat();
    let field = Rect::new(0.0, 0.0, 16.0, 12.0).grown(0.501);
    let mut checked = 0;
    for (scene, item) in
        scenes.iter().flat_map(|scene| scene.items.iter().map(move |item| (scene, item)))
    {
        let points = match item.shape {
            SHAPE_PATH if !item.has(ITEM_WALL) => scene.points_of(item).into(),
            SHAPE_DISC if item.id == 0 => {
                vec![item.at - item.size.half(), item.at + item.size.half()]
            }
            _ => continue,
        };
        assert!(points.iter().all(|&at| field.contains(at)), "{item:?}");
        checked += 1;
    }
    assert!(checked > 100);
}

#[test]
fn zombies_rise_from_the_ground_and_the_winner_gets_a_trophy() {
    let mut watched = Watched::new(Mode::Zombies, true, Pace::REAL_TIME);
    watched.until(|_, scene| flagged(scene, ITEM_SUNK).is_some());
    let scenes = watched.until(|_, scene| flagged(scene, ITEM_SUNK).is_none());
    let heights: Vec<_> =
        scenes.iter().filter_map(|it| flagged(it, ITEM_SUNK)).map(|it| it.size.height).collect();
    assert!(heights.is_sorted() && 2.0 * heights[0] < heights[heights.len() - 1], "{heights:?}");

    let end = watched.until(|game, _| game.phase() == Phase::Over).pop().unwrap();
    assert!(end.items.iter().any(|item| item.glyph.ascii == *b"YY"));
    let count = |kind| end.effects.iter().filter(|effect| effect.kind == kind).count();
    assert!(count(EFFECT_CONFETTI) == 1 && count(EFFECT_BURST) >= 9);
}

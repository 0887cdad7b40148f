//! Calls the exported C functions as a host would.
#![allow(unsafe_code)]

use nibbler_plugin_api::abi::{
    self, Array, Plugin, STATUS_FAILED, STATUS_OK, STATUS_PENDING, Text,
};
use nibbler_plugin_api::export::Table;
use nibbler_plugin_api::*;
use std::cell::RefCell;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::time::Duration;

thread_local! {
    static ERROR: RefCell<String> = RefCell::default();
    static SCENE: RefCell<Scene> = RefCell::default();
    static CUE: RefCell<Cue> = RefCell::default();
}

/// Records what it is given, and panics in the method that the option `panic` names.
struct TestPlugin(String);

impl TestPlugin {
    fn panic_if_chosen(&self, method: &str) {
        assert!(self.0 != method, "trouble in {method}");
    }
}

impl Renderer for TestPlugin {
    const ABOUT: &str = "probe";
    fn open(setup: &Setup) -> Result<Self> {
        assert!(setup.option("panic") != Some("open"), "trouble in open");
        Ok(Self(setup.option("panic").unwrap_or_default().into()))
    }
    fn capacity(&self) -> Capacity {
        self.panic_if_chosen("capacity");
        Capacity::default()
    }
    fn poll(&mut self, _: Duration, _: &mut Vec<Event>) -> Result<()> {
        self.panic_if_chosen("poll");
        Ok(())
    }
    fn draw(&mut self, scene: &Scene, _: Moment) -> Result<()> {
        self.panic_if_chosen("draw");
        SCENE.set(scene.clone());
        Ok(())
    }
}

impl Audio for TestPlugin {
    const ABOUT: &str = "probe";
    fn open(_: &Setup) -> Result<Self> {
        Ok(Self(String::new()))
    }
    fn play(&mut self, cue: Cue) -> Result<()> {
        CUE.set(cue);
        Ok(())
    }
}

impl Drop for TestPlugin {
    fn drop(&mut self) {
        self.panic_if_chosen("close");
    }
}

extern "C" fn push_event(_: *mut c_void, _: *const Event) {}
extern "C" fn set_terminal_undo(_: *mut c_void, _: Array<u8>) {}
extern "C" fn extension(_: *mut c_void, _: Text) -> *const c_void {
    null()
}
extern "C" fn report_error(_: *mut c_void, message: Text) {
    // SAFETY: the wrapper passes live text.
    ERROR.set(unsafe { message.read() }.into());
}

fn open(table: Table, panic_in: &str) -> (Plugin, *mut c_void) {
    let host =
        abi::Host { context: null_mut(), push_event, report_error, set_terminal_undo, extension };
    let options = [abi::Setting { key: Text::new("panic"), value: Text::new(panic_in) }];
    let setup =
        abi::Setup { title: Text::new(""), stage: Size::default(), options: Array::new(&options) };
    // SAFETY: everything outlives the call.
    unsafe {
        let plugin = *table.as_ptr();
        (plugin, plugin.open.unwrap()(&host, &setup))
    }
}

fn draw(plugin: Plugin, instance: *mut c_void, scene: &Scene) -> u32 {
    // SAFETY: the instance is open, and the scene is lent for the call.
    scene.lend(|lent| unsafe { plugin.draw.unwrap()(instance, lent, &Moment::default()) })
}

#[test]
fn no_panic_crosses_the_boundary() {
    for method in ["open", "capacity", "poll", "draw", "close"] {
        let (plugin, instance) = open(Table::renderer::<TestPlugin>(), method);
        // SAFETY: the instance is open or null, and the wrapper checks for null.
        let statuses = unsafe {
            [
                plugin.capacity.unwrap()(instance, &mut Capacity::default()),
                plugin.poll.unwrap()(instance, 0, 0),
                draw(plugin, instance, &Scene::default()),
                plugin.close.unwrap()(instance),
            ]
        };
        let failures = statuses.iter().filter(|&&status| status == STATUS_FAILED).count();
        assert_eq!(failures, if method == "open" { 4 } else { 1 }, "{method}");
        assert!(ERROR.take().ends_with(&format!("trouble in {method}")));
    }
}

#[test]
fn a_scene_arrives_unchanged() {
    let line = Line { label: "Größe".into(), value: "7".into(), flags: 1, ..Line::default() };
    let scene = Scene {
        revision: 1,
        images_revision: 1,
        items: vec![Item { id: 3, glow: 0.5, ..Item::default() }],
        points: vec![Point::new(1.0, 2.0)],
        text: "text".into(),
        effects: vec![Effect { id: 4, ..Effect::default() }],
        panels: vec![Panel { title: "title".into(), lines: vec![line], ..Panel::default() }],
        images: [Image { width: 1, height: 1, pixels: vec![Color::WHITE] }].into(),
        ..Scene::default()
    };
    let (plugin, instance) = open(Table::renderer::<TestPlugin>(), "");
    assert_eq!(draw(plugin, instance, &scene), STATUS_OK);
    assert_eq!(SCENE.take(), scene);
}

#[test]
fn a_step_without_a_key_is_pending_and_a_null_scene_is_an_error() {
    let (plugin, instance) = open(Table::renderer::<TestPlugin>(), "");
    // SAFETY: the instance is open, and the wrapper checks for null.
    unsafe {
        assert_eq!(plugin.poll.unwrap()(instance, 0, abi::POLL_STEP), STATUS_PENDING);
        assert_eq!(plugin.draw.unwrap()(instance, null(), null()), STATUS_FAILED);
    }
}

#[test]
fn a_cue_arrives_unchanged() {
    let (plugin, instance) = open(Table::audio::<TestPlugin>(), "");
    let name = Text::new("eat");
    let samples = Array::new(&[1, -2]);
    let cue = abi::Cue { seconds: 1.5, name, samples, sample_rate: 8000, volume: 1.0, flags: 2 };
    // SAFETY: the instance is open, and the cue outlives the call.
    assert_eq!(unsafe { plugin.play.unwrap()(instance, &cue) }, STATUS_OK);
    let name = "eat".into();
    let samples = vec![1, -2];
    let expected = Cue { seconds: 1.5, name, samples, sample_rate: 8000, volume: 1.0, flags: 2 };
    assert_eq!(CUE.take(), expected);
}

#[test]
fn an_array_is_read_by_its_stride() {
    let numbers = [1_u32, 0, 2, 0, 3, 0];
    let wide = Array { data: numbers.as_ptr(), count: 3, stride: 8 };
    // SAFETY: `numbers` holds three elements at that stride.
    assert_eq!(unsafe { wide.read() }.collect::<Vec<_>>(), [1, 2, 3]);
}

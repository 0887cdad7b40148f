//! The sample scenes of the plugin API. `make samples` writes them again.

use super::harness::Home;
use nibbler_content::Choice;
use nibbler_content::mode::Mode;
use nibbler_plugin_api::abi::CAN_DO_WITHOUT_IMAGES;
use nibbler_plugin_api::{Capacity, Scene, Size, samples};
use nibbler_test_support::Scripted;

#[test]
fn there_is_a_sample_of_every_mode() {
    let names = Vec::from_iter(Mode::ALL.iter().map(|mode| mode.name()).chain(["menu"]));
    if std::env::var_os("NIBBLER_WRITE_SAMPLES").is_some() {
        return write(&names);
    }
    assert_eq!(Vec::from_iter(samples::all().into_iter().map(|it| it.name)), names);
}

fn write(names: &[&str]) {
    let capacity =
        Capacity { flags: CAN_DO_WITHOUT_IMAGES, ..Capacity::uniform(Size::new(39.0, 22.0)) };
    let sample = |(&name, revision): (&&str, u64)| {
        let mode = if name == "menu" { "classic" } else { name };
        let mut run =
            Home::default().start(&format!("20 14 --mode {mode} --players 1 --autopilot"));
        for line in ["5", "n"].into_iter().chain([""; 60]).chain((name == "menu").then_some("Tab"))
        {
            run.send(line);
        }
        let scene = Scene { revision, ..run.app.scene(capacity).clone() };
        (name.to_owned(), scene, run.app.meaning(capacity))
    };
    let bytes = postcard::to_stdvec(&Vec::from_iter(names.iter().zip(1..).map(sample))).unwrap();
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/../../plugin-api/src/samples.bin"), bytes)
        .unwrap();
}

//! The golden manifest freezes the ABI: a change that fails here breaks released plugins.

use nibbler_plugin_api::manifest::{describe, first_difference};

#[test]
#[cfg(target_pointer_width = "64")]
fn version_1_has_not_changed() {
    assert_eq!(first_difference(include_str!("abi-v1.manifest"), &describe()), None);
}

#[test]
fn a_changed_field_is_named() {
    let changed = describe().replace("Item.glow: f32", "Item.glow: f64");
    let difference = first_difference(&describe(), &changed).unwrap();
    assert_eq!(
        difference.to_string(),
        "it has `Item.glow: f64` where the game has `Item.glow: f32`"
    );
}

#[test]
fn a_manifest_that_is_cut_short_differs() {
    assert_eq!(first_difference("a\nb\n", "a\n").unwrap().expected.as_deref(), Some("b"));
}

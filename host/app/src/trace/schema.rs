//! Makes the trace's JSON Schema from its types. `make schema` writes it again.

use nibbler_content::Choice;
use nibbler_content::mode::Mode;
use nibbler_engine::Direction;
use nibbler_engine::snake::{Cause, Power, Ruleset, Twist};
use nibbler_ui::Phase;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use std::borrow::Cow;

/// Defines stand-ins for the enums of other crates, which have no schema of their own.
macro_rules! names {
    ($($name:ident = $all:expr;)*) => {$(
        pub struct $name;

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "string", "examples": $all })
            }
        }
    )*};
}

names! {
    ModeName = Mode::ALL;
    PhaseName = Phase::ALL;
    TwistName = Twist::ALL;
    DirectionName = Direction::ALL;
    CauseName = Cause::ALL;
    RulesetName = Ruleset::ALL;
    PowerName = Power::ALL;
}

/// A stand-in for [`nibbler_ui::ScreenRow`].
#[derive(JsonSchema)]
#[schemars(description = "A row, a card or a button.")]
#[expect(dead_code)]
pub struct Row {
    id: String,
    value: Option<String>,
}

#[test]
fn the_schema_is_not_stale() {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let schema = serde_json::to_string_pretty(&generator.into_root_schema_for::<super::Line>())
        .unwrap()
        + "\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/trace.schema.json");
    if std::env::var_os("NIBBLER_WRITE_SCHEMA").is_some() {
        std::fs::write(path, &schema).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == schema, "stale schema: run `make schema`");
}

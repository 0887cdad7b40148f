//! Lets the workspace build on a Linux system that lacks libudev's headers. Such a build of the
//! plugin is never installed.

use nibbler_plugin_api::Result;
use nibbler_plugin_api::extensions::gamepad::PadEvent;
use std::time::Duration;

pub enum Devices {}

impl Devices {
    pub fn open() -> Result<Self> {
        Err("it was built without libudev: install libudev-dev, and run `make`".into())
    }

    pub fn read(&mut self, _: Duration) -> Vec<PadEvent> {
        match *self {}
    }
}

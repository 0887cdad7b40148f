//! Input devices as Linux describes them, for [`crate::Gamepads`].

#[derive(Clone, Copy)]
pub struct Device {
    pub name: &'static str,
    /// The bus, the vendor, the product and the version.
    pub id: [u16; 4],
    /// The name and the code of each button.
    pub buttons: &'static [(&'static str, u16)],
    /// The code and the range of each axis.
    pub axes: &'static [(u16, i32, i32)],
    /// A name for a push of an axis, that axis, its value, and its value at rest.
    pub directions: &'static [(&'static str, u16, i32, i32)],
}

const STICK: (i32, i32) = (-32768, 32767);
const BYTE_AXES: &[(u16, i32, i32)] = &[(0, 0, 255), (1, 0, 255)];
const BYTE_DIRECTIONS: &[(&str, u16, i32, i32)] =
    &[("Left", 0, 0, 127), ("Right", 0, 255, 127), ("Up", 1, 0, 127), ("Down", 1, 255, 127)];

#[rustfmt::skip]
pub const XBOX: Device = Device {
    name: "Microsoft X-Box 360 pad",
    id: [3, 0x45E, 0x28E, 0x114],
    buttons: &[
        ("A", 304), ("B", 305), ("X", 307), ("Y", 308), ("LB", 310), ("RB", 311), ("Select", 314),
        ("Start", 315), ("Guide", 316), ("LS", 317), ("RS", 318),
    ],
    // Two sticks and two triggers, and then the D-pad.
    axes: &[
        (0, STICK.0, STICK.1), (1, STICK.0, STICK.1), (2, 0, 255), (3, STICK.0, STICK.1),
        (4, STICK.0, STICK.1), (5, 0, 255), (16, -1, 1), (17, -1, 1),
    ],
    directions: &[
        ("Left", 16, -1, 0), ("Right", 16, 1, 0), ("Up", 17, -1, 0), ("Down", 17, 1, 0),
        ("StickLeft", 0, -32000, 0), ("StickUp", 1, -32000, 0),
    ],
};

/// A cheap pad that is in no list of mappings.
#[rustfmt::skip]
pub const UNLISTED_PAD: Device = Device {
    name: "Unlisted pad",
    id: [3, 0x1234, 0x5678, 0x110],
    buttons: &[
        ("A", 288), ("B", 289), ("", 290), ("", 291), ("", 292), ("", 293), ("", 294), ("", 295),
        ("", 296), ("", 297),
    ],
    axes: BYTE_AXES,
    directions: BYTE_DIRECTIONS,
};

/// A pad whose mapping gives each of two axes to two directions.
#[rustfmt::skip]
pub const TWO_AXIS_PAD: Device = Device {
    name: "USB gamepad",
    id: [3, 0x81F, 0xE401, 0x110],
    buttons: &[
        ("", 288), ("B", 289), ("A", 290), ("", 291), ("", 292), ("", 293), ("", 294), ("", 295),
        ("", 296), ("", 297),
    ],
    ..UNLISTED_PAD
};

/// A mouse that udev takes for a joystick.
pub const MOUSE: Device = Device {
    name: "Wireless mouse",
    id: [3, 0x45E, 0x745, 0x111],
    buttons: &[("Click", 272), ("", 273), ("", 274)],
    ..UNLISTED_PAD
};

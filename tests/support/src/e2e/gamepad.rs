//! Pads that umockdev shows to the game. Each device is a FIFO, so that a test presses a
//! button when the game is ready for it, and not at a set time.

use crate::devices::Device;
use crate::{Pty, executable, wait_for};
use rustix::fs::{CWD, Mode, mkfifoat};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
/// Puts the FIFOs in place of umockdev's own devices, tells where they are, and starts the game.
const WRAPPER: &str = r#"ln -sf "$0"/event? "$UMOCKDEV_DIR/dev/input"; ln -s "$UMOCKDEV_DIR" "$0/testbed"; exec "$@""#;

pub struct Gamepads {
    folder: TempDir,
    devices: Vec<Device>,
    fifos: Vec<File>,
}

impl Gamepads {
    pub fn new(devices: &[Device]) -> Self {
        let folder = TempDir::new().unwrap();
        let create = |pad| {
            let path = folder.path().join(format!("event{pad}"));
            fs::write(path.with_extension("umockdev"), udev_record(pad)).unwrap();
            fs::write(path.with_extension("ioctl"), ioctl_answers(pad, devices[pad])).unwrap();
            mkfifoat(CWD, &path, Mode::RWXU).unwrap();
            File::options().read(true).write(true).open(path).unwrap()
        };
        Self { fifos: (0..devices.len()).map(create).collect(), devices: devices.into(), folder }
    }

    /// The command for a game in this terminal that sees these pads.
    pub fn nibbler(&self, pty: &Pty, arguments: &str) -> Command {
        let mut command = pty.command("umockdev-run");
        for pad in 0..self.fifos.len() {
            let path = self.path(&format!("event{pad}")).display().to_string();
            command.args(["-d", &format!("{path}.umockdev")]);
            command.args(["-i", &format!("/dev/input/event{pad}={path}.ioctl")]);
        }
        // The game must end with the test, which kills only the first process.
        command
            .args(["--", "setpriv", "--pdeathsig", "KILL", "sh", "-c", WRAPPER])
            .arg(self.path(""));
        command.arg(executable()).args(arguments.split_whitespace()).env("TMPDIR", self.path(""));
        command
    }

    /// Presses and releases each of the named buttons, such as `Up A`.
    pub fn press(&self, pad: usize, names: &str) {
        for name in names.split(' ') {
            self.set(pad, name, true);
            self.set(pad, name, false);
        }
    }

    pub fn set(&self, pad: usize, name: &str, is_down: bool) {
        let Device { buttons, directions, .. } = self.devices[pad];
        let button = buttons.iter().find(|it| it.0 == name).map(|it| (EV_KEY, it.1, 1, 0));
        let axis = directions.iter().find(|it| it.0 == name).map(|it| (EV_ABS, it.1, it.2, it.3));
        let (kind, code, down, up) = button.or(axis).expect(name);
        let bytes = [event(kind, code, if is_down { down } else { up }), event(0, 0, 0)].concat();
        (&self.fifos[pad]).write_all(&bytes).unwrap();
    }

    /// The game notices this and [`Self::plug_in`] only if it has `GILRS_DISABLE_UDEV` set.
    pub fn unplug(&self, pad: usize) {
        wait_for("the device", || fs::remove_file(self.device(pad)).ok());
    }

    pub fn plug_in(&self, pad: usize) {
        std::os::unix::fs::symlink(self.path(&format!("event{pad}")), self.device(pad)).unwrap();
    }

    fn device(&self, pad: usize) -> PathBuf {
        self.path(&format!("testbed/dev/input/event{pad}"))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

/// The kernel's `input_event`, with no time.
fn event(kind: u16, code: u16, value: i32) -> Vec<u8> {
    [&[0; 16][..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat()
}

fn udev_record(pad: usize) -> String {
    let minor = 64 + pad;
    format!(
        "P: /devices/virtual/input/input{pad}/event{pad}\nN: input/event{pad}\n\
         E: DEVNAME=/dev/input/event{pad}\nE: SUBSYSTEM=input\nE: ID_INPUT_JOYSTICK=1\n\
         E: MAJOR=13\nE: MINOR={minor}\nA: dev=13:{minor}\n"
    )
}

fn ioctl_answers(pad: usize, device: Device) -> String {
    let answer = |call: &str, result: usize, bytes: &[u8]| {
        let hex: Vec<_> = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
        format!("{call} {result} {}\n", hex.concat())
    };
    let bitmap = |kind: u16, codes: &[u16], length: usize| {
        let mut bytes = vec![0; length];
        codes.iter().for_each(|&code| bytes[usize::from(code) / 8] |= 1 << (code % 8));
        answer(&format!("EVIOCGBIT({kind})"), length, &bytes)
    };
    let range = |(code, min, max): (u16, i32, i32)| {
        let info = [0, min, max, 0, 0, 0].map(i32::to_ne_bytes).concat();
        answer(&format!("EVIOCGABS({code})"), 0, &info)
    };
    let mut name = Vec::from(device.name);
    let length = name.len() + 1;
    name.resize(128, 0);
    [
        format!("@DEV /dev/input/event{pad}\n"),
        answer("EVIOCGID", 0, &device.id.map(u16::to_ne_bytes).concat()),
        answer("EVIOCGNAME", length, &name),
        bitmap(EV_KEY, &Vec::from_iter(device.buttons.iter().map(|it| it.1)), 96),
        bitmap(EV_ABS, &Vec::from_iter(device.axes.iter().map(|it| it.0)), 8),
        device.axes.iter().copied().map(range).collect(),
    ]
    .concat()
}

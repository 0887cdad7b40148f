//! A private X server and window manager for one test, with real keys and clicks.

use super::board::{BORDER, Board};
use crate::{RunningGame, Screenshot, detached, nibbler, wait_for};
use rustix::process::{Pid, Signal, kill_process};
use std::collections::HashSet;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

/// The key that openbox takes for itself, as a desktop takes the volume keys.
pub const GRABBED_KEY: &str = "F9";

/// By default openbox intercepts each click and replays it, and loses some of a quick series.
const OPENBOX_CONFIG: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/>
<keyboard><keybind key="F9"><action name="Raise"/></keybind></keyboard></openbox_config>"#;

pub struct Desktop {
    pub name: String,
    server: Child,
    manager: Option<Child>,
    /// Holds the server's screen as a file.
    folder: TempDir,
}

impl Desktop {
    pub fn start(width: u32, height: u32) -> Self {
        Self::start_with(width, height, &[])
    }

    pub fn start_with(width: u32, height: u32, server_options: &[&str]) -> Self {
        let desktop = Self::without_manager(width, height, server_options);
        desktop.manage("openbox", OPENBOX_CONFIG, &["--startup", "touch ready", "--config-file"])
    }

    /// A desktop with a tiling window manager.
    pub fn with_i3(width: u32, height: u32) -> Self {
        let config = "# i3 config file (v4)\nexec --no-startup-id touch ready\n";
        Self::without_manager(width, height, &[]).manage("i3", config, &["-c"])
    }

    fn without_manager(width: u32, height: u32, server_options: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nocursor",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            &format!("{width}x{height}x24"),
        ]);
        let server = server
            .args(server_options)
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = server.expect("Xvfb is needed");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), server, manager: None, folder }
    }

    /// A window manager misses a window that opens while it starts, so it must create `ready`.
    fn manage(mut self, program: &str, config: &str, arguments: &[&str]) -> Self {
        let folder = self.folder.path();
        std::fs::write(folder.join("config"), config).unwrap();
        let mut manager = self.command(program);
        manager.args(arguments).arg(folder.join("config")).current_dir(folder).env("HOME", folder);
        manager.env("XDG_RUNTIME_DIR", folder).stdout(Stdio::null()).stderr(Stdio::null());
        let manager = self.manager.insert(manager.spawn().unwrap());
        wait_for(program, || {
            assert!(manager.try_wait().unwrap().is_none(), "{program} is needed");
            folder.join("ready").exists().then_some(())
        });
        self
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = detached(&[], program);
        command.env("DISPLAY", &self.name);
        command
    }

    /// Runs a command line, split at spaces, and returns its output if it succeeds.
    pub fn try_run(&self, line: &str) -> Option<String> {
        let (program, arguments) = line.split_once(' ').unwrap();
        let output = self.command(program).args(arguments.split(' ')).output().unwrap();
        assert_ne!(output.status.code(), Some(127), "{program} is needed");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        self.try_run(line).unwrap_or_else(|| panic!("`{line}` failed"))
    }

    /// Starts the game in a window, and waits until the window has the keyboard focus.
    pub fn play(&self, renderer: &str, arguments: &str) -> RunningGame {
        let mut command = nibbler(&format!("--renderer {renderer} --seed 7 {arguments}"));
        let game = RunningGame::start(
            command.env("DISPLAY", &self.name).stdout(Stdio::null()).stderr(Stdio::null()),
        );
        self.window(renderer);
        game
    }

    /// Waits until a front end's window has the keyboard focus, and returns its id.
    #[track_caller]
    pub fn window(&self, renderer: &str) -> String {
        wait_for(&format!("the {renderer} window to have the keyboard"), || {
            let id = self.try_run("xdotool getactivewindow")?;
            let has_keys = self.try_run("xdotool getwindowfocus")? == id;
            (has_keys && self.try_run(&format!("xdotool getwindowname {id}"))?.contains(renderer))
                .then_some(id)
        })
    }

    pub fn press(&self, keys: &str) {
        self.run(&format!("xdotool key --delay 0 {keys}"));
    }

    /// `layout` may be followed by more options of `setxkbmap`.
    pub fn set_layout(&self, layout: &str) {
        self.run(&format!("setxkbmap -layout {layout}"));
    }

    /// A window's left, top, width and height.
    pub fn geometry(&self, window: &str) -> [i64; 4] {
        let report = self.run(&format!("xwininfo -id {window}"));
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|label| {
            report
                .lines()
                .find_map(|line| line.trim().strip_prefix(label)?.trim().parse().ok())
                .unwrap()
        })
    }

    /// Counts the colours along some rows in the middle of the screen, quickly enough to poll.
    pub fn count_central_colours(&self) -> usize {
        let [width, height] = self.size();
        let middle = |y| self.row(y).into_iter().skip(width / 2 - 150).take(300);
        (height / 2 - 150..height / 2 + 150)
            .step_by(15)
            .flat_map(middle)
            .collect::<HashSet<_>>()
            .len()
    }

    /// One row of the screen's pixels, as RGB.
    pub fn row(&self, y: usize) -> Vec<u32> {
        let (screen, header) = self.open_dump();
        let mut bytes = vec![0; header[12]];
        screen
            .read_exact_at(&mut bytes, (header[0] + 12 * header[19] + y * header[12]) as u64)
            .unwrap();
        bytes.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xFFFFFF).collect()
    }

    fn size(&self) -> [usize; 2] {
        let (_, header) = self.open_dump();
        [header[4], header[5]]
    }

    /// Xvfb's screen in the XWD format, and the fields of its header.
    fn open_dump(&self) -> (File, [usize; 20]) {
        let screen = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let mut header = [0; 80];
        screen.read_exact_at(&mut header, 0).unwrap();
        (
            screen,
            std::array::from_fn(|index| u32::from_be_bytes(header.as_chunks().0[index]) as usize),
        )
    }

    pub fn screenshot(&self) -> Screenshot {
        Screenshot::from_dump(&std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap())
    }

    /// The left, top, right and bottom of the pixels of this colour on the screen.
    pub fn bounds_of_colour(&self, rgb: u32) -> Option<[i64; 4]> {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field =
            |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap()) as usize;
        let pixels = dump[field(0) + 12 * field(19)..].as_chunks().0;
        let width = field(12) as i64 / 4;
        let places =
            (0..).zip(pixels).filter(|&(_, &pixel)| u32::from_le_bytes(pixel) & 0xFFFFFF == rgb);
        places.map(|(at, _)| [at % width, at / width, at % width, at / width]).reduce(|all, one| {
            [all[0].min(one[0]), all[1].min(one[1]), all[2].max(one[2]), all[3].max(one[3])]
        })
    }

    /// The left, top, right and bottom of a board in the default theme, if one is on the screen.
    pub fn board_bounds(&self) -> Option<[i64; 4]> {
        self.bounds_of_colour(BORDER)
    }

    /// Waits until the whole border of a 30 x 20 board is within the window, and fills most of it.
    #[track_caller]
    pub fn assert_whole_board(&self, window: &str) {
        wait_for("the whole board", || {
            let ([x, y, width, height], [left, top, right, bottom]) =
                (self.geometry(window), self.board_bounds()?);
            let is_inside = x < left && y < top && right < x + width - 1 && bottom < y + height - 1;
            let fills = (right - left) * 10 > width * 7 || (bottom - top) * 10 > height * 7;
            Board::read(&self.screenshot(), [30.0, 20.0]).filter(|_| is_inside && fills)
        });
    }

    /// Whether a board of this size is in perspective, if there is one on the screen.
    pub fn is_board_tilted(&self, size: [f64; 2]) -> Option<bool> {
        Board::read(&self.screenshot(), size).map(|board| board.is_tilted())
    }

    /// Starts to count the windows that programs hide, and returns once none can be missed.
    pub fn count_hides(&self) -> HideCounter {
        let log = self.folder.path().join("xev.log");
        let mut xev = self.command("xev");
        xev.args(["-root", "-event", "substructure", "-event", "property"]);
        let xev = xev.stdout(File::create(&log).unwrap()).spawn().unwrap();
        let mut counter = HideCounter { xev, log };
        wait_for("xev to report events", || {
            assert!(counter.xev.try_wait().unwrap().is_none(), "xev is needed");
            self.run("xprop -root -f NIBBLER_TEST 8s -set NIBBLER_TEST ready");
            counter.events().contains("NIBBLER_TEST").then_some(())
        });
        counter
    }

    pub fn signal_manager(&self, signal: Signal) {
        kill_process(Pid::from_child(self.manager.as_ref().unwrap()), signal).unwrap();
    }

    pub fn stop_server(&mut self) {
        if self.server.try_wait().unwrap().is_none() {
            // SIGTERM, unlike SIGKILL, lets the server remove its socket.
            _ = kill_process(Pid::from_child(&self.server), Signal::TERM);
            _ = self.server.wait();
        }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if let Some(manager) = &mut self.manager {
            _ = manager.kill();
            _ = manager.wait();
        }
        self.stop_server();
    }
}

/// Counts hidden windows, without the help of the window manager.
pub struct HideCounter {
    xev: Child,
    log: PathBuf,
}

impl HideCounter {
    /// A program that hides a window must send a synthetic `UnmapNotify` to the root window (ICCCM
    /// 4.1.4), even if the window manager has not mapped the window yet.
    pub fn count(&self) -> usize {
        let is_hide =
            |line: &&str| line.starts_with("UnmapNotify") && line.contains("synthetic YES");
        self.events().lines().filter(is_hide).count()
    }

    fn events(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(&self.log).unwrap()).into()
    }
}

impl Drop for HideCounter {
    fn drop(&mut self) {
        _ = self.xev.kill();
        _ = self.xev.wait();
    }
}

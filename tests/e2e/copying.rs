//! Copying a lobby's invitation.

use nibbler_test_support::*;

const HOST: &str = "host 30 20 --bind 127.0.0.1:0 --code sesame --audio none";

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xclip and OpenGL"]
fn in_a_window_ctrl_c_copies_and_the_text_outlasts_a_switch() {
    for (renderer, key, next) in [("framebuffer", "3", "gpu"), ("gpu", "2", "framebuffer")] {
        let (desktop, home) = (Desktop::start(1280, 900), Home::new());
        let mut command = home.nibbler(&format!("{HOST} --renderer {renderer}"));
        let mut game = RunningGame::start(command.env("DISPLAY", &desktop.name));
        let clipboard = || wait_for("a text", || desktop.try_run("xclip -o -selection clipboard"));
        desktop.window(renderer);
        desktop.press("ctrl+c");
        assert_has(&clipboard(), &["nibbler join 127.0.0.1:", "sesame"]);
        for (key, renderer) in [(key, next), (if key == "3" { "2" } else { "3" }, renderer)] {
            desktop.press(key);
            game.until_renderer(renderer);
            desktop.window(renderer);
            assert_has(&clipboard(), &["sesame"]);
        }
    }
}

#[test]
#[ignore = "needs sway, wl-clipboard, Xvfb, openbox, xdotool and OpenGL"]
fn on_sway_ctrl_c_copies() {
    let (compositor, home) = (Compositor::sway("us"), Home::new());
    let mut command = home.nibbler(&format!("{HOST} --renderer framebuffer"));
    let _game = RunningGame::start(command.env("WAYLAND_DISPLAY", &compositor.socket));
    let mut paste = std::process::Command::new("wl-paste");
    paste.env("WAYLAND_DISPLAY", &compositor.socket);
    wait_for("the invitation", || {
        compositor.desktop.press("ctrl+c");
        String::from_utf8_lossy(&paste.output().unwrap().stdout).contains("sesame").then_some(())
    });
}

#[test]
fn a_terminal_copies_with_osc_52() {
    let (pty, home) = (Pty::new(80, 24), Home::new());
    let mut command = pty.nibbler(&format!("{HOST} --slots terminal"));
    let _game = RunningGame::start(command.env("NIBBLER_HOME", home.path("")));
    pty.until_text("Copy the invitation");
    pty.press("\r");
    pty.until_text("Copied");
    // This is "nibbler join" in Base64.
    assert_has(&String::from_utf8_lossy(&pty.bytes()), &["\x1b]52;c;bmliYmxlciBqb2lu"]);
}

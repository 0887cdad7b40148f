//! The two windows, with real clicks.

use nibbler_test_support::*;

const WINDOWS: [&str; 2] = ["framebuffer", "gpu"];

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn the_mouse_alone_plays_a_game_from_the_menu_to_its_end() {
    let desktop = Desktop::start(1280, 900);
    for (renderer, isolate) in WINDOWS.into_iter().flat_map(|it| [(it, ""), (it, "--isolate")]) {
        let mut game = desktop.play(renderer, &format!("{} {isolate}", mouse::GAME));
        mouse::play_a_whole_game(&desktop, &mut game);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn a_drag_steers_and_a_highlight_goes_when_the_pointer_leaves() {
    let desktop = Desktop::start(1280, 900);
    for (renderer, isolate) in WINDOWS.into_iter().flat_map(|it| [(it, ""), (it, "--isolate")]) {
        let mut game = desktop.play(renderer, &format!("{} {isolate}", mouse::GAME));
        mouse::steer_by_dragging(&desktop, &mut game);
        mouse::hover_and_leave(&desktop, &mut game, &desktop.window(renderer));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn the_gpu_window_takes_the_mouse_again_after_it_was_hidden() {
    let desktop = Desktop::start(1280, 900);
    let mut game = desktop.play("gpu", mouse::GAME);
    for (key, renderer) in [("2", "framebuffer"), ("3", "gpu")] {
        desktop.press(key);
        game.until_renderer(renderer);
        desktop.window(renderer);
    }
    mouse::play_a_whole_game(&desktop, &mut game);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xrdb and OpenGL"]
fn at_200_percent_a_click_lands_where_it_points() {
    let (desktop, home) = (Desktop::start(1600, 1300), Home::new());
    home.write("resources", "Xft.dpi: 192\n");
    desktop.run(&format!("xrdb -nocpp {}", home.path("resources").display()));
    for renderer in WINDOWS {
        mouse::play_a_whole_game(&desktop, &mut desktop.play(renderer, mouse::GAME));
    }
}

#[test]
#[ignore = "needs weston, Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn on_weston_the_mouse_plays_a_game_and_a_drag_steers() {
    let compositor = Compositor::weston("us");
    for renderer in WINDOWS {
        for check in [mouse::play_a_whole_game, mouse::steer_by_dragging] {
            let mut game = compositor.play(renderer, mouse::GAME);
            mouse::enter(&compositor.desktop, &mut game);
            check(&compositor.desktop, &mut game);
        }
    }
}

#[test]
#[ignore = "needs sway, Xvfb, openbox, xdotool and OpenGL"]
fn on_sway_at_200_percent_a_click_lands_where_it_points() {
    let compositor = Compositor::sway("us");
    compositor.swaymsg("default_border none");
    compositor.swaymsg("output * scale 2");
    for renderer in WINDOWS {
        mouse::play_a_whole_game(&compositor.desktop, &mut compositor.play(renderer, mouse::GAME));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn the_gpu_window_is_in_perspective_unless_it_is_set_flat_and_takes_the_mouse_in_both() {
    let desktop = Desktop::start(1280, 900);
    for (option, is_tilted) in
        [("", true), ("--option view=3d", true), ("--option view=flat", false)]
    {
        let mut game = desktop.play("gpu", &format!("{} {option}", mouse::GAME));
        wait_for(option, || desktop.is_board_tilted([16.0, 12.0]).filter(|&it| it == is_tilted));
        mouse::steer_by_dragging(&desktop, &mut game);
    }
}

use crate::palette::{BLACK, ColorDepth, TerminalColor};
use nibbler_plugin_api::abi::*;

#[test]
fn the_environment_decides_the_depth() {
    for (variables, depth) in [
        ("TERM=xterm COLORTERM=truecolor", ColorDepth::TrueColor),
        ("TERM=tmux-256color", ColorDepth::Ansi256),
        ("TERM=screen.xterm-256color COLORTERM=truecolor", ColorDepth::Ansi256),
        ("TERM=xterm-256color STY=1.pts-0 COLORTERM=truecolor", ColorDepth::Ansi256),
        ("TERM=screen TMUX=socket COLORTERM=truecolor", ColorDepth::TrueColor),
        ("TERM=linux COLORTERM=truecolor", ColorDepth::Ansi16),
        ("TERM=xterm-kitty", ColorDepth::TrueColor),
        ("TERM=alacritty", ColorDepth::TrueColor),
        ("TERM=xterm", ColorDepth::Ansi16),
        ("TERM=vt100", ColorDepth::None),
        ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", ColorDepth::None),
    ] {
        let env_var = |name: &str| {
            variables
                .split(' ')
                .find_map(|it| it.strip_prefix(name)?.strip_prefix('=').map(Into::into))
        };
        assert_eq!(ColorDepth::detect(env_var), depth);
    }
}

#[test]
fn colours_fall_back_to_their_nearest() {
    let pink = Color::rgb(0xCC006D);
    assert_eq!(ColorDepth::TrueColor.nearest(pink), TerminalColor::Rgb(pink));
    assert_eq!(ColorDepth::Ansi256.nearest(pink), TerminalColor::Indexed(161));
    assert_eq!(ColorDepth::Ansi16.nearest(pink), TerminalColor::Basic(5));
    assert_eq!(ColorDepth::TrueColor.nearest(Color::rgb(0x121212)), TerminalColor::Indexed(233));
}

#[test]
fn with_sixteen_colours_a_light_shade_differs_and_a_pattern_shows() {
    let (dark, light) = (Color::rgb(0x00D75F), Color::rgb(0x87FF87));
    assert_ne!(ColorDepth::Ansi16.nearest(dark), ColorDepth::Ansi16.nearest(light));
    assert_eq!(ColorDepth::Ansi16.text_color(dark, light), TerminalColor::Basic(BLACK));
}

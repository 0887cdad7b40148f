//! Recognises the terminals that need other output than xterm.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emulator {
    LinuxConsole,
    GnuScreen,
    Rxvt,
    Kitty,
    Other,
}

impl Emulator {
    pub fn detect(env_var: impl Fn(&str) -> Option<String>) -> Self {
        let terminal = env_var("TERM").unwrap_or_default();
        // tmux may call itself `screen` too. In screen, `TERM` may have been set to any name.
        let has_screen_name = terminal.starts_with("screen") && env_var("TMUX").is_none();
        if terminal.starts_with("linux") {
            Self::LinuxConsole
        } else if has_screen_name || env_var("STY").is_some() {
            Self::GnuScreen
        } else if terminal.starts_with("rxvt") {
            Self::Rxvt
        } else if terminal == "xterm-kitty" {
            Self::Kitty
        } else {
            Self::Other
        }
    }
}

/// The value of an environment variable, unless the value is empty.
pub fn env_var(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

//! The options of each command. Their comments are the help, and the man page.

use super::bot_address::{BotAddress, BotKind};
use super::values::{
    choice, gif_path, key_and_value, name_or_path, path, side, slots, ticks, within,
};
use clap::Args;
use clap::builder::BoolishValueParser;
use nibbler_app::network::parse_code;
use nibbler_content::Choice;
use nibbler_content::daily::Date;
use nibbler_content::mode::Mode;
use nibbler_content::options::{Autopilot, PartialOptions, Strength};
use nibbler_engine::snake::{MAX_FOODS, Ruleset, Twist};
use nibbler_net::Endpoint;
use nibbler_storage::settings::{Settings, check_name, choose_audio, unless_auto};
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// Unlike a command line, the environment is hidden from other users.
pub const CODE_VARIABLE: &str = "NIBBLER_CODE";

#[derive(Args)]
pub struct PlayArguments {
    #[command(flatten)]
    pub game: GameArguments,
    #[command(flatten)]
    pub front_end: FrontEndArguments,
}

/// The options for a game whose rules are settled already.
#[derive(Args)]
pub struct StoredGameArguments {
    #[command(flatten)]
    pub autopilot: AutopilotArgument,
    #[command(flatten)]
    pub front_end: FrontEndArguments,
}

#[derive(Args)]
pub struct MenuArguments {
    /// The seed of every game that has none of its own [default: random]
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX), allow_negative_numbers = true)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub front_end: FrontEndArguments,
}

#[derive(Args)]
pub struct DailyArguments {
    /// The day whose challenge to play [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
    #[command(flatten)]
    pub rest: StoredGameArguments,
}

#[derive(Args)]
pub struct ReplayArguments {
    pub file: PathBuf,
    /// Play the replay through with no front end, and fail unless it gives its recorded result
    #[arg(long)]
    pub verify: bool,
    /// End after the last tick, so that a plugin can record the replay
    #[arg(long)]
    pub once: bool,
    #[command(flatten)]
    pub rest: StoredGameArguments,
}

#[derive(Args)]
pub struct EditArguments {
    /// A level's name, file or share code [default: your unsaved work, or a new level]
    #[arg(value_parser = name_or_path)]
    pub level: Option<String>,
    #[command(flatten)]
    pub rest: MenuArguments,
}

#[derive(Args)]
pub struct ExportArguments {
    #[arg(value_parser = path())]
    pub replay: PathBuf,
    #[arg(value_name = "OUT.gif", value_parser = gif_path())]
    pub output: PathBuf,
    /// Only this part. Either end may be left out
    #[arg(long, value_name = "A..B", value_parser = ticks)]
    pub ticks: Option<RangeInclusive<u64>>,
    /// Colours and pictures [default: yours, or the mode's]
    #[arg(long, value_name = "NAME|PATH", value_parser = name_or_path)]
    pub theme: Option<String>,
}

#[derive(Args)]
pub struct HostArguments {
    /// Where to listen, for UDP [default: every address, at port 7467]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = Endpoint::parse)]
    pub bind: Option<Endpoint>,
    /// What friends must know to get in [default: a new one, which the lobby shows]
    #[arg(long, value_name = "TEXT", value_parser = parse_code, allow_hyphen_values = true)]
    #[arg(env = CODE_VARIABLE, hide_env_values = true)]
    pub code: Option<String>,
    /// Only serve, with no seat and no front end
    #[arg(long)]
    pub dedicated: bool,
    /// Also serve the browser's game, on TCP at the same address and port. The lobby shows a QR code
    #[arg(long)]
    pub web: bool,
    #[command(flatten)]
    pub play: PlayArguments,
}

#[derive(Args)]
pub struct JoinArguments {
    /// A host name, or an IPv4 or IPv6 address; the port is 7467 unless given
    #[arg(value_name = "ADDRESS:PORT", value_parser = Endpoint::parse)]
    pub address: Endpoint,
    /// The code that the host's lobby shows. Other users can see this option [default: the game asks]
    #[arg(long, value_name = "TEXT", value_parser = parse_code, allow_hyphen_values = true)]
    #[arg(env = CODE_VARIABLE, hide_env_values = true)]
    pub code: Option<String>,
    /// Watch, and take no seat
    #[arg(long)]
    pub spectate: bool,
    #[command(flatten)]
    pub rest: StoredGameArguments,
}

#[derive(Args)]
pub struct SimArguments {
    #[command(flatten)]
    pub game: GameArguments,
    /// How many games to play. Game i, from 0, is the game of --seed + i
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = within(1..=10_000_000_u64), allow_negative_numbers = true)]
    pub games: u64,
    /// Threads to use; the result does not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = within(1..=256_usize), allow_negative_numbers = true)]
    pub threads: Option<usize>,
    /// Print JSON, with every game
    #[arg(long)]
    pub json: bool,
    /// Keep a replay of every game in this folder
    #[arg(long, value_name = "DIR", value_parser = path())]
    pub record: Option<PathBuf>,
    /// Stop with status 1 once a bot has missed a move
    #[arg(long)]
    pub strict: bool,
    /// Stop before --games once one of the first two players is known to be the better
    #[arg(long)]
    pub until_decided: bool,
}

#[derive(Args)]
pub struct ServeBotArguments {
    /// How well the bot plays
    #[arg(long, value_parser = choice::<Strength>(), default_value = "master", ignore_case = true)]
    pub strength: Strength,
    /// Where to listen. Port 0 is any that is free
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8000")]
    #[arg(value_parser = |text: &str| Endpoint::parse_with_port(text, 8000))]
    pub bind: Endpoint,
    /// How much of a request's timeout is left for the network [default: a fifth, and 2 ms]
    #[arg(long, value_name = "MS", value_parser = within(0..=3_600_000_u64), allow_negative_numbers = true)]
    pub margin: Option<u64>,
}

#[derive(Args)]
pub struct GameArguments {
    /// Playable squares across, from 6 to 500
    #[arg(value_parser = side, allow_negative_numbers = true)]
    pub width: Option<u16>,
    /// Playable squares down, from 6 to 500
    #[arg(value_parser = side, allow_negative_numbers = true)]
    pub height: Option<u16>,
    /// What to play [default: classic, arcade with --level, or versus with --ruleset]
    #[arg(long, help_heading = "Game", value_parser = choice::<Mode>(), ignore_case = true)]
    pub mode: Option<Mode>,
    /// Play a level, which has its own size
    #[arg(long, value_name = "FILE|NAME", help_heading = "Game", value_parser = name_or_path)]
    pub level: Option<String>,
    /// Start at the position in this file, which is one line of a trace. The game counts for no record
    #[arg(long, value_name = "FILE", help_heading = "Game", value_parser = path())]
    pub from: Option<PathBuf>,
    /// People at this keyboard
    #[arg(long, value_name = "N", help_heading = "Game")]
    #[arg(value_parser = within(0..=8_usize), allow_negative_numbers = true)]
    pub players: Option<usize>,
    /// Computer opponents, in Versus and Zombies
    #[arg(long, value_name = "N", help_heading = "Game")]
    #[arg(value_parser = within(0..=8_usize), allow_negative_numbers = true)]
    pub bots: Option<usize>,
    #[command(flatten)]
    pub outside: OutsideBotArguments,
    /// How well the opponents play
    #[arg(long, help_heading = "Game", ignore_case = true)]
    #[arg(value_parser = choice::<Strength>(), default_value = Strength::default().name())]
    pub strength: Strength,
    #[command(flatten)]
    pub autopilot: AutopilotArgument,
    /// The same seed and keys give the same game [default: random; in sim, 0]
    #[arg(long, value_name = "N", help_heading = "Game")]
    #[arg(value_parser = within(0..=u64::MAX), allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Milliseconds a move; 0 is a move every frame
    #[arg(long, value_name = "MS", help_heading = "Game")]
    #[arg(value_parser = within(0..=3_600_000_u32), allow_negative_numbers = true)]
    pub tick: Option<u32>,
    /// Sections of a snake at the start
    #[arg(long, value_name = "N", help_heading = "Game")]
    #[arg(value_parser = within(1..=249_999_u32), allow_negative_numbers = true)]
    pub length: Option<u32>,
    /// Let the edges wrap
    #[arg(long, help_heading = "Game")]
    pub wrap: bool,
    /// Rules that combine, in Classic, Console, Arcade and Versus; repeatable
    #[arg(
        long = "twist",
        value_name = "NAME[,NAME]",
        help_heading = "Game",
        value_delimiter = ','
    )]
    #[arg(value_parser = choice::<Twist>(), ignore_case = true)]
    pub twists: Vec<Twist>,
    /// Foods on the board at once, from 1 to 64
    #[arg(long, value_name = "N", help_heading = "Game")]
    #[arg(value_parser = within(1..=MAX_FOODS), allow_negative_numbers = true)]
    pub foods: Option<usize>,
    /// Play Versus by Battlesnake's rules
    #[arg(long, help_heading = "Game", value_parser = choice::<Ruleset>(), ignore_case = true)]
    pub ruleset: Option<Ruleset>,
}

#[derive(Args, Clone)]
pub struct OutsideBotArguments {
    /// Give a seat to a program of yours, or to a Battlesnake at an http:// or https:// address; repeatable. env:VARIABLE reads either from that variable
    #[arg(long = "bot", value_name = "[NAME=]COMMAND|URL", help_heading = "Game", value_parser = BotAddress::parse)]
    pub addresses: Vec<BotAddress>,
    /// How long such a bot may think [default: one tick, or 500 for a Battlesnake, with --lockstep and in sim]
    #[arg(long, value_name = "MS", help_heading = "Game")]
    #[arg(value_parser = within(1..=3_600_000_u64), allow_negative_numbers = true)]
    pub bot_timeout: Option<u64>,
}

#[derive(Args)]
pub struct AutopilotArgument {
    /// Start with the autopilot on [default: best]
    #[arg(id = "autopilot", long = "autopilot", value_name = "NAME", help_heading = "Game")]
    #[arg(value_parser = choice::<Autopilot>(), ignore_case = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "best")]
    pub name: Option<Autopilot>,
}

/// Each option overrides the settings file for this run.
#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Settings")]
pub struct SettingsArguments {
    /// Your name in the high scores and on the network [default: your login name]
    #[arg(long, value_name = "TEXT", value_parser = check_name)]
    pub name: Option<String>,
    /// The language of the game's screens, such as de or pt-BR [default: the system's, or en with --lockstep]
    #[arg(long, value_name = "CODE")]
    pub language: Option<String>,
    /// Colours and pictures [default: the mode's]
    #[arg(long, value_name = "NAME|PATH", value_parser = name_or_path)]
    pub theme: Option<String>,
    /// What the keys 1 to 7 load: up to seven names or paths [default: terminal,framebuffer,gpu]
    #[arg(long, value_name = "A,B,C", value_parser = slots)]
    pub slots: Option<::std::vec::Vec<String>>,
    /// The sound plugin, or `none` [default: speaker, or none with --lockstep]
    #[arg(long, value_name = "NAME|PATH", value_parser = name_or_path)]
    pub audio: Option<String>,
    /// The volume of all sound, in percent [default: 70]
    #[arg(long, value_name = "N", value_parser = within(0..=100_u8), allow_negative_numbers = true)]
    pub volume: Option<u8>,
    /// Play music, whatever the settings say
    #[arg(long, overrides_with = "no_music")]
    pub music: bool,
    /// Play the effects alone
    #[arg(long)]
    pub no_music: bool,
    /// No gliding, pulsing, sparks or shaking
    #[arg(long, value_name = "true|false", hide_possible_values = true)]
    #[arg(value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub reduced_motion: Option<bool>,
    /// Your snake moves one square for each key, and otherwise waits
    #[arg(long, value_name = "true|false", hide_possible_values = true)]
    #[arg(value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub step_by_step: Option<bool>,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Front end")]
pub struct FrontEndArguments {
    /// Start with this front end, or fail [default: the first of slots 3, 2, 1 that opens]
    #[arg(long, value_name = "NAME|PATH", value_parser = name_or_path)]
    pub renderer: Option<String>,
    /// Run plugins in a process of their own, so that the game outlives a crash or a hang
    #[arg(long)]
    pub isolate: bool,
    /// Like --isolate, and reload a plugin when its file changes
    #[arg(long)]
    pub watch: bool,
    /// The plugin for gamepads, or `none` [default: gamepad, or none with --lockstep]
    #[arg(long, value_name = "NAME|PATH", value_parser = name_or_path)]
    pub input: Option<String>,
    /// Handed to every plugin; repeatable. `nibbler plugins` lists them
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub options: Vec<(String, String)>,
    /// Write the state as JSON Lines; - is standard output
    #[arg(long, value_name = "FILE", value_parser = path())]
    pub trace: Option<PathBuf>,
    /// Run one tick for each poll of the front end, with no clock
    #[arg(long)]
    lockstep: bool,
    /// Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep
    #[arg(long, value_name = "FILE", value_parser = path())]
    pub script: Option<PathBuf>,
    /// With --lockstep, draw this many frames for each tick [default: 1]
    #[arg(long, value_name = "N", value_parser = within(1..=1000_u32), allow_negative_numbers = true)]
    pub substeps: Option<u32>,
    /// End the game with status 1 at any warning
    #[arg(long)]
    pub strict: bool,
    /// Keep what plugins print in this file
    #[arg(long, value_name = "FILE", value_parser = path())]
    pub log: Option<PathBuf>,
    /// Write the replay of the last game here too
    #[arg(long, value_name = "FILE", value_parser = path())]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub settings: SettingsArguments,
}

impl From<GameArguments> for PartialOptions {
    fn from(arguments: GameArguments) -> Self {
        Self {
            mode: arguments.mode,
            width: arguments.width,
            height: arguments.height,
            level: arguments.level,
            tick_ms: arguments.tick,
            length: arguments.length,
            wrap: arguments.wrap,
            twists: arguments.twists.into(),
            foods: arguments.foods,
            ruleset: arguments.ruleset,
            players: arguments.players,
            bots: arguments.bots,
            outside_bots: arguments.outside.addresses.len(),
            strength: arguments.strength,
            autopilot: arguments.autopilot.name.unwrap_or_default(),
            seed: arguments.seed,
        }
    }
}

impl OutsideBotArguments {
    pub fn has_battlesnake(&self) -> bool {
        self.addresses.iter().any(|it| matches!(it.kind, BotKind::Battlesnake(_)))
    }
}

impl FrontEndArguments {
    pub fn with_theme(theme: Option<String>) -> Self {
        Self { settings: SettingsArguments { theme, ..Default::default() }, ..Self::default() }
    }

    pub fn is_lockstep(&self) -> bool {
        self.lockstep || self.script.is_some()
    }
}

impl SettingsArguments {
    pub fn apply_to(&self, stored: Settings) -> Settings {
        let flags = self.clone();
        Settings {
            name: flags.name.unwrap_or(stored.name),
            language: flags.language.map_or(stored.language, unless_auto),
            slots: flags.slots.unwrap_or(stored.slots),
            theme: flags.theme.map_or(stored.theme, unless_auto),
            audio: flags.audio.map_or(stored.audio, choose_audio),
            volume: flags.volume.unwrap_or(stored.volume),
            music: (stored.music || flags.music) && !flags.no_music,
            reduced_motion: flags.reduced_motion.unwrap_or(stored.reduced_motion),
            step_by_step: flags.step_by_step.unwrap_or(stored.step_by_step),
            ..stored
        }
    }
}

//! The command line. Scripts rely on its names and meanings: add to them, but keep them.

use crate::kit::Language;
use crate::mode::Mode;
use crate::network::Endpoint;
use crate::preferences;
use crate::skills::{Autopilot, Strength};
use clap::error::{ContextKind, ErrorKind};
use clap::{Args, CommandFactory, Parser, Subcommand};
use nibbler_engine::BoardSize;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

const USAGE: &str = "nibbler WIDTH HEIGHT [OPTIONS]
       nibbler --level FILE|NAME [OPTIONS]
       nibbler resume | replay FILE | scores | config
       nibbler host WIDTH HEIGHT [OPTIONS]
       nibbler join ADDRESS --code TEXT [OPTIONS]
       nibbler sim WIDTH HEIGHT [OPTIONS]
       nibbler plugins [--json]
       nibbler plugins new DIR --lang c|rust
       nibbler plugins check PATH [--json]";

const EXAMPLES: &str = "Keys:
  Arrows or WASD steer. 1, 2 and 3 switch the front end. P pauses, R starts again,
  Space turns the autopilot on, Tab opens the menu and Esc quits.

Examples:
  nibbler 30 20                           Classic, in the best front end that opens
  nibbler 30 20 --renderer terminal       The same, in this terminal
  nibbler 30 20 --mode versus --bots 3    You against the computer
  nibbler --level portals                 The campaign, from that level on
  nibbler sim 10 10 --games 100           How fast the autopilot fills the board";

const NO_LOCKSTEP: &str = "a network game runs by the clock: leave out --lockstep";

/// Snake, in a terminal, a framebuffer window or a GPU window
#[derive(Parser)]
#[command(name = "nibbler", version, override_usage = USAGE, after_help = EXAMPLES)]
#[command(arg_required_else_help = true, args_conflicts_with_subcommands = true)]
#[command(disable_help_subcommand = true, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayArguments,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(skip)]
    Play(Box<PlayArguments>),
    /// Go on with the last unfinished game
    #[command(args_override_self = true)]
    Resume(Box<StoredGameArguments>),
    /// Watch a recorded game, or check it
    #[command(args_override_self = true)]
    Replay(Box<ReplayArguments>),
    /// Show the high scores
    Scores {
        /// Print JSON, with every score
        #[arg(long)]
        json: bool,
    },
    /// Show where the settings file is, and the values in force
    Config(PreferenceArguments),
    /// Start a game of Versus or Zombies that friends can join
    #[command(args_override_self = true)]
    #[command(mut_arg("mode", |mode| mode.help("Versus or Zombies [default: versus]").hide_possible_values(true)))]
    #[command(mut_arg("players", |players| players.help("Seats for people, yours included [default: 2]")))]
    Host(Box<HostArguments>),
    /// Join a friend's game
    #[command(args_override_self = true)]
    Join(Box<JoinArguments>),
    /// Let bots play many games, with no front end
    Sim(Box<SimArguments>),
    /// List the plugins that can be found, start a new one, or check one
    #[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
    Plugins {
        #[command(subcommand)]
        command: Option<KitCommand>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Loads a library on behalf of another copy of the game
    #[command(name = crate::plugin::vet::SUBCOMMAND, hide = true)]
    Vet { path: PathBuf },
    /// Holds a plugin on behalf of another copy of the game
    #[command(name = crate::plugin::relay::SUBCOMMAND, hide = true)]
    Relay {
        path: PathBuf,
        #[arg(long)]
        own_terminal: bool,
    },
}

#[derive(Subcommand)]
pub enum KitCommand {
    /// Write a small working front end to start from
    New {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        #[arg(long = "lang")]
        language: Language,
    },
    /// Test a library against the contract
    Check(CheckArguments),
}

#[derive(Args)]
pub struct CheckArguments {
    pub path: PathBuf,
    /// Handed to the plugin; repeatable
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub options: Vec<(String, String)>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct PlayArguments {
    #[command(flatten)]
    pub game: GameArguments,
    #[command(flatten)]
    pub front: FrontArguments,
}

/// For a game whose rules are settled already.
#[derive(Args)]
pub struct StoredGameArguments {
    #[command(flatten)]
    pub pilot: PilotArgument,
    #[command(flatten)]
    pub front: FrontArguments,
}

#[derive(Args)]
pub struct ReplayArguments {
    pub file: PathBuf,
    /// Play it through with no front end, and fail unless it gives its recorded result
    #[arg(long)]
    pub verify: bool,
    #[command(flatten)]
    pub rest: StoredGameArguments,
}

#[derive(Args)]
pub struct HostArguments {
    /// Where to listen, for UDP [default: every address, at port 7467]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = Endpoint::parse)]
    pub bind: Option<Endpoint>,
    /// What friends must know to get in [default: a new one, which the lobby shows]
    #[arg(long, value_name = "TEXT", value_parser = code, allow_hyphen_values = true)]
    pub code: Option<String>,
    /// Only serve, with no seat and no front end
    #[arg(long)]
    pub dedicated: bool,
    #[command(flatten)]
    pub play: PlayArguments,
}

#[derive(Args)]
pub struct JoinArguments {
    /// A host name, or an IPv4 or IPv6 address; the port is 7467 unless given
    #[arg(value_name = "ADDRESS:PORT", value_parser = Endpoint::parse)]
    pub address: Endpoint,
    /// The one that the host's lobby shows
    #[arg(long, value_name = "TEXT", value_parser = code, allow_hyphen_values = true)]
    pub code: String,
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
    /// How many to play. Game i, from 0, is the game of --seed + i
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = within(1..=10_000_000_u64), allow_negative_numbers = true)]
    pub games: u64,
    /// The result does not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = within(1..=256_usize), allow_negative_numbers = true)]
    pub threads: Option<usize>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Default)]
pub struct GameArguments {
    /// Playable squares across, from 6 to 500
    #[arg(value_parser = within(BoardSize::SIDES), allow_negative_numbers = true)]
    pub width: Option<u16>,
    /// Playable squares down, from 6 to 500
    #[arg(value_parser = within(BoardSize::SIDES), allow_negative_numbers = true)]
    pub height: Option<u16>,
    /// What to play [default: classic, or arcade with --level]
    #[arg(long, help_heading = "Game")]
    pub mode: Option<Mode>,
    /// Play a level, which has its own size
    #[arg(long, value_name = "FILE|NAME", help_heading = "Game")]
    pub level: Option<String>,
    /// People at this keyboard
    #[arg(long, value_name = "N", help_heading = "Game")]
    #[arg(value_parser = within(0..=8_usize), allow_negative_numbers = true)]
    pub players: Option<usize>,
    /// Computer opponents, in Versus and Zombies
    #[arg(long, value_name = "N", help_heading = "Game")]
    #[arg(value_parser = within(0..=8_usize), allow_negative_numbers = true)]
    pub bots: Option<usize>,
    /// How well they play
    #[arg(long, help_heading = "Game", value_enum, default_value_t)]
    pub strength: Strength,
    #[command(flatten)]
    pub pilot: PilotArgument,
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
}

#[derive(Args, Default)]
pub struct PilotArgument {
    /// Start with the autopilot on [default: best]
    #[arg(long, value_name = "NAME", help_heading = "Game")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "best")]
    pub autopilot: Option<Autopilot>,
}

/// Each overrides the settings file for this run.
#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Settings")]
pub struct PreferenceArguments {
    /// Yours, in the high scores and on the network [default: your login name]
    #[arg(long, value_name = "TEXT", value_parser = preferences::name)]
    pub name: Option<String>,
    /// Colours and pictures [default: the mode's]
    #[arg(long, value_name = "NAME|PATH")]
    pub theme: Option<String>,
    /// What the keys 1, 2 and 3 load: names or paths [default: terminal,framebuffer,gpu]
    #[arg(long, value_name = "A,B,C", value_parser = slots)]
    pub slots: Option<::std::vec::Vec<String>>,
    /// The sound plugin, or `none` [default: speaker, or none with --lockstep]
    #[arg(long, value_name = "NAME|PATH")]
    pub audio: Option<String>,
    /// Of all sound, in percent [default: 70]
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
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub reduced_motion: Option<bool>,
}

#[derive(Args)]
#[command(next_help_heading = "Front end")]
pub struct FrontArguments {
    /// Start with this one, or fail [default: the first of slots 3, 2, 1 that opens]
    #[arg(long, value_name = "NAME|PATH")]
    pub renderer: Option<String>,
    /// Run plugins in a process of their own, so that the game outlives a crash or a hang
    #[arg(long)]
    pub isolate: bool,
    /// The same, and reload a plugin when its file changes
    #[arg(long)]
    pub watch: bool,
    /// Handed to every plugin unread; repeatable
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub options: Vec<(String, String)>,
    /// Write the state as JSON Lines; - is standard output
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Run one tick for each poll of the front end, with no clock
    #[arg(long)]
    pub lockstep: bool,
    /// Keep what plugins print in this file
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Write the replay of the last game here too
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub preferences: PreferenceArguments,
}

/// Ends the process on wrong arguments, `--help` and `--version`.
pub fn parse() -> Command {
    // clap takes a third number for a misplaced subcommand.
    let cli =
        Cli::try_parse().unwrap_or_else(|error| match error.get(ContextKind::InvalidSubcommand) {
            Some(extra) if error.kind() == ErrorKind::ArgumentConflict => {
                refuse(&format!("`{extra}` is one argument too many"))
            }
            _ => error.exit(),
        });
    let command = cli.command.unwrap_or(Command::Play(Box::new(cli.play)));
    match &command {
        Command::Play(play) => require_one_size(&play.game),
        Command::Sim(sim) => require_one_size(&sim.game),
        Command::Host(host) if host.play.front.lockstep => refuse(NO_LOCKSTEP),
        Command::Join(join) if join.rest.front.lockstep => refuse(NO_LOCKSTEP),
        Command::Join(join) if join.rest.front.record.is_some() => {
            refuse("the host records a network game: give --record to `nibbler host`")
        }
        Command::Replay(replay) if replay.rest.front.record.is_some() => {
            refuse("a replay is a recording already: copy the file, and leave out --record")
        }
        Command::Host(host) => require_one_size(&host.play.game),
        _ => {}
    }
    command
}

fn require_one_size(GameArguments { width, height, level, .. }: &GameArguments) {
    match (width, height, level) {
        (Some(_), Some(_), None) | (None, None, Some(_)) => {}
        (.., Some(_)) => refuse("a level has its own size: give --level, or WIDTH and HEIGHT"),
        _ => refuse("both WIDTH and HEIGHT are needed, such as `30 20`"),
    }
}

fn refuse(reason: &str) -> ! {
    Cli::command().error(ErrorKind::WrongNumberOfValues, reason).exit()
}

fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number
            .ok_or_else(|| format!("use a whole number from {} to {}", range.start(), range.end()))
    }
}

fn slots(text: &str) -> Result<Vec<String>, &'static str> {
    preferences::slots(text.split(',').map(|slot| slot.trim().into()).collect())
}

fn code(text: &str) -> Result<String, &'static str> {
    let is_sound = (1..=200).contains(&text.len()) && crate::files::printable(text) == text;
    is_sound.then(|| text.into()).ok_or("a code has 1 to 200 printable characters")
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.split_once('=').filter(|(key, _)| !key.is_empty());
    pair.map(|(key, value)| (key.into(), value.into())).ok_or("write it as KEY=VALUE")
}

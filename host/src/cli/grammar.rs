//! The commands, and the rules that hold between their options.

use super::arguments::*;
use super::bot_address::without_secrets;
use super::file_argument;
use super::plugins::{Language, PluginsCommand, Template};
use super::values::name_or_path;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};
use nibbler_content::Choice;
use nibbler_content::file::printable;
use nibbler_content::options::Autopilot;
use nibbler_platform::{streams, user};
use std::ffi::OsString;
use std::path::PathBuf;

const USAGE: &str = "nibbler WIDTH HEIGHT [OPTIONS]
       nibbler FILE|CODE [OPTIONS]
       nibbler --level FILE|NAME | --from FILE [OPTIONS]
       nibbler menu | daily [OPTIONS]
       nibbler resume | replay FILE | scores | levels | config
       nibbler edit [LEVEL] | share LEVEL|REPLAY
       nibbler export REPLAY OUT.gif [--ticks A..B]
       nibbler host WIDTH HEIGHT [OPTIONS]
       nibbler join ADDRESS [OPTIONS]
       nibbler sim WIDTH HEIGHT [OPTIONS]
       nibbler serve-bot [--strength S] [--bind ADDRESS:PORT]
       nibbler plugins [--json]
       nibbler plugins new DIR --lang c|cpp|rust [--template NAME]
       nibbler plugins check PATH|NAME [OPTIONS]
       nibbler plugins install PATH | remove NAME | upgrade [DIR]";

pub const EXAMPLES: &str = "Keys:
  Arrows or WASD steer. 1, 2 and 3 switch the front end. P pauses, R starts again,
  Space turns the autopilot on, Tab opens the menu and Esc quits.

Examples:
  nibbler menu                            The title screen, with every mode
  nibbler 30 20                           Classic, in the best front end that opens
  nibbler 30 20 --renderer terminal       The same, in this terminal
  nibbler 30 20 --mode versus --bots 3    You against the computer
  nibbler 30 20 --twist warp,drift        Classic with two twists
  nibbler --mode maze                     The arcade's mazes
  nibbler --level portals                 The campaign, from that level on
  nibbler yard.level                      A level of your own; a replay opens likewise
  nibbler edit                            Draw a level
  nibbler daily                           Today's challenge, the same for everybody
  nibbler resume                          The last game that you left unfinished
  nibbler host 30 20                      Versus over the network; it shows how to join
  nibbler sim 10 10 --games 100           How fast the autopilot fills the board";

const SHORT_HELP: &str = "To play:
  nibbler menu      The title screen, with every mode
  nibbler 30 20     Classic at once, on 30 x 20 squares

`nibbler --help` lists the keys and all options.";

const NO_POSITION: &str = "--from is only for a game at this keyboard";
const NO_LOCKSTEP: &str = "a network game runs by the clock: leave out --lockstep and --script";

/// Snake, in a terminal, a framebuffer window or a GPU window
#[derive(Parser)]
#[command(name = "nibbler", bin_name = "nibbler", version, override_usage = USAGE, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
// The last of a repeated option counts, in every subcommand too.
#[command(args_override_self = true)]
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
    /// Show the title screen
    Menu(Box<MenuArguments>),
    /// Play the day's challenge, which is the same for everybody
    Daily(Box<DailyArguments>),
    /// Go on with the last unfinished game
    Resume(Box<StoredGameArguments>),
    /// Watch a recorded game, or check it
    Replay(Box<ReplayArguments>),
    /// Draw a level, or change one
    Edit(Box<EditArguments>),
    /// Print the share code of a level or a replay
    Share {
        /// A level's name or file, or a replay's file
        #[arg(value_name = "LEVEL|REPLAY", value_parser = name_or_path)]
        wanted: String,
    },
    /// Write a replay as an animated GIF
    Export(ExportArguments),
    /// Show the high scores
    Scores {
        /// Print JSON, with every score
        #[arg(long)]
        json: bool,
    },
    /// List the levels that can be found, with your stars
    Levels {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show where the settings file is, and the values in force
    Config(SettingsArguments),
    /// Start a game of Versus or Zombies that friends can join
    #[command(mut_arg("mode", |mode| mode.help("Versus or Zombies [default: versus]").hide_possible_values(true)))]
    #[command(mut_arg("from", |from| from.hide(true)))]
    #[command(mut_arg("players", |players| players.help("Seats for people, yours included [default: 2]")))]
    Host(Box<HostArguments>),
    /// Join a friend's game
    Join(Box<JoinArguments>),
    /// Let bots play many games, with no front end
    #[command(mut_arg("from", |from| from.hide(true)))]
    Sim(Box<SimArguments>),
    /// Serve one of the game's bots as a Battlesnake
    ServeBot(ServeBotArguments),
    /// List the plugins that can be found, or start, check or install one
    #[command(args_conflicts_with_subcommands = true)]
    Plugins {
        #[command(subcommand)]
        command: Option<PluginsCommand>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the script that completes these commands in a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Writes the man pages, for `make install`
    #[command(name = "internal-manual", hide = true)]
    Manual { folder: PathBuf },
    /// Loads a library on behalf of another copy of the game
    #[command(name = nibbler_loader::probe::SUBCOMMAND, hide = true)]
    Probe { path: PathBuf },
    /// Runs a bot's program on behalf of another copy of the game
    #[command(name = nibbler_platform::program::GUARD_SUBCOMMAND, hide = true)]
    Guard {
        lifeline: i32,
        #[arg(last = true, required = true)]
        words: Vec<OsString>,
    },
    /// Holds a plugin on behalf of another copy of the game
    #[command(name = nibbler_loader::relay::SUBCOMMAND, hide = true)]
    Relay {
        path: PathBuf,
        #[arg(long)]
        own_terminal: bool,
        #[arg(long)]
        own_process: bool,
    },
}

impl Command {
    fn front_end(&self) -> Option<&FrontEndArguments> {
        match self {
            Self::Play(play) => Some(&play.front_end),
            Self::Menu(menu) => Some(&menu.front_end),
            Self::Edit(edit) => Some(&edit.rest.front_end),
            Self::Daily(daily) => Some(&daily.rest.front_end),
            Self::Resume(resume) => Some(&resume.front_end),
            Self::Replay(replay) => Some(&replay.rest.front_end),
            Self::Host(host) => Some(&host.play.front_end),
            Self::Join(join) => Some(&join.rest.front_end),
            _ => None,
        }
    }
}

/// Ends the process on wrong arguments, `--help` and `--version`.
pub fn parse() -> Command {
    let mut arguments = arguments();
    if arguments.len() < 2 && user::is_double_clicked() {
        arguments.push("menu".into());
    } else if arguments.len() < 2 {
        streams::print_to_stderr(&format!("Usage: {USAGE}\n\n{SHORT_HELP}"));
        std::process::exit(2);
    }
    let parsed = Cli::try_parse_from(&arguments).or_else(|error| {
        file_argument::spell_out(&arguments, &error).map_or(Err(error), Cli::try_parse_from)
    });
    let cli = parsed.unwrap_or_else(|error| {
        let error = with_safe_text(error);
        match error.get(ContextKind::InvalidSubcommand) {
            // clap takes a third number for a misplaced subcommand.
            Some(extra) if error.kind() == ErrorKind::ArgumentConflict => {
                let advice = advise_on_extra(&extra.to_string());
                refuse(&format!("`{extra}` is one argument too many: {advice}"))
            }
            _ => error.exit(),
        }
    });
    let command = cli.command.unwrap_or(Command::Play(Box::new(cli.play)));
    if command.front_end().is_some_and(|it| it.substeps.is_some() && !it.is_lockstep()) {
        refuse(
            "--substeps needs --lockstep or --script, since the display sets the frames otherwise",
        );
    }
    match &command {
        Command::Play(play) if play.game.from.is_some() && play.front_end.record.is_some() => {
            refuse("a replay starts at the beginning of a game: leave out --record or --from")
        }
        Command::Play(play) => require_one_size(&play.game),
        Command::Sim(sim) if sim.game.from.is_some() => refuse(NO_POSITION),
        Command::Host(host) if host.play.game.from.is_some() => refuse(NO_POSITION),
        Command::Sim(sim) => require_one_size(&sim.game),
        Command::Host(host) if host.play.front_end.is_lockstep() => refuse(NO_LOCKSTEP),
        Command::Join(join) if join.rest.front_end.is_lockstep() => refuse(NO_LOCKSTEP),
        Command::Join(join) if join.rest.front_end.record.is_some() => {
            refuse("the host records a network game: give --record to `nibbler host`")
        }
        Command::Replay(replay) if replay.rest.front_end.record.is_some() => {
            refuse("a replay is a recording already: copy the file, and leave out --record")
        }
        Command::Host(host) => require_one_size(&host.play.game),
        Command::Plugins { command: Some(PluginsCommand::New(new)), .. }
            if new.template != Template::Terminal && new.language != Language::C =>
        {
            refuse("that template is only in C: give --lang c, or leave out --template")
        }
        _ => {}
    }
    command
}

fn advise_on_extra(word: &str) -> String {
    if word.starts_with(|it: char| it.is_ascii_digit()) {
        "a size is two numbers, such as `30 20`".into()
    } else if let Some(autopilot) = Autopilot::from_word(word) {
        format!("write `--autopilot={}`", autopilot.name())
    } else {
        "a command goes first, and an option starts with two hyphens, as in `--mode`".into()
    }
}

/// The process's arguments, with a command in any letter case changed to its name.
fn arguments() -> Vec<OsString> {
    let mut arguments = std::env::args_os().collect::<Vec<_>>();
    let grammar = Cli::command();
    let mut parent = Some(&grammar);
    for word in arguments.iter_mut().skip(1) {
        let Some(command) = parent.filter(|it| it.has_subcommands()) else { break };
        parent = command.find_subcommand(word.to_ascii_lowercase());
        if parent.is_some() || word.eq_ignore_ascii_case("help") {
            word.make_ascii_lowercase();
        }
    }
    arguments
}

/// Removes control characters and secrets from the arguments that a clap error quotes.
fn with_safe_text(mut error: clap::Error) -> clap::Error {
    let is_code =
        error.get(ContextKind::InvalidArg).is_some_and(|it| it.to_string().starts_with("--code"));
    let changed = |(kind, value): (ContextKind, &ContextValue)| match value {
        _ if is_code && kind == ContextKind::InvalidValue => Some((kind, "...".into())),
        ContextValue::String(text) => {
            Some((kind, printable(&without_secrets(text)))).filter(|(_, safe)| safe != text)
        }
        _ => None,
    };
    for (kind, text) in error.context().filter_map(changed).collect::<Vec<_>>() {
        error.insert(kind, ContextValue::String(text));
        // A tip repeats the argument, among escape sequences of clap's own.
        error.remove(ContextKind::Suggested);
    }
    error
}

/// The grammar without the hidden commands, which the generators of completions would list too.
pub fn public_grammar() -> clap::Command {
    let whole = Cli::command();
    clap::Command::new("nibbler")
        .version(env!("CARGO_PKG_VERSION"))
        .about(whole.get_about().cloned().unwrap_or_default())
        .override_usage(USAGE)
        .after_help(EXAMPLES)
        .disable_help_subcommand(true)
        .args(whole.get_arguments().cloned())
        .subcommands(whole.get_subcommands().filter(|it| !it.is_hide_set()).cloned())
}

fn require_one_size(GameArguments { width, height, level, mode, from, .. }: &GameArguments) {
    match (width, height, level) {
        (None, None, None) if from.is_some() => {}
        _ if from.is_some() => {
            refuse("a position has its own board: give --from without a size or a level")
        }
        (None, None, None) if mode.is_some_and(|mode| mode.info().has_mazes()) => {}
        (Some(_), Some(_), None) | (None, None, Some(_)) => {}
        (.., Some(_)) => refuse("a level has its own size: give --level, or WIDTH and HEIGHT"),
        _ => refuse("both WIDTH and HEIGHT are needed, such as `30 20`"),
    }
}

fn refuse(reason: &str) -> ! {
    Cli::command().error(ErrorKind::WrongNumberOfValues, reason).exit()
}

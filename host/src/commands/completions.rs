//! `nibbler completions`.

use crate::cli;
use crate::error::Error;
use crate::files::Folders;
use crate::level;
use crate::plugin::Catalogue;
use crate::process::streams;
use crate::sound::SILENCE;
use crate::theme::Theme;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use nibbler_plugin_api::abi::{KIND_AUDIO, KIND_RENDERER};

/// Options that take a name or a path, with their names.
type Names = [(&'static str, Vec<String>)];

/// The script is often installed for everybody, so it leaves out the user's data folder.
pub fn completions(shell: Shell) -> Result<(), Error> {
    let (folders, mut script) = (Folders::default(), Vec::new());
    let catalogue = Catalogue::scan(&folders);
    let names = [
        ("theme", Theme::names(&folders)),
        ("level", level::campaign_names()),
        ("renderer", catalogue.names_of(KIND_RENDERER)),
        ("audio", [catalogue.names_of(KIND_AUDIO), vec![SILENCE.into()]].concat()),
    ];
    clap_complete::generate(shell, &mut offering(without_size(), &names), "nibbler", &mut script);
    let script = String::from_utf8_lossy(&script);
    let script = match shell {
        Shell::Fish => mended_for_fish(&script, &names),
        Shell::Zsh => mended_for_zsh(&script, &names),
        _ => script.into(),
    };
    streams::print(script.trim_end()).map_err(Error::Output)
}

/// The generators would look for a command only after the width and the height.
fn without_size() -> Command {
    let whole = cli::public_grammar();
    (Command::new("nibbler").version(env!("CARGO_PKG_VERSION")).disable_help_subcommand(true))
        .args(whole.get_arguments().filter(|argument| !argument.is_positional()).cloned())
        .subcommands(whole.get_subcommands().cloned())
}

fn offering(command: Command, names: &Names) -> Command {
    let offer = |option: Arg| match names.iter().find(|(id, _)| option.get_id() == id) {
        Some((_, names)) => option.value_parser(PossibleValuesParser::new(names.clone())),
        None => option,
    };
    command.mut_args(offer).mut_subcommands(|command| offering(command, names))
}

// As generated, these two take a width for an unknown command, and offer no path where there are names.

fn mended_for_fish(script: &str, names: &Names) -> String {
    let mend = |line: &str| {
        if names.iter().any(|(option, _)| line.contains(&format!(" -l {option} "))) {
            line.replace(" -r -f -a ", " -r -F -a ")
        } else {
            // The empty word stands in for the value that is being typed, without which `argparse` fails.
            line.replace("-- $cmd 2>", "-- $cmd '' 2>")
                .replace("if set -q argv[1]", "if string match -qr '^[a-z]' -- $argv[1] ''")
        }
    };
    script.split_inclusive('\n').map(mend).collect()
}

fn mended_for_zsh(script: &str, names: &Names) -> String {
    const SKIP_THE_SIZE: &str = "_nibbler() {
    while (( CURRENT > 2 )) && [[ $words[2] == <-> ]]; do words[2]=(); (( CURRENT-- )); done";
    names.iter().fold(script.replace("_nibbler() {", SKIP_THE_SIZE), |script, (_, names)| {
        let list = format!("({})", names.join(" "));
        let either = format!(r#": _alternative "names\:name\:{list}" "files\:file\:_files"'"#);
        script.replace(&format!(":{list}'"), &either)
    })
}

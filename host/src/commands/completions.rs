//! `nibbler completions`.

use crate::error::Error;
use crate::{cli, output};
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use nibbler_content::file::Files;
use nibbler_content::level;
use nibbler_content::theme::Theme;
use nibbler_loader::{BackgroundProbe, Catalogue, NO_INPUT, SILENCE};
use nibbler_platform::UserFolders;
use nibbler_plugin_api::abi::{KIND_AUDIO, KIND_INPUT, KIND_RENDERER};
use std::time::Duration;

/// Options that take a name or a path, with their names.
type Names = [(&'static str, Vec<String>)];

/// The script is often installed for everybody, so it leaves out the user's data folder.
pub fn run(shell: Shell) -> Result<(), Error> {
    let mut script = Vec::new();
    let mut plugins = BackgroundProbe::start(&Catalogue::scan(&UserFolders::default()));
    plugins.wait(Duration::MAX);
    let names = [
        ("theme", Theme::names(&Files::default())),
        ("level", level::campaign().iter().map(|level| level.key.clone()).collect()),
        ("renderer", plugins.names(KIND_RENDERER)),
        ("audio", [plugins.names(KIND_AUDIO), vec![SILENCE.into()]].concat()),
        ("input", [plugins.names(KIND_INPUT), vec![NO_INPUT.into()]].concat()),
    ]
    .map(|(option, names)| {
        (option, names.into_iter().filter(|it| is_plain_word(it)).collect::<Vec<_>>())
    });
    clap_complete::generate(shell, &mut with_names(without_size(), &names), "nibbler", &mut script);
    let script = String::from_utf8_lossy(&script);
    let script = match shell {
        Shell::Fish => patch_for_fish(&script, &names),
        Shell::Zsh => patch_for_zsh(&script, &names),
        _ => script.into(),
    };
    output::print(script.trim_end())
}

/// Whether no shell gives `name` a meaning. Others are left out, because the generators do not quote
/// names, and some shells expand them again at each completion.
fn is_plain_word(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|it| it.is_alphanumeric() || "-_.+".contains(it))
}

/// The generators would look for a command only after the width and the height.
fn without_size() -> Command {
    let whole = cli::public_grammar();
    (Command::new("nibbler").version(env!("CARGO_PKG_VERSION")).disable_help_subcommand(true))
        .args(whole.get_arguments().filter(|argument| !argument.is_positional()).cloned())
        .subcommands(whole.get_subcommands().cloned())
}

fn with_names(command: Command, names: &Names) -> Command {
    let offer = |option: Arg| match names.iter().find(|(id, _)| option.get_id() == id) {
        Some((_, names)) => option.value_parser(PossibleValuesParser::new(names.clone())),
        None => option,
    };
    command.mut_args(offer).mut_subcommands(|command| with_names(command, names))
}

// As generated, the scripts for fish and zsh take a width for an unknown command, and offer no
// path where there are names.

fn patch_for_fish(script: &str, names: &Names) -> String {
    let patch = |line: &str| {
        if names.iter().any(|(option, _)| line.contains(&format!(" -l {option} "))) {
            line.replace(" -r -f -a ", " -r -F -a ")
        } else {
            // The empty word stands in for the value that is being typed, without which `argparse` fails.
            line.replace("-- $cmd 2>", "-- $cmd '' 2>")
                .replace("if set -q argv[1]", "if string match -qr '^[a-z]' -- $argv[1] ''")
        }
    };
    script.split_inclusive('\n').map(patch).collect()
}

fn patch_for_zsh(script: &str, names: &Names) -> String {
    const SKIP_THE_SIZE: &str = "_nibbler() {
    while (( CURRENT > 2 )) && [[ $words[2] == <-> ]]; do words[2]=(); (( CURRENT-- )); done";
    names.iter().fold(script.replace("_nibbler() {", SKIP_THE_SIZE), |script, (_, names)| {
        let list = format!("({})", names.join(" "));
        let either = format!(r#": _alternative "names\:name\:{list}" "files\:file\:_files"'"#);
        script.replace(&format!(":{list}'"), &either)
    })
}

//! The man pages: one for the game, and one for each command.

use crate::cli;
use crate::error::Error;
use std::io;
use std::path::Path;

const APPENDIX: &str = r".SH FILES
.TP
.I ~/.config/nibbler/settings.toml
Keys, name, theme and sound. \fBnibbler config\fR shows them all.
.TP
.I ~/.local/share/nibbler
Saved games, replays and scores, and your own levels, themes and plugins.
.SH ENVIRONMENT
.TP
.B NIBBLER_HOME
One folder in place of those two, which otherwise follow XDG_CONFIG_HOME and XDG_DATA_HOME.
.TP
.B NIBBLER_CODE
The code of a network game, for \fBhost\fR and \fBjoin\fR.
.TP
.B NIBBLER_PLUGIN_PATH
Further folders of plugins, with colons between.
.SH EXIT STATUS
0 for a game that was finished or quit; 2 for wrong arguments, or a bad level, theme, settings file or replay; 1 for any other failure.
";

pub fn run(folder: &Path) -> Result<(), Error> {
    let mut grammar = cli::public_grammar().after_help(None);
    grammar.build();
    // The examples are added by hand, because the generator would join their lines.
    let examples =
        cli::EXAMPLES.replace("Keys:", ".SH KEYS\n.nf").replace("\nExamples:", ".SH EXAMPLES\n.nf");
    write(
        &grammar,
        folder,
        &format!("{}\n.fi\n{APPENDIX}", examples.replace("\n  ", "\n").replace('-', r"\-")),
    )
    .map_err(Error::Output)
}

fn write(command: &clap::Command, folder: &Path, appendix: &str) -> io::Result<()> {
    let usage = command.clone().render_usage().to_string().replacen("Usage: ", "", 1);
    let page = clap_mangen::Man::new(command.clone().override_usage(usage))
        .section("6")
        .source(concat!("Nibbler ", env!("CARGO_PKG_VERSION")));
    let mut text = Vec::new();
    page.render(&mut text)?;
    std::fs::write(folder.join(page.get_filename()), [&text, appendix.as_bytes()].concat())?;
    command
        .get_subcommands()
        .try_for_each(|command| write(command, folder, ".SH SEE ALSO\n.BR nibbler (6)\n"))
}

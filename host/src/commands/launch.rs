//! What the commands that play share: from the command line's options to the game loop.

use super::outputs::{self, Output};
use super::stale_settings;
use crate::cli::FrontEndArguments;
use crate::disk::{self, Disk};
use crate::error::Error;
use crate::output;
use crate::shell::{MainLoop, Plugins, Script, Trace};
use nibbler_app::network::{Connecting, POLL_INTERVAL};
use nibbler_app::{App, Backends, Environment, StoredSettings};
use nibbler_content::language;
use nibbler_loader::{Catalogue, relay};
use nibbler_platform::backend::{Threads, Udp};
use nibbler_platform::{UserFolders, crash_guard, files, signals, streams};
use nibbler_session::{GameSource, Pace};
use nibbler_storage::replay::RecordTarget;
use nibbler_storage::settings::{self, Settings};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The trace, the log and standard output, from when plugins' messages have been redirected.
pub struct Streams {
    trace: Option<Output>,
    log: Option<Output>,
    stdout: File,
    traces_to_stdout: bool,
}

pub fn environment(arguments: &FrontEndArguments) -> Result<Environment, Error> {
    signals::ignore_file_size_limit();
    let lockstep = arguments.is_lockstep();
    let folders = folders(arguments);
    let files = disk::files_in(&folders);
    let mut store = disk::store_in(&files);
    if let Some(path) = arguments.record.clone() {
        files::check_writable(&path).map_err(Error::write_failed("--record", &path))?;
        let storage = Arc::new(Disk);
        store.record =
            Some(RecordTarget { storage, path, has_fixed_date: lockstep, is_written: None });
    }
    let from_file = settings::load(&mut store)?;
    // A script has sound, or another language, only if its command line asks for it.
    let language = from_file.language.clone().filter(|_| !lockstep);
    let audio = from_file.audio.clone().filter(|_| !lockstep);
    let mut usable = Settings { language, audio, ..from_file.clone() };
    let flags = &arguments.settings;
    let stale = stale_settings::replace_with_defaults(&mut usable, flags, &files, &folders);
    let mut settings = flags.apply_to(usable);
    settings.options.extend(arguments.options.iter().cloned());
    if let Some(code) = &settings.language {
        language::find(code, &files)?;
    }
    let mut warnings: Vec<_> = stale.iter().map(ToString::to_string).collect();
    // The screen shows only the last warning, so that one is short.
    if !warnings.is_empty() {
        warnings.push("A default is in use, since a language, theme or plugin in the settings cannot be. `nibbler config` says why".into());
    }
    Ok(Environment {
        stored_settings: StoredSettings::new(from_file, settings.clone()),
        settings,
        store,
        backends: Backends {
            files,
            network: Some(Arc::new(Udp)),
            background: Arc::new(Threads),
            outside_bots: None,
        },
        pace: if lockstep { Pace::LOCKSTEP } else { Pace::REAL_TIME },
        // The list goes on with the variables that `LC_ALL=C` is meant to override.
        locales: sys_locale::get_locales()
            .take_while(|locale| !lockstep && locale != "C" && locale != "POSIX")
            .collect(),
        is_web_page: false,
        strict: arguments.strict,
        warnings,
    })
}

/// Waits for a network game's server. No front end is open yet.
pub fn connect(mut connecting: Connecting) -> Result<GameSource, Error> {
    loop {
        match connecting.poll()? {
            Some(source) => return Ok(source),
            None => std::thread::sleep(POLL_INTERVAL),
        }
    }
}

/// Plays the game in a front end, and then prints its warnings and its score. Says whether there
/// was a score, which a run that never left the title screen lacks.
pub fn play(app: App, arguments: &FrontEndArguments) -> Result<bool, Error> {
    let settings = &app.state().settings;
    let folders = folders(arguments);
    let catalogue = Catalogue::scan(&folders);
    let named = [&arguments.renderer, &arguments.input, &settings.audio].into_iter().flatten();
    let libraries = named.chain(&settings.slots).filter_map(|name| catalogue.resolve(name));
    let inputs = libraries.chain(catalogue.plugins.values().cloned());
    let outputs = open_outputs(arguments, inputs.collect(), settings)?;
    let script = arguments.script.as_deref().map(Script::open).transpose()?;
    let mut streams = Streams::take_over(outputs, arguments)?;
    let plugins = Plugins::open(&app, catalogue, arguments)?;
    let substeps = arguments.substeps.unwrap_or(1);
    let mut main_loop = MainLoop::new(app, plugins, streams.begin()?, script, substeps);
    let result = main_loop.run();
    let (app, closed) = main_loop.close();
    for folder in ["", "saved", "replays", "best", "ghosts", "kept", "drafts"]
        .into_iter()
        .filter_map(|it| folders.data(it))
    {
        files::remove_stale_temporaries(&folder);
    }
    for warning in app.warnings() {
        output::print_error(warning);
    }
    let failure = result.as_ref().err().map(ToString::to_string);
    if app.warnings().iter().chain(&failure).any(|it| it.contains(relay::CRASHED)) {
        output::print_error(&crash_guard::LOG_ADVICE);
    }
    if let Some(score) = app.final_score() {
        streams.print_result(&score);
    }
    result.and(closed).and(Error::after_run(&app)).map(|()| app.final_score().is_some())
}

/// Opens the trace and the log, once no output of the run is found to harm another file. `inputs`
/// are those that the run needs, and has not read through [`Disk`].
pub fn open_outputs(
    arguments: &FrontEndArguments,
    mut inputs: Vec<PathBuf>,
    settings: &Settings,
) -> Result<[Option<Output>; 2], Error> {
    let open = |option, path: &Option<PathBuf>| path.as_ref().map(|it| Output::open(option, it));
    let trace = arguments.trace.clone().filter(|path| path != Path::new("-"));
    let opened = [open("--trace", &trace).transpose()?, open("--log", &arguments.log).transpose()?];
    // The replay is written later, and opening a pipe now would end it for its reader.
    let record = arguments.record.clone().filter(|path| path.is_file() || !path.exists());
    let record = open("--record", &record).transpose()?;
    let mut outputs: Vec<_> = opened.iter().chain([&record]).flatten().map(Output::named).collect();
    // The game cannot know which options a plugin takes for files to write.
    outputs.extend(settings.options.values().map(|value| ("--option", Path::new(value))));
    inputs.extend(arguments.script.clone());
    outputs::check(&outputs, inputs)?;
    Ok(opened)
}

fn folders(arguments: &FrontEndArguments) -> UserFolders {
    if arguments.is_lockstep() { UserFolders::for_script() } else { UserFolders::for_user() }
}

impl Streams {
    /// Redirects what plugins print, and handles signals and panics, whose messages would go there too.
    pub fn take_over(
        [trace, log]: [Option<Output>; 2],
        arguments: &FrontEndArguments,
    ) -> Result<Self, Error> {
        let log_file = log.as_ref().map(|log| log.file.try_clone()).transpose();
        let stdout = log_file.and_then(streams::redirect).map_err(Error::Output)?;
        crash_guard::install(nibbler_backend::panics::will_be_caught);
        signals::install();
        Ok(Self {
            traces_to_stdout: arguments.trace.is_some() && trace.is_none(),
            trace,
            log,
            stdout,
        })
    }

    /// Nothing can refuse the run any more, so the files lose their old contents.
    pub fn begin(&mut self) -> Result<Trace, Error> {
        for output in [&mut self.trace, &mut self.log].into_iter().flatten() {
            output.commit()?;
        }
        if let Some(log) = &self.log {
            log.limit_size().map_err(Error::Output)?;
        }
        let file = self.trace.as_ref().map(|trace| &trace.file);
        let file = file.or(self.traces_to_stdout.then_some(&self.stdout));
        Ok(Trace::new(file.map(File::try_clone).transpose().map_err(Error::Output)?))
    }

    pub fn print_result(&mut self, line: &str) {
        if self.traces_to_stdout {
            streams::print_to_stderr(line);
        } else {
            // A terminal that has closed takes no line, and that is no failure.
            _ = writeln!(self.stdout, "{line}");
        }
    }
}

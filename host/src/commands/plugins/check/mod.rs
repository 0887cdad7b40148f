//! `nibbler plugins check`: tests a library against the contract, in relay processes.

mod events;
mod extensions;
mod failure;
mod harness;
mod polling;
mod report;
mod resources;
mod samples;
mod scenes;
mod stride;
mod subject;
mod table;

use crate::cli::{CheckArguments, CheckName};
use crate::commands::outputs::{self, Output};
use crate::error::Error;
use clap::ValueEnum;
use failure::{Call, Failure};
use harness::first_use;
use nibbler_loader::probe::probe_all;
use nibbler_loader::{Catalogue, kind_name};
use nibbler_platform::UserFolders;
use report::Report;
use subject::Subject;
use table::{Check, CheckFn};

pub fn run(CheckArguments { path, options, json, log, only }: CheckArguments) -> Result<(), Error> {
    let catalogue = Catalogue::scan(&UserFolders::for_user());
    let path = match path
        .to_str()
        .filter(|name| !path.is_file() && !name.contains(std::path::is_separator))
    {
        Some(name) => catalogue.find(name)?,
        None => path,
    };
    let mut log = log.map(|path| Output::open("--log", &path)).transpose()?;
    let values = options.iter().map(|(_, value)| ("--option", value.as_ref()));
    let written: Vec<_> = log.iter().map(Output::named).chain(values).collect();
    outputs::check(&written, vec![path.clone()])?;
    let path = std::path::absolute(&path).unwrap_or(path);
    let mut wanted = CheckName::value_variants().to_vec();
    wanted.retain(|name| only.is_empty() || only.contains(name));
    let mut report = Report::default();
    match probe_all([&path]).remove(0) {
        Ok(info) => {
            if let Some(log) = &mut log {
                log.commit()?;
                log.limit_size().map_err(Error::Output)?;
            }
            let log = log.as_ref().map(|log| &log.file);
            let applies = |&name: &CheckName| Check::named(name).kinds.contains(&info.kind);
            wanted.retain(|name| applies(name) || !only.is_empty());
            report.pass(CheckName::VersionAndLayout, info.about.clone());
            run_checks(&Subject::new(&path, options, info, log, &catalogue), &wanted, &mut report);
        }
        Err(cause) => {
            let name = CheckName::VersionAndLayout;
            report.fail(name, cause.to_string(), Check::named(name).advice);
        }
    }
    report.print(&path, &wanted, json)?;
    match report.failures() {
        0 => Ok(()),
        failures => Err(Error::Checks { path, failures }),
    }
}

/// Stops at the first call that fails or crashes, since later checks would only repeat that failure.
fn run_checks(subject: &Subject, wanted: &[CheckName], report: &mut Report) {
    if wanted == [CheckName::VersionAndLayout] {
        return;
    }
    subject.write_heading("first use");
    if let Err(failure) = first_use(subject) {
        return report_failure(subject, None, first_use, failure, report);
    }
    for &name in wanted.iter().filter(|&&name| name != CheckName::VersionAndLayout) {
        let check = Check::named(name);
        if !check.kinds.contains(&subject.info.kind) {
            let kind = kind_name(subject.info.kind);
            report.pass(name, format!("it does not apply to a plugin of the kind `{kind}`"));
            continue;
        }
        subject.write_heading(&name.word());
        match (check.run)(subject) {
            Ok(remark) => report.pass(name, remark),
            Err(Failure::Finding(detail)) => report.fail(name, detail, check.advice),
            Err(failure) => return report_failure(subject, Some(name), check.run, failure, report),
        }
    }
}

/// Reports the failure of `run`, which is the check `running` if any, under the check that fits it.
fn report_failure(
    subject: &Subject,
    running: Option<CheckName>,
    run: CheckFn,
    failure: Failure,
    report: &mut Report,
) {
    let detail = failure.to_string();
    let call = failure.call().unwrap_or(Call::Open);
    // A thread whose code is unloaded crashes the process at any later time.
    if failure.is_crash_after_close()
        && resources::leaves_thread(subject)
        && !run(&subject.pinned()).is_err_and(|failure| failure.is_crash())
    {
        let detail = format!("a thread ran on after its code was gone, and then {detail}");
        return report.fail(CheckName::Unload, detail, Check::named(CheckName::Unload).advice);
    }
    let name = running.unwrap_or(call.check());
    let advice = match running.map(Check::named) {
        Some(check) if check.calls.contains(&call) => check.advice,
        None if call == Call::Open && !failure.is_crash() => {
            "Give it what it needs to open, such as a display or an --option."
        }
        _ => call.advice(),
    };
    let log = format!("`--only {} --log FILE` keeps what it prints.", name.word());
    report.fail(name, detail, &format!("{advice} {log}"));
}

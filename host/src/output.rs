//! Prints results and errors. They quote users, files and plugins, whose text must not control the
//! terminal, so nothing is printed as it is.

use crate::error::Error;
use nibbler_content::file::{is_printable, printable};
use nibbler_platform::streams;
use nibbler_storage::Store;
use std::fmt::Display;
use std::io::{self, Write};

/// Prints a command's result. A reader that has gone, such as `head`, is no failure.
pub fn print(text: &str) -> Result<(), Error> {
    match writeln!(io::stdout(), "{}", printable_lines(text)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::Output(error)),
        _ => Ok(()),
    }
}

/// Like [`print`], but escapes what that would replace, so that a program reads the same strings.
pub fn print_json(json: &str) -> Result<(), Error> {
    let escape = |character: char| match is_printable(character) || character == '\n' {
        true => character.to_string(),
        false => format!("\\u{:04x}", u32::from(character)),
    };
    print(&json.chars().map(escape).collect::<String>())
}

pub fn print_error(error: &dyn Display) {
    streams::print_to_stderr(&format!(
        "nibbler: {}",
        printable_lines(error.to_string().trim_end())
    ));
}

pub fn print_warnings(store: &mut Store) {
    for warning in store.take_warnings() {
        print_error(&warning);
    }
}

fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

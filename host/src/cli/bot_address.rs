//! The value of `--bot`: a command, or the URL of a Battlesnake, perhaps after `NAME=`.

use nibbler_platform::user::expand_home;
use std::fmt;
use std::path::{Path, PathBuf};
use ureq::http::Uri;

#[derive(Clone)]
pub struct BotAddress {
    pub name: Option<String>,
    /// What the player typed after the name, less the secrets of any URL.
    text: String,
    pub kind: BotKind,
    /// The environment variable that the address came from, which no bot may inherit.
    pub variable: Option<String>,
}

#[derive(Clone)]
pub enum BotKind {
    /// The program and its arguments.
    Program(Vec<PathBuf>),
    Battlesnake(Uri),
}

impl BotAddress {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let (name, text) = match text.split_once('=') {
            Some((name, rest)) if is_name(name) => (Some(name.to_owned()), rest),
            _ => (None, text),
        };
        let variable = text.strip_prefix("env:");
        let text = match variable {
            Some(variable) => &std::env::var(variable).map_err(|_| "that variable is not set")?,
            None => text,
        };
        let text = text.trim();
        let starts_with = |scheme: &str| {
            text.get(..scheme.len()).is_some_and(|it| it.eq_ignore_ascii_case(scheme))
        };
        let kind = if starts_with("http://") || starts_with("https://") {
            let uri = text.parse::<Uri>().ok().filter(has_host_and_port);
            BotKind::Battlesnake(uri.ok_or(
                "write a URL as in http://localhost:8000, with % escapes for any / ? # in a password",
            )?)
        } else if is_bare_url(text) {
            return Err("start a URL with http:// or https://");
        } else {
            let words = shlex::split(text)
                .ok_or("a quote is not closed, or a backslash ends the command")?;
            if words.is_empty() {
                return Err("give a command such as \"python3 bot.py\", or a URL");
            }
            BotKind::Program(words.iter().map(|word| expand_home(Path::new(word))).collect())
        };
        Ok(Self { name, text: without_secrets(text), kind, variable: variable.map(Into::into) })
    }

    /// The words of a command, which may be files that it needs. A word may be a shell's script.
    pub fn files(&self) -> Vec<PathBuf> {
        let BotKind::Program(words) = &self.kind else { return Vec::new() };
        let inner = words.iter().filter_map(|word| shlex::split(word.to_str()?)).flatten();
        inner.map(PathBuf::from).chain(words.clone()).collect()
    }
}

impl fmt::Display for BotAddress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name.as_ref().unwrap_or(&self.text))
    }
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|it| it.is_alphanumeric() || "-_.".contains(it))
}

/// Whether the text starts with a host and a port, and no scheme.
fn is_bare_url(text: &str) -> bool {
    let authority = text.split(['/', '?', '#']).next().unwrap_or_default();
    authority.parse::<Uri>().is_ok_and(|uri| uri.port().is_some())
}

/// A password with a slash in it would otherwise be taken for a port and a path.
fn has_host_and_port(uri: &Uri) -> bool {
    let host_and_port = uri.authority().and_then(|it| it.as_str().rsplit('@').next());
    uri.host().is_some_and(|host| !host.is_empty())
        && (uri.port().is_some() || host_and_port == uri.host())
}

/// Cuts each URL in `text` down to its host and port. A URL's user, path and query may each hold
/// a secret. A URL that lacks its scheme is known by its `user:password@`.
pub fn without_secrets(text: &str) -> String {
    let cut = |word: &str| {
        let is_url = word.contains("://")
            || is_bare_url(word)
            || word.split_once('@').is_some_and(|it| it.0.contains(':'));
        if !is_url {
            return word.to_owned();
        }
        let rest = word.split_once("://").map_or(word, |(_, rest)| rest);
        let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
        // An unescaped slash may stand in the password, and an at sign in the path.
        let is_plain_host = authority.parse::<Uri>().is_ok_and(|uri| has_host_and_port(&uri));
        let from_host = if is_plain_host || !rest.contains('@') { authority } else { rest };
        let from_host = from_host.rsplit('@').next().unwrap_or_default();
        from_host.split(['/', '?', '#']).next().unwrap_or_default().to_owned()
    };
    if let Some((name, rest)) = text.split_once('=').filter(|it| is_name(it.0)) {
        return format!("{name}={}", without_secrets(rest));
    }
    // A URL that is mistyped may have spaces in it.
    if text.trim_start().get(..4).is_some_and(|it| it.eq_ignore_ascii_case("http"))
        && text.contains("://")
    {
        return cut(text);
    }
    text.split(' ').map(cut).collect::<Vec<_>>().join(" ")
}

//! The messages of one Fluent file.

use crate::assets::LANGUAGES;
use crate::file::{Location, ParseError, compose, decode};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource};
use fluent_syntax::ast::Entry;
use fluent_syntax::parser::ParserError;
use std::sync::Arc;

/// Fluent's parser recurses for each bracket, and so could overflow the stack.
const MAX_BRACKETS_IN_MESSAGE: usize = 100;

pub struct Messages {
    resource: Arc<FluentResource>,
    bundle: FluentBundle<Arc<FluentResource>>,
    syntax_errors: Vec<ParserError>,
}

impl Messages {
    pub fn built_in(code: &str) -> Option<Self> {
        let text = LANGUAGES.get_file(format!("{code}.ftl"))?.contents_utf8()?;
        Some(Self::new(code, text.into()))
    }

    pub fn parse(code: &str, bytes: &[u8]) -> Result<Self, ParseError> {
        let text = compose(&decode(bytes)?);
        check_for_parser(&text)?;
        Ok(Self::new(code, text))
    }

    fn new(code: &str, text: String) -> Self {
        let (resource, syntax_errors) = match FluentResource::try_new(text) {
            Ok(resource) => (resource, Vec::new()),
            Err(partial) => partial,
        };
        let resource = Arc::new(resource);
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // A terminal would show the marks that isolate a variable from right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource.clone());
        Self { resource, bundle, syntax_errors }
    }

    pub fn source(&self) -> &str {
        self.resource.source()
    }

    /// Each id is a slice of the source.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            _ => None,
        })
    }

    /// Returns `None` if the message is missing or wrong.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let (text, errors) = self.format_with_errors(id, arguments)?;
        errors.is_empty().then_some(text)
    }

    /// Finds the first error in the syntax, or else a message or a variable that `english` lacks.
    pub fn check_against(&self, english: &Self) -> Result<(), ParseError> {
        let source = self.source();
        if let Some(error) = self.syntax_errors.first() {
            return Err(Location::at_offset(source, error.pos.start).error(error.to_string()));
        }
        for id in self.ids() {
            let offset = id.as_ptr().addr() - source.as_ptr().addr();
            let error = |cause| Err(Location::at_offset(source, offset).error(cause));
            let Some(variables) = english.references(id) else {
                let close = crate::closest(id, english.ids());
                let advice = close.map(|it| format!(": did you mean `{it}`?")).unwrap_or_default();
                return error(format!("there is no message `{id}`{advice}"));
            };
            let Some(own) = self.references(id) else {
                return error(format!("`{id}` has no text"));
            };
            if let Some(FluentError::ResolverError(unknown)) =
                own.iter().find(|it| !variables.contains(it))
            {
                return error(format!("in `{id}`: {unknown}"));
            }
        }
        Ok(())
    }

    /// A message that is given no arguments reports each of its variables as an error.
    pub fn references(&self, id: &str) -> Option<Vec<FluentError>> {
        Some(self.format_with_errors(id, &FluentArgs::new())?.1)
    }

    fn format_with_errors(
        &self,
        id: &str,
        arguments: &FluentArgs,
    ) -> Option<(String, Vec<FluentError>)> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        Some((text.into(), errors))
    }
}

/// Refuses the texts that would make Fluent's parser panic.
fn check_for_parser(text: &str) -> Result<(), ParseError> {
    let mut count = 0;
    for (line, text) in (1..).zip(text.lines()) {
        let is_id = |id: &str| id.trim_end().chars().all(|it| it.is_alphanumeric() || it == '-');
        if text.split_once('=').is_some_and(|(id, _)| is_id(id)) {
            count = 0;
        }
        // The parser would cut a letter in two, if one stands among an escape's digits.
        let is_cut = |(at, _): &(usize, &str)| {
            text[..*at].contains('"') && !text[*at..].chars().take(9).all(|it| it.is_ascii())
        };
        if let Some((at, _)) =
            text.match_indices("\\u").chain(text.match_indices("\\U")).find(is_cut)
        {
            let column = text[..at].chars().count() + 1;
            return Err(
                Location { line, column }.error("write the letter itself, in place of this escape")
            );
        }
        count += text.matches(['{', '(']).count();
        if count > MAX_BRACKETS_IN_MESSAGE {
            let cause = format!("a message may have at most {MAX_BRACKETS_IN_MESSAGE} brackets");
            return Err(Location { line, column: 1 }.error(cause));
        }
    }
    Ok(())
}

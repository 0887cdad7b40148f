//! Guesses what a misspelt word was meant to be.

/// A longer word is not compared with the known ones.
const MAX_MISSPELLING_LENGTH: usize = 64;
/// A message lists every name if there are no more than this, and otherwise the nearest few.
const MAX_LISTED: usize = 20;
const NEAREST_LISTED: usize = 5;

pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    known
        .into_iter()
        .filter(|it| similarity(word, it) >= 0.5)
        .max_by(|a, b| similarity(word, a).total_cmp(&similarity(word, b)))
}

/// The names to offer in place of an unknown `word`, with commas between them.
pub fn alternatives(word: &str, mut known: Vec<String>) -> String {
    if known.len() <= MAX_LISTED {
        return known.join(", ");
    }
    // The bits of positive floats have the order of their values.
    known.sort_by_cached_key(|name| std::cmp::Reverse(similarity(word, name).to_bits()));
    format!("{} and {} more", known[..NEAREST_LISTED].join(", "), known.len() - NEAREST_LISTED)
}

fn similarity(word: &str, known: &str) -> f64 {
    if word.len() > MAX_MISSPELLING_LENGTH {
        return 0.0;
    }
    strsim::normalized_damerau_levenshtein(&word.to_lowercase(), &known.to_lowercase())
}

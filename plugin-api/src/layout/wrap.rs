//! Breaks text into rows.

use super::metrics::Metrics;

impl Metrics<'_> {
    /// Returns at least one row. Rows end at spaces, except in a word that is wider than a row.
    pub(super) fn wrap(&self, text: &str, max_width: f32) -> Vec<String> {
        let mut rows = Vec::new();
        let mut rest = text;
        while self.text_width(rest) > max_width {
            let ends: Vec<_> = rest.char_indices().skip(1).map(|(index, _)| index).collect();
            let fitting = ends.partition_point(|&end| self.text_width(&rest[..end]) <= max_width);
            // Japanese and Chinese have no spaces, and begin no row with their punctuation.
            let is_break =
                |&&end: &&usize| !rest[end..].starts_with(['。', '、', '，', '！', '？']);
            let Some(&end) = ends[..fitting].iter().rfind(is_break).or(ends.first()) else { break };
            let space =
                if rest[end..].starts_with(' ') { Some(end) } else { rest[..end].rfind(' ') };
            let (row, after) = rest.split_at(space.filter(|&space| space > 0).unwrap_or(end));
            rows.push(row.into());
            rest = after.trim_start();
        }
        rows.push(rest.into());
        rows
    }
}

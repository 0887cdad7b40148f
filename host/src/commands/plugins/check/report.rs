//! The results of the checks, as text or JSON.

use crate::cli::CheckName;
use crate::error::Error;
use crate::output;
use nibbler_content::file::printable;
use std::path::Path;

#[derive(Default)]
pub struct Report {
    results: Vec<CheckResult>,
}

#[derive(serde::Serialize)]
struct CheckResult {
    name: String,
    passed: bool,
    detail: String,
    advice: Option<String>,
}

impl Report {
    pub fn pass(&mut self, name: CheckName, detail: String) {
        let name = name.in_words();
        self.results.push(CheckResult { name, passed: true, detail, advice: None });
    }

    pub fn fail(&mut self, name: CheckName, detail: String, advice: &str) {
        let name = name.in_words();
        self.results.push(CheckResult { name, passed: false, detail, advice: Some(advice.into()) });
    }

    pub fn failures(&self) -> usize {
        self.results.iter().filter(|result| !result.passed).count()
    }

    /// The `wanted` checks that have no result are listed as skipped.
    pub fn print(&self, path: &Path, wanted: &[CheckName], json: bool) -> Result<(), Error> {
        let has_no_result = |name: &String| self.results.iter().all(|result| result.name != *name);
        let skipped: Vec<_> =
            wanted.iter().map(|name| name.in_words()).filter(has_no_result).collect();
        if json {
            let report = serde_json::json!({
                "path": path.display().to_string(),
                "passed": self.failures() == 0,
                "checks": self.results,
                "skipped": skipped,
            });
            return output::print_json(&report.to_string());
        }
        let skipped = (!skipped.is_empty()).then(|| format!("skip  {}", skipped.join(", ")));
        let rows: Vec<_> = self.results.iter().map(format_row).chain(skipped).collect();
        output::print(&rows.join("\n"))
    }
}

fn format_row(CheckResult { name, passed, detail, advice }: &CheckResult) -> String {
    let advice = advice.as_ref().map(|advice| format!("\n{:26}{advice}", "")).unwrap_or_default();
    let verdict = if *passed { "ok" } else { "FAIL" };
    format!("{verdict:6}{name:20}{}{advice}", printable(detail)).trim_end().to_owned()
}

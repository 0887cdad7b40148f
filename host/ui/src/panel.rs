//! Builds lines and panels in a theme's colours. All text for a panel passes through here.

use nibbler_content::file::printable;
use nibbler_content::theme::{ColorRole, Theme};
use nibbler_plugin_api::abi::PANEL_DIALOG;
use nibbler_plugin_api::{Color, Line, Panel};

#[derive(Clone, Copy)]
pub struct PanelBuilder<'a> {
    pub theme: &'a Theme,
    pub names_keys: bool,
}

impl PanelBuilder<'_> {
    pub fn colored(self, label: &str, value: impl ToString, label_color: Color) -> Line {
        let label = printable(label);
        let value = printable(&value.to_string());
        Line { label, value, label_color, value_color: self.theme.color(ColorRole::Text), flags: 0 }
    }

    pub fn sentence(self, text: &str, role: ColorRole) -> Line {
        self.colored(text, "", self.theme.color(role))
    }

    pub fn gap(self) -> Line {
        self.sentence("", ColorRole::Text)
    }

    /// A value with a dim label.
    pub fn field(self, label: &str, value: impl ToString) -> Line {
        self.colored(label, value, self.theme.color(ColorRole::Dim))
    }

    /// A value with a label in the accent colour, such as a key and its meaning.
    pub fn accented(self, label: &str, value: &str) -> Line {
        self.colored(label, value, self.theme.color(ColorRole::Accent))
    }

    /// A button that has a key.
    pub fn keyed(self, key: &str, meaning: &str) -> Line {
        if self.names_keys {
            self.accented(key, meaning)
        } else {
            self.sentence(meaning, ColorRole::Text)
        }
    }

    pub fn dialog(self, title: &str, lines: Vec<Line>) -> Panel {
        self.panel(PANEL_DIALOG, title, lines)
    }

    pub fn panel(self, kind: u32, title: &str, lines: Vec<Line>) -> Panel {
        let [background, accent] =
            [ColorRole::Panel, ColorRole::Accent].map(|role| self.theme.color(role));
        Panel { kind, position: 0.5, background, accent, title: printable(title), lines }
    }
}

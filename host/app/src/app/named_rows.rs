//! Finds the rows that a script names by their ids.

use super::App;
use nibbler_plugin_api::abi::EVENT_ROW_ID;
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::pointer::{PLACE_ROW, Place, PointerEvent};
use nibbler_ui::PluginRequest;

/// A front end that sends characters without end cannot fill the memory.
const MAX_ID_BYTES: usize = 256;

#[derive(Default)]
pub struct NamedRow {
    /// The characters that have come since the last pointer event.
    id: String,
    /// The place of the row that was named last.
    place: Place,
}

impl App {
    /// Gives a pointer event on a named row that row's place. Returns `None` for a part of an id, and
    /// for an id that the screen lacks, which fails the run.
    pub(super) fn resolve_row(&mut self, event: InputEvent) -> Option<InputEvent> {
        match event {
            InputEvent::Basic(part) if part.kind == EVENT_ROW_ID => {
                if self.named_row.id.len() < MAX_ID_BYTES {
                    self.named_row.id.extend(char::from_u32(part.character));
                }
                None
            }
            InputEvent::Pointer(event) if event.place.target == PLACE_ROW => {
                let id = std::mem::take(&mut self.named_row.id);
                if !id.is_empty() {
                    self.named_row.place = self.place_of_row(&id)?;
                }
                let Place { part, along, .. } = event.place;
                let place = Place { part, along, ..self.named_row.place };
                Some(PointerEvent { place, ..event }.into())
            }
            _ => Some(event),
        }
    }

    fn place_of_row(&mut self, id: &str) -> Option<Place> {
        let screen = self.screens.top();
        let rows = screen.rows(&self.state);
        if let Some(row) = rows.iter().find(|row| row.id.eq_ignore_ascii_case(id)) {
            return Some(row.place);
        }
        let ids: Vec<_> = rows.iter().map(|row| row.id.as_str()).collect();
        let known = if ids.is_empty() { "none".into() } else { ids.join(", ") };
        let error = format!("the screen `{}` has no row {id:?}. It has {known}", screen.id());
        self.output.requests.push(PluginRequest::Fail(error));
        None
    }
}

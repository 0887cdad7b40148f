//! The editor's buttons, and where they and the board stand.

use crate::editor::{Editor, Mirror, Tool};
use crate::room::Room;
use crate::state::AppState;
use nibbler_content::t;
use nibbler_plugin_api::Rect;

/// With less width than this, the buttons go under the board and not beside it.
const MIN_WIDTH_FOR_COLUMN: f32 = 30.0;
const PITCH: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Tool(Tool),
    Shape,
    Mirror,
    Undo,
    Redo,
    Play,
    Level,
}

/// Each button with its id and its key.
pub const BUTTONS: [(Button, &str, char); 12] = [
    (Button::Tool(Tool::Wall), "wall", 'b'),
    (Button::Tool(Tool::Erase), "erase", 'e'),
    (Button::Tool(Tool::Food), "food", 'f'),
    (Button::Tool(Tool::Start), "start", 't'),
    (Button::Tool(Tool::Portal), "portal", 'o'),
    (Button::Tool(Tool::View), "zoom", 'v'),
    (Button::Shape, "shape", 'x'),
    (Button::Mirror, "mirror", 'm'),
    (Button::Undo, "undo", 'u'),
    (Button::Redo, "redo", 'y'),
    (Button::Play, "play", 'p'),
    (Button::Level, "level", 'i'),
];

/// The caption of the button with this index. The shape's is the one in use.
pub fn caption(index: usize, editor: &Editor, state: &AppState) -> String {
    let (button, id, _) = BUTTONS[index];
    t!(
        state,
        format!("tool-{}", if button == Button::Shape { editor.brush.shape.id() } else { id })
    )
}

pub fn is_on(button: Button, editor: &Editor) -> bool {
    match button {
        Button::Tool(tool) => tool == editor.brush.tool,
        Button::Mirror => editor.brush.mirror != Mirror::default(),
        _ => false,
    }
}

/// The buttons' places, and the area that is left for the board.
pub fn layout(room: Room) -> (Vec<Rect>, Rect) {
    let (width, height) = (room.size.width, room.size.height);
    // A terminal needs a column on each side of a button, for the marks of the selection.
    let (inset, across, gap, least) =
        if room.can_scale { (0.2, 4.6, 0.25, 1.5) } else { (1.0, 4.0, 0.0, 1.0) };
    let snap = |length: f32| if room.can_scale { length } else { length.floor() };
    let button_height = room.button_height.max(least);
    let row = button_height + gap;
    let rect = |x: f32, y: f32| Rect::new(x + inset, y, across, button_height);
    let count = BUTTONS.len();
    if width < MIN_WIDTH_FOR_COLUMN {
        let columns = ((width / PITCH) as usize).max(1);
        let top = (height - count.div_ceil(columns) as f32 * row + gap).max(0.0);
        let left = snap((width - columns as f32 * PITCH) / 2.0);
        let place = |index| {
            rect(left + (index % columns) as f32 * PITCH, top + (index / columns) as f32 * row)
        };
        return ((0..count).map(place).collect(), Rect::new(0.0, 0.0, width, top - gap));
    }
    let columns = count.div_ceil((((height + gap) / row) as usize).max(1));
    let rows = count.div_ceil(columns);
    let top = snap((height + gap - rows as f32 * row) / 2.0);
    let place = |index| rect((index / rows) as f32 * PITCH, top + (index % rows) as f32 * row);
    let left = columns as f32 * PITCH + inset;
    ((0..count).map(place).collect(), Rect::new(left, 0.0, width - left, height))
}

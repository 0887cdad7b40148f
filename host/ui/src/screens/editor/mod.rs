//! The level editor: the board with its cursor, and the buttons beside it.

mod details;
mod toolbar;

use crate::choices::{cycle, wrap};
use crate::editor::{BoardView, Editor, Mirror, Shape, Tool};
use crate::input::{Action, Keymap};
use crate::picture::{Art, Picture, Tile};
use crate::screen::{EditRequest, Effect, Hint, Phase, Screen, ScreenKind, ScreenRow, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints;
use crate::widgets::question::Question;
use nibbler_content::keys::Control;
use nibbler_content::level::writing::{FLOOR, FOOD, WALL, heading};
use nibbler_content::t;
use nibbler_content::theme::ColorRole;
use nibbler_engine::{Direction, Square};
use nibbler_plugin_api::Panel;
use nibbler_plugin_api::abi::PANEL_STATUS;
use nibbler_plugin_api::extensions::pointer::{PLACE_ROW, PLACE_STAGE, Place};
use std::path::Path;
use toolbar::{BUTTONS, Button};

const SAVE_KEY: char = 'k';

/// It shows [`AppState::editor`].
struct EditorScreen {
    /// The index of the button that the keys are on, unless they move the cursor.
    focus: Option<usize>,
}

pub fn editor_screen() -> Box<dyn Screen> {
    Box::new(EditorScreen { focus: None })
}

pub fn ask_before_replacing(path: &Path, then_leave: bool, state: &AppState) -> Effect {
    let answers = vec![
        ("save-copy", "save-copy", vec![Effect::Editor(EditRequest::SaveCopy { then_leave })]),
        ("replace", "replace", vec![Effect::Editor(EditRequest::Replace { then_leave })]),
        ("back", "back", Vec::new()),
    ];
    Question { id: "replace-level", note: path.display().to_string(), answers }.ask(state)
}

fn leave(editor: &Editor, state: &AppState) -> Effect {
    if !editor.is_unsaved() {
        return Effect::Editor(EditRequest::Leave);
    }
    let answers = vec![
        ("save", "save", vec![Effect::Editor(EditRequest::Save { then_leave: true })]),
        ("discard", "discard", vec![Effect::Editor(EditRequest::Leave)]),
        ("back", "back", Vec::new()),
    ];
    Question { id: "save-level", note: editor.document().header().name, answers }.ask(state)
}

fn view(editor: &Editor, state: &AppState) -> BoardView {
    BoardView::new(editor, toolbar::layout(state.room).1, state.room)
}

fn button_at(place: Place, state: &AppState) -> Option<usize> {
    match place.target {
        PLACE_ROW => Some(place.line as usize).filter(|&index| index < BUTTONS.len()),
        PLACE_STAGE => toolbar::layout(state.room).0.iter().position(|it| it.contains(place.at)),
        _ => None,
    }
}

/// A stroke that strays off the board goes on along its edge.
fn square_at(place: Place, editor: &Editor, state: &AppState) -> Option<Square> {
    let view = view(editor, state);
    let counts = view.floor().contains(place.at) || editor.stroke_is_held() == Some(true);
    (place.target == PLACE_STAGE && counts).then(|| view.nearest(place.at))
}

fn press(button: Button, editor: &Editor, state: &AppState) -> Vec<Effect> {
    let mirror = cycle(&Mirror::ALL, &editor.brush.mirror, 1);
    let effects = match button {
        Button::Tool(tool) => vec![Effect::edit(move |it| it.brush.tool = tool)],
        Button::Shape => {
            vec![Effect::edit(|it| it.brush.shape = cycle(&Shape::ALL, &it.brush.shape, 1))]
        }
        Button::Mirror => vec![
            Effect::edit(move |it| it.brush.mirror = mirror),
            Effect::Inform(format!("{}: {}", t!(state, "tool-mirror"), t!(state, mirror.id()))),
        ],
        Button::Undo => vec![Effect::edit(Editor::undo)],
        Button::Redo => vec![Effect::edit(Editor::redo)],
        Button::Play => vec![Effect::Editor(EditRequest::Play)],
        Button::Level => vec![details::open(state)],
    };
    [Effect::edit(Editor::end_stroke)].into_iter().chain(effects).collect()
}

fn move_cursor(direction: Direction, editor: &Editor, state: &AppState) -> Option<Effect> {
    let next = editor.document().size().neighbour(editor.cursor, direction)?;
    let centre = view(editor, state).centre_for(next);
    Some(Effect::edit(move |it| {
        it.move_to(next);
        it.centre = centre;
    }))
}

/// Uses a tool on the cursor's square alone.
fn dab(tool: Tool) -> Effect {
    Effect::edit(move |it| {
        it.begin_stroke(tool, false);
        it.end_stroke();
    })
}

fn use_tool(action: Action, editor: &Editor, state: &AppState) -> Option<Effect> {
    let (tool, is_drawing) = (editor.brush.tool, editor.stroke_is_held().is_some());
    Some(match action {
        Action::Move(direction) => return move_cursor(direction, editor, state),
        Action::Click(place) | Action::SecondClick(place) => {
            let square = square_at(place, editor, state)?;
            let tool = if action == Action::Click(place) { tool } else { Tool::Erase };
            Effect::edit(move |it| {
                it.end_stroke();
                it.move_to(square);
                it.begin_stroke(tool, true);
            })
        }
        Action::Hover(place) if editor.stroke_is_held() != Some(false) => {
            let square = square_at(place, editor, state).filter(|&it| it != editor.cursor)?;
            Effect::edit(move |it| it.move_to(square))
        }
        Action::Lift if editor.stroke_is_held() == Some(true) => Effect::edit(Editor::end_stroke),
        Action::Confirm | Action::Proceed if is_drawing => Effect::edit(Editor::end_stroke),
        Action::Proceed if editor.brush.shape == Shape::Pen => dab(tool),
        Action::Confirm | Action::Proceed => Effect::edit(move |it| it.begin_stroke(tool, false)),
        Action::Delete => dab(Tool::Erase),
        Action::Scroll(by) => {
            Effect::edit(move |it| (it.centre, it.is_zoomed) = (it.cursor, by < 0))
        }
        Action::Back if is_drawing => Effect::edit(Editor::cancel_stroke),
        Action::Back => leave(editor, state),
        _ => return None,
    })
}

/// The cursor's square, and what is on it.
fn cursor_field(editor: &Editor, state: &AppState) -> (String, String) {
    let Square { x, y } = editor.cursor;
    let id = match editor.document().symbol(editor.cursor) {
        FLOOR => "word-clear",
        WALL => "tool-wall",
        FOOD => "tool-food",
        symbol if heading(symbol).is_some() => "tool-start",
        _ => "tool-portal",
    };
    (format!("{x},{y}"), t!(state, id))
}

fn status(editor: &Editor, state: &AppState) -> Panel {
    let builder = state.panel_builder();
    let danger = state.theme().color(ColorRole::Danger);
    let (square, thing) = cursor_field(editor, state);
    let line = match editor.review.cut_off {
        _ if editor.stroke_is_held() == Some(false) => {
            builder.accented(&square, &t!(state, "drawing"))
        }
        _ if !editor.review.unpaired.is_empty() && editor.brush.tool == Tool::Portal => {
            builder.sentence(&t!(state, "other-end"), ColorRole::Accent)
        }
        0 => builder.field(&square, thing),
        count => builder.colored(&t!(state, "status-cut-off"), count, danger),
    };
    let mark = if editor.is_unsaved() { " *" } else { "" };
    builder.panel(PANEL_STATUS, &(editor.document().header().name + mark), vec![line])
}

impl Screen for EditorScreen {
    fn id(&self) -> &'static str {
        "editor"
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Menu
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn keymap(&self) -> Keymap {
        Keymap::Editor
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        let Some(editor) = &state.editor else { return Vec::new() };
        let tool =
            BUTTONS.iter().position(|it| it.0 == Button::Tool(editor.brush.tool)).unwrap_or(0);
        let button = match (action, self.focus) {
            (Action::FOCUS, None) | (Action::FOCUS | Action::Back, Some(_)) => {
                self.focus = self.focus.xor(Some(tool));
                return vec![Effect::edit(Editor::end_stroke)];
            }
            (Action::Move(direction), Some(index)) => {
                let (right, down) = direction.step();
                self.focus = Some(wrap(index as isize + isize::from(right + down), BUTTONS.len()));
                return Vec::new();
            }
            (Action::Confirm | Action::Proceed, Some(index)) => Some(index),
            (Action::Shortcut(SAVE_KEY), _) => {
                return vec![Effect::Editor(EditRequest::Save { then_leave: false })];
            }
            (Action::SHARE, _) => return vec![Effect::Editor(EditRequest::Share)],
            (Action::Shortcut(key), _) => BUTTONS.iter().position(|button| button.2 == key),
            (Action::Faster, _) => Some(wrap(tool as isize + 1, Tool::View as usize + 1)),
            (Action::Slower, _) => Some(wrap(tool as isize - 1, Tool::View as usize + 1)),
            (Action::Click(place), _) => {
                self.focus = None;
                button_at(place, state)
            }
            _ => None,
        };
        match button.map(|index| BUTTONS[index].0) {
            Some(button) => {
                self.focus.take_if(|_| matches!(button, Button::Tool(_)));
                press(button, editor, state)
            }
            None => Vec::from_iter(use_tool(action, editor, state)),
        }
    }

    fn dialog(&self, _: &AppState, _: &Viewport) -> Option<Panel> {
        None
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        let editor = state.editor.as_ref()?;
        let tile = |(index, rect): (usize, _)| {
            let (button, is_on) = (BUTTONS[index].0, toolbar::is_on(BUTTONS[index].0, editor));
            let is_selected =
                self.focus.map_or(is_on && button != Button::Mirror, |it| it == index);
            let caption = toolbar::caption(index, editor, state);
            Tile { rect, art: Art::None, caption, is_selected, is_marked: is_on && !is_selected }
        };
        let (square, thing) = cursor_field(editor, state);
        Some(Picture {
            is_detailed: state.room.can_scale,
            hides_demo: true,
            canvas: Some(view(editor, state)),
            tiles: toolbar::layout(state.room).0.into_iter().enumerate().map(tile).collect(),
            status: Some(status(editor, state)),
            summary: self.focus.is_none().then(|| vec![format!("{square}: {thing}")]),
            ..Picture::default()
        })
    }

    fn rows(&self, state: &AppState) -> Vec<ScreenRow> {
        let Some(editor) = &state.editor else { return Vec::new() };
        let row = |(index, &(button, id, _)): (usize, &(Button, &str, char))| ScreenRow {
            value: match button {
                Button::Tool(_) => {
                    Some(t!(state, if toolbar::is_on(button, editor) { "on" } else { "off" }))
                }
                Button::Shape => Some(editor.brush.shape.id().into()),
                Button::Mirror => Some(t!(state, editor.brush.mirror.id())),
                _ => None,
            },
            ..ScreenRow::on_tile(id, index, self.focus == Some(index))
        };
        BUTTONS.iter().enumerate().map(row).collect()
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let focus = key_hints::key(state, Control::Menu);
        let mut hints = vec![key_hints::back(state)];
        match self.focus {
            Some(index) if let Some(editor) = &state.editor => {
                hints.extend(key_hints::choosing(state, true));
                let (keys, meaning) = (
                    BUTTONS[index].2.to_uppercase().to_string(),
                    toolbar::caption(index, editor, state),
                );
                hints.push(Hint { keys, meaning, actions: Vec::new() });
            }
            _ => hints.extend([
                key_hints::clickable(state, &focus, "hint-tools", &[Action::FOCUS]),
                key_hints::plain(state, "Enter", "hint-draw"),
                key_hints::shortcut(state, SAVE_KEY, "hint-save"),
                key_hints::shortcut(state, 'p', "join-play"),
                key_hints::shortcut(state, 'c', "hint-share"),
            ]),
        }
        hints
    }

    fn touch_buttons(&self, _: &AppState) -> Vec<(&'static str, Action)> {
        vec![("save", Action::Shortcut(SAVE_KEY)), ("card-share", Action::SHARE)]
    }

    fn auto_pause(&self, _: &AppState) -> Vec<Effect> {
        vec![Effect::edit(Editor::end_stroke)]
    }
}

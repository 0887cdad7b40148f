//! What can be done in the grid besides playing: to make a level, and to edit, share or delete one.

use crate::screen::{EditRequest, EditSource, Effect};
use crate::state::AppState;
use crate::widgets::question::Question;
use crate::widgets::sharing::{SHARE, copy_code};
use nibbler_content::level::ListedLevel;
use nibbler_content::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    New,
    Edit,
    Share,
}

impl Errand {
    pub const ALL: [Self; 3] = [Self::New, Self::Edit, Self::Share];

    pub fn id(self) -> &'static str {
        ["new", "edit", "share"][self as usize]
    }

    /// The id of its button's message.
    pub fn caption(self) -> &'static str {
        ["card-new", "card-edit", "card-share"][self as usize]
    }

    pub fn key(self) -> char {
        ['n', 'e', SHARE.key][self as usize]
    }

    pub fn run(self, level: &ListedLevel, state: &AppState) -> Vec<Effect> {
        let open = |source| Effect::Editor(EditRequest::Open(source));
        Vec::from_iter(match self {
            Self::New => Some(open(EditSource::New)),
            Self::Edit => Some(open(EditSource::Named(level.name.clone()))),
            Self::Share => state.catalogues.boards.get(&level.name).map(|board| match board {
                Ok(board) => copy_code(board.to_code(), state),
                Err(error) => Effect::ShowError(error.clone()),
            }),
        })
    }
}

pub fn delete(level: &ListedLevel, state: &AppState) -> Vec<Effect> {
    let Some(path) = level.editable_path() else {
        return vec![Effect::Inform(t!(state, "not-your-level"))];
    };
    vec![Question::before_deleting_level(path).ask(state)]
}

//! What the player wants, whichever key or device said so.

use nibbler_content::keys::{Control, Key};
use nibbler_engine::{Cheat, Direction, Side};
use nibbler_plugin_api::extensions::pointer::Place;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Ends the program from any screen, as Ctrl-C or closing the window does.
    Exit,
    /// Copies the screen's text, or else does what `Exit` does.
    Copy,
    Suspend,
    /// The player cannot be watching, as when the window has lost the focus.
    AutoPause,
    /// Switches to the front end in this slot, counted from 0.
    Switch(usize),
    NextSlot,
    NextSound,
    FullScreen,
    Restart,
    Menu,
    Back,
    /// Like `Back`, but never quits. A right click and a gamepad's B are easily pressed once too often.
    Cancel,
    Pause,
    /// Toggles the autopilot in play, and goes on from any other screen.
    Proceed,
    Confirm,
    Faster,
    Slower,
    /// `player` counts the people at this keyboard, and is not a seat.
    Steer {
        player: usize,
        direction: Direction,
    },
    Release {
        player: usize,
        direction: Direction,
    },
    Turn(Side),
    Cheat(Cheat),
    /// Moves a cursor.
    Move(Direction),
    MoveToStart,
    MoveToEnd,
    Delete,
    /// Gives the answer with this index.
    Choose(usize),
    /// A key without its usual meaning, and the character that it types.
    Type(Key, Option<char>),
    /// One character of pasted text.
    Paste(char),
    /// The pointer has moved to this place.
    Hover(Place),
    /// The pointer was pressed on a panel.
    Click(Place),
    /// In the editor: the pointer's second button was pressed, or the pointer or a finger has let go.
    SecondClick(Place),
    Lift,
    /// A letter that a screen may have a use for.
    Shortcut(char),
    /// The wheel has turned up (-1) or down (1) in a menu.
    Scroll(i16),
    /// A gamepad presses the highlighted button of a dialog, or else the first.
    Accept,
    /// A gamepad moves the highlight up (-1) or down (1) among the buttons of a dialog.
    MoveHighlight(i16),
    /// A gamepad's button, without its usual meaning.
    PadButton(u32),
    PadChanged(PadChange),
    /// A key that has no meaning on this screen.
    Unbound,
}

/// Pads and players count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadChange {
    Connected {
        pad: usize,
    },
    /// A pad has been used for the first time, in a game of several people.
    Seated {
        player: usize,
    },
    Unplugged {
        player: usize,
    },
}

impl Action {
    pub const SHARE: Self = Self::Shortcut('c');
    /// In the editor: moves between the board and the buttons.
    pub const FOCUS: Self = Self::Shortcut('\t');

    /// Whether it acts on the program, and neither on a screen nor on the game's progress.
    pub fn is_background(self) -> bool {
        use Action::*;
        matches!(
            self,
            Exit | Copy
                | Suspend
                | AutoPause
                | Switch(_)
                | NextSlot
                | NextSound
                | Release { .. }
                | Hover(_)
                | Lift
                | PadChanged(_)
        )
    }
}

impl From<Control> for Action {
    fn from(control: Control) -> Self {
        match control {
            Control::Switch(slot) => Self::Switch(slot),
            Control::NextSound => Self::NextSound,
            Control::Back => Self::Back,
            Control::Pause => Self::Pause,
            Control::Restart => Self::Restart,
            Control::Proceed => Self::Proceed,
            Control::Confirm => Self::Confirm,
            Control::Menu => Self::Menu,
            Control::Steer { player, direction } => Self::Steer { player, direction },
            Control::Turn(side) => Self::Turn(side),
            Control::Cheat(cheat) => Self::Cheat(cheat),
            Control::Faster => Self::Faster,
            Control::Slower => Self::Slower,
        }
    }
}

//! A meaning that owns its data. [`crate::extensions::meaning`] describes each field.
#![allow(unsafe_code)]

use crate::abi::{Array, Point, Rect, Text};
use crate::extensions::meaning as abi;

/// What a scene means: the owned form of [`abi::Meaning`].
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Meaning {
    /// Names the screen on top, and is the same in every language.
    pub screen: String,
    /// The screen's title, which may be empty.
    pub title: String,
    /// `MEANING_` flags.
    pub flags: u32,
    /// Three characters whose keys mean nothing to the game, or none.
    pub free_keys: String,
    /// The playing area.
    pub area: Rect,
    /// `EDGE_` flags for the edges that kill.
    pub deadly_edges: u32,
    /// `EDGE_` flags for the edges that lead to the opposite one.
    pub wrapping_edges: u32,
    /// What is on the board. You come first.
    pub things: Vec<Thing>,
    /// What can be read or chosen.
    pub controls: Vec<Control>,
    /// The last few announcements with their numbers, oldest first.
    pub announcements: Vec<(u64, String)>,
    /// Each word's key and text: see [`Meaning::word`].
    pub words: Vec<(String, String)>,
}

/// Something on the stage: the owned form of [`abi::Thing`].
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Thing {
    /// A `ROLE_` kind.
    pub role: u32,
    /// The id of the items that show it, or 0.
    pub id: u32,
    /// The centre.
    pub at: Point,
    /// You and rivals: the heading, in degrees clockwise from the right.
    pub heading: f32,
    /// Passages: the place that it leads to.
    pub leads_to: Point,
    /// What it is called, in the player's language.
    pub name: String,
}

/// A line, a card or a caption: the owned form of [`abi::Control`].
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Control {
    /// A `CONTROL_` kind.
    pub kind: u32,
    /// The `PANEL_` kind of its panel, or 0 if it is on the stage.
    pub panel: u32,
    /// Its index in that panel's lines.
    pub line: u32,
    /// Whether the cursor is on it.
    pub is_selected: bool,
    /// The sentence or label.
    pub label: String,
    /// The bare value, which may be empty.
    pub value: String,
}

impl Meaning {
    /// Whether all of these `MEANING_` flags are set.
    pub fn has(&self, flags: u32) -> bool {
        self.flags & flags == flags
    }

    /// The [word](abi::Word) with this key, or else the key itself.
    pub fn word<'a>(&'a self, key: &'a str) -> &'a str {
        self.words.iter().find(|word| word.0 == key).map_or(key, |word| &word.1)
    }

    /// Lends the meaning in its C form, whose pointers live until `borrower` returns.
    pub fn lend<R>(&self, borrower: impl FnOnce(&abi::Meaning) -> R) -> R {
        let things: Vec<_> = self.things.iter().map(Thing::to_abi).collect();
        let controls: Vec<_> = self.controls.iter().map(Control::to_abi).collect();
        let announcement =
            |it: &(_, String)| abi::Announcement { number: it.0, text: Text::new(&it.1) };
        let announcements: Vec<_> = self.announcements.iter().map(announcement).collect();
        let word =
            |it: &(String, String)| abi::Word { key: Text::new(&it.0), text: Text::new(&it.1) };
        let words: Vec<_> = self.words.iter().map(word).collect();
        borrower(&abi::Meaning {
            screen: Text::new(&self.screen),
            title: Text::new(&self.title),
            flags: self.flags,
            free_keys: Text::new(&self.free_keys),
            area: self.area,
            deadly_edges: self.deadly_edges,
            wrapping_edges: self.wrapping_edges,
            things: Array::new(&things),
            controls: Array::new(&controls),
            announcements: Array::new(&announcements),
            words: Array::new(&words),
        })
    }

    /// # Safety
    /// Every pointer in `lent` is valid.
    pub(crate) unsafe fn from_abi(lent: &abi::Meaning) -> Self {
        // SAFETY: the caller guarantees that every pointer is valid.
        unsafe {
            let text = |text: Text| text.read().into_owned();
            let thing = |abi::Thing { role, id, at, heading, leads_to, name }| Thing {
                role,
                id,
                at,
                heading,
                leads_to,
                name: text(name),
            };
            let control = |abi::Control { kind, panel, line, is_selected, label, value }| Control {
                kind,
                panel,
                line,
                is_selected: is_selected != 0,
                label: text(label),
                value: text(value),
            };
            Self {
                screen: text(lent.screen),
                title: text(lent.title),
                flags: lent.flags,
                free_keys: text(lent.free_keys),
                area: lent.area,
                deadly_edges: lent.deadly_edges,
                wrapping_edges: lent.wrapping_edges,
                things: lent.things.read().map(thing).collect(),
                controls: lent.controls.read().map(control).collect(),
                announcements: lent
                    .announcements
                    .read()
                    .map(|it| (it.number, text(it.text)))
                    .collect(),
                words: lent.words.read().map(|it| (text(it.key), text(it.text))).collect(),
            }
        }
    }
}

impl Thing {
    fn to_abi(&self) -> abi::Thing {
        let Self { role, id, at, heading, leads_to, .. } = *self;
        abi::Thing { role, id, at, heading, leads_to, name: Text::new(&self.name) }
    }
}

impl Control {
    fn to_abi(&self) -> abi::Control {
        let Self { kind, panel, line, is_selected, .. } = *self;
        let (label, value) = (Text::new(&self.label), Text::new(&self.value));
        abi::Control { kind, panel, line, is_selected: is_selected.into(), label, value }
    }
}

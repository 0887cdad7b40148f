//! A player's bindings, and the control that a key stands for in a game.

use super::control::{Binding, Control};
use super::names::{Key, key_name, labelled_key, latin_key};
use super::presets::{CHEATS, DIRECTIONS, FIXED, Preset};
use crate::mode::{Mode, Steering};
use nibbler_engine::{Cheat, Direction};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::{KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP};

/// The arrow keys, in the order of [`Direction::ALL`].
const ARROWS: [Key; 4] = [KEY_RIGHT, KEY_DOWN, KEY_LEFT, KEY_UP];

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    pub preset: Preset,
    pub all: Vec<Binding>,
}

/// A change that would leave the menu without a key.
#[derive(Debug)]
pub struct MenuNeedsKey;

impl Bindings {
    pub fn new(preset: Preset) -> Self {
        Self { preset, all: preset.bindings() }
    }

    /// Changes the preset, and keeps the bindings that the user has changed.
    pub fn with_preset(&self, preset: Preset) -> Self {
        let (old, mut new) = (Self::new(self.preset), Self::new(preset));
        for own in self.all.iter().filter(|binding| !old.all.contains(binding)) {
            new.assign(own.control, &own.keys);
        }
        new
    }

    /// The key that an event stands for: the one on its label if that is bound, and otherwise the
    /// Latin key in its place, so that the presets work under a layout for any script.
    pub fn key(&self, event: Event) -> Key {
        let labelled = labelled_key(event);
        latin_key(event).filter(|_| self.bound(labelled).is_none()).unwrap_or(labelled)
    }

    pub fn is_fixed(key: Key) -> bool {
        FIXED.iter().any(|&(fixed, _)| fixed == key)
    }

    /// What a key does in a game of `people` at this keyboard. Any binding outranks a cheat.
    pub fn control(&self, key: Key, mode: Mode, people: usize) -> Option<Control> {
        let bound = self.bound(key).and_then(|control| match control {
            Control::Steer { player, .. } if player >= self.steering_sets(mode, people) => None,
            Control::Steer { direction, .. } if people == 1 => {
                Some(Control::Steer { player: 0, direction })
            }
            Control::Turn(_) => match mode.info().steering() {
                Steering::Grid => (people == 1).then_some(control),
                Steering::Ship => None,
            },
            control => Some(control),
        });
        bound.or(cheat(key).filter(|_| mode.info().has_cheats).map(Control::Cheat))
    }

    /// How many sets of steering keys work. A lone player has two, except where the second set's
    /// letters are cheats.
    pub fn steering_sets(&self, mode: Mode, people: usize) -> usize {
        match people {
            1 if mode.info().has_cheats && self.has_preset_steering(1) => 1,
            1 => 2,
            _ => people,
        }
    }

    /// The control of a key in a game for one, which is also its meaning outside of play.
    pub fn solo_control(&self, key: Key) -> Option<Control> {
        self.control(key, Mode::Classic, 1)
    }

    /// The arrows move a cursor whatever they are bound to, and so does a lone player's steering.
    pub fn cursor_direction(&self, key: Key) -> Option<Direction> {
        match (ARROWS.iter().position(|&arrow| arrow == key), self.solo_control(key)) {
            (Some(index), _) => Some(Direction::ALL[index]),
            (_, Some(Control::Steer { direction, .. })) => Some(direction),
            _ => None,
        }
    }

    /// Gives `control` this one key, and returns the binding that had the key before.
    pub fn rebind(&mut self, control: Control, key: Key) -> Result<Option<&Binding>, MenuNeedsKey> {
        if self.keys(control).is_empty() && self.keys(Control::Menu) == [key] {
            return Err(MenuNeedsKey);
        }
        let displaced = self.bound(key).filter(|&displaced| displaced != control);
        self.assign(control, &[key]);
        Ok(self.all.iter().find(|binding| Some(binding.control) == displaced))
    }

    /// Binds `keys` to `control`. A control that loses its last key gets the old keys of `control`.
    fn assign(&mut self, control: Control, keys: &[Key]) {
        let mut freed: Vec<_> =
            self.keys(control).iter().copied().filter(|old| !keys.contains(old)).collect();
        for binding in &mut self.all {
            if binding.control == control {
                binding.keys = keys.into();
            } else if binding.keys.iter().any(|key| keys.contains(key)) {
                binding.keys.retain(|key| !keys.contains(key));
                if binding.keys.is_empty() {
                    binding.keys = std::mem::take(&mut freed);
                }
            }
        }
    }

    pub fn keys(&self, control: Control) -> &[Key] {
        let binding = self.all.iter().find(|binding| binding.control == control);
        binding.map_or(&[], |binding| &binding.keys)
    }

    /// The first key of each control, for a hint.
    pub fn label(&self, controls: &[Control]) -> String {
        let name = |&control: &Control| {
            let fixed = FIXED.iter().find(|&&(_, it)| it == control).map(|(key, _)| key);
            let digit = SLOT_DIGITS
                .iter()
                .find(|it| Control::Switch(it.0) == control)
                .map(|it| it.1.into());
            key_name(self.keys(control).first().or(fixed).copied().or(digit)?)
        };
        let names = controls.iter().map(|control| name(control).unwrap_or("none".into()));
        names.collect::<Vec<_>>().join(" ")
    }

    pub fn steering_label(&self, player: usize) -> String {
        let label =
            self.label(&DIRECTIONS.map(|(direction, _)| Control::Steer { player, direction }));
        match label.as_str() {
            "Up Left Down Right" => "Arrows".into(),
            "K H J L" => "HJKL".into(),
            _ if label.split(' ').all(|name| name.chars().count() == 1) => label.replace(' ', ""),
            _ => label,
        }
    }

    pub(super) fn bound(&self, key: Key) -> Option<Control> {
        let fixed = FIXED.iter().find(|&&(fixed, _)| fixed == key).map(|&(_, control)| control);
        fixed.or(self.all.iter().find(|binding| binding.keys.contains(&key)).map(|it| it.control))
    }

    fn steering(&self, player: usize) -> impl Iterator<Item = Key> {
        Direction::ALL
            .into_iter()
            .flat_map(move |direction| self.keys(Control::Steer { player, direction }))
            .copied()
    }

    fn has_preset_steering(&self, player: usize) -> bool {
        self.steering(player).eq(Self::new(self.preset).steering(player))
    }
}

fn cheat(key: Key) -> Option<Cheat> {
    CHEATS.iter().find(|&&(letter, _)| Key::from(letter) == key).map(|&(_, cheat)| cheat)
}

/// The slots after the third have no bindings, so that a player who has bound their digits keeps those.
const SLOT_DIGITS: [(usize, char); 4] = [(3, '4'), (4, '5'), (5, '6'), (6, '7')];

/// The slot that this key switches to while it is not bound.
pub fn numbered_slot(key: Key) -> Option<usize> {
    SLOT_DIGITS.iter().find(|&&(_, digit)| Key::from(digit) == key).map(|&(slot, _)| slot)
}

//! What each key means.

mod names;
mod presets;

use crate::mode::Mode;
pub use names::{Key, character_of, key_named, key_names, key_of, name_of};
use nibbler_engine::{Cheat, Direction, Side};
use nibbler_plugin_api::abi::{KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP};
pub use presets::{Binding, Preset};
use presets::{CHEATS, DIRECTIONS, FIXED};

/// In the order of [`Direction::ALL`].
const ARROWS: [Key; 4] = [KEY_RIGHT, KEY_DOWN, KEY_LEFT, KEY_UP];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Switch(usize),
    NextSound,
    /// In the menu, it goes back.
    Quit,
    Pause,
    Restart,
    /// Space: what it does depends on the screen.
    Proceed,
    Confirm,
    Menu,
    Steer {
        player: usize,
        direction: Direction,
    },
    Turn(Side),
    Cheat(Cheat),
    Faster,
    Slower,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    pub preset: Preset,
    pub all: Vec<Binding>,
}

impl Bindings {
    pub fn new(preset: Preset) -> Self {
        Self { preset, all: preset.bindings() }
    }

    /// Changes the preset, and keeps what the user has made their own.
    pub fn with_preset(&self, preset: Preset) -> Self {
        let (old, mut new) = (Self::new(self.preset), Self::new(preset));
        for own in self.all.iter().filter(|binding| !old.all.contains(binding)) {
            new.assign(own.action, &own.keys);
        }
        new
    }

    pub fn is_fixed(key: Key) -> bool {
        FIXED.iter().any(|&(fixed, _)| fixed == key)
    }

    /// What a key does in a game of `people` at this keyboard. Any binding outranks a cheat.
    pub fn action(&self, key: Key, mode: Mode, people: usize) -> Option<Action> {
        let bound = self.bound(key).and_then(|action| match action {
            Action::Steer { player, .. } if player >= self.sets(mode, people) => None,
            Action::Steer { direction, .. } if people == 1 => {
                Some(Action::Steer { player: 0, direction })
            }
            Action::Turn(_) if people != 1 || mode == Mode::Zombies => None,
            action => Some(action),
        });
        bound.or(cheat(key).filter(|_| mode == Mode::Themed).map(Action::Cheat))
    }

    /// How many players' steering keys work. Someone who is alone has two sets, except where the
    /// preset's letters are cheats.
    pub fn sets(&self, mode: Mode, people: usize) -> usize {
        match people {
            1 if mode == Mode::Themed && self.is_as_preset(1) => 1,
            1 => 2,
            _ => people,
        }
    }

    /// The arrows move a cursor whatever they are bound to, and so does a lone player's steering.
    pub fn cursor_direction(&self, key: Key) -> Option<Direction> {
        match (ARROWS.iter().position(|&arrow| arrow == key), self.action(key, Mode::Classic, 1)) {
            (Some(index), _) => Some(Direction::ALL[index]),
            (_, Some(Action::Steer { direction, .. })) => Some(direction),
            _ => None,
        }
    }

    /// Gives `action` this one key, and returns the binding that had it.
    pub fn rebind(&mut self, action: Action, key: Key) -> Result<Option<&Binding>, String> {
        if self.keys(action).is_empty() && self.keys(Action::Menu) == [key] {
            return Err("The menu would be left without a key".into());
        }
        let loser = self.bound(key).filter(|&loser| loser != action);
        self.assign(action, &[key]);
        Ok(self.all.iter().find(|binding| Some(binding.action) == loser))
    }

    /// An action that is left with no key gets the old ones in exchange.
    fn assign(&mut self, action: Action, keys: &[Key]) {
        let mut freed: Vec<_> =
            self.keys(action).iter().copied().filter(|old| !keys.contains(old)).collect();
        for binding in &mut self.all {
            if binding.action == action {
                binding.keys = keys.into();
            } else if binding.keys.extract_if(.., |key| keys.contains(key)).count() > 0
                && binding.keys.is_empty()
            {
                binding.keys = std::mem::take(&mut freed);
            }
        }
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        self.all
            .iter()
            .find(|binding| binding.action == action)
            .map_or(&[], |binding| &binding.keys)
    }

    /// The first key of each action, for a hint.
    pub fn label(&self, actions: &[Action]) -> String {
        let name = |&action: &Action| {
            let fixed = FIXED.iter().find(|&&(_, it)| it == action).map(|(key, _)| key);
            name_of(*self.keys(action).first().or(fixed)?)
        };
        actions
            .iter()
            .map(|action| name(action).unwrap_or("none".into()))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn steering_label(&self, player: usize) -> String {
        let label =
            self.label(&DIRECTIONS.map(|(direction, _)| Action::Steer { player, direction }));
        match label.as_str() {
            "Up Left Down Right" => "Arrows".into(),
            "K H J L" => "HJKL".into(),
            _ if label.split(' ').all(|name| name.chars().count() == 1) => label.replace(' ', ""),
            _ => label,
        }
    }

    fn bound(&self, key: Key) -> Option<Action> {
        let fixed = FIXED.iter().find(|&&(fixed, _)| fixed == key).map(|&(_, action)| action);
        fixed.or(self.all.iter().find(|binding| binding.keys.contains(&key)).map(|it| it.action))
    }

    fn steering(&self, player: usize) -> impl Iterator<Item = Key> {
        Direction::ALL
            .into_iter()
            .flat_map(move |direction| self.keys(Action::Steer { player, direction }))
            .copied()
    }

    fn is_as_preset(&self, player: usize) -> bool {
        self.steering(player).eq(Self::new(self.preset).steering(player))
    }
}

fn cheat(key: Key) -> Option<Cheat> {
    CHEATS.iter().find(|&&(letter, _)| Key::from(letter) == key).map(|&(_, cheat)| cheat)
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::ValueEnum;

    const UP: Action = Action::Steer { player: 0, direction: Direction::Up };

    #[test]
    fn no_preset_gives_a_key_two_meanings_and_every_key_has_a_name() {
        for &preset in Preset::value_variants() {
            let bindings = Bindings::new(preset);
            for Binding { action, keys, .. } in &bindings.all {
                assert!(!keys.is_empty() || *action == Action::Quit);
                for &key in keys {
                    assert_eq!(
                        (bindings.bound(key), key_named(&name_of(key).unwrap())),
                        (Some(*action), Some(key))
                    );
                }
            }
        }
    }

    #[test]
    fn a_key_that_the_user_binds_to_steering_outranks_a_cheat() {
        let themed = |bindings: &Bindings, key: char| bindings.action(key.into(), Mode::Themed, 1);
        let mut bindings = Bindings::new(Preset::Qwerty);
        assert_eq!(themed(&bindings, 'l'), Some(Action::Cheat(Cheat::PlaceWinning)));
        assert_eq!(themed(&bindings, 's'), None);
        bindings.rebind(Action::Steer { player: 1, direction: Direction::Up }, 'v'.into()).unwrap();
        assert_eq!(themed(&bindings, 'v'), Some(UP));
        let right = Action::Steer { player: 0, direction: Direction::Right };
        assert_eq!(themed(&Bindings::new(Preset::Vi), 'l'), Some(right));
    }

    #[test]
    fn going_through_the_presets_keeps_the_users_own_keys() {
        let mut own = Bindings::new(Preset::Vi);
        own.rebind(Action::Pause, 'x'.into()).unwrap();
        let azerty = own.with_preset(Preset::Azerty);
        assert_eq!(
            (azerty.label(&[Action::Pause]), azerty.steering_label(1)),
            ("X".into(), "ZQSD".into())
        );
        assert_eq!(azerty.with_preset(Preset::Vi), own);
    }

    #[test]
    fn taking_another_actions_key_is_an_exchange() {
        let mut bindings = Bindings::new(Preset::Qwerty);
        bindings.rebind(UP, 'p'.into()).unwrap();
        assert_eq!(bindings.label(&[UP, Action::Pause]), "P Up");
        bindings.rebind(UP, '+'.into()).unwrap();
        assert_eq!(bindings.label(&[UP, Action::Faster]), "+ =");
    }
}

//! The settings as they are to be stored: the player's changes, and never a flag's value.

use nibbler_storage::settings::Settings;

#[derive(Default)]
pub struct StoredSettings {
    pub current: Settings,
    /// The settings at the start of the run: as the file had them, and with the flags applied.
    from_file: Settings,
    with_flags: Settings,
}

impl StoredSettings {
    pub fn new(from_file: Settings, with_flags: Settings) -> Self {
        Self { current: from_file.clone(), from_file, with_flags }
    }

    /// Takes over what has changed between `before` and `after`, which both include the flags. A
    /// setting that has been changed back to its flag's value gets back the file's.
    pub fn apply_change(&mut self, before: &Settings, after: &Settings) {
        self.merge(|it| &mut it.name, before, after);
        self.merge(|it| &mut it.language, before, after);
        self.merge(|it| &mut it.theme, before, after);
        self.merge(|it| &mut it.audio, before, after);
        self.merge(|it| &mut it.volume, before, after);
        self.merge(|it| &mut it.effects_volume, before, after);
        self.merge(|it| &mut it.music_volume, before, after);
        self.merge(|it| &mut it.music, before, after);
        self.merge(|it| &mut it.reduced_motion, before, after);
        self.merge(|it| &mut it.step_by_step, before, after);
        self.merge(|it| &mut it.skin, before, after);
        self.merge(|it| &mut it.ghost, before, after);
        self.merge(|it| &mut it.bindings, before, after);
        self.merge(|it| &mut it.pad, before, after);
        for key in before.options.keys().chain(after.options.keys()) {
            if before.options.get(key) != after.options.get(key) {
                self.set_option(key, after.options.get(key));
            }
        }
        for (slot, name) in after.slots.iter().enumerate() {
            if before.slots.get(slot) != Some(name) {
                self.set_slot(slot, name);
            }
        }
    }

    fn merge<T: Clone + PartialEq>(
        &mut self,
        field: fn(&mut Settings) -> &mut T,
        before: &Settings,
        after: &Settings,
    ) {
        let [before, after] = [before, after].map(|it| field(&mut it.clone()).clone());
        if after != before {
            let is_flag = after == *field(&mut self.with_flags);
            *field(&mut self.current) =
                if is_flag { field(&mut self.from_file).clone() } else { after };
        }
    }

    fn set_option(&mut self, key: &str, value: Option<&String>) {
        let is_flag = self.with_flags.options.get(key) == value;
        match if is_flag { self.from_file.options.get(key) } else { value } {
            Some(value) => self.current.options.insert(key.into(), value.clone()),
            None => self.current.options.remove(key),
        };
    }

    /// Slots up to this one that the file leaves out get their defaults.
    fn set_slot(&mut self, slot: usize, name: &String) {
        let slots = &mut self.current.slots;
        let defaults = Settings::default().slots;
        slots.extend(defaults.iter().take(slot + 1).skip(slots.len()).cloned());
        let is_flag = self.with_flags.slots.get(slot) == Some(name);
        let without_flag = self.from_file.slots.get(slot).unwrap_or(&defaults[slot]);
        slots[slot].clone_from(if is_flag { without_flag } else { name });
    }
}

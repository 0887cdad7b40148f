//! Copies the arrays that a plugin is given, with padding between their elements, so that
//! `plugins check` can tell whether the plugin steps through them by `stride`.
#![allow(unsafe_code)]

use nibbler_platform::pages::Pages;
use nibbler_plugin_api::abi::{Array, Image, Panel, Scene};
use nibbler_plugin_api::extensions::meaning::Meaning;
use serde::{Deserialize, Serialize};

/// The byte that fills the padding. It makes an invalid pointer, and a huge count, kind or
/// coordinate.
const POISON: u8 = 0x7A;
/// This many bytes keep every element aligned.
const NARROW_PADDING: usize = 24;
/// In a shorter array, both guard pages would be in one place, so such an array gets neither.
const MIN_GUARDED_COUNT: usize = 3;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ArrayKind {
    Options,
    Items,
    Points,
    Effects,
    Panels,
    Lines,
    Images,
    Pixels,
    Samples,
    Things,
    Controls,
    Announcements,
    Words,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Gap {
    /// A few bytes of poison follow each element.
    #[default]
    Narrow,
    /// A guard page directly follows the first element, where `data[1]` would be.
    GuardAfterFirst,
    /// A guard page lies before the last element, where only a copy of the whole array reads.
    GuardBeforeLast,
}

/// Which arrays are padded, and how. By default, no array is padded.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Padding {
    pub arrays: Vec<ArrayKind>,
    pub gap: Gap,
}

/// Owns the padded copies for one call of a plugin.
pub(crate) struct PaddedArrays<'a> {
    padding: &'a Padding,
    memory: Vec<Pages>,
}

impl<'a> PaddedArrays<'a> {
    pub fn new(padding: &'a Padding) -> Self {
        Self { padding, memory: Vec::new() }
    }

    /// The result lives as long as both this value and `array`.
    ///
    /// # Safety
    /// `array` is valid.
    pub unsafe fn array<T: Copy>(
        &mut self,
        kind: ArrayKind,
        array: Array<T>,
    ) -> Result<Array<T>, String> {
        if !self.padding.arrays.contains(&kind) {
            return Ok(array);
        }
        // SAFETY: the caller guarantees that the array is valid.
        self.copy(kind, &unsafe { array.read() }.collect::<Vec<_>>())
    }

    /// The result lives as long as both this value and `scene`.
    ///
    /// # Safety
    /// Every pointer in `scene` is valid.
    pub unsafe fn scene(&mut self, scene: &Scene) -> Result<Scene, String> {
        if self.padding.arrays.is_empty() {
            return Ok(*scene);
        }
        // SAFETY: the caller guarantees that every pointer is valid.
        unsafe {
            let panel =
                |it: Panel| Ok(Panel { lines: self.array(ArrayKind::Lines, it.lines)?, ..it });
            let panels = scene.panels.read().map(panel).collect::<Result<Vec<_>, String>>()?;
            let image =
                |it: Image| Ok(Image { pixels: self.array(ArrayKind::Pixels, it.pixels)?, ..it });
            let images = scene.images.read().map(image).collect::<Result<Vec<_>, String>>()?;
            Ok(Scene {
                items: self.array(ArrayKind::Items, scene.items)?,
                points: self.array(ArrayKind::Points, scene.points)?,
                effects: self.array(ArrayKind::Effects, scene.effects)?,
                panels: self.copy(ArrayKind::Panels, &panels)?,
                images: self.copy(ArrayKind::Images, &images)?,
                ..*scene
            })
        }
    }

    /// The result lives as long as both this value and `meaning`.
    ///
    /// # Safety
    /// Every pointer in `meaning` is valid.
    pub unsafe fn meaning(&mut self, meaning: &Meaning) -> Result<Meaning, String> {
        // SAFETY: the caller guarantees that every pointer is valid.
        unsafe {
            Ok(Meaning {
                things: self.array(ArrayKind::Things, meaning.things)?,
                controls: self.array(ArrayKind::Controls, meaning.controls)?,
                announcements: self.array(ArrayKind::Announcements, meaning.announcements)?,
                words: self.array(ArrayKind::Words, meaning.words)?,
                ..*meaning
            })
        }
    }

    fn copy<T: Copy>(&mut self, kind: ArrayKind, elements: &[T]) -> Result<Array<T>, String> {
        let count = elements.len();
        let size = size_of::<T>();
        let page = Pages::size();
        // With a guard, each element ends where an even page does, and the odd pages are padding.
        let (offset, stride, guard) = match self.padding.gap {
            _ if !self.padding.arrays.contains(&kind) => (0, size, None),
            Gap::GuardAfterFirst if count >= MIN_GUARDED_COUNT => (page - size, 2 * page, Some(1)),
            Gap::GuardBeforeLast if count >= MIN_GUARDED_COUNT => {
                (page - size, 2 * page, Some(2 * count - 3))
            }
            _ => (0, size + NARROW_PADDING, None),
        };
        let fill = |bytes: &mut [u8]| {
            bytes.fill(POISON);
            for (index, &element) in elements.iter().enumerate() {
                let place = &mut bytes[offset + index * stride..][..size];
                // SAFETY: the place is as large as an element.
                unsafe { place.as_mut_ptr().cast::<T>().write_unaligned(element) };
            }
        };
        let pages = Pages::new((offset + count * stride) / page + 1, guard, fill)
            .map_err(|error| format!("the game has no memory for a padded array: {error}"))?;
        let data = pages.as_ptr().wrapping_add(offset).cast();
        self.memory.push(pages);
        Ok(Array { data, count, stride })
    }
}

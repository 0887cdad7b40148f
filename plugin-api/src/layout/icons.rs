//! The icons of buttons. They are made of boxes, so that every painter can draw them.

use crate::abi::*;

/// An icon has this many dots on each side.
pub const DOTS: f32 = 7.0;

/// The rows of each icon, from the top.
const ICONS: [(u32, &str); 13] = [
    (ICON_PLAY, ".#..... .###... .#####. .###### .#####. .###... .#....."),
    (ICON_HOME, "...#... ..###.. .#####. ####### .##.##. .##.##. .##.##."),
    (ICON_FRIENDS, ".#...#. ###.### .#...#. ....... ###.### ###.### ###.###"),
    (ICON_SAVE, "######. #...### #...### ####### #.....# #.....# #######"),
    (ICON_TROPHY, "####### #.###.# #.###.# .#####. ...#... ...#... .#####."),
    (ICON_SETTINGS, ".##.... ####### .##.... ....... ....##. ####### ....##."),
    (ICON_HELP, "..###.. .##.##. ....##. ...##.. ...##.. ....... ...##.."),
    (ICON_QUIT, "...#... .#.#.#. #..#..# #..#..# #.....# #.....# .#####."),
    (ICON_BACK, "...#... ..##... .###### ####### .###### ..##... ...#..."),
    (ICON_KEYS, "..###.. ..###.. ..###.. ....... ##.#.## ##.#.## ##.#.##"),
    (ICON_COPY, "#####.. #...#.. #.##### #.##### ####### ..##### ..#####"),
    (ICON_DELETE, "..###.. ####### ....... .#.#.#. .#.#.#. .#.#.#. .#####."),
    (ICON_CHECK, "....... ......# .....## #...##. ##.##.. .###... ..#...."),
];

/// The boxes of a line's icon, in dots. A line without an icon has none.
pub fn boxes(flags: u32) -> Vec<Rect> {
    let icon = ICONS.iter().find(|(icon, _)| *icon == flags & LINE_ICON);
    let mut boxes = Vec::new();
    for (y, row) in icon.map_or("", |(_, rows)| rows).split(' ').enumerate() {
        let mut x = 0;
        for run in row.split('.') {
            boxes.push(Rect::new(x as f32, y as f32, run.len() as f32, 1.0));
            x += run.len() + 1;
        }
    }
    boxes.retain(|rect| rect.size.width > 0.0);
    boxes
}

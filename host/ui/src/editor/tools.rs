//! What each of the editor's tools does to a level.

use nibbler_content::level::Document;
use nibbler_content::level::writing::{FLOOR, FOOD, PORTALS, STARTS, WALL, heading};
use nibbler_engine::{BoardSize, Direction, Level, Side, Square};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Brush {
    pub tool: Tool,
    pub shape: Shape,
    pub mirror: Mirror,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Wall,
    Erase,
    Food,
    Start,
    Portal,
    /// Centres the view on a square, and zooms in or out.
    View,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    #[default]
    Pen,
    Line,
    Box,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Mirror {
    pub left_right: bool,
    pub up_down: bool,
}

impl Tool {
    pub fn has_strokes(self) -> bool {
        matches!(self, Self::Wall | Self::Erase | Self::Food)
    }
}

impl Shape {
    pub const ALL: [Self; 3] = [Self::Pen, Self::Line, Self::Box];

    pub fn id(self) -> &'static str {
        ["pen", "line", "box"][self as usize]
    }
}

impl Mirror {
    pub const ALL: [Self; 4] = [
        Self { left_right: false, up_down: false },
        Self { left_right: true, up_down: false },
        Self { left_right: false, up_down: true },
        Self { left_right: true, up_down: true },
    ];

    pub fn id(self) -> &'static str {
        ["off", "mirror-sides", "mirror-ends", "mirror-both"]
            [usize::from(self.left_right) + 2 * usize::from(self.up_down)]
    }

    /// The reflections that this mirror makes. The one that changes nothing is last, so that it wins on an axis.
    fn reflections(self) -> impl Iterator<Item = Self> {
        let is_part =
            move |it: &Self| it.left_right <= self.left_right && it.up_down <= self.up_down;
        Self::ALL.into_iter().rev().filter(is_part)
    }

    fn square(self, Square { x, y }: Square, size: BoardSize) -> Square {
        Square::new(
            if self.left_right { size.width() - 1 - x } else { x },
            if self.up_down { size.height() - 1 - y } else { y },
        )
    }

    fn heading(self, heading: Direction) -> Direction {
        let is_flipped = if heading.step().1 == 0 { self.left_right } else { self.up_down };
        if is_flipped { heading.reversed() } else { heading }
    }
}

impl Brush {
    pub(super) fn draw(self, document: &mut Document, from: Square, to: Square) {
        match self.tool {
            Tool::Wall => self.paint(document, from, to, WALL),
            Tool::Erase => self.paint(document, from, to, FLOOR),
            Tool::Food => self.paint(document, from, to, FOOD),
            Tool::Start => self.place_start(document, to),
            Tool::Portal => place_portal(document, to),
            Tool::View => {}
        }
    }

    /// The eraser's box is filled, and any other is an outline.
    fn paint(self, document: &mut Document, from: Square, to: Square, symbol: u8) {
        let size = document.size();
        let squares: Vec<_> = match self.shape {
            Shape::Pen | Shape::Line => line(from, to).collect(),
            Shape::Box => {
                let is_on_edge = |it: &Square| {
                    symbol == FLOOR
                        || [from.x, to.x].contains(&it.x)
                        || [from.y, to.y].contains(&it.y)
                };
                let row = |y| (from.x.min(to.x)..=from.x.max(to.x)).map(move |x| Square::new(x, y));
                (from.y.min(to.y)..=from.y.max(to.y)).flat_map(row).filter(is_on_edge).collect()
            }
        };
        let mut room = match symbol {
            FOOD => Level::MAX_FOODS.saturating_sub(document.find(|it| it == FOOD).count()),
            _ => usize::MAX,
        };
        for square in squares {
            for square in self.mirror.reflections().map(|it| it.square(square, size)) {
                if room > 0 && (symbol == FLOOR || document.symbol(square) != symbol) {
                    document.put(square, symbol);
                    room -= 1;
                }
            }
        }
    }

    /// A start that is there already turns.
    fn place_start(self, document: &mut Document, square: Square) {
        let turned = heading(document.symbol(square)).map(|it| it.turned(Side::Right));
        for reflection in self.mirror.reflections() {
            let heading = reflection.heading(turned.unwrap_or(Direction::Right));
            document.put(reflection.square(square, document.size()), STARTS[heading as usize]);
        }
    }
}

/// Completes half a portal, or else begins a new one. An end that is there already becomes a mere exit, or
/// an entrance again.
fn place_portal(document: &mut Document, square: Square) {
    let ends = document.portal_ends();
    let letter_with = |count| PORTALS.zip(&ends).find(|(_, ends)| ends.len() == count);
    if let Some((letter, ends)) = PORTALS.zip(&ends).find(|(_, ends)| ends.contains(&square)) {
        let was_entrance = document.symbol(square) == letter;
        ends.iter().for_each(|&end| document.put(end, letter));
        if was_entrance {
            document.put(square, letter.to_ascii_lowercase());
        }
    } else if let Some((letter, _)) = letter_with(1).or(letter_with(0)) {
        document.put(square, letter);
    }
}

fn line(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1);
    (0..=steps).map(move |step| {
        let share = f32::from(step) / f32::from(steps);
        let along = |a: u16, b: u16| (f32::from(a) + (f32::from(b) - f32::from(a)) * share).round();
        Square::new(along(from.x, to.x) as u16, along(from.y, to.y) as u16)
    })
}

//! Says what lies round the player's piece.

use nibbler_plugin_api::extensions::meaning::*;
use nibbler_plugin_api::{Meaning, Point, Thing};

/// Each direction's word, step and edge, clockwise from the right.
const DIRECTIONS: [(&str, Point, u32); 4] = [
    ("right", Point::new(1.0, 0.0), EDGE_RIGHT),
    ("down", Point::new(0.0, 1.0), EDGE_BOTTOM),
    ("left", Point::new(-1.0, 0.0), EDGE_LEFT),
    ("up", Point::new(0.0, -1.0), EDGE_TOP),
];
/// How far an answer looks.
const SIGHT: u32 = 12;
/// A piece that moves by itself is warned of what is this near.
const WARNING_DISTANCE: u32 = 5;
/// An answer names no more things of a kind than this.
const MAX_LISTED: usize = 3;

#[derive(Clone, Copy)]
pub struct Board<'a> {
    meaning: &'a Meaning,
    you: &'a Thing,
    /// The edges that wrap, unless a wall lies along any of them.
    open_edges: u32,
}

/// Something that a piece meets after this many steps in a straight line.
struct Sighting<'a> {
    name: &'a str,
    steps: u32,
}

impl<'a> Board<'a> {
    /// There is none while the player has no piece.
    pub fn new(meaning: &'a Meaning) -> Option<Self> {
        let you = meaning.things.iter().find(|thing| thing.role == ROLE_YOU)?;
        let inside = meaning.area.grown(-1.0);
        let is_walled = meaning.things.iter().any(|it| it.id == 0 && !inside.contains(it.at));
        Some(Self { meaning, you, open_edges: if is_walled { 0 } else { meaning.wrapping_edges } })
    }

    /// After each move of a game that waits: all that the next move could meet, and the nearest goal.
    pub fn after_step(self, before: Option<Self>) -> Vec<String> {
        let is_unchanged = |before: Self| {
            before.meaning.has(MEANING_WAITS) && before.meaning.things == self.meaning.things
        };
        if before.is_some_and(is_unchanged) {
            return Vec::new();
        }
        let mut said = Vec::from_iter((!self.has_gone_ahead(before)).then(|| self.heading()));
        for direction in self.directions() {
            let near = self.look(direction, 1);
            said.extend(near.iter().map(|it| format!("{}: {}", self.word(direction), it.name)));
        }
        said.extend(self.movers(WARNING_DISTANCE).map(|thing| self.locate(thing)));
        said.extend(self.goal().map(|goal| self.locate(goal)));
        said
    }

    /// In a game that moves by itself: a danger as it comes near, and the goal when it is new or in line.
    pub fn in_motion(self, before: Option<Self>) -> Vec<String> {
        let mut said = Vec::from_iter(before.is_none().then(|| self.heading()));
        let ahead = |board: Self| {
            let direction = board.directions().next()?;
            board.look(direction, WARNING_DISTANCE).pop().map(|it| (direction, it))
        };
        if let Some((direction, seen)) = ahead(self)
            && before
                .and_then(ahead)
                .is_none_or(|old| (old.0, old.1.name) != (direction, seen.name))
        {
            said.push(self.say_sighting(direction, &seen));
        }
        let was_near =
            |id| before.is_some_and(|it| it.movers(WARNING_DISTANCE).any(|old| old.id == id));
        said.extend(
            self.movers(WARNING_DISTANCE).filter(|it| !was_near(it.id)).map(|it| self.locate(it)),
        );
        if let Some(goal) = self.goal() {
            let is_in_line = |board: Self, goal: &Thing| {
                let offset = goal.at - board.you.at;
                offset.x.round() == 0.0 || offset.y.round() == 0.0
            };
            // A goal that drifts is the same goal.
            let old = before
                .and_then(|it| Some((it, it.goal()?)))
                .filter(|(_, old)| length(old.at - goal.at) <= 2);
            if old.is_none_or(|(board, old)| is_in_line(self, goal) && !is_in_line(board, old)) {
                said.push(self.locate(goal));
            }
        }
        said
    }

    /// The heading, what lies in each direction, and what moves nearby.
    pub fn surroundings(self) -> Vec<String> {
        let mut said = vec![self.heading()];
        for direction in self.directions() {
            let seen = self.look(direction, SIGHT);
            said.extend(seen.iter().map(|it| self.say_sighting(direction, it)));
            if seen.is_empty() {
                said.push(format!("{}: {}", self.word(direction), self.meaning.word("clear")));
            }
        }
        said.extend(self.movers(SIGHT).map(|thing| self.locate(thing)));
        said
    }

    pub fn goals(self) -> Vec<String> {
        let goals = self.nearest(|thing| thing.role == ROLE_GOAL);
        let passages = self.nearest(|thing| thing.role == ROLE_PASSAGE);
        goals.chain(passages).map(|thing| self.locate(thing)).collect()
    }

    fn goal(self) -> Option<&'a Thing> {
        self.nearest(|thing| thing.role == ROLE_GOAL).next()
    }

    /// The rivals within `reach`, and where there is no grid, the dangers too.
    fn movers(self, reach: u32) -> impl Iterator<Item = &'a Thing> {
        let is_free = !self.meaning.has(MEANING_GRID);
        self.nearest(move |thing| {
            (thing.role == ROLE_RIVAL || is_free && thing.role == ROLE_DANGER)
                && length(self.way_to(thing)) <= reach
        })
    }

    fn nearest(self, is_wanted: impl Fn(&Thing) -> bool) -> impl Iterator<Item = &'a Thing> {
        let mut things: Vec<_> = self.meaning.things.iter().filter(|it| is_wanted(it)).collect();
        things.sort_by_key(|thing| length(self.way_to(thing)));
        things.into_iter().take(MAX_LISTED)
    }

    /// The index of the nearest of the [`DIRECTIONS`] to the heading.
    fn direction(self) -> usize {
        (self.you.heading / 90.0).round() as usize % 4
    }

    /// Straight ahead and to either side. Without a grid there are no straight lines to look along.
    fn directions(self) -> impl Iterator<Item = usize> {
        let turns = if self.meaning.has(MEANING_GRID) { &[0, 3, 1][..] } else { &[] };
        turns.iter().map(move |turns| (self.direction() + turns) % 4)
    }

    /// Whether the piece faces the way that the player has just sent it, or has not turned or moved.
    fn has_gone_ahead(self, before: Option<Self>) -> bool {
        before.is_some_and(|before| {
            before.you.at + DIRECTIONS[self.direction()].1 == self.you.at || before.you == self.you
        })
    }

    /// The passages on the way, and then the first thing that stops the piece or harms it.
    fn look(self, direction: usize, reach: u32) -> Vec<Sighting<'a>> {
        let (Meaning { area, wrapping_edges, things, .. }, (_, step, edge)) =
            (self.meaning, DIRECTIONS[direction]);
        let find =
            |at, roles: &[u32]| things.iter().find(|it| it.at == at && roles.contains(&it.role));
        let mut seen = Vec::new();
        let mut at = self.you.at;
        for steps in 1..=reach {
            at = at + step;
            if !area.contains(at) && wrapping_edges & edge == 0 {
                seen.push(Sighting { name: self.meaning.word("edge"), steps });
                break;
            } else if !area.contains(at) {
                at = at - Point::new(step.x * area.size.width, step.y * area.size.height);
            }
            if let Some(passage) = find(at, &[ROLE_PASSAGE]) {
                seen.push(Sighting { name: &passage.name, steps });
                at = passage.leads_to;
            }
            if let Some(thing) = find(at, &[ROLE_DANGER, ROLE_BARRIER, ROLE_RIVAL, ROLE_YOU])
                .filter(|it| *it != self.you)
            {
                seen.push(Sighting { name: &thing.name, steps });
                break;
            }
        }
        seen
    }

    fn word(self, direction: usize) -> &'a str {
        self.meaning.word(DIRECTIONS[direction].0)
    }

    fn heading(self) -> String {
        format!("{}: {}", self.you.name, self.word(self.direction()))
    }

    fn say_sighting(self, direction: usize, Sighting { name, steps }: &Sighting) -> String {
        format!("{}: {name}, {steps}", self.word(direction))
    }

    /// The shorter way, which may cross edges that wrap.
    fn way_to(self, thing: &Thing) -> Point {
        let (way, size) = (thing.at - self.you.at, self.meaning.area.size);
        let shorter = |way: f32, side: f32, edge| {
            let crosses = self.open_edges & edge != 0 && 2.0 * way.abs() > side;
            if crosses { way - side.copysign(way) } else { way }
        };
        Point::new(shorter(way.x, size.width, EDGE_LEFT), shorter(way.y, size.height, EDGE_TOP))
    }

    /// As in `Food: 3 left, 2 up`.
    fn locate(self, thing: &Thing) -> String {
        let offset = self.way_to(thing);
        let along = |offset: f32, less, more| {
            let word = self.meaning.word(if offset < 0.0 { less } else { more });
            (offset.round() != 0.0).then(|| word.replace("{}", &offset.abs().round().to_string()))
        };
        let parts = [along(offset.x, "to-left", "to-right"), along(offset.y, "to-up", "to-down")];
        match Vec::from_iter(parts.into_iter().flatten()).join(", ").as_str() {
            "" => thing.name.clone(),
            way => format!("{}: {way}", thing.name),
        }
    }
}

fn length(way: Point) -> u32 {
    (way.x.abs() + way.y.abs()).round() as u32
}

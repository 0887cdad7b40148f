//! Reads the state of a game from a line of the trace.

use serde_json::Value;

pub type Square = (i64, i64);

const STEPS: [(&str, Square); 4] =
    [("Right", (1, 0)), ("Down", (0, 1)), ("Left", (-1, 0)), ("Up", (0, -1))];

fn square(pair: &Value) -> Square {
    (pair[0].as_i64().unwrap(), pair[1].as_i64().unwrap())
}

fn squares(list: &Value) -> Vec<Square> {
    list.as_array().into_iter().flatten().map(square).collect()
}

pub trait TraceLine {
    fn body(&self) -> Vec<Square>;
    fn food(&self, kind: &str) -> Option<Square>;
    /// The key for the first step of the shortest path to food of this kind, avoiding obstacles.
    fn key_towards(&self, kind: &str, wraps: bool) -> &'static str;

    fn head(&self) -> Square {
        self.body()[0]
    }

    /// The line without what tells of the screen, to compare games that are shown in different ways.
    fn game(&self) -> Value;

    /// The key that the first snake last obeyed.
    fn heading(&self) -> Option<&'static str> {
        let body = self.body();
        STEPS
            .iter()
            .find(|(_, (x, y))| (body[1].0 + x, body[1].1 + y) == body[0])
            .map(|&(key, _)| key)
    }
}

impl TraceLine for Value {
    fn game(&self) -> Value {
        let mut line = self.clone();
        line.as_object_mut().unwrap().remove("screen");
        line
    }

    fn body(&self) -> Vec<Square> {
        squares(&self["snakes"][0]["body"])
    }

    fn food(&self, kind: &str) -> Option<Square> {
        self["food"]
            .as_array()?
            .iter()
            .find(|food| food["kind"] == kind)
            .map(|food| square(&food["at"]))
    }

    fn key_towards(&self, kind: &str, wraps: bool) -> &'static str {
        let (width, height) = (self["width"].as_i64().unwrap(), self["height"].as_i64().unwrap());
        let mut closed: std::collections::HashSet<_> =
            squares(&self["walls"]).into_iter().chain(self.body()).collect();
        closed.extend(self.food("special").filter(|_| kind != "special"));
        let portals = self["portals"].as_array().cloned().unwrap_or_default();
        let mut frontier = std::collections::VecDeque::from([(self.head(), None)]);
        let mut furthest = "Up";
        while let Some(((x, y), first)) = frontier.pop_front() {
            furthest = first.unwrap_or(furthest);
            if Some((x, y)) == self.food(kind) {
                break;
            }
            for (key, (dx, dy)) in STEPS {
                let next = ((x + dx).rem_euclid(width), (y + dy).rem_euclid(height));
                let is_allowed = wraps || next == (x + dx, y + dy);
                let next = portals
                    .iter()
                    .find(|it| square(&it["from"]) == next)
                    .map_or(next, |it| square(&it["to"]));
                if is_allowed && closed.insert(next) {
                    frontier.push_back((next, first.or(Some(key))));
                }
            }
        }
        furthest
    }
}

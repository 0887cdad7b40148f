//! Maps the stage to the window and back. The camera never rolls or turns, so rows stay level and up is up.

use nibbler_plugin_api::{Point, Rect, Size};

/// The camera's angle from straight down, and how far leaning changes it, in degrees.
const TILT: f32 = 31.0;
const TILT_LEAN: f32 = 2.0;
/// The camera's distance, and how far leaning moves it sideways, in lengths of the view.
const DISTANCE: f32 = 1.55;
const SIDE_LEAN: f32 = 0.11;
/// The room that is kept above the view's far edge and below its near one, in units.
const TOP: f32 = 0.2;
const BOTTOM: f32 = -0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// The stage's point `centre` is at `origin` in the window, and has `scale` pixels per unit.
    centre: Point,
    origin: Point,
    pub scale: f32,
    tilt_sine: f32,
    tilt_cosine: f32,
    /// One over the camera's distance. The flat view has 0.
    convergence: f32,
    /// How far the camera is to the right of `centre`.
    side_shift: f32,
}

/// A point in the window, and the pixels per unit there.
#[derive(Clone, Copy)]
pub struct Projected {
    pub at: Point,
    pub scale: f32,
}

impl Projection {
    /// Straight down, with `view` filling `area`.
    pub fn flat(view: Rect, area: Rect) -> Self {
        let scale = area.size.width / view.size.width;
        Self {
            centre: view.centre(),
            origin: area.centre(),
            scale,
            tilt_sine: 0.0,
            tilt_cosine: 1.0,
            convergence: 0.0,
            side_shift: 0.0,
        }
    }

    /// A perspective in which all of `view` is inside `area`, at any `lean` from -1 to 1 on each axis.
    pub fn tilted(view: Rect, area: Rect, lean: Point) -> Self {
        let length = view.size.width.max(1.5 * view.size.height);
        let leaning = |lean: Point| {
            let (tilt_sine, tilt_cosine) = (TILT + TILT_LEAN * lean.y).to_radians().sin_cos();
            Self {
                centre: view.centre(),
                origin: Point::default(),
                scale: 1.0,
                tilt_sine,
                tilt_cosine,
                convergence: (DISTANCE * length).recip(),
                side_shift: SIDE_LEAN * length * lean.x,
            }
        };
        // Leaning left moves the near edge to the right, and looking down makes the picture tallest.
        let right = leaning(Point::new(-1.0, 1.0)).project(view.end(), 0.0).at.x;
        let [top, bottom] = [(view.origin, TOP), (view.end(), BOTTOM)]
            .map(|(at, height)| leaning(Point::new(0.0, -1.0)).project(at, height).at.y);
        let scale = (area.size.width / (2.0 * right)).min(area.size.height / (bottom - top));
        Self {
            origin: area.centre() - Point::new(0.0, scale * (top + bottom) / 2.0),
            scale,
            ..leaning(lean)
        }
    }

    pub fn is_flat(&self) -> bool {
        self.convergence == 0.0
    }

    /// The x on the stage that the camera is over.
    pub fn eye_x(&self) -> f32 {
        self.centre.x + self.side_shift
    }

    pub fn project(&self, at: Point, height: f32) -> Projected {
        let Point { x, y } = at - self.centre;
        let nearness = (y * self.tilt_sine + height * self.tilt_cosine) * self.convergence;
        let scale = self.scale / (1.0 - nearness).max(0.1);
        let offset = Point::new(
            x - self.side_shift * nearness,
            y * self.tilt_cosine - height * self.tilt_sine,
        );
        Projected { at: self.origin + offset * scale, scale }
    }

    /// The point of the floor that is at this point of the window. The sky counts as far away.
    pub fn unproject(&self, point: Point) -> Point {
        let Point { x, y } = (point - self.origin) * self.scale.recip();
        let y = y / (self.tilt_cosine + y * self.tilt_sine * self.convergence).max(0.1);
        let nearness = y * self.tilt_sine * self.convergence;
        self.centre + Point::new(x * (1.0 - nearness) + self.side_shift * nearness, y)
    }

    /// A rectangle round all of the floor that a window of this size shows.
    pub fn visible_floor(&self, screen: Size) -> Rect {
        let [left, right, near] = [(0.0, 0.0), (screen.width, 0.0), (0.0, screen.height)]
            .map(|(x, y)| self.unproject(Point::new(x, y)));
        Rect::between(left, Point::new(right.x, near.y))
    }

    /// The plan is the stage in pixels, as if it were seen from straight above.
    pub fn stage_to_plan(&self, at: Point) -> Point {
        self.origin + (at - self.centre) * self.scale
    }

    pub fn plan_to_stage(&self, at: Point) -> Point {
        self.centre + (at - self.origin) * self.scale.recip()
    }
}

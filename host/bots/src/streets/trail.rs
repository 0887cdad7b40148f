//! Where a snake has been, and so where it may go.
//!
//! **The invariant:** the body is a stretch of some tour of the streets. Tours are the outlines of
//! the spanning trees of the blocks. A body joins the block centres on its one side into a tree,
//! and the corners on its other side into a wall, and it is part of a tour exactly when neither has
//! a loop. So a step keeps the invariant when the post that it reaches is not yet touched by the
//! body, or when the body has already decided this crossing by passing its partner. The tour's own
//! next step is always such a step, however much the snake grows.

use super::map::{Exit, Index, Map, NOWHERE};

/// Counts steps. 0 is before the trail began.
pub type Time = u32;

pub struct Trail {
    /// When the head was last on each square, and at each post.
    entered: Vec<Time>,
    touched: Vec<Time>,
    /// Each step's square, and the three times that it overwrote.
    steps: Vec<(Index, [Time; 3])>,
    /// The tail stays at this time until the snake has its full length.
    first: Time,
    full_length: Time,
    /// What was laid before this time is only in the way: it need not keep the invariant.
    clean_since: Time,
    /// The same for the body as it was laid.
    laid_clean_since: Time,
}

impl Trail {
    pub fn new(map: &Map) -> Self {
        let (entered, touched) = (vec![0; map.crossings.len()], vec![0; map.posts]);
        Self {
            entered,
            touched,
            steps: Vec::new(),
            first: 1,
            full_length: 1,
            clean_since: 1,
            laid_clean_since: 1,
        }
    }

    /// Lays a body, tail first.
    pub fn lay(&mut self, map: &Map, body: impl IntoIterator<Item = Index>, full_length: usize) {
        self.rewind(map, 0);
        (self.first, self.full_length, self.clean_since) = (1, full_length as Time, 1);
        for square in body {
            // Where a step only closes a loop, forgetting the loop's beginning is enough.
            if !self.options(map).any(|option| option == square) {
                let exit = self.steps.last().and_then(|&(head, _)| map.exit(head, square));
                let post = exit.and_then(|exit| exit.reaches);
                self.clean_since = post.map_or(self.now(), |post| self.touched(post)) + 1;
            }
            self.step(map, square);
        }
        self.laid_clean_since = self.clean_since;
    }

    /// Asks the invariant only of the sections that will still be there at `time`.
    pub fn look_ahead_to(&mut self, time: Time) {
        self.clean_since = self.laid_clean_since.max(self.tail_at(time));
    }

    /// How many of the sections next to the tail do not keep the invariant.
    pub fn stray_sections(&self) -> Time {
        self.clean_since.saturating_sub(self.tail_at(self.now()))
    }

    /// Runs `work` as if the snake had just been given `growth` more sections.
    pub fn grown<T>(&mut self, growth: Time, work: impl FnOnce(&mut Self) -> T) -> T {
        let saved = (self.first, self.full_length);
        (self.first, self.full_length) =
            (self.tail_at(self.now()), self.full_length.saturating_add(growth));
        let outcome = work(self);
        (self.first, self.full_length) = saved;
        outcome
    }

    pub fn now(&self) -> Time {
        self.steps.len() as Time
    }

    pub fn head(&self) -> Index {
        self.steps[self.steps.len() - 1].0
    }

    /// The squares entered after `time`.
    pub fn since(&self, time: Time) -> impl Iterator<Item = Index> {
        self.steps[time as usize..].iter().map(|&(square, _)| square)
    }

    /// The time of the tail's square, when the head's is `time`.
    pub fn tail_at(&self, time: Time) -> Time {
        (time + 1).saturating_sub(self.full_length).max(self.first)
    }

    pub fn entered(&self, square: Index) -> Time {
        self.entered[square as usize]
    }

    fn touched(&self, post: u32) -> Time {
        self.touched[post as usize]
    }

    /// Whether a step keeps the invariant, if the body goes back to the time `tail`.
    #[inline]
    pub fn allows(&self, exit: Exit, partner: Index, tail: Time) -> bool {
        let counts = |time: Time| time >= tail.max(self.clean_since);
        self.entered(exit.to) < tail
            && (exit.reaches.is_none_or(|post| !counts(self.touched(post)))
                || partner != NOWHERE && counts(self.entered(partner)))
    }

    /// The steps from the head that keep the invariant.
    pub fn options(&self, map: &Map) -> impl Iterator<Item = Index> {
        let tail = self.tail_at(self.now() + 1);
        self.steps.last().into_iter().flat_map(move |&(head, _)| {
            let partner = map.crossings[head as usize].partner;
            map.exits(head)
                .filter(move |&exit| self.allows(exit, partner, tail))
                .map(|exit| exit.to)
        })
    }

    /// Takes the step if it keeps the invariant.
    pub fn try_step(&mut self, map: &Map, to: Index) -> bool {
        let is_allowed = self.options(map).any(|option| option == to);
        if is_allowed {
            self.step(map, to);
        }
        is_allowed
    }

    pub fn step(&mut self, map: &Map, to: Index) {
        let (now, [centre, corner]) = (self.now() + 1, map.crossings[to as usize].posts);
        let stamp = |time: &mut Time| std::mem::replace(time, now);
        let [centre, corner] = [centre, corner].map(|post| stamp(&mut self.touched[post as usize]));
        self.steps.push((to, [stamp(&mut self.entered[to as usize]), centre, corner]));
    }

    pub fn rewind(&mut self, map: &Map, time: Time) {
        for (square, [entered, centre, corner]) in self.steps.drain(time as usize..).rev() {
            let posts = map.crossings[square as usize].posts;
            self.entered[square as usize] = entered;
            (self.touched[posts[0] as usize], self.touched[posts[1] as usize]) = (centre, corner);
        }
    }
}

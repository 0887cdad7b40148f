//! The squares that a snake has visited, which decide the steps that it may take.
//!
//! **The invariant:** the body is part of some tour (Hamiltonian cycle) of the lattice. Tours are
//! the outlines of the spanning trees of the blocks. A body joins the block centres on one side of
//! it into a tree, and the corners on its other side into a wall. The body is part of a tour
//! exactly when neither has a loop. So a step keeps the invariant if the body does not yet touch
//! the face that the step reaches, or if the body has already fixed this vertex's exit by passing
//! its partner. The tour's own next step always qualifies, however much the snake grows.

use super::graph::{Exit, Index, Lattice, NO_SQUARE};

/// A count of steps. 0 is before the trail began.
pub type Time = u32;

pub struct Trail {
    /// When the head was last on each square.
    entered: Vec<Time>,
    /// When the head last touched each face.
    touched: Vec<Time>,
    /// Each step's square, and the three times that it overwrote.
    steps: Vec<(Index, [Time; 3])>,
    /// The tail stays at this time until the snake has its full length.
    first: Time,
    full_length: Time,
    /// Sections from before this time are only obstacles, and need not keep the invariant.
    valid_since: Time,
    /// The value of `valid_since` when the body was loaded.
    loaded_valid_since: Time,
}

impl Trail {
    pub fn new(lattice: &Lattice) -> Self {
        Self {
            entered: vec![0; lattice.vertices.len()],
            touched: vec![0; lattice.faces],
            steps: Vec::new(),
            first: 1,
            full_length: 1,
            valid_since: 1,
            loaded_valid_since: 1,
        }
    }

    /// Replaces the trail with a body, tail first.
    pub fn load(
        &mut self,
        lattice: &Lattice,
        body: impl IntoIterator<Item = Index>,
        full_length: usize,
    ) {
        self.rewind(lattice, 0);
        self.first = 1;
        self.full_length = full_length as Time;
        self.valid_since = 1;
        for square in body {
            // Where a step only closes a loop, forgetting the loop's beginning is enough.
            if !self.options(lattice).any(|option| option == square) {
                let exit = self.steps.last().and_then(|&(head, _)| lattice.exit(head, square));
                let face = exit.and_then(|exit| exit.reaches);
                self.valid_since = face.map_or(self.now(), |face| self.touched(face)) + 1;
            }
            self.step(lattice, square);
        }
        self.loaded_valid_since = self.valid_since;
    }

    /// Requires the invariant only of the sections that will still be there at `time`.
    pub fn look_ahead_to(&mut self, time: Time) {
        self.valid_since = self.loaded_valid_since.max(self.tail_at(time));
    }

    /// How many of the sections next to the tail do not keep the invariant.
    pub fn invalid_sections(&self) -> Time {
        self.valid_since.saturating_sub(self.tail_at(self.now()))
    }

    /// Runs `work` as if the snake had just been given `growth` more sections.
    pub fn with_growth<T>(&mut self, growth: Time, work: impl FnOnce(&mut Self) -> T) -> T {
        let saved = (self.first, self.full_length);
        self.first = self.tail_at(self.now());
        self.full_length = self.full_length.saturating_add(growth);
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

    fn touched(&self, face: u32) -> Time {
        self.touched[face as usize]
    }

    /// Whether a step keeps the invariant, if the body goes back to the time `tail`.
    #[inline]
    pub fn allows(&self, exit: Exit, partner: Index, tail: Time) -> bool {
        let counts = |time: Time| time >= tail.max(self.valid_since);
        self.entered(exit.to) < tail
            && (exit.reaches.is_none_or(|face| !counts(self.touched(face)))
                || partner != NO_SQUARE && counts(self.entered(partner)))
    }

    /// The steps from the head that keep the invariant.
    pub fn options(&self, lattice: &Lattice) -> impl Iterator<Item = Index> {
        let tail = self.tail_at(self.now() + 1);
        self.steps.last().into_iter().flat_map(move |&(head, _)| {
            let partner = lattice.vertices[head as usize].partner;
            lattice
                .exits(head)
                .filter(move |&exit| self.allows(exit, partner, tail))
                .map(|exit| exit.to)
        })
    }

    /// Takes the step if it keeps the invariant.
    pub fn try_step(&mut self, lattice: &Lattice, to: Index) -> bool {
        let is_allowed = self.options(lattice).any(|option| option == to);
        if is_allowed {
            self.step(lattice, to);
        }
        is_allowed
    }

    pub fn step(&mut self, lattice: &Lattice, to: Index) {
        let now = self.now() + 1;
        let [centre, corner] = lattice.vertices[to as usize].faces;
        let stamp = |time: &mut Time| std::mem::replace(time, now);
        let [centre, corner] = [centre, corner].map(|face| stamp(&mut self.touched[face as usize]));
        self.steps.push((to, [stamp(&mut self.entered[to as usize]), centre, corner]));
    }

    pub fn rewind(&mut self, lattice: &Lattice, time: Time) {
        for (square, [entered, centre, corner]) in self.steps.drain(time as usize..).rev() {
            let faces = lattice.vertices[square as usize].faces;
            self.entered[square as usize] = entered;
            self.touched[faces[0] as usize] = centre;
            self.touched[faces[1] as usize] = corner;
        }
    }
}

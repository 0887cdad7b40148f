use super::graph::{Index, Lattice};
use super::trail::Trail;
use crate::random::Random;
use nibbler_engine::BoardSize;

/// Tests the invariant: after any allowed steps and any growth, a snake whose tail stays still
/// passes every free square, whichever allowed steps it takes.
#[test]
fn allowed_steps_always_leave_a_tour() {
    let mut random = Random::default();
    for round in 0..4000 {
        let size = BoardSize::new(6 + random.below(6), 6 + random.below(6)).unwrap();
        let lattice = Lattice::new(size, round % 2 == 0);
        let tour_length = size.area() & !1;
        let mut trail = Trail::new(&lattice);
        trail.load(&lattice, [random.below(size.area()) as Index], 1 + random.below(tour_length));
        let mut step = |trail: &mut Trail| {
            let square = trail.options(&lattice).take(1 + random.below(2)).last();
            square.map(|square| trail.step(&lattice, square))
        };
        (0..round % 300).for_each(|_| step(&mut trail).expect("a step is always allowed"));
        let tail = trail.tail_at(trail.now());
        trail.with_growth(u32::MAX, |trail| while step(trail).is_some() {});
        assert!((trail.now() - tail + 1) as usize >= tour_length, "round {round} on {size}");
    }
}

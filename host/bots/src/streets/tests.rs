use super::map::{Index, Map};
use super::trail::Trail;
use crate::dice::Dice;
use nibbler_engine::BoardSize;

/// The invariant, put to the test: after any allowed steps and any growth, a snake whose tail stays
/// still passes every free square, whichever allowed steps it takes.
#[test]
fn allowed_steps_always_leave_a_tour() {
    let mut dice = Dice::default();
    for round in 0..4000 {
        let size = BoardSize::new(6 + dice.below(6), 6 + dice.below(6)).unwrap();
        let (map, tour_length) = (Map::new(size, round % 2 == 0), size.area() & !1);
        let mut trail = Trail::new(&map);
        trail.lay(&map, [dice.below(size.area()) as Index], 1 + dice.below(tour_length));
        let mut step = |trail: &mut Trail| {
            let square = trail.options(&map).take(1 + dice.below(2)).last();
            square.map(|square| trail.step(&map, square))
        };
        (0..round % 300).for_each(|_| step(&mut trail).expect("a step is always allowed"));
        let tail = trail.tail_at(trail.now());
        trail.grown(u32::MAX, |trail| while step(trail).is_some() {});
        assert!((trail.now() - tail + 1) as usize >= tour_length, "round {round} on {size}");
    }
}

//! What holds for any mix of twists, on any board.

use super::picture::open;
use crate::snake::*;
use crate::*;
use nibbler_test_support::fuzz;
use proptest::prelude::*;
use proptest::sample::subsequence;
use std::collections::BTreeSet;

/// A board with a few walls, and sometimes a portal. The snakes' rows are left free.
fn levels() -> impl Strategy<Value = Level> {
    let squares = prop::collection::btree_set((0..9_u16, 0..8_u16), 0..14);
    (9..15_usize, 8..13_usize, any::<[bool; 2]>(), squares).prop_map(
        |(width, height, [wraps, has_portal], squares)| {
            let mut level = open(width, height, if wraps { Edges::Wrap } else { Edges::Solid });
            let rows = [1, 4, 6];
            level.starts =
                rows.map(|y| Start { head: Square::new(4, y), heading: Direction::Right }).into();
            level.walls =
                squares.into_iter().filter(|it| !rows.contains(&it.1)).map(Square::from).collect();
            if let (true, [from, .., to]) = (has_portal, &level.walls.clone()[..]) {
                level.portals =
                    vec![Portal { from: *from, to: *to }, Portal { from: *to, to: *from }];
                level.walls.retain(|wall| wall != from && wall != to);
            }
            level
        },
    )
}

fn setups() -> impl Strategy<Value = Setup> {
    let rules =
        prop::sample::select(vec![Rules::CLASSIC, Rules::CONSOLE, Rules::ARCADE, Rules::versus(3)]);
    // A crowded board, a long snake and walls that close early are the rare cases.
    let extremes = [0.1, 0.3, 0.3].map(prop::bool::weighted);
    let twists = subsequence(Twist::ALL, 1..=Twist::ALL.len());
    (rules, twists, 1..5_usize, levels(), any::<u64>(), extremes).prop_map(
        |(rules, mut twists, foods, level, seed, [is_crowded, is_long, is_slow])| {
            twists.retain(|twist| rules.snakes == 1 || !twist.is_for_one_player());
            let rules = Rules {
                twists: twists.into(),
                foods: if is_crowded { 12 * foods } else { foods },
                length: if is_long { 14 } else { rules.length },
                tick_ms: if is_slow { 4000 } else { rules.tick_ms },
                ..rules
            };
            Setup { seed, config: GameConfig::Snake { rules, levels: vec![level] } }
        },
    )
}

fn snakes(playthrough: &Playthrough) -> &Game {
    let AnyGame::Snake(game) = playthrough.game() else { unreachable!() };
    game
}

/// Mostly a safe step towards something to eat; sometimes any step.
fn steer(game: &Game, player: usize, choice: u8) -> Entry {
    let arena = game.arena();
    let goals = || arena.foods().iter().filter(|food| !food.is_harmful());
    let cost = |direction: &Direction| {
        let next = arena.safe_step(player, *direction);
        next.and_then(|next| goals().map(|food| food.at.distance(next)).min()).unwrap_or(u32::MAX)
    };
    let best = arena.snakes()[player].directions().min_by_key(cost).unwrap();
    let direction = *Direction::ALL.get(usize::from(choice)).unwrap_or(&best);
    Entry::Command(Command::Press { player, direction })
}

fn heads(game: &Game) -> Vec<Square> {
    game.arena().snakes().iter().filter(|it| it.is_alive()).map(Snake::head).collect()
}

fn hazards(game: &Game) -> BTreeSet<Square> {
    let harmful = game.arena().foods().iter().filter(|food| food.is_harmful());
    harmful.map(|food| food.at).chain(game.arena().board().walls().iter().copied()).collect()
}

fn check_fair(game: &Game, hazards_before: &BTreeSet<Square>) {
    let (arena, size) = (game.arena(), game.level().size);
    let plain = Board::new(game.level());
    let steps = plain.distances(heads(game));
    let walked = arena.board().distances(heads(game));
    for &square in hazards(game).difference(hazards_before).filter(|it| !plain.is_wall(**it)) {
        assert!(heads(game).iter().all(|&head| plain.distance(head, square) > 3), "{square:?}");
        assert!(walked[size.index(square)].is_none_or(|steps| steps > 3), "{square:?} is too near");
    }
    let mut with_locks = arena.board().clone();
    arena.foods().iter().filter(|it| it.is_locked).for_each(|it| with_locks.build_wall(it.at));
    let reached = with_locks.distances(arena.reachable_from.iter().chain(&heads(game)).copied());
    for square in size.squares().filter(|&it| with_locks.is_open(it)) {
        let index = size.index(square);
        assert!(reached[index].is_some() || steps[index].is_none(), "{square:?} is cut off");
    }
    let dead_ends = plain.dead_ends().into_iter().zip(arena.board().dead_ends());
    assert!(dead_ends.into_iter().all(|(before, now)| before || !now), "a new dead end");
    for food in arena.foods().iter().filter(|food| food.is_locked) {
        assert!(arena.foods().iter().any(|it| (it.kind, it.id) == (FoodKind::Key, food.id)));
    }
}

fn check_consistent(game: &Game) {
    let arena = game.arena();
    let living = arena.snakes().iter().filter(|snake| snake.is_alive());
    let mut taken: BTreeSet<_> = living.flat_map(|snake| snake.body()).copied().collect();
    let mut squares = game.level().size.squares();
    assert!(squares.all(|square| arena.is_taken(square) == taken.contains(&square)));
    let is_free = |food: &Food| taken.insert(food.at) && arena.board().is_open(food.at);
    assert!(arena.foods().iter().all(is_free), "food is on something");
    let twists = game.rules().twists;
    assert!(!twists.has(Twist::Peaceful) || game.lives() == game.rules().lives, "a peaceful death");
    // On a crowded board, a twin may have to wait a tick for a square that was just freed.
    let free = game.level().size.squares().filter(|&square| arena.is_free_for_food(square));
    let has_room = free.count() > arena.foods().len();
    for food in arena.foods().iter().filter(|food| food.kind == FoodKind::Normal) {
        let alike = arena.foods().iter().filter(|it| (it.id, it.kind) == (food.id, food.kind));
        match alike.count() {
            1 => assert!(!twists.has(Twist::Warp) || !has_room, "{food:?} has no twin"),
            count => assert!(count == 2 && twists.has(Twist::Warp), "{count} of {food:?}"),
        }
    }
}

proptest! {
    #![proptest_config(fuzz::config(192))]

    #[test]
    fn any_mix_is_fair_and_goes_on_the_same_from_a_tape_or_a_snapshot(
        setup in setups(), choices in prop::collection::vec(prop::array::uniform3(0..250_u8), 200),
    ) {
        let mut live = Playthrough::new(setup.start().unwrap());
        let mut restored = live.clone();
        let mut tape = Tape::default();
        check_fair(snakes(&live), &BTreeSet::new());
        for choices in choices {
            let game = snakes(&live);
            let hazards_before = hazards(game);
            let seats = 0..game.arena().snakes().len();
            let turns = Vec::from_iter(seats.map(|seat| steer(game, seat, choices[seat])));
            for entry in turns.into_iter().chain([Entry::Tick, Entry::NextRound]) {
                if live.accepts(entry) {
                    tape.push(entry);
                    live.apply(entry);
                    restored.apply(entry);
                }
            }
            if live.game().is_finished() {
                let is_peaceful = snakes(&live).rules().twists.has(Twist::Peaceful);
                prop_assert!(!is_peaceful || live.game().status() == Status::Won);
                break;
            }
            check_consistent(snakes(&live));
            // A closing ring is announced, and may come as near as it likes.
            if snakes(&live).arena().closed_rings == 0 {
                check_fair(snakes(&live), &hazards_before);
            }
            prop_assert_eq!(&restored, &live);
            restored = Playthrough::restore(&setup, live.snapshot()).unwrap();
        }
        let mut replayed = Playthrough::new(setup.start().unwrap());
        tape.entries().for_each(|entry| _ = replayed.apply(entry));
        prop_assert_eq!(replayed, live);
    }
}

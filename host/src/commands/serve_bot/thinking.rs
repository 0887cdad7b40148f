//! Chooses a move by a deadline, on the cores that other requests leave.

use nibbler_bots::master::{Master, STEPS_PER_MS, Table, Worker};
use nibbler_bots::{Bot, Skill};
use nibbler_engine::snake::Game;
use nibbler_engine::{AnyGame, Command, Direction};
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;
use std::time::{Duration, Instant};

/// The clock ends a search. Its steps would last this many times as long.
const SPARE_STEPS: u64 = 8;
/// About how long a thread waits for each other thread on its core.
const TIME_SLICE: Duration = Duration::from_millis(8);

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
/// The moves that are being searched for.
static SEARCHES: AtomicUsize = AtomicUsize::new(0);

/// The move of the snake in the first seat.
pub fn choose(game: Game, skill: Skill, deadline: Instant) -> Direction {
    let heading = game.arena().snakes()[0].heading();
    if skill == Skill::Master {
        SEARCHES.fetch_add(1, Relaxed);
        let direction = search(&game, deadline);
        SEARCHES.fetch_sub(1, Relaxed);
        return direction.unwrap_or(heading);
    }
    match Bot::new(0, skill).commands(&AnyGame::Snake(game.into()))[..] {
        [Command::Aim { direction, .. }] => direction,
        _ => heading,
    }
}

fn search(game: &Game, deadline: Instant) -> Option<Direction> {
    let steps =
        deadline.saturating_duration_since(Instant::now()).as_millis() as u64 * STEPS_PER_MS;
    let master = Master { steps: Some(SPARE_STEPS * steps), ..Master::default() };
    let (table, is_done) =
        (&Table::new(steps / u64::from(1 + rivals_for_core())), &AtomicBool::new(false));
    let share_of_cores = || (*CORES / SEARCHES.load(Relaxed)).max(1);
    let work = move |number: usize| {
        let is_time_up = || {
            Instant::now() + TIME_SLICE * rivals_for_core() >= deadline
                || is_done.load(Relaxed)
                || number >= share_of_cores()
        };
        master.choose_as(Worker { number, table, is_time_up: &is_time_up }, game, 0)
    };
    thread::scope(|scope| {
        let start = |number| thread::Builder::new().spawn_scoped(scope, move || work(number)).ok();
        let helpers: Vec<_> = (1..share_of_cores()).filter_map(start).collect();
        let own = work(0);
        is_done.store(true, Relaxed);
        let choices = helpers.into_iter().filter_map(|helper| helper.join().ok()?).chain(own);
        choices.max_by(|a, b| a.depth.total_cmp(&b.depth)).map(|choice| choice.direction)
    })
}

/// The other searches that share a core with one.
fn rivals_for_core() -> u32 {
    (SEARCHES.load(Relaxed).saturating_sub(1) / *CORES) as u32
}

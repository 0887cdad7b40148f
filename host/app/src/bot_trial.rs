//! A bot's attempt at the editor's level. It takes and gives bytes, so that a browser's worker can make it.

use nibbler_bots::play_alone;
use nibbler_content::level::NamedLevel;
use nibbler_content::options::{Answers, GameOptions, build_setup};
use nibbler_engine::{AnyGame, Status, Tick};
use nibbler_ui::editor::Verdict;

/// A level without a seed of its own gets this many attempts.
const ATTEMPTS: u64 = 3;
/// An attempt is limited in its ticks, and in its ticks times the board's squares.
const MAX_TICKS: Tick = 50_000;
const MAX_WORK: Tick = 400_000_000;

pub fn run(level: &[u8]) -> Vec<u8> {
    let level = NamedLevel::from_text(level).ok();
    serde_json::to_vec(&level.and_then(verdict)).unwrap_or_default()
}

fn verdict(level: NamedLevel) -> Option<Verdict> {
    let max_ticks = MAX_TICKS.min(MAX_WORK / level.board.size.area() as Tick);
    let seeds = level.rules.seed.map_or(1..=ATTEMPTS, |seed| seed..=seed);
    let options = GameOptions::on_level(level);
    let mut eaten = 0;
    for seed in seeds {
        let start = build_setup(&options, Answers::default(), seed).ok()?.start().ok()?;
        let (end, time) = play_alone(start, max_ticks);
        match end.game() {
            game if game.status() == Status::Won => {
                return Some(Verdict::Won { ms: time.as_millis() as u64 });
            }
            AnyGame::Snake(game) => eaten = eaten.max(game.eaten()),
            AnyGame::Zombies(_) => {}
        }
    }
    Some(Verdict::NotWon { eaten })
}

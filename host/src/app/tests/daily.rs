//! Ten years of daily challenges.

use nibbler_bots::{Bots, Skill};
use nibbler_content::daily::{self, Date};
use nibbler_content::options::{Answers, GameOptions, build_setup};
use nibbler_engine::{Entry, Playthrough, Setup, Status};

fn days() -> impl Iterator<Item = Date> {
    std::iter::successors("2026-12-01".parse().ok(), |day: &Date| day.next()).take(3653)
}

fn setup(day: Date) -> Setup {
    let options = daily::options(day);
    build_setup(&options, Answers::default(), options.seed.unwrap()).unwrap()
}

#[test]
fn the_autopilot_wins_every_day() {
    for day in days() {
        let (mut game, mut bots) = (Playthrough::new(setup(day).start().unwrap()), Bots::default());
        game.apply(Entry::BotControl { seat: 0, is_on: true });
        while !game.game().status().is_over() && game.ticks() < 20_000 {
            let commands = bots.commands(&game, |_| Skill::Strong).into_iter().map(Entry::Command);
            commands.chain([Entry::Tick]).for_each(|entry| _ = game.apply(entry));
        }
        assert_eq!(game.game().status(), Status::Won, "{day}");
    }
}

/// Players of different versions compare their scores, so this digest may never change.
#[test]
fn the_game_of_a_date_never_changes() {
    let setups: Vec<_> = days().step_by(10).map(setup).collect();
    assert_eq!(crc32fast::hash(&serde_json::to_vec(&setups).unwrap()), 3293358434);
}

#[test]
fn a_game_with_a_rule_changed_is_no_challenge() {
    let day = days().next().unwrap();
    let options = GameOptions { theme: Some("diner".into()), ..daily::options(day) };
    assert_eq!(daily::date_of(&options), Some(day));
    assert_eq!(daily::date_of(&GameOptions { tick_ms: Some(900), ..options }), None);
}

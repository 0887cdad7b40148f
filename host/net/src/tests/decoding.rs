//! Snapshots restore the whole game, and no mutated message does harm.

use super::loopback::*;
use crate::link::Link;
use crate::message::*;
use nibbler_backend::Time;
use nibbler_bots::{Bots, Skill};
use nibbler_engine::{Direction, Entry, GameConfig, Playthrough, Portal, Setup, Square, Tape};
use nibbler_test_support::fuzz;
use proptest::prelude::*;
use proptest::sample::Index;
use std::sync::LazyLock;

/// The state after each step of two games: one with closing walls and a portal, and one of Zombies.
static GAMES: LazyLock<Vec<(Setup, Playthrough)>> = LazyLock::new(|| {
    let mut closing = versus(3, 14, 4000);
    let GameConfig::Snake { levels, .. } = &mut closing.config else { unreachable!() };
    levels[0].portals.push(Portal { from: Square::new(6, 5), to: Square::new(1, 12) });
    let mut states = Vec::new();
    for setup in [closing, zombies()] {
        let mut playthrough = Playthrough::new(setup.start().unwrap());
        let mut bots = Bots::default();
        (0..playthrough.game().seats())
            .for_each(|seat| _ = playthrough.apply(Entry::BotControl { seat, is_on: true }));
        while !playthrough.game().is_finished() && playthrough.ticks() < 1000 {
            bots.commands(&playthrough, |_| Skill::Medium)
                .into_iter()
                .for_each(|it| _ = playthrough.apply(Entry::Command(it)));
            playthrough.apply(if playthrough.accepts(Entry::Tick) {
                Entry::Tick
            } else {
                Entry::NextRound
            });
            states.push((setup.clone(), playthrough.clone()));
        }
    }
    states
});

fn welcome((setup, playthrough): &(Setup, Playthrough)) -> Notice {
    Notice::Welcome(
        Welcome {
            serial: 1,
            steps: 9,
            seat: Some(1),
            people: 2,
            setup: setup.clone(),
            snapshot: playthrough.snapshot(),
        }
        .into(),
    )
}

#[test]
fn a_snapshot_brings_back_the_whole_game_at_every_tick() {
    for game in GAMES.iter() {
        let Some(Notice::Welcome(welcome)) = Notice::decode(&encode(&welcome(game))) else {
            panic!()
        };
        assert!(Playthrough::restore(&welcome.setup, welcome.snapshot).unwrap() == game.1);
    }
    let has_walls = |(_, playthrough): &(_, Playthrough)| matches!(playthrough.game(), nibbler_engine::AnyGame::Snake(game) if !game.arena().board().walls().is_empty());
    assert!(GAMES.iter().any(has_walls));
}

#[test]
fn a_step_is_one_tick_and_no_cheat() {
    let cheat = Entry::Command(nibbler_engine::Command::Cheat(nibbler_engine::Cheat::Win));
    let is_taken = |entries: &[Entry]| {
        let step = Step { entries: entries.iter().copied().collect(), checksum: 0, processed: 0 };
        Update::decode(&encode(&Update { steps: vec![step], ..Update::default() })).is_some()
    };
    assert_eq!(
        [&[Entry::Tick][..], &[], &[Entry::Tick; 2], &[cheat, Entry::Tick]].map(is_taken),
        [true, false, false, false]
    );
}

proptest! {
    #![proptest_config(fuzz::config(3000))]

    #[test]
    fn a_mutated_welcome_is_refused_or_can_be_played_on(game: Index, edits in fuzz::edits()) {
        let Some(Notice::Welcome(welcome)) =
            Notice::decode(&fuzz::mutate(&encode(&welcome(game.get(&GAMES))), &edits))
        else {
            return Ok(());
        };
        let Ok(mut playthrough) = Playthrough::restore(&welcome.setup, welcome.snapshot) else {
            return Ok(());
        };
        let ticks = playthrough.ticks();
        for _ in 0..40 {
            playthrough.game().clone().predict_move(1, &[Action::Press(Direction::Up).to_command(1)]);
            [Entry::Tick, Entry::NextRound].into_iter().for_each(|entry| _ = playthrough.apply(entry));
        }
        prop_assert_eq!(playthrough.ticks(), ticks + 40);
    }

    #[test]
    fn a_mutated_message_is_refused_or_within_its_limits(edits in fuzz::edits()) {
        let person = Person { name: "Zoë".into(), ping_ms: Some(40), is_ready: true, wants_rematch: false };
        let roster = Notice::Roster(Roster {
            seats: vec![Some(person), None],
            spectators: vec!["Al".into()],
            is_lobby: true,
            awaits_ready: true,
        });
        if let Some(Notice::Roster(roster)) = Notice::decode(&fuzz::mutate(&encode(&roster), &edits))
        {
            prop_assert!(
                roster.seats.len() <= 8 && roster.spectators.iter().all(|name| is_valid_name(name))
            );
        }
        let input = Input {
            actions: vec![TimedAction { step: 300, action: Action::Press(Direction::Up) }; MAX_ACTIONS],
            ..Input::default()
        };
        prop_assert!(
            Input::decode(&fuzz::mutate(&encode(&input), &edits))
                .is_none_or(|it| it.actions.len() <= MAX_ACTIONS)
        );
        let step = Step {
            entries: Tape::from_iter([Entry::BotControl { seat: 1, is_on: true }, Entry::Tick]),
            checksum: 77,
            processed: 3,
        };
        let update = Update { steps: vec![step; 3], next: Some((3, 50_000)), ..Update::default() };
        prop_assert!(
            Update::decode(&fuzz::mutate(&encode(&update), &edits))
                .is_none_or(|it| it.steps.iter().all(|step| step.entries.ticks() <= 1))
        );
        let bytes = fuzz::mutate(&hello("Zoë", false).encode()[..48], &edits);
        prop_assert!(
            Hello::decode(&std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0)))
                .ok()
                .is_none_or(|it| is_valid_name(&it.name))
        );
    }

    #[test]
    fn a_mutated_packet_at_worst_breaks_its_link(game: Index, which: Index, edits in fuzz::edits()) {
        let now = Time::default();
        let mut server = Link::to_client(now);
        let mut client = Link::to_server(now);
        server.send_notice(&welcome(game.get(&GAMES)));
        server.send_unreliable(&vec![7_u8; 3000]);
        let mut payloads = server.payloads(now);
        let payload = which.get_mut(&mut payloads);
        let head = payload.len().min(12);
        *payload = [&fuzz::mutate(&payload[..head], &edits), &payload[head..]].concat();
        payloads.iter().for_each(|payload| client.receive_payload(payload));
        client.payloads(now).iter().for_each(|payload| server.receive_payload(payload));
        prop_assert!(!edits.is_empty() || client.next_notice().is_some() && !server.is_broken());
    }
}

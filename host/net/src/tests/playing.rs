use super::loopback::*;
use crate::*;
use nibbler_engine::{AnyGame, Command, Direction, Entry, Playthrough, Side, snake};
use nibbler_test_support::{LinkQuality, UdpProxy};
use std::time::{Duration, Instant};

fn arena(game: &AnyGame) -> &snake::Arena {
    let AnyGame::Snake(game) = game else { unreachable!() };
    game.arena()
}

#[test]
fn a_turn_shows_on_the_next_tick_at_100_ms_and_nothing_else_is_predicted() {
    let (_server, address) = serve(versus(2, 200, 120), 1);
    let proxy =
        UdpProxy::start(address, LinkQuality { round_trip_ms: 100, ..LinkQuality::default() });
    let mut player = Player::join(proxy.address, &hello("a", false)).unwrap();
    let shown = |player: &Player| {
        player.client.predict(&player.playthrough).unwrap_or(player.playthrough.game().clone())
    };
    let own = |player: &Player| arena(&shown(player)).snakes()[0].clone();
    player.until(|player| player.playthrough.ticks() >= 3);

    let before = own(&player);
    let game = shown(&player);
    let turned = before.heading().turned(Side::Left);
    let seen = arena(&game);
    let confirmed = arena(player.playthrough.game());
    assert_ne!(before.head(), confirmed.snakes()[0].head());
    assert_eq!(
        (seen.snakes()[1].body(), seen.foods()),
        (confirmed.snakes()[1].body(), confirmed.foods())
    );

    // With the link cut, what is shown cannot have come from the server.
    proxy.controls.lock().unwrap().blackout_until = Some(Instant::now() + Duration::from_secs(60));
    player.client.send_command(Command::Turn { player: 0, side: Side::Left });
    player.until(|player| own(player).head() != before.head());
    assert!(own(&player).body().contains(&seen.board().step(before.head(), turned).unwrap()));
    assert_ne!(arena(player.playthrough.game()).snakes()[0].heading(), turned);
    proxy.controls.lock().unwrap().blackout_until = None;
    player.until(|player| arena(player.playthrough.game()).snakes()[0].heading() == turned);
    assert_eq!((own(&player).heading(), player.client.resyncs()), (turned, 0));
}

#[test]
fn a_prediction_stops_before_a_collision_and_eats_nothing() {
    let mut setup = versus(2, 8, 120);
    let nibbler_engine::GameConfig::Snake { rules, levels } = &mut setup.config else {
        unreachable!()
    };
    (rules.foods, levels[0].edges) = (64, nibbler_engine::Edges::Solid);
    let mut game = setup.start().unwrap();
    let before = arena(&game).clone();
    (0..20).for_each(|_| {
        game.predict_move(0, &[Command::Press { player: 0, direction: Direction::Up }])
    });
    let snake = &arena(&game).snakes()[0];
    assert_eq!(
        (snake.head().y, snake.is_alive(), snake.score(), arena(&game).foods()),
        (0, true, 0, before.foods())
    );
}

#[test]
fn a_desynced_game_is_detected_and_resynced() {
    for setup in [versus(2, 100, 20), zombies()] {
        let (_server, address) = serve(setup, 1);
        let mut player = Player::join(address, &hello("a", false)).unwrap();
        player.until(|player| player.playthrough.ticks() >= 2);
        player.playthrough.apply(Entry::Tick);
        player.until(|player| player.client.resyncs() == 1);
        let ticks = player.playthrough.ticks();
        player.until(|player| player.playthrough.ticks() > ticks + 5);
        assert!(!player.client.is_desynced() && player.client.resyncs() == 1);
    }
}

#[test]
fn every_action_counts_once_on_a_bad_link_and_only_for_its_own_seat() {
    let (mut server, address) = serve(versus(2, 400, 50), 2);
    let _first = Player::join(address, &hello("a", false)).unwrap();
    let proxy = UdpProxy::start(address, LinkQuality::BAD);
    let mut player = Player::join(proxy.address, &hello("b", false)).unwrap();
    let sides = [Side::Left, Side::Right].repeat(10);
    for (ticks, &side) in (1..).step_by(2).zip(&sides) {
        player.until(|player| player.playthrough.ticks() >= ticks);
        player.client.send_command(Command::Turn { player: 0, side });
        player.client.send_command(Command::Cheat(nibbler_engine::Cheat::Win));
    }
    player.until(|player| player.playthrough.ticks() >= 80);
    server.stop();
    let tape = server.take_recordings().next().unwrap().tape;
    let entered: Vec<_> = tape.entries().filter(|&entry| entry != Entry::Tick).collect();
    assert_eq!(
        entered,
        Vec::from_iter(
            sides.into_iter().map(|side| Entry::Command(Command::Turn { player: 1, side }))
        )
    );
}

#[test]
fn a_bot_stands_in_during_a_blackout_and_gives_the_seat_back() {
    let (_server, address) = serve(versus(2, 400, 30), 1);
    let proxy = UdpProxy::start(address, LinkQuality::BAD);
    let mut player = Player::join(proxy.address, &hello("a", false)).unwrap();
    player.until(|player| player.playthrough.ticks() >= 2);
    proxy.controls.lock().unwrap().blackout_until = Some(Instant::now() + Duration::from_secs(3));
    player.until(|player| {
        player.playthrough.was_bot_controlled(0) && !player.playthrough.is_bot_controlled(0)
    });
    assert_eq!(player.client.resyncs(), 0);
}

#[test]
fn a_rematch_needs_everyone_present_and_an_empty_match_is_a_lobby_again() {
    let (server, address) = serve(versus(2, 8, 2), 2);
    let mut players = ["a", "b"].map(|name| Player::join(address, &hello(name, false)).unwrap());
    let mut spectator = Player::join(address, &hello("c", true)).unwrap();
    let is_finished = |player: &Player| player.playthrough.game().is_finished();
    players[0].client.set_controller(Controller::Best);
    players[1].client.set_controller(Controller::Greedy);
    players.iter_mut().for_each(|player| player.until(is_finished));
    let recording = server.take_recordings().next().unwrap();
    let mut playthrough = Playthrough::new(recording.setup.start().unwrap());
    recording.tape.entries().for_each(|entry| _ = playthrough.apply(entry));
    assert!(
        playthrough == players[0].playthrough
            && playthrough == players[1].playthrough
            && recording.names == ["a", "b"]
    );

    spectator.client.ask_for_rematch();
    players[0].client.ask_for_rematch();
    players[1].until(|player| player.client.roster().seats[0].as_ref().unwrap().wants_rematch);
    assert!(is_finished(&players[1]));
    players[1].client.ask_for_rematch();
    players[0].until(|player| !is_finished(player));
    drop(players);
    spectator.until(|spectator| {
        spectator.client.roster().is_lobby && spectator.playthrough.ticks() == 0
    });
    assert_eq!(Player::join(address, &hello("d", false)).unwrap().client.seat(), Some(0));
}

#[test]
fn someone_who_goes_after_a_match_makes_room_for_the_rematch() {
    let (_server, address) = serve(versus(2, 8, 2), 2);
    let [mut stays, mut goes] =
        ["a", "b"].map(|name| Player::join(address, &hello(name, false)).unwrap());
    stays.client.set_controller(Controller::Best);
    goes.client.set_controller(Controller::Greedy);
    goes.until(|player| player.playthrough.game().is_finished());
    drop(goes);
    stays.until(|player| player.client.roster().seats[1].is_none());
    stays.client.ask_for_rematch();
    stays.until(|player| player.client.roster().is_lobby);
    Player::join(address, &hello("c", false))
        .unwrap()
        .until(|player| player.playthrough.ticks() > 0);
}

#[test]
fn a_new_round_shows_from_the_start_of_its_countdown_on_a_long_link() {
    let mut setup = versus(2, 8, 100);
    let nibbler_engine::GameConfig::Snake { levels, .. } = &mut setup.config else {
        unreachable!()
    };
    levels[0].edges = nibbler_engine::Edges::Solid;
    let (_server, address) =
        serve_with(ServerOptions { countdown: Duration::from_secs(4), ..server_options(setup, 1) });
    let proxy =
        UdpProxy::start(address, LinkQuality { round_trip_ms: 100, ..LinkQuality::default() });
    let mut player = Player::join(proxy.address, &hello("a", false)).unwrap();
    player.until(|player| player.playthrough.ticks() > 0 && player.playthrough.game().tick() == 0);
    let shown = player.client.predict(&player.playthrough).unwrap();
    assert_eq!(
        arena(&shown).snakes()[0].head(),
        arena(player.playthrough.game()).snakes()[0].head()
    );
}

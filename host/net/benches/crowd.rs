//! What a full game costs its server and each client, over ten seconds.

#[path = "../src/tests/loopback.rs"]
mod loopback;

use loopback::*;
use nibbler_engine::{Command, Setup, Side};
use nibbler_net::Controller;
use nibbler_test_support::{LinkQuality, UdpProxy};
use std::time::{Duration, Instant};

const LENGTH: Duration = Duration::from_secs(10);

/// The processor time of the server's thread.
fn server_time() -> Duration {
    let read =
        |task: &std::fs::DirEntry, name| std::fs::read_to_string(task.path().join(name)).unwrap();
    let mut tasks = std::fs::read_dir("/proc/self/task").unwrap().flatten();
    let server = tasks.find(|task| read(task, "comm") == "server\n").unwrap();
    Duration::from_nanos(read(&server, "schedstat").split(' ').next().unwrap().parse().unwrap())
}

fn measure(title: &str, setup: Setup, people: usize, quality: LinkQuality, controller: Controller) {
    let (_server, address) = serve(setup, people);
    let join = |index: usize| {
        let proxy = UdpProxy::start(address, quality);
        let mut player =
            Player::join(proxy.address, &hello(&format!("Player {index}"), index < 8)).unwrap();
        player.client.set_controller(controller);
        (player, proxy)
    };
    let mut players: Vec<_> = (0..8 + people).map(join).collect();
    players[0].0.until(|player| player.playthrough.ticks() > 0);
    players.iter().for_each(|(_, proxy)| proxy.controls.lock().unwrap().bytes = [0; 2]);
    let began = Instant::now();
    let before = server_time();
    let first = players[0].0.playthrough.ticks();
    while began.elapsed() < LENGTH {
        for (player, _) in &mut players {
            let ticks = player.playthrough.ticks();
            while player.process_event().unwrap() {}
            // About four keys a second.
            if controller == Controller::Player
                && player.playthrough.ticks() > ticks
                && ticks % 2 == 0
            {
                player.client.send_command(Command::Turn {
                    player: 0,
                    side: [Side::Left, Side::Right][ticks as usize / 2 % 2],
                });
            }
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    let ticks = players[0].0.playthrough.ticks() - first;
    let spent = server_time() - before;
    let busiest = |direction: usize| {
        players
            .iter()
            .map(|(_, proxy)| proxy.controls.lock().unwrap().bytes[direction])
            .max()
            .unwrap_or(0) as f64
            / LENGTH.as_secs_f64()
            / 1e3
    };
    let ms_per_tick = spent.as_secs_f64() * 1e3 / ticks as f64;
    let share = 100.0 * spent.div_duration_f64(LENGTH);
    println!(
        "{title:42} server {ms_per_tick:5.2} ms a tick ({share:4.1}% of a core), busiest client {:4.1} kB/s down, {:4.1} up",
        busiest(1),
        busiest(0)
    );
}

fn main() {
    println!("With 8 spectators:");
    measure(
        "Versus, 8 people, loopback",
        versus(8, 300, 120),
        8,
        LinkQuality::default(),
        Controller::Player,
    );
    measure(
        "Versus, 8 people, 100 ms and 10% lost",
        versus(8, 300, 120),
        8,
        LinkQuality::BAD,
        Controller::Player,
    );
    measure(
        "Versus, 8 autopilots, 100 ms and 10% lost",
        versus(8, 40, 120),
        8,
        LinkQuality::BAD,
        Controller::Best,
    );
    measure(
        "Zombies, 2 autopilots, 100 ms and 10% lost",
        zombies(),
        2,
        LinkQuality::BAD,
        Controller::Best,
    );
}

//! 2,000 switches between the real front ends, among random keys, resizes and signals.

use nibbler_test_support::*;
use rustix::process::Signal;

const SWITCHES: u64 = 2000;
const FRONT_ENDS: [&str; 3] = ["terminal", "framebuffer", "gpu"];
/// None of these keys quits, or opens the menu, where another key could quit.
const KEYS: [&str; 13] =
    ["Up", "Down", "Left", "Right", "w", "a", "s", "d", "p", "r", "space", "y", "F4"];

fn soak(arguments: &str, switches: u64, mut state: u64) {
    let mut random_below = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    let desktop = Desktop::start(1280, 900);
    let pty = Pty::new(80, 24);
    let home = Home::new();
    let mut command = pty.nibbler(&format!("{arguments} --renderer terminal"));
    let mut game = RunningGame::start(
        command.env("DISPLAY", &desktop.name).env("NIBBLER_HOME", home.path("")),
    );
    let mut current = 0;
    let mut settled = None;
    for switch in 0..switches {
        let window = || (current > 0).then(|| desktop.window(FRONT_ENDS[current]));
        let press =
            |keys: &str| if window().is_some() { desktop.press(keys) } else { pty.press(keys) };
        (0..random_below(3)).for_each(|_| press(KEYS[random_below(KEYS.len())]));
        match (random_below(12), window()) {
            (0, None) => pty.resize(1 + random_below(200) as u16, 1 + random_below(60) as u16),
            (0 | 1, Some(window)) => {
                _ = desktop.run(&format!(
                    "xdotool windowsize {window} {} {}",
                    1 + random_below(1400),
                    1 + random_below(1000)
                ))
            }
            (2, _) => game.signal(Signal::WINCH),
            (3, _) => {
                [Signal::STOP, Signal::CONT].into_iter().for_each(|signal| game.signal(signal))
            }
            (4, _) => {
                [Signal::TSTP, Signal::CONT].into_iter().for_each(|signal| game.signal(signal))
            }
            _ => {}
        }
        // A key that comes while a front end is reopened after a signal is lost, so it is repeated.
        let next = (current + 1 + random_below(2)) % 3;
        wait_for(
            &format!("switch {switch}, from {} to {}", FRONT_ENDS[current], FRONT_ENDS[next]),
            || {
                if game.read_proc("status").contains("(stopped)") {
                    game.signal(Signal::CONT);
                }
                if current > 0 {
                    desktop.press(&format!("F{}", next + 1))
                } else {
                    pty.write(["", "\x1bOQ", "\x1bOR"][next])
                }
                (0..100).find(|_| {
                    std::thread::sleep(std::time::Duration::from_millis(3));
                    game.latest()["renderer"] == FRONT_ENDS[next]
                })
            },
        );
        current = next;
        if current == 0 && switch > switches / 4 {
            let now = (
                memory_kib(game.pid(), "VmRSS"),
                game.count_proc_entries("fd"),
                game.count_proc_entries("task"),
            );
            settled = Some((settled.map_or(now, |(first, _)| first), now));
        }
    }
    game.signal(Signal::TERM);
    assert_eq!(game.exit_status(), Some(0));
    pty.assert_restored();
    let (first, last) = settled.unwrap();
    println!(
        "{arguments}: {switches} switches; KiB, descriptors and threads went from {first:?} to {last:?}"
    );
    assert!(last.1 <= first.1 + 8 && last.2 <= first.2 + 4);
    assert!(
        !String::from_utf8_lossy(&pty.bytes()).contains("nibbler:"),
        "{}",
        pty.until_text("Final score")
    );
}

#[test]
fn the_game_survives_thousands_of_switches() {
    soak("30 20 --mode arcade", SWITCHES, 1);
    soak("30 20 --mode zombies --bots 1", SWITCHES / 8, 2);
    soak("30 20 --mode versus --bots 3 --isolate", SWITCHES / 8, 3);
}

//! How long a player waits for a first frame.

use crate::bare;
use crate::stage::*;
use crate::support::*;
use std::io::Write;
use std::time::Instant;

pub fn start() {
    let stage = Stage::new();
    let once = |(program, arguments, text): (&str, &str, Option<&str>)| {
        time_until(Instant::now(), || stage.desktop.colours_in_the_middle() == 1);
        pause(100);
        let (pty, began) = (Pty::new(80, 24), Instant::now());
        let _process = stage.start(&pty, program, arguments);
        time_until(began, || {
            text.map_or_else(|| stage.desktop.colours_in_the_middle() > 2, |text| shows(&pty, text))
        })
    };
    let starts = [
        (NSNAKE, "", Some("Quit")),
        ("nibbler", "30 20 --renderer terminal", Some("steer")),
        (NIBBLES, "", None),
        ("nibbler", "30 20 --renderer framebuffer", None),
        ("nibbler", "30 20 --renderer gpu", None),
        (bare::WORD, "discs", None),
    ];
    let rounds: Vec<_> = (0..11).map(|_| starts.map(once)).collect();
    let [nsnake, terminal, nibbles, framebuffer, gpu, bare] =
        std::array::from_fn(|index| percentile(rounds.iter().map(|it| it[index]).collect(), 50));
    println!("Start to first frame, median of 11");
    println!("  nsnake {nsnake:.1} ms, terminal {terminal:.1} ms ({:+.1})", terminal - nsnake);
    println!(
        "  gnome-nibbles {nibbles:.0} ms, framebuffer {framebuffer:.0} ms (x{:.2}), gpu {gpu:.0} ms (x{:.2})",
        framebuffer / nibbles,
        gpu / nibbles
    );
    println!("  a bare macroquad window {bare:.0} ms (x{:.2})", bare / nibbles);
}

pub fn switch() {
    const FRONT_ENDS: [&str; 3] = ["terminal", "framebuffer", "gpu"];
    let (stage, pty) = (Stage::new(), Pty::new(80, 24));
    let bare = ["crossterm", "minifb", "macroquad"].map(|library| bare::measure(&stage, library));
    let mut game = Running::start(&mut stage.command(
        &pty,
        "nibbler",
        "30 20 --mode console --theme default --renderer terminal",
    ));
    let (keyboard, mut current, mut times) = (stage.keyboard(), 0, [(); 9].map(|()| Vec::new()));
    for next in [1, 2, 0, 2, 1, 0].repeat(16) {
        (current > 0).then(|| stage.desktop.window(FRONT_ENDS[current]));
        pause(60);
        let began = Instant::now();
        match current {
            0 => pty.press(&(next + 1).to_string()),
            _ => {
                writeln!(keyboard.0.stdin.as_ref().unwrap(), "key --delay 0 {}", next + 1).unwrap()
            }
        }
        times[3 * current + next]
            .push(time_until(began, || game.latest()["renderer"] == FRONT_ENDS[next]));
        current = next;
    }
    println!(
        "Switch, key to first frame, median of 15, beside bare programs that close the one and open the other"
    );
    for (index, times) in times.into_iter().enumerate().filter(|(_, times)| !times.is_empty()) {
        let (from, to, own) = (index / 3, index % 3, percentile(times[1..].into(), 50));
        let bare = bare[from].1 + bare[to].0;
        println!(
            "  {:11} to {:11} {own:5.1} ms, bare {bare:5.1} ms ({:+.1})",
            FRONT_ENDS[from],
            FRONT_ENDS[to],
            own - bare
        );
    }
}

//! The narrator, as a player who hears nothing else would use it.

use nibbler_test_support::*;

const DIRECTIONS: [&str; 4] = ["Right", "Down", "Left", "Up"];

/// Knows of the game only what the narrator has said.
#[derive(Default)]
struct Listener {
    heading: usize,
    /// The directions that the last sentences have warned of.
    warned: Vec<usize>,
    /// The last sentence that said where a goal is.
    goal: String,
}

impl Listener {
    fn hear(&mut self, sentences: &str) {
        let direction = |word: &str| DIRECTIONS.iter().position(|&it| it == word);
        self.warned.clear();
        for (subject, rest) in
            sentences.lines().filter_map(|line| line.trim_end_matches('.').split_once(": "))
        {
            match (subject, direction(subject)) {
                ("You", _) => self.heading = direction(rest).unwrap(),
                ("Food" | "Bonus" | "Winning food", _) => self.goal = rest.into(),
                (_, Some(direction)) if rest != "Portal" => self.warned.push(direction),
                _ => {}
            }
        }
    }

    /// A step that it has not been warned of, and towards the goal unless it `wanders`.
    fn choose(&self, wanders: Option<usize>) -> Option<usize> {
        let mut steps = [0, 1, 3].map(|turns| (self.heading + turns) % 4);
        steps.rotate_left(wanders.unwrap_or(0) % 3);
        let leads_away = |step: &usize| {
            wanders.is_none() && !self.goal.contains(&DIRECTIONS[*step].to_lowercase())
        };
        steps.into_iter().filter(|step| !self.warned.contains(step)).min_by_key(leads_away)
    }
}

/// Returns the score, all that was said, and whether the head has ever jumped.
fn play(game: &str, answers: &[&str]) -> (u64, String, bool) {
    let home = Home::new();
    let options = "--slots narrator --option narration=said --script - --trace -";
    let mut game = Lockstep::spawn(&mut home.nibbler(&format!("{game} {options}")));
    answers.iter().for_each(|answer| _ = game.send(answer));
    let (mut listener, mut heard, mut has_jumped) = (Listener::default(), 0, false);
    // The trace is only the referee's.
    let head =
        |state: &Value| [0, 1].map(|axis| state["snakes"][0]["body"][0][axis].as_i64().unwrap());
    for tick in 0..700 {
        let said = home.read("said");
        listener.hear(&said[std::mem::replace(&mut heard, said.len())..]);
        let Some(step) = listener.choose((tick % 40 > 30).then_some(tick * tick / 7)) else {
            break;
        };
        let before = game.state.clone();
        let after = game.send(DIRECTIONS[step]);
        listener.heading = step;
        if after["phase"] == "won" {
            break;
        }
        assert_eq!(
            json!([after["phase"], after["lives"]]),
            json!(["playing", before["lives"]]),
            "{said}"
        );
        let [[x, y], [old_x, old_y]] = [head(after), head(&before)];
        has_jumped |=
            (x - old_x).abs() + (y - old_y).abs() > 1 && after["level"] == before["level"];
    }
    (game.state["snakes"][0]["score"].as_u64().unwrap(), home.read("said"), has_jumped)
}

#[test]
fn a_listener_scores_and_hits_nothing_that_it_was_not_told_of() {
    let twists = "16 12 --twist walls,warp,flip,poison,gaps,dark";
    let games = [
        ("16 12", &[][..]),
        ("16 12 --mode console", &[]),
        ("16 12 --mode themed", &["1", "n"]),
        (twists, &[]),
    ];
    for ((game, answers), seed) in games.into_iter().flat_map(|game| [(game, 1), (game, 2)]) {
        let (score, said, _) = play(&format!("{game} --seed {seed}"), answers);
        assert!(score >= 3, "{game}: {said}");
    }
}

#[test]
fn a_listener_plays_a_level_with_portals() {
    let folder = Home::new();
    folder.write(
        "a.level",
        "##########\n#.>...#..#\n#..A..#.B#\n#.....#..#\n#.B...#A.#\n#.....#..#\n##########\n",
    );
    let games = [1, 2, 3].map(|seed| {
        play(&format!("--level {} --seed {seed}", folder.path("a.level").display()), &[])
    });
    assert!(games.iter().all(|(score, ..)| *score > 0));
    assert!(games.iter().any(|(_, said, has_jumped)| *has_jumped && said.contains(": Portal.")));
    assert!(play("--level portals --seed 1", &[]).0 > 0);
}

#[test]
fn step_by_step_a_person_works_the_menu_asks_and_finishes_a_game_in_the_terminal() {
    let (home, pty) = (Home::new(), Pty::new(100, 200));
    let mut command = pty.nibbler("8 8 --seed 3 --renderer narrator");
    let mut game = RunningGame::start(command.env("NIBBLER_HOME", home.path("")));
    let press = |keys: &str, answer: &str| {
        let said = || String::from_utf8_lossy(&pty.bytes()).matches(answer).count();
        let before = said();
        pty.press(keys);
        wait_for(answer, || (said() > before).then_some(()));
    };
    pty.until_text("8: what is near, 9: where to go");
    press("\t", "Nibbler.");
    press("Up Up Up", "Settings, ");
    press("\r", "Player, 1/");
    press("Up Up", "Step by step: off, ");
    press("Right", "Step by step: on, ");
    press("\t r", "You: Right.");
    press("8", "Right: Edge, 4.");
    press("9", "Food: 3 left, 3 down.");
    // A key that points backwards is no step.
    press("Left Up", "Food: 3 left, 4 down.");
    press("Up Up Up", "Up: Edge.");
    game.until("the top row", |state| {
        state["snakes"][0]["body"][0] == json!([4, 0]) && state["tick"] == 4
    });
    press("Up", "You ran into a wall or an edge.");
    press("0", "Score: 0.");
    pty.press("ctrl+c");
    assert_eq!(game.exit_status(), Some(0));
    pty.assert_restored();
    assert!(!pty.bytes().contains(&0x1b), "a screen reader would have to skip an escape sequence");
    assert_has(&home.read("settings.toml"), &["step-by-step = true"]);
}

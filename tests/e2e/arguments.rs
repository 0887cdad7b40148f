//! Wrong arguments get status 2, and a message that names the value.

use nibbler_test_support::*;

#[track_caller]
fn assert_refused(arguments: &str, parts: &[&str]) {
    let outcome = run(&mut nibbler(arguments), "");
    outcome.assert_fails(2, parts);
    assert_eq!(outcome.stdout, "");
}

#[test]
fn the_wrong_number_of_arguments_prints_the_usage() {
    for arguments in ["", "20", "20 20 20", "--seed 1", "20 20 --level gates"] {
        assert_refused(arguments, &["Usage: nibbler WIDTH HEIGHT"]);
    }
}

#[test]
fn no_arguments_print_a_short_usage() {
    let outcome = run(&mut nibbler(""), "");
    outcome.assert_fails(2, &["nibbler menu"]);
    assert!(outcome.stderr.lines().count() < 25, "{}", outcome.stderr);
}

#[test]
fn a_third_number_is_one_too_many() {
    assert_refused("20 15 7", &["`7` is one argument too many"]);
}

#[test]
fn a_wrong_size_names_the_value_and_the_range() {
    for value in ["-5", "abc", "5", "0", "501", "7.5", "99999999999999999999999"] {
        assert_refused(&format!("{value} 20"), &[value, "WIDTH", "from 6 to 500"]);
        assert_refused(&format!("20 {value}"), &[value, "HEIGHT", "from 6 to 500"]);
    }
}

#[test]
fn the_smallest_and_largest_sizes_play() {
    for (width, height) in [(6, 6), (500, 6), (6, 500), (500, 500)] {
        let lines = script(&format!("{width} {height}"), "\n");
        assert_eq!(lines[1].head(), (width / 2 + 1, height / 2));
    }
}

#[test]
fn a_wrong_option_names_itself() {
    for (options, parts) in [
        ("--mode chess", &["chess", "zombies"][..]),
        ("--seed -1", &["--seed", "-1"]),
        ("--tick fast", &["--tick", "fast"]),
        ("--length 0", &["--length", "from 1"]),
        ("--length 400", &["length 400", "1 to 399"]),
        ("--option frames", &["KEY=VALUE"]),
        ("--slots a,b,c,d,e,f,g,h", &["one to seven"]),
        ("--slots a,,c", &["one to seven"]),
        ("--theme plaid", &["plaid", "phone"]),
    ] {
        assert_refused(&format!("20 20 {options}"), parts);
    }
}

#[test]
fn an_option_that_makes_no_sense_for_the_mode_is_refused() {
    for (arguments, parts) in [
        ("20 20 --players 2", &["Classic is for 1 player, not 2"][..]),
        ("20 20 --bots 1", &["--bots", "Classic"]),
        ("20 20 --mode versus --bots 8 --players 1", &["2 to 8 players, not 9"]),
        ("6 6 --mode versus --bots 7", &["8 snakes", "6 x 8"]),
        ("20 20 --autopilot=lucky", &["lucky", "greedy"]),
        ("20 20 --mode versus --players 5", &["at most 4"]),
        ("6 6 --mode versus --length 4", &["2 snakes of length 4", "6 x 6"]),
        ("20 20 --mode zombies --wrap", &["--wrap", "Zombies"]),
        ("20 20 --mode zombies --length 3", &["--length", "Zombies"]),
        ("20 20 --mode zombies --players 3", &["Zombies is for 2 players"]),
        ("--level gates --mode zombies", &["--level", "Zombies"]),
        ("--level medow", &["medow", "meadow"]),
    ] {
        assert_refused(arguments, parts);
    }
}

#[test]
fn a_trace_that_cannot_be_written_is_a_failure() {
    run(&mut headless("20 20 --trace /no/such/folder"), "")
        .assert_fails(1, &["--trace /no/such/folder"]);
    run(&mut headless("20 20 --trace /dev/full"), "").assert_fails(1, &["No space left"]);
}

#[test]
fn a_size_in_one_word_is_shown_as_two() {
    for size in ["30x20", "30X20", "30×20", "30,20", "30 x 20", "sim 30x20"] {
        assert_refused(size, &["`30 20`"]);
    }
    assert_refused("44x12 --mode versus", &["`44 12`"]);
    assert_refused("30 20 --autopilot greedy", &["`--autopilot=greedy`"]);
    assert_refused("play", &["`nibbler help`"]);
}

#[test]
fn help_is_a_command() {
    for (word, flag) in [("help", "--help"), ("Help", "--help"), ("help sim", "sim --help")] {
        let [by_word, by_flag] = [word, flag].map(|it| run(&mut nibbler(it), ""));
        assert_eq!((by_word.status, by_word.stdout), (Some(0), by_flag.stdout));
    }
}

#[test]
fn letter_case_makes_no_difference() {
    for arguments in [
        "20 20 --mode Zombies",
        "20 20 --mode VERSUS --bots 1 --strength Easy --autopilot=Greedy",
        "20 20 --theme Phone --audio None --reduced-motion=True",
        "20 20 --theme AUTO --audio Bell",
    ] {
        assert_eq!(script(arguments, "\n"), script(&arguments.to_lowercase(), "\n"));
    }
    assert_eq!(script("20 20 --renderer Headless", "\n").len(), 2);
    for arguments in ["Scores", "Completions Bash"] {
        assert_eq!(run(&mut nibbler(arguments), "").status, Some(0));
    }
}

#[test]
fn an_exact_name_comes_before_one_in_another_case() {
    let home = Home::new();
    home.write("plugins/libHeadless.so", "not a library");
    home.write("themes/Phone.toml", "not a theme");
    home.play("20 20 --theme phone --renderer headless", "").lines();
    home.play("20 20 --theme Phone", "").assert_fails(2, &["Phone.toml:1:"]);
    home.play("20 20 --renderer Headless", "").assert_fails(1, &["libHeadless.so"]);
}

#[test]
fn a_decomposed_name_is_composed() {
    let outcome = run(&mut nibbler(&format!("config --name {}", "e\u{301}".repeat(16))), "");
    assert_has(&outcome.stdout, &[&format!("name = \"{}\"", "é".repeat(16))]);
}

#[test]
fn a_tilde_that_the_shell_leaves_is_the_home_folder() {
    let home = Home::new();
    home.write("mine.toml", "");
    let mut command = headless("9 9 --theme=~/mine.toml --record=~/game.replay");
    run(command.env("HOME", home.path("")), "\n").lines();
    assert!(home.path("game.replay").exists());
}

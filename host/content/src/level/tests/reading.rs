use crate::level::campaign;
use crate::level::format::parse;
use nibbler_engine::snake::{Board, Game, Rules};
use nibbler_engine::{Direction, Edges, Level, Portal, Square, Start};
use nibbler_test_support::fuzz;
use proptest::prelude::*;
use std::path::Path;

const NATIVE: &str = "; a yard\nname = Yard\nquota = 3\nedges = solid\n########\n#.>..A.#\n#B......\n#......b\n#A...^.#\n########\n";
const NSNAKE: &str =
    "name = Yard ; remark\n\nstart\n#######\n#@    #\n#     #\n#  #  #\n#     #\n#######\nend\n";

fn read(name: &str, text: &str) -> Result<Level, String> {
    parse(Path::new(name), text.as_bytes())
        .map(|named| named.board)
        .map_err(|error| error.to_string())
}

/// An empty GNOME Nibbles level with these characters on it.
pub fn nibbles(marks: &[(usize, usize, char)]) -> String {
    let mark =
        |x, y| marks.iter().find(|mark| (mark.0, mark.1) == (x, y)).map_or('.', |mark| mark.2);
    (0..66).flat_map(|y| (0..92).map(move |x| mark(x, y)).chain(['\n'])).collect()
}

fn portal(from: (u16, u16), to: (u16, u16)) -> Portal {
    Portal { from: Square::new(from.0, from.1), to: Square::new(to.0, to.1) }
}

#[test]
fn a_drawing_gives_walls_starts_and_portals() {
    let level = read("a.level", NATIVE).unwrap();
    assert_eq!(
        (&*level.name, level.quota, level.edges, level.walls.len()),
        ("Yard", Some(3), Edges::Solid, 22)
    );
    assert_eq!(level.starts[1], Start { head: Square::new(5, 4), heading: Direction::Up });
    assert_eq!(
        level.portals,
        [portal((5, 1), (1, 4)), portal((1, 4), (5, 1)), portal((1, 2), (7, 3))]
    );
}

#[test]
fn files_as_people_save_them_give_the_same_level() {
    let gnl = nibbles(&[(5, 5, '▶'), (6, 9, '┃')]);
    for (name, text) in [("a.level", NATIVE), ("a.nsnake", NSNAKE), ("a.gnl", &gnl)] {
        let ragged: String = text
            .lines()
            .map(|line| format!("{}\n", line.strip_suffix("..").unwrap_or(line)))
            .collect();
        for variant in [
            text.replace('\n', "\r\n"),
            format!("\u{FEFF}{text}"),
            text.replace('\n', " \t \n"),
            format!("\n{}", text.replace('\n', "\n\n  \n")),
            text.trim_end().into(),
            ragged,
        ] {
            assert_eq!(
                read(name, &variant).unwrap(),
                read(name, text).unwrap(),
                "{name}: {variant:?}"
            );
        }
    }
}

#[test]
fn an_error_has_its_line_column_and_cause() {
    for (from, to, expected) in [
        ("#.>", "#é>", "a.level:6:2: 'é' is not a square"),
        ("#.>", "#\t>", "a.level:6:2: '\\t' is not a square"),
        ("quota = 3", "par = 1:75", "a.level:3:7: par cannot be `1:75`"),
        ("quota = 3", "  quota =  lots", "a.level:3:12: quota cannot be `lots`"),
        ("quota", "qouta", "a.level:3:1: `qouta` is not a setting"),
        ("solid", "soft", "a.level:4:9: edges cannot be `soft`"),
        ("#A..", "#...", "a.level:6:6: the portal A is not one pair"),
        ("#B..", "#B.A", "a.level:9:2: the portal A is not one pair"),
        ("#B..", "#b..", "a.level:8:8: the portal B is not one pair"),
        ("^.#\n########", "^.#", "a.level:5:1: a board of 8 x 5 is not possible"),
    ] {
        let error = read("a.level", &NATIVE.replace(from, to)).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
    assert!(
        read("a.level", &NATIVE.replace(['>', '^'], "."))
            .unwrap_err()
            .contains("5:1: the level has no start")
    );
    assert_eq!(read("a.level", "").unwrap_err(), "a.level: it has no rows of squares");
    assert!(
        read("a.nsnake", &NSNAKE.replace("end", "")).unwrap_err().contains("3:1: no line `end`")
    );
    assert!(read("a.nsnake", &NSNAKE.replace("#@ ", "  #@x")).unwrap_err().contains("5:5: 'x'"));
    assert!(read("a.gnl", &nibbles(&[]).replacen('\n', ".\n", 1)).unwrap_err().contains("1:93: "));
    assert!(read("a.gnl", &nibbles(&[])[93..]).unwrap_err().contains("66 rows, not 65"));
    assert!(
        read("a.gnl", &nibbles(&[(0, 3, 'Q'), (9, 9, 'Q')]))
            .unwrap_err()
            .contains("4:1: the portal Q does not fit")
    );
}

#[test]
fn a_semicolon_in_a_name_starts_a_comment_unless_it_is_punctuation_or_quoted() {
    for (written, name) in [
        ("Yard ; remark", "Yard"),
        ("Yard;remark", "Yard"),
        ("Yard;", "Yard"),
        ("Salt; pepper", "Salt; pepper"),
        ("Salt; pepper ; remark", "Salt; pepper"),
    ] {
        assert_eq!(read("a.level", &NATIVE.replace("Yard", written)).unwrap().name, name);
        assert_eq!(read("a.nsnake", &NSNAKE.replace("Yard ; remark", written)).unwrap().name, name);
    }
    assert_eq!(read("a.level", &NATIVE.replace("Yard", "\"a ;b\"; remark")).unwrap().name, "a ;b");
}

#[test]
fn a_lone_nibbles_portal_never_leads_into_a_sealed_room() {
    let across = (0..92).flat_map(|x| [(x, 0, 'b'), (x, 30, 'b')]);
    let marks: Vec<_> = across.chain([(5, 5, 'p'), (11, 11, 'Q')]).collect();
    let portals = read("a.gnl", &nibbles(&marks)).unwrap().portals;
    assert_eq!(portals.iter().map(|it| it.to).collect::<Vec<_>>(), [Square::new(83, 21); 4]);
    assert!(read("a.gnl", &nibbles(&[(5, 5, 'p'), (9, 9, 'q')])).unwrap_err().contains("10:10"));
}

#[test]
fn a_title_above_a_nibbles_level_is_an_error_at_its_line() {
    let error = read("a.gnl", &format!("Arena\n{}", nibbles(&[(5, 5, 'p')]))).unwrap_err();
    assert!(error.starts_with("a.gnl:1:1: "), "{error}");
}

#[test]
fn an_nsnake_border_counts_and_wrapping_skips_it() {
    let named = parse(Path::new("a.nsnake"), NSNAKE.as_bytes()).unwrap();
    assert_eq!(
        (&*named.board.name, named.board.size.width(), named.board.walls.len()),
        ("Yard", 7, 23)
    );
    let step = |wrap| Board::new(&named.with_wrap(wrap)).step(Square::new(1, 1), Direction::Left);
    assert_eq!((step(None), step(Some(true))), (None, Some(Square::new(5, 1))));
}

#[test]
fn a_nibbles_portal_is_two_by_two_and_is_left_on_the_far_side() {
    let marks = [(5, 5, 'p'), (11, 11, 'Q'), (31, 21, 'Q'), (51, 51, 'R'), (70, 60, 'r')];
    let board = Board::new(&read("a.gnl", &nibbles(&marks)).unwrap());
    let walk = |x, y, way| {
        (0..2).try_fold(Square::new(x, y), |at, _| board.step(at, way)).map(|at| (at.x, at.y))
    };
    assert_eq!(board.portals().len(), 12);
    assert_eq!(walk(9, 10, Direction::Right), Some((32, 21)));
    assert_eq!(walk(31, 22, Direction::Up), Some((10, 9)));
    assert_eq!(walk(50, 49, Direction::Down), Some((70, 61)));
    assert_eq!(walk(68, 60, Direction::Right), Some((70, 60)));
    assert_eq!(walk(0, 0, Direction::Left), Some((90, 0)));
}

#[test]
fn the_campaign_grows_harder_and_every_level_is_fair() {
    let levels: Vec<_> = campaign().iter().map(|named| named.board.clone()).collect();
    assert_eq!(levels.len(), crate::assets::LEVELS.files().count());
    assert!(levels.len() >= 12 && levels.is_sorted_by_key(|level| level.quota));
    for level in levels {
        let mut game = Game::new(Rules::ARCADE, vec![level.clone()], 1).unwrap();
        let open = level.size.area() - level.walls.len() - level.portals.len();
        assert_eq!(
            game.arena().playable(),
            open,
            "{} has squares that cannot be reached",
            level.name
        );
        (0..8).for_each(|_| game.advance(&mut Vec::new()));
        assert_eq!(game.lives(), 3, "{} leaves no time to react", level.name);
        assert!(Game::new(Rules::versus(4), vec![level], 1).is_ok());
    }
}

proptest! {
    #![proptest_config(fuzz::config(3000))]

    #[test]
    fn a_mutated_level_is_refused_by_name_or_can_be_played(
        kind in 0..3_usize,
        edits in fuzz::edits(),
        wrap: Option<bool>,
    ) {
        let gnl = nibbles(&[
            (5, 5, 'p'),
            (9, 9, 'Q'),
            (20, 30, 'Q'),
            (7, 3, '┃'),
            (40, 9, 'R'),
            (50, 50, 'r'),
        ]);
        let (name, valid) = [("a.level", NATIVE), ("a.nsnake", NSNAKE), ("a.gnl", &gnl)][kind];
        match parse(Path::new(name), &fuzz::mutate(valid.as_bytes(), &edits)) {
            Err(error) => prop_assert!(error.to_string().starts_with(name)),
            Ok(named) => {
                let Ok(mut game) = Game::new(Rules::ARCADE, vec![named.with_wrap(wrap)], 1) else {
                    return Ok(());
                };
                (0..30).for_each(|_| game.advance(&mut Vec::new()));
                prop_assert!(named.board.size.contains(game.arena().snakes()[0].head()));
            }
        }
    }
}

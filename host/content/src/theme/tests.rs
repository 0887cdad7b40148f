use super::schema::ThemeFile;
use super::*;
use crate::Choice;
use crate::file::Files;
use nibbler_engine::snake::Twist;
use nibbler_plugin_api::{Color, Image, Item};
use nibbler_test_support::fuzz;
use proptest::prelude::*;
use std::path::Path;
use std::sync::Arc;

fn png(width: u32, color: png::ColorType, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, 1);
    encoder.set_color(color);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

/// Opens a theme from a folder that also has a few images.
fn open(text: &str) -> Result<Theme, String> {
    let files = Files::default();
    for (name, bytes) in [
        ("theme.toml", text.as_bytes().into()),
        ("grey.png", png(2, png::ColorType::Grayscale, &[0, 200])),
        ("wide.png", png(2049, png::ColorType::Grayscale, &[0; 2049])),
        ("cut.png", png(1, png::ColorType::Rgb, &[1, 2, 3])[..40].into()),
    ] {
        files.storage.write(&Path::new("mine").join(name), &bytes).unwrap();
    }
    Theme::open("mine", &files).map_err(|error| error.to_string())
}

fn food(image: &str) -> String {
    format!("[[foods]]\nnormal = {{ color = \"#123\", ascii = \"x\", image = \"{image}\" }}\n")
}

#[test]
fn the_default_theme_has_every_entry() {
    let ThemeFile { palette, things, snakes, foods, texts, sounds, .. } = open("").unwrap().file;
    let count = |last: usize| last + 1;
    assert_eq!(
        (palette.len(), things.len()),
        (count(ColorRole::Crash as usize), count(Element::Trophy as usize))
    );
    assert_eq!(
        (foods[0].len(), texts.len()),
        (count(FoodKey::Double as usize), count(TextKey::Crash as usize))
    );
    assert_eq!(snakes.len(), Skin::ALL.len());
    assert!(Twist::ALL.iter().all(|&twist| sounds.contains_key(&SoundKey::Twist(twist))));
}

#[test]
fn in_every_shipped_theme_foods_and_players_differ_without_colour() {
    let names = Theme::names(&Files::default());
    assert_eq!(names, ["ascii", "contrast", "daylight", "default", "diner", "orchard", "phone"]);
    for name in names {
        let theme = Theme::open(&name, &Files::default()).unwrap();
        let assert_distinct = |styles: Vec<(nibbler_plugin_api::Glyph, Option<u32>)>| {
            for (index, (glyph, image)) in styles.iter().enumerate() {
                for (other, other_image) in &styles[..index] {
                    assert!(
                        glyph.ascii[0] != other.ascii[0] && glyph.unicode != other.unicode,
                        "{name}"
                    );
                    assert!(theme.is_lettered() || image != other_image, "{name}");
                }
            }
        };
        let id = |picture: &Option<FileName>| picture.as_ref().map(|picture| picture.id);
        assert_distinct(
            theme.file.snakes.iter().map(|snake| (snake.body_glyph(0), id(&snake.mark))).collect(),
        );
        for set in &theme.file.foods {
            assert_distinct(set.values().map(|style| (style.glyph(0), id(&style.image))).collect());
        }
    }
}

#[test]
fn a_theme_keeps_from_the_default_what_it_leaves_out() {
    let (theme, default) = (open(&food("grey.png")).unwrap(), open("").unwrap());
    let style = theme.food(5, FoodKey::Normal);
    assert_eq!(style.color(), Color::rgb(0x112233));
    let mut items = [showing(style.image.as_ref().unwrap())];
    assert_eq!(
        ImageCache::default().resolve(&theme, &mut items)[items[0].image as usize].pixels,
        [Color::BLACK, Color::rgb(0xC8C8C8)]
    );
    assert_eq!(theme.food(0, FoodKey::Bonus).color(), default.food(0, FoodKey::Bonus).color());
    assert!(open(&food("penguin.png")).is_ok());
}

#[test]
fn files_as_people_save_them_give_the_same_theme() {
    let text = "[texts]\ncrash = \"\"\"\none\ntwo\"\"\"\n[palette]\nfloor = \"#abcdef\"\n";
    for variant in [
        text.replace('\n', "\r\n"),
        format!("\u{FEFF}\n\n{text}"),
        text.replace('\n', "  \n"),
        text.trim_end().into(),
    ] {
        let theme = open(&variant).unwrap();
        assert_eq!(
            (theme.text(TextKey::Crash), theme.color(ColorRole::Floor)),
            ("one\ntwo", Color::rgb(0xABCDEF))
        );
    }
}

#[test]
fn an_error_has_its_line_column_and_cause() {
    let part = "[[frame]]\nshape = \"box\"\ncolor = \"#000\"\nto = [\"left\", \"top\"]\nfrom = ";
    for (text, place, cause) in [
        ("[palette]\nflor = \"#000\"".into(), "2:1", "flor"),
        ("\ncolour = 1".into(), "2:1", "colour"),
        ("[palette]\nfloor = \"#12345g\"".into(), "2:9", "not a colour"),
        ("[palette\n".into(), "1:9", "]"),
        (food("grey.png").replace("\"x\"", "\"\\u001b[\""), "2:36", "printable ASCII"),
        (food("grey.png").replace("ascii", "glyph = \"abc\", ascii"), "2:36", "not a glyph"),
        ("[palette]\nfloor = #203040".into(), "2:", "`floor = \"#203040\"`"),
        ("lettered = \"yes\"".into(), "1:12", "`lettered = true`"),
        (food("grey.png").replace("\"x\"", "“x”"), "2:36", "`ascii = \"x\"`"),
        ("[foods]\nbonus = 1".into(), "1:1", "`[[foods]]`"),
        ("[things]\nwall = \"#000\"".into(), "2:8", "a look like"),
        ("[scenery]\nmeadow = \"#000\"".into(), "2:10", "a scenery like"),
        ("[scenery]\nmeadow = { rough = yes }".into(), "2:", "true"),
        (food("none.png"), "2:49", "none.png: it cannot be read"),
        (food("cut.png"), "2:49", "not a valid PNG"),
        (food("wide.png"), "2:49", "the limit is 2048"),
        (format!("{part}[\"left-99\", \"top\"]"), "5:", "not a place"),
        (format!("{part}[\"left+NaN\", \"top\"]"), "5:", "not a place"),
    ] {
        let error = open(&text).err().unwrap();
        assert!(error.contains(&format!("theme.toml:{place}")) && error.contains(cause), "{error}");
    }
}

fn showing(picture: &FileName) -> Item {
    Item { shape: nibbler_plugin_api::abi::SHAPE_IMAGE, image: picture.id, ..Item::default() }
}

#[test]
fn every_built_in_image_decodes() {
    for name in Theme::names(&Files::default()) {
        let mut theme = Theme::open(&name, &Files::default()).unwrap();
        let mut items: Vec<_> = theme.file.image_names().map(|picture| showing(picture)).collect();
        let images = ImageCache::default().resolve(&theme, &mut items);
        assert!(items.iter().all(|item| images[item.image as usize].is_whole()), "{name}");
    }
}

#[test]
fn every_built_in_image_but_the_faces_has_a_small_sprite_and_a_larger_one() {
    let names = crate::assets::IMAGES.files().map(|file| file.path().to_str().unwrap());
    for name in names.filter(|name| !name.starts_with("face")) {
        let [small, large] = &sprites::sprites(name)[..] else { panic!("{name}") };
        assert!(small.is_whole() && large.is_whole() && small.width < large.width, "{name}");
    }
}

#[test]
fn each_level_of_the_campaign_has_colours_of_its_own() {
    let theme = Theme::open("default", &Files::default()).unwrap();
    let levels = crate::level::campaign();
    let places = levels.iter().map(|level| level.board.name.as_str()).chain([""]);
    let floors: std::collections::HashSet<_> =
        places.map(|it| theme.scenery(it).floor.hex()).collect();
    assert_eq!(floors.len(), levels.len() + 1);
    let meadow @ Scenery { floor: Color { r, g, b, .. }, .. } = theme.scenery("Meadow");
    assert!(meadow.is_rough && g > r + 40 && g > b + 40);
}

#[test]
fn a_theme_has_only_the_scenery_that_it_gives_itself() {
    let theme =
        open("[palette]\nfloor = \"#123\"\n[scenery]\nRooms = { wall = \"#456\" }").unwrap();
    assert_eq!(theme.scenery("Meadow"), theme.scenery(""));
    let Scenery { floor, wall, border, .. } = theme.scenery("rooms");
    assert_eq!([floor, wall, border].map(Color::hex), [0x112233, 0x445566, 0x445566]);
}

#[test]
fn in_the_contrast_theme_no_player_has_the_colour_of_a_food() {
    let theme = Theme::open("contrast", &Files::default()).unwrap();
    for food in theme.file.foods[0].values().map(Style::color) {
        assert!(theme.file.snakes.iter().all(|snake| snake.body() != food && snake.head() != food));
    }
}

#[test]
fn a_face_of_the_themes_own_is_never_replaced() {
    assert!(open("").unwrap().has_plain_faces());
    let face = |image| format!("[things]\nface = {{ color = \"#000\", ascii = \":\"{image} }}");
    for image in ["", ", image = \"grey.png\"", ", image = \"star.png\""] {
        assert!(!open(&face(image)).unwrap().has_plain_faces(), "{image}");
    }
}

/// The index that a scene of one food gives it, and that scene's images.
fn show_food(theme: &Theme, cache: &mut ImageCache, key: FoodKey) -> (u32, Arc<[Image]>) {
    let mut items = [showing(theme.food(0, key).image.as_ref().unwrap())];
    let images = cache.resolve(theme, &mut items);
    (items[0].image, images)
}

#[test]
fn a_built_in_image_joins_the_scene_when_it_is_first_shown_and_keeps_its_place() {
    let theme = open("").unwrap();
    let mut cache = ImageCache::default();
    let [first, second, again] = [FoodKey::Bonus, FoodKey::Normal, FoodKey::Bonus]
        .map(|key| show_food(&theme, &mut cache, key));
    // Each image brings its two sprites.
    assert_eq!([first.0, second.0, again.0], [0, 3, 0]);
    assert_eq!([first.1.len(), second.1.len()], [3, 6]);
    assert!(first.1[0] == second.1[0] && second.1[0] != second.1[3]);
    assert!(Arc::ptr_eq(&second.1, &again.1));
}

#[test]
fn a_theme_with_an_image_of_the_users_gives_all_its_images_at_once() {
    let theme = open(&food("grey.png")).unwrap();
    let mut cache = ImageCache::default();
    let [first, second] =
        [FoodKey::Normal, FoodKey::Bonus].map(|key| show_food(&theme, &mut cache, key));
    assert!(first.0 != second.0 && Arc::ptr_eq(&first.1, &second.1));
}

proptest! {
    #![proptest_config(fuzz::config(2000))]

    #[test]
    fn a_mutated_wav_is_refused_or_has_a_usable_rate(edits in fuzz::edits()) {
        let valid = b"RIFF\x2C\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x22\x56\0\0\x44\xAC\0\0\x02\0\x10\0\
                      data\x08\0\0\0\x01\0\x02\0\x03\0\x04\0";
        match wav::decode(fuzz::mutate(valid, &edits)) {
            Ok((_, rate)) => prop_assert!(rate >= 1000),
            Err(_) => prop_assert!(!edits.is_empty()),
        }
    }

    #[test]
    fn any_text_that_is_not_toml_gets_a_location(text in "[a-c=:;#\"'“”é,.{}\\[\\] \n]{0,24}") {
        if let Err(error) = text.parse::<toml::Table>() {
            let error =
                crate::file::explain_toml_error(&text, error.span(), "", schema::value_kind);
            prop_assert!(error.location.is_some());
        }
    }
}

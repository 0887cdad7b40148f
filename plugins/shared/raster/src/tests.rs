use crate::bitmap_font::BitmapFont;
use crate::font::{Font, TextStyle};
use crate::{Canvas, Rasterizer};
use nibbler_plugin_api::Scene;
use nibbler_plugin_api::abi::*;
use std::collections::HashMap;

fn scene(shape: u32) -> Scene {
    let bounds = Rect::new(0.0, 0.0, 4.0, 4.0);
    let at = bounds.centre();
    let size = Size::square(2.0);
    Scene {
        stage: Stage { bounds, backdrop: Color::BLACK, flags: STAGE_GRID },
        camera: Camera { view: bounds, before: bounds.origin },
        items: vec![Item {
            shape,
            at,
            size,
            color: Color::WHITE,
            fallback: SHAPE_DISC,
            ..Item::default()
        }],
        ..Scene::default()
    }
}

fn colors(scene: &Scene, width: usize, height: usize) -> Vec<u32> {
    let mut pixels =
        Rasterizer::default().draw(scene, Moment::default(), width, height).pixels().to_vec();
    pixels.sort_unstable();
    pixels.dedup();
    pixels
}

#[test]
fn edges_are_crisp_and_a_missing_image_falls_back_to_its_shape() {
    assert_eq!(colors(&scene(SHAPE_DISC), 333, 301), [0, 0xFFFFFF]);
    assert_eq!(colors(&scene(SHAPE_IMAGE), 333, 301), [0, 0xFFFFFF]);
}

#[test]
fn nothing_of_an_earlier_frame_is_left() {
    let mut earlier = scene(SHAPE_DISC);
    earlier.stage.backdrop = Color::rgb(0xFF00FF);
    earlier.items.clear();
    for (side, corner, view) in
        [(2.0, 0.0, 4.0), (3.3, 0.7, 4.3), (9.0, 0.0, 7.77), (f32::NAN, 0.0, 4.0), (-1.0, 0.0, 0.0)]
    {
        let mut scene = scene(SHAPE_BOX);
        scene.items[0].size = Size::square(side);
        scene.items[0].corner = corner;
        scene.camera.view.size = Size::square(view);
        for (width, height) in [(333, 301), (40, 97), (901, 640)] {
            let mut rasterizer = Rasterizer::default();
            rasterizer.draw(&earlier, Moment::default(), 1000, 1000);
            let pixels = rasterizer.draw(&scene, Moment::default(), width, height).pixels();
            assert!(!pixels.contains(&0xFF00FF), "{side} in {view} on {width} x {height}");
        }
    }
}

#[test]
fn an_unknown_shape_an_empty_scene_and_a_tiny_screen_show_the_backdrop() {
    assert_eq!(colors(&scene(99), 200, 200), [0]);
    assert_eq!(colors(&Scene::default(), 200, 200), [0]);
    assert_eq!(colors(&scene(SHAPE_DISC), 1, 1), [0]);
}

/// The dots of a character, without its empty rows.
fn dots(symbol: char) -> Vec<String> {
    let bitmap = BitmapFont::default().bitmap(symbol).unwrap();
    let line =
        |row: u16| (0..bitmap.advance - 1).map(move |x| [".", "#"][usize::from(row >> x & 1)]);
    bitmap.rows.into_iter().filter(|&row| row != 0).map(|row| line(row).collect()).collect()
}

#[test]
fn an_accent_is_centred_on_its_letter() {
    #[rustfmt::skip]
    assert_eq!(dots('й'), [
        "#....#",
        ".####.",
        "##..##",
        "##.###",
        "######",
        "###.##",
        "##..##",
    ]);
}

#[test]
fn the_letters_of_an_alphabet_all_have_different_bitmaps() {
    let font = BitmapFont::default();
    for alphabet in [
        "aąbcćeęlłnńoósśzźż",
        "aáäcčdďeéěiílĺľnňoóôrŕřsštťuúůyýzž",
        "aăâàáảãạằắẳẵặầấẩẫậdđeêềếểễệiìíỉĩịoôơờớởỡợuưừứửữựyỳỷỹỵ",
        "aācçgğģiīįkķlļoöősşștțuüűūųeėēə",
        "αάβγδεέζηήθιίϊκλμνξοόπρστυύϋφχψωώ",
        "абвгґдеёєжзиіїйклмнопрстуўфхцчшщъыьэюяђјљњћџѓќѕ",
    ] {
        for letters in [alphabet.to_owned(), alphabet.to_uppercase()] {
            let mut seen = HashMap::new();
            for letter in letters.chars() {
                let bitmap = font.bitmap(letter).unwrap_or_else(|| panic!("{letter} is missing"));
                assert_eq!(seen.insert(bitmap.rows, letter), None, "it looks like {letter}");
            }
        }
    }
}

#[test]
fn any_character_can_be_looked_up() {
    let font = BitmapFont::default();
    assert!(('\0'..='\u{FFFF}').filter_map(|symbol| font.bitmap(symbol)).all(|it| it.advance > 0));
}

#[test]
fn a_character_that_no_font_has_is_a_crisp_box() {
    let draw = |text| {
        let mut canvas = Canvas::default();
        canvas.resize(60, 30);
        let corner = Point::new(2.0, 8.0);
        Font::default().draw(&mut canvas, corner, text, Color::WHITE, TextStyle::PLAIN, 2.0);
        canvas.pixels().to_vec()
    };
    assert_eq!(draw("a\u{10FFFF}Ж"), draw("a\u{FFFD}Ж"));
    assert_eq!(draw("a\nЖ"), draw("a\u{FFFD}Ж"));
    assert_ne!(draw("a\nЖ"), draw("a Ж"));
}

/// A floor, a wall, a creature, a translucent disc, a label and a dialog.
fn busy_scene() -> Scene {
    let bounds = Rect::new(0.0, 0.0, 32.0, 22.0);
    let item = |shape, flags, (x, y), side, color| {
        let at = Point::new(x, y);
        Item {
            id: 1,
            shape,
            flags,
            at,
            before: at,
            size: Size::square(side),
            color: Color::rgb(color),
            ..Item::default()
        }
    };
    let line = nibbler_plugin_api::Line {
        label: "Score".into(),
        label_color: Color::WHITE,
        ..Default::default()
    };
    Scene {
        stage: Stage { bounds, backdrop: Color::rgb(0x101020), flags: STAGE_GRID | STAGE_DEPTH },
        camera: Camera { view: bounds, before: bounds.origin },
        items: vec![
            Item {
                ink: Color::rgb(0x304030),
                ..item(SHAPE_BOX, ITEM_TILED, (11.0, 11.0), 20.0, 0x203020)
            },
            item(SHAPE_BOX, ITEM_WALL, (2.5, 2.5), 1.0, 0x806040),
            Item {
                count: 3,
                stroke: 0.78,
                ..item(SHAPE_PATH, ITEM_BODY, (5.5, 2.5), 0.0, 0x00D75F)
            },
            item(SHAPE_DISC, ITEM_HEAD, (5.5, 2.5), 1.06, 0x87FF87),
            item(0, ITEM_FACE, (5.5, 2.5), 1.0, 0),
            Item { color: Color::WHITE.faded(0.4), ..item(SHAPE_DISC, 0, (5.0, 4.0), 6.0, 0) },
            Item {
                count: 4,
                size: Size::new(4.0, 0.62),
                ..item(SHAPE_TEXT, 0, (26.0, 3.0), 0.0, 0xFFFFFF)
            },
        ],
        points: vec![Point::new(5.5, 2.5), Point::new(4.5, 2.5), Point::new(4.5, 6.5)],
        text: "Host".into(),
        panels: vec![nibbler_plugin_api::Panel {
            kind: PANEL_DIALOG,
            position: 0.9,
            background: Color::rgb(0x1B2340),
            accent: Color::WHITE,
            title: "Paused".into(),
            lines: vec![line],
        }],
        ..Scene::default()
    }
}

#[test]
fn the_whole_picture_has_one_size_of_pixel_and_a_small_palette() {
    for (width, height, zoom) in [(1280, 720, 2), (1022, 778, 2), (1920, 1080, 3)] {
        let mut rasterizer = Rasterizer::default();
        let pixels = rasterizer.draw(&busy_scene(), Moment::default(), width, height).pixels();
        for (index, &pixel) in pixels.iter().enumerate() {
            let (x, y) = (index % width, index / width);
            assert_eq!(
                pixel,
                pixels[(y - y % zoom) * width + x - x % zoom],
                "at {x}, {y} of {width}"
            );
        }
        let count = colors(&busy_scene(), width, height).len();
        assert!((16..=32).contains(&count), "{count}");
    }
}

#[test]
fn the_largest_sprite_that_fits_is_drawn_dot_for_dot_in_place_of_the_image() {
    let image = |width: u32, color| nibbler_plugin_api::Image {
        width,
        height: width,
        pixels: vec![Color::rgb(color); (width * width) as usize],
    };
    let mut scene = scene(SHAPE_IMAGE);
    scene.images = [image(64, 0xFF), image(8, 0xFF00), image(14, 0xFF0000)].into();
    for (side, color, dots) in [(0.15, 0xFF00, 8), (0.25, 0xFF0000, 14)] {
        scene.items[0] = Item {
            flags: ITEM_SPRITES,
            first: 1,
            count: 2,
            size: Size::square(side),
            ..scene.items[0]
        };
        let mut rasterizer = Rasterizer::default();
        let pixels = rasterizer.draw(&scene, Moment::default(), 300, 272).pixels();
        assert_eq!(
            pixels.iter().filter(|&&it| it != 0).collect::<Vec<_>>(),
            vec![&color; dots * dots]
        );
    }
}

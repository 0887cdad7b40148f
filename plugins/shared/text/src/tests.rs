use crate::system::SystemFonts;
use crate::{Glyph, Shaper};
use cosmic_text::{FontSystem, fontdb};
use nibbler_plugin_api::Point;

const BOX: char = char::REPLACEMENT_CHARACTER;

/// A shaper on a system with no fonts.
fn without_fonts() -> Shaper {
    let fonts = FontSystem::new_with_locale_and_db("en".into(), fontdb::Database::new());
    Shaper { system: Some(SystemFonts::new(fonts)).into(), ..Shaper::default() }
}

/// The glyphs from left to right, with `*` for a shaped one. Those with no width are left out.
fn outline_of(shaper: &Shaper, text: &str) -> String {
    let glyphs = shaper.shape(text).into_iter().filter(|glyph| glyph.advance > 0.0);
    glyphs.map(|glyph| glyph.character.unwrap_or('*')).collect()
}

fn ink(shaper: &Shaper, glyph: &Glyph) -> Vec<(i32, i32)> {
    let mut pixels = Vec::new();
    shaper.rasterise(glyph, Point::default(), 32.0, |x, y, coverage| {
        if coverage > 0.5 {
            pixels.push((x, y));
        }
    });
    pixels
}

fn pictures(shaper: &Shaper, text: &str) -> Vec<Vec<(i32, i32)>> {
    let pictures = shaper.shape(text).into_iter().map(|glyph| ink(shaper, &glyph));
    pictures.filter(|picture| !picture.is_empty()).collect()
}

#[test]
fn latin_greek_and_cyrillic_need_no_scan() {
    let shaper = Shaper::default();
    for name in ["Żółć", "Přemysl", "İğdır", "Nguyễn", "Ștefan", "Ξένια", "Щёкин", "Їжак", "Ђорђе"]
    {
        assert_eq!(outline_of(&shaper, name), name);
        assert_eq!(pictures(&shaper, name).len(), name.chars().count(), "{name}");
    }
    assert_eq!(outline_of(&shaper, "a\n\0b"), format!("a{BOX}{BOX}b"));
    assert!(shaper.system.borrow().is_none());
}

#[test]
fn a_character_that_no_font_has_is_a_box() {
    let shaper = without_fonts();
    assert_eq!(outline_of(&shaper, "fi 蛇\u{10FFFF} Ж "), format!("fi {BOX}{BOX} Ж "));
    let mark = ink(&shaper, &shaper.shape("蛇")[0]);
    assert!(mark.contains(&(4, -11)) && mark.contains(&(11, -1)) && !mark.contains(&(11, -11)));
}

#[test]
fn a_sentence_runs_from_the_left_and_a_hebrew_name_from_the_right() {
    let shaper = without_fonts();
    assert_eq!(outline_of(&shaper, "אב wins!"), format!("{BOX}{BOX} wins!"));
    assert_eq!(outline_of(&shaper, "אב (12)!"), format!("!(12) {BOX}{BOX}"));
}

#[test]
fn a_combining_mark_takes_no_room() {
    let shaper = without_fonts();
    assert_eq!(outline_of(&shaper, "q\u{301}"), "*");
    assert_eq!(pictures(&shaper, "q\u{301}").len(), 2);
}

#[test]
fn line_breaks_and_direction_marks_are_shaped_as_one_line() {
    let shaper = without_fonts();
    for separator in ['\n', '\u{1C}', '\u{85}', '\u{2029}'] {
        assert_eq!(outline_of(&shaper, &format!("a{separator}א")), format!("a{BOX}{BOX}"));
    }
    for mark in ["\u{202B}", "\u{202E}", "\u{2067}", "\u{200D}"] {
        assert_eq!(outline_of(&shaper, &format!("{}a", mark.repeat(200))), "a");
    }
    assert_eq!(shaper.shape(&"蛇".repeat(10_000)).len(), 400);
}

#[test]
#[ignore = "needs fonts-dejavu-core"]
fn arabic_is_joined_and_hebrew_is_reversed() {
    let shaper = Shaper::default();
    let letters = [pictures(&shaper, "ב"), pictures(&shaper, "א")].concat();
    assert_ne!(letters[0], letters[1]);
    assert_eq!(pictures(&shaper, "אב"), letters);
    // The letter ain has one form alone, and others at the start, middle and end of a word.
    let mut forms = [pictures(&shaper, "ع"), pictures(&shaper, "ععع")].concat();
    forms.sort();
    forms.dedup();
    assert_eq!(forms.len(), 4);
}

#[test]
#[ignore = "needs fonts-lohit-deva, fonts-tlwg-loma-otf and fonts-wqy-microhei"]
fn other_scripts_come_from_the_system() {
    let shaper = Shaper::default();
    assert_eq!(outline_of(&shaper, "Go 蛇 ヘビ 뱀"), "Go * ** *");
    // The Thai vowel stands under its consonant, and Devanagari's ka, virama and ssa are one glyph.
    assert_eq!((outline_of(&shaper, "งู"), pictures(&shaper, "งู").len()), ("*".into(), 2));
    assert_eq!(outline_of(&shaper, "क्ष"), "*");
}

#[test]
fn a_locale_gets_the_name_by_which_cosmic_text_knows_its_han_forms() {
    let locales = ["ja-JP", "ko-KR", "zh-CN", "zh-TW", "zh-Hant-HK", "zh-Hans-HK", "en-US"];
    let known = ["ja", "ko", "zh", "zh-TW", "zh-HK", "zh", "en"];
    assert_eq!(locales.map(crate::system::han_locale), known);
}

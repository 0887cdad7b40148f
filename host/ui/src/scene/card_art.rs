//! The logo, and the pictures on the title screen's cards. All are made of the theme's own pieces.

use super::board::{arrow_symbols, wall_block};
use super::builder::{Layer, SceneBuilder, block, item, plain_glyph, styled_item};
use super::head::Head;
use super::snakes;
use crate::picture::LOGO_SIZE;
use nibbler_content::mode::Mode;
use nibbler_content::theme::{ColorRole, Element, FoodKey};
use nibbler_engine::Direction;
use nibbler_engine::snake::Twist;
use nibbler_plugin_api::abi::*;

/// Squares, from the top left corner of a letter or a card.
type Squares = &'static [(i8, i8)];

/// Each letter of `nibbler` is a snake's body. The last one's line starts at its head.
const LETTERS: [Squares; 7] = [
    &[(0, 4), (0, 0), (2, 0), (2, 4)],
    &[(0, 4), (0, 2)],
    &[(0, 0), (0, 4), (2, 4), (2, 2), (0, 2)],
    &[(0, 0), (0, 4), (2, 4), (2, 2), (0, 2)],
    &[(0, 0), (0, 4), (1, 4)],
    &[(2, 4), (0, 4), (0, 0), (2, 0), (2, 2), (0, 2)],
    &[(2, 0), (0, 0), (0, 4)],
];
/// The letter whose dot is food.
const DOTTED_LETTER: usize = 1;

/// A part of a card's picture.
#[derive(Clone, Copy)]
enum Piece {
    /// A player, and the corners of that player's snake from its head.
    Snake(usize, Squares),
    Food(FoodKey, (i8, i8)),
    Thing(Element, (i8, i8)),
    Walls(Squares),
    Letters(&'static str, Squares),
    /// An arrow that points this many degrees clockwise from the right.
    Arrow(u16, (i8, i8)),
    /// Squares in this share of the first player's colour, where 0 is black.
    Blocks(f32, Squares),
}

fn pieces(mode: Mode) -> &'static [Piece] {
    use Piece::*;
    match mode {
        Mode::Classic => {
            &[Snake(0, &[(1, 1), (0, 1), (0, 3), (3, 3)]), Food(FoodKey::Normal, (3, 1))]
        }
        Mode::Console => &[
            Letters("o", &[(0, 3), (0, 2), (0, 1), (1, 3), (2, 3)]),
            Letters("0", &[(1, 1)]),
            Letters("F", &[(3, 1)]),
        ],
        Mode::Themed => &[
            Snake(0, &[(1, 2), (1, 3), (3, 3)]),
            Food(FoodKey::Winning, (1, 0)),
            Food(FoodKey::Special, (3, 1)),
        ],
        Mode::Arcade => &[
            Walls(&[(1, 0), (1, 1), (1, 2)]),
            Snake(0, &[(3, 2), (3, 3), (0, 3)]),
            Food(FoodKey::Bonus, (3, 0)),
            Thing(Element::Portal, (0, 1)),
        ],
        Mode::Maze => &[
            Walls(&[(1, 1), (2, 1), (1, 3), (2, 3), (0, 3), (3, 3)]),
            Snake(0, &[(1, 0), (0, 0), (0, 2), (1, 2)]),
            Food(FoodKey::Normal, (3, 0)),
            Food(FoodKey::Normal, (3, 2)),
        ],
        Mode::Versus => &[
            Snake(0, &[(1, 2), (0, 2), (0, 0), (1, 0)]),
            Snake(1, &[(2, 1), (3, 1), (3, 3), (2, 3)]),
        ],
        Mode::Zombies => &[
            Thing(Element::Ship, (0, 2)),
            Thing(Element::FirstZombie, (3, 2)),
            Thing(Element::SecondZombie, (2, 3)),
            Thing(Element::Orb, (2, 0)),
        ],
    }
}

fn twist_pieces(twist: Twist) -> &'static [Piece] {
    use FoodKey::{Key, Locked, Magnet, Normal, Phase, Poison};
    use Piece::*;
    const CREEPING: Piece = Snake(0, &[(1, 2), (1, 3), (3, 3)]);
    match twist {
        Twist::Walls => &[CREEPING, Walls(&[(0, 0), (3, 1), (2, 0)]), Food(Normal, (1, 1))],
        Twist::Warp => &[
            Snake(0, &[(0, 1), (0, 3)]),
            Food(Normal, (0, 0)),
            Arrow(45, (1, 1)),
            Arrow(45, (2, 2)),
            Food(Normal, (3, 3)),
            Thing(Element::Portal, (0, 0)),
            Thing(Element::Portal, (3, 3)),
        ],
        Twist::Flip => &[
            Snake(0, &[(2, 0), (0, 0)]),
            Food(Normal, (3, 0)),
            Arrow(90, (2, 1)),
            Snake(0, &[(1, 2), (3, 2)]),
            Arrow(180, (0, 2)),
        ],
        Twist::Drift => &[CREEPING, Arrow(315, (3, 0)), Food(Normal, (2, 1))],
        Twist::Poison => &[CREEPING, Food(Poison, (1, 0)), Food(Normal, (3, 1))],
        Twist::Keys => &[CREEPING, Food(Key, (1, 0)), Food(Locked, (3, 1))],
        Twist::Gaps => {
            &[Blocks(1.0, &[(0, 2), (2, 2)]), Blocks(0.25, &[(3, 2)]), Snake(1, &[(1, 0), (1, 3)])]
        }
        Twist::Dark => &[
            Blocks(
                0.0,
                &[(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (3, 1), (3, 2), (2, 3), (3, 3), (0, 3)],
            ),
            Snake(0, &[(1, 2), (1, 3)]),
            Food(Normal, (3, 0)),
        ],
        Twist::Peaceful => &[
            Walls(&[(3, 1), (3, 2), (3, 3)]),
            Snake(0, &[(2, 2), (0, 2), (0, 3)]),
            Letters("z", &[(2, 1), (1, 0)]),
        ],
        Twist::Pickups => &[CREEPING, Food(Phase, (1, 0)), Food(Magnet, (3, 1))],
        Twist::Race => &[CREEPING, Thing(Element::Trophy, (1, 0)), Letters("25", &[(3, 1)])],
    }
}

fn centre(corner: Point, (x, y): (i8, i8)) -> Point {
    corner + Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5)
}

/// `area` has the proportions of [`LOGO_SIZE`]. Nothing else may be on the layers of art yet.
pub fn draw_logo(builder: &mut SceneBuilder, area: Rect) {
    let advance =
        |letter: Squares| letter.iter().map(|it| f32::from(it.0)).fold(0.0, f32::max) + 2.0;
    let mut corner = Point::default();
    for (index, letter) in LETTERS.into_iter().enumerate() {
        let id = draw_body(builder, 0, letter, corner, 0);
        if index == DOTTED_LETTER {
            draw_piece(builder, Piece::Food(FoodKey::Normal, (0, 0)), corner);
        } else if index + 1 == LETTERS.len() {
            draw_head(builder, id, 0, letter, corner);
        }
        corner.x += advance(letter);
    }
    builder.place_art(area.origin, area.size.height / LOGO_SIZE.height);
}

pub fn draw_mode(builder: &mut SceneBuilder, mode: Mode, corner: Point) {
    pieces(mode).iter().for_each(|&piece| draw_piece(builder, piece, corner));
}

pub fn draw_twist(builder: &mut SceneBuilder, twist: Twist, corner: Point) {
    twist_pieces(twist).iter().for_each(|&piece| draw_piece(builder, piece, corner));
}

/// A card has room for 16 foods.
pub fn draw_foods(builder: &mut SceneBuilder, count: usize, corner: Point) {
    // Steps of 7 scatter the foods, and come to every square once.
    for index in (0..16).take(count).map(|step| (5 + 7 * step) % 16) {
        draw_piece(builder, Piece::Food(FoodKey::Normal, (index % 4, index / 4)), corner);
    }
}

pub fn draw_lock(builder: &mut SceneBuilder, area: Rect) {
    let style = builder.theme.food(0, FoodKey::Locked);
    builder.add_as_is(styled_item(style, SHAPE_BOX, Layer::Art, area.centre(), 1.8));
}

pub fn draw_calendar(builder: &mut SceneBuilder, day: &str, area: Rect) {
    let [red, text] = [ColorRole::Danger, ColorRole::Text].map(|role| builder.theme.color(role));
    let top = Rect { size: Size { height: 1.0, ..area.size }, ..area };
    builder.add_as_is(Item { corner: 0.35, ..block(top, Layer::Art, red) });
    let number = item(SHAPE_TEXT, Layer::Caption, area.centre() + Point::new(0.0, 0.5), 0.0, text);
    builder.add_text(Item { size: Size::new(3.2, 2.0), ..number }, day);
}

fn draw_piece(builder: &mut SceneBuilder, piece: Piece, corner: Point) {
    let theme = builder.theme;
    match piece {
        Piece::Snake(player, squares) => {
            let id = draw_body(builder, player, squares, corner, ITEM_TAPERED);
            draw_head(builder, id, player, squares, corner);
        }
        Piece::Food(key, at) => {
            let style = theme.food(0, key);
            let at = centre(corner, at);
            builder.add_as_is(styled_item(style, SHAPE_DISC, Layer::ArtHead, at, 1.05));
        }
        Piece::Thing(element, at) => {
            let at = centre(corner, at);
            let thing = styled_item(theme.element(element), SHAPE_DISC, Layer::Art, at, 1.1);
            builder.add_as_is(match element {
                Element::Ship => Item { color: theme.snake(0).body(), flags: ITEM_TINTED, ..thing },
                Element::Portal => {
                    Item { color: theme.snake(1).body(), flags: ITEM_TINTED, ..thing }
                }
                _ => thing,
            });
        }
        Piece::Walls(squares) => {
            let wall = theme.element(Element::Wall);
            for &at in squares {
                builder.add_as_is(wall_block(wall, Layer::Art, centre(corner, at)));
            }
        }
        Piece::Arrow(degrees, at) => {
            let rotation = f32::from(degrees);
            let (unicode, ascii) = arrow_symbols(0, rotation);
            let color = theme.color(ColorRole::Text);
            let arrow = item(SHAPE_ARROW, Layer::Art, centre(corner, at), 0.6, color);
            let glyph = plain_glyph(unicode, ascii);
            builder.add_as_is(Item { rotation, rotation_before: rotation, glyph, ..arrow });
        }
        Piece::Blocks(share, squares) => {
            let style = theme.snake(0);
            for &at in squares {
                let rect = Rect::around(centre(corner, at), Size::square(1.0));
                let plain = block(rect, Layer::Art, Color::BLACK.mix(style.body(), share));
                let glyph = if share < 1.0 { plain.glyph } else { style.body_glyph(GLYPH_SOLID) };
                builder.add_as_is(Item { corner: 0.3 * share, glyph, ..plain });
            }
        }
        Piece::Letters(letter, squares) => {
            let color = theme.color(ColorRole::Text);
            for &at in squares {
                let text = item(SHAPE_TEXT, Layer::Caption, centre(corner, at), 0.8, color);
                builder.add_text(text, letter);
            }
        }
    }
}

/// A path has a point on every square, as a snake's has. Returns the body's id.
fn draw_body(
    builder: &mut SceneBuilder,
    player: usize,
    corners: Squares,
    corner: Point,
    flags: u32,
) -> u32 {
    let id = builder.unused_id();
    let mut squares = Vec::from_iter(corners.first().copied());
    for &(x, y) in corners {
        while let Some(&(from_x, from_y)) = squares.last().filter(|&&last| last != (x, y)) {
            squares.push((from_x + (x - from_x).signum(), from_y + (y - from_y).signum()));
        }
    }
    let style = builder.theme.snake(player);
    let body = snakes::body(builder, id, style);
    let path = Item {
        layer: Layer::Art as u32,
        flags: body.flags | flags,
        glyph: style.body_glyph(GLYPH_SOLID),
        ..body
    };
    let points: Vec<_> = squares.into_iter().map(|at| centre(corner, at)).collect();
    builder.add_path(path, &points, None, None);
    id
}

fn draw_head(builder: &mut SceneBuilder, id: u32, player: usize, corners: Squares, corner: Point) {
    let &[head, neck, ..] = corners else { return };
    let step = (i16::from(head.0 - neck.0).signum(), i16::from(head.1 - neck.1).signum());
    let heading =
        Direction::ALL.into_iter().find(|it| it.step() == step).unwrap_or(Direction::Right);
    let style = builder.theme.snake(player);
    let at = [centre(corner, head); 2];
    let head = Head {
        id,
        style,
        color: style.head(),
        at,
        heading: [heading; 2],
        mouth: [0.0; 2],
        is_alive: true,
    };
    head.draw(builder, [Layer::ArtHead, Layer::ArtFace]);
}

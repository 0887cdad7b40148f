//! What twists and rulesets show on a snake: a halo, a second head, its powers and its health.

use super::builder::{Layer, SceneBuilder, item};
use super::coordinates::square_centre;
use super::food::power_key;
use super::snakes::glide_from;
use nibbler_content::theme::ColorRole;
use nibbler_engine::snake::{Game, Ruleset, Twist};
use nibbler_plugin_api::abi::*;

/// A power blinks for its last ticks.
const FADING_TICKS: u32 = 12;
/// A snake with no more health than this is warned.
pub const LOW_HEALTH: u8 = 25;
const BAR: Size = Size { width: 1.0, height: 0.14 };

/// A living snake's health, by the rules in which that can fall.
pub fn shown_health(game: &Game, seat: usize) -> Option<u8> {
    let snake = &game.arena().snakes()[seat];
    let can_starve = snake.is_alive() && game.rules().ruleset != Some(Ruleset::Constrictor);
    snake.health().filter(|_| can_starve)
}

pub fn draw(builder: &mut SceneBuilder, game: &Game) {
    let (twists, theme) = (game.rules().twists, builder.theme);
    let inked = |ascii: [u8; 2]| Glyph { style: GLYPH_INKED, unicode: ascii.map(u32::from), ascii };
    for (seat, snake) in game.arena().snakes().iter().enumerate().filter(|it| it.1.is_alive()) {
        let ring = |square, from, side, color| {
            let at = square_centre(square);
            let before = glide_from(from, square).unwrap_or(at);
            Item {
                before,
                stroke: 0.1,
                ink: Color::BLACK,
                ..item(SHAPE_RING, Layer::Mark, at, side, color)
            }
        };
        let halo = |side, color| ring(snake.head(), snake.head_before(), side, color);
        if twists.has(Twist::Flip) && snake.body().len() > 1 {
            let tail = ring(snake.tail(), snake.tail_before(), 0.95, theme.snake(seat).head());
            builder.add(Item { stroke: 0.24, glyph: inked(*b"<>"), ..tail });
        }
        if twists.has(Twist::Peaceful) {
            builder.add(halo(1.5, theme.color(ColorRole::Text).faded(0.6)));
        }
        if snake.is_waiting() {
            let at = square_centre(snake.head());
            let sleep = item(
                SHAPE_TEXT,
                Layer::Overlay,
                at + Point::new(0.45, -0.45),
                0.9,
                theme.color(ColorRole::Text),
            );
            builder.add_text(Item { flags: ITEM_UPRIGHT, ..sleep }, "z");
        }
        if let Some(health) = shown_health(game, seat) {
            let role = if health <= LOW_HEALTH { ColorRole::Danger } else { ColorRole::Text };
            let share = f32::from(health) / f32::from(Ruleset::MAX_HEALTH);
            for (share, color) in [(1.0, Color::BLACK.faded(0.6)), (share, theme.color(role))] {
                let Item { at, before, .. } = halo(1.0, color);
                let offset = Point::new((share - 1.0) * BAR.width / 2.0, -0.68);
                builder.add(Item {
                    before: before + offset,
                    flags: ITEM_UPRIGHT,
                    size: Size::new(share * BAR.width, BAR.height),
                    ..item(SHAPE_BOX, Layer::Overlay, at + offset, 0.0, color)
                });
            }
        }
        for &(power, _) in snake.powers().iter().filter(|it| it.1 > FADING_TICKS || it.1 % 2 == 0) {
            let color = theme.food(0, power_key(power)).color();
            builder.add(Item { stroke: 0.16, glow: 0.8, ..halo(1.8, color) });
        }
    }
}

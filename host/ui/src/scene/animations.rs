//! Shows what has just happened as sparks, rings, numbers and shaking.

use super::camera::focus;
use super::coordinates::{player_position, square_centre, stage_length, stage_point};
use super::darkness;
use super::food::{food_key, food_set};
use super::outcome::match_winner;
use super::zombies::zombie_style;
use crate::animations::Trigger;
use crate::moments;
use crate::state::AppState;
use nibbler_content::theme::{ColorRole, Element};
use nibbler_engine::AnyEvent::{Snake, Zombies};
use nibbler_engine::snake::Twist;
use nibbler_engine::{AnyGame, snake, zombies};
use nibbler_plugin_api::abi::*;

/// The most sections of a dead snake that pop, and the most zombies of a wave that raise earth.
const MAX_POPS: usize = 48;
const FIREWORKS: u8 = 9;
const EARTH: Color = Color::rgb(0x8A6642);

pub fn effects(state: &AppState, view: Rect) -> Vec<Effect> {
    let mut effects = Vec::new();
    for animation in state.animations.iter() {
        let first_id = animation.id.wrapping_mul(2 * MAX_POPS as u32);
        for (effect, index) in describe(animation.trigger, state, view).into_iter().zip(0..) {
            let start = animation.start.as_secs_f64() + effect.start;
            effects.push(Effect { start, id: first_id.wrapping_add(index), ..effect });
        }
    }
    effects
}

/// An effect that begins with its animation.
fn effect(kind: u32, at: Point, radius: f32, color: Color, duration: f32) -> Effect {
    Effect { start: 0.0, duration, kind, id: 0, at, radius, color }
}

/// Each effect's `start` counts from that of the animation.
fn describe(trigger: Trigger, state: &AppState, view: Rect) -> Vec<Effect> {
    let theme = state.theme();
    let game = state.session.game_on_board();
    let [accent, text] = [ColorRole::Accent, ColorRole::Text].map(|role| theme.color(role));
    let pickup = |at, color| {
        vec![effect(EFFECT_BURST, at, 1.7, color, 0.5), effect(EFFECT_RIPPLE, at, 1.4, color, 0.5)]
    };
    let points = |at, points: u64| effect(EFFECT_NUMBER, at, points as f32, text, 0.8);
    let impact = |at| {
        let danger = theme.color(ColorRole::Danger);
        vec![
            effect(EFFECT_BURST, at, 2.4, danger, 0.6),
            effect(EFFECT_RIPPLE, at, 3.0, danger, 0.5),
            effect(EFFECT_SHAKE, at, 0.3, danger, 0.35),
        ]
    };
    let confetti = |seconds| {
        effect(EFFECT_CONFETTI, view.centre(), view.size.half().length() * 0.7, accent, seconds)
    };
    match (trigger, game) {
        (Trigger::Victory, _) => {
            [vec![Effect { start: 0.4, ..confetti(2.8) }], fireworks(state, view)].concat()
        }
        // Confetti would hide the board of a game that goes on.
        (Trigger::PassedBest, _) => {
            vec![effect(EFFECT_RIPPLE, focus(&state.session), 6.0, accent, 0.9)]
        }
        (Trigger::Game(Snake(snake::Event::LevelCleared)), _) => vec![confetti(1.9)],
        (Trigger::Game(Snake(snake::Event::Ate { snake, food })), AnyGame::Snake(game)) => {
            let at = square_centre(food.at);
            let style = theme.food(food_set(&state.session), food_key(food));
            let number = game.points_for(snake, food.kind).map(|it| points(at, it));
            pickup(at, style.color()).into_iter().chain(number).collect()
        }
        (Trigger::Game(Snake(snake::Event::Twisted { twist, at })), AnyGame::Snake(game)) => {
            if darkness::lit_squares(state, game).is_some_and(|lit| !lit.contains_key(&at)) {
                return Vec::new();
            }
            let at = square_centre(at);
            match twist {
                Twist::Walls => pickup(at, theme.element(Element::Wall).color()),
                Twist::Poison => impact(at),
                Twist::Warp | Twist::Flip => vec![effect(EFFECT_RIPPLE, at, 4.0, text, 0.5)],
                _ => vec![effect(EFFECT_RIPPLE, at, 1.6, text, 0.4)],
            }
        }
        (Trigger::Game(Snake(snake::Event::Died { snake, at, .. })), AnyGame::Snake(game)) => {
            let pops = pops(&game.arena().snakes()[snake], theme.snake(snake).body());
            [impact(square_centre(at)), pops].concat()
        }
        (Trigger::Game(Zombies(zombies::Event::Bitten { player, at })), _) => {
            let wreck = effect(EFFECT_POP, stage_point(at), 1.0, theme.snake(player).body(), 0.9);
            [impact(stage_point(at)), vec![wreck]].concat()
        }
        (Trigger::Game(Zombies(zombies::Event::TouchedOrb { at })), _) => {
            pickup(stage_point(at), theme.element(Element::Orb).color())
        }
        (Trigger::Game(Zombies(zombies::Event::Killed { zombie })), _) => {
            let at = stage_point(zombie.at);
            let color = zombie_style(theme, zombie.target).color();
            vec![effect(EFFECT_POP, at, 0.55, color, 0.45), points(at, 1)]
        }
        (Trigger::Game(Zombies(zombies::Event::Exploded { at })), AnyGame::Zombies(game)) => {
            let at = stage_point(at);
            let color = theme.element(Element::Bomb).color();
            let radius = stage_length(game.rules().blast_radius);
            vec![
                effect(EFFECT_BURST, at, radius, color, 0.5),
                effect(EFFECT_SHAKE, at, 0.2, color, 0.25),
            ]
        }
        (Trigger::Wave { first_id }, AnyGame::Zombies(game)) => {
            let rising = game.zombies().iter().filter(|it| it.id >= first_id).take(MAX_POPS);
            let feet = rising.map(|zombie| stage_point(zombie.at) + Point::new(0.0, 0.7));
            feet.map(|at| effect(EFFECT_BURST, at, 1.0, EARTH, 0.55)).collect()
        }
        _ => Vec::new(),
    }
}

/// The sections burst one by one, from the neck to the tail.
fn pops(snake: &snake::Snake, color: Color) -> Vec<Effect> {
    let length = snake.body().len();
    let pop = |(index, &section)| Effect {
        start: moments::pop_time(index, length).into(),
        ..effect(EFFECT_POP, square_centre(section), 0.42, color, 0.25)
    };
    snake.body().iter().enumerate().skip(1).step_by(length.div_ceil(MAX_POPS)).map(pop).collect()
}

/// The winner of a whole match gets rockets in that player's colours, and rings round the figure.
fn fireworks(state: &AppState, view: Rect) -> Vec<Effect> {
    let game = state.session.game_on_board();
    let Some(winner) = match_winner(game) else { return Vec::new() };
    let style = state.theme().snake(winner);
    let reach = view.size.half();
    let rocket = |index: u8| {
        // The golden angle spreads the rockets evenly.
        let direction = Point::new(0.68, 0.0).rotated(137.5 * f32::from(index));
        let at = view.centre() + Point::new(direction.x * reach.x, direction.y * reach.y);
        let color = [style.body(), style.head()][usize::from(index % 2)];
        let radius = 0.25 * reach.length();
        [
            effect(EFFECT_BURST, at, radius, color, 1.0),
            effect(EFFECT_RIPPLE, player_position(game, winner), 4.0, color, 0.9),
        ]
        .map(|it| Effect { start: 0.3 + 0.25 * f64::from(index), ..it })
    };
    (0..FIREWORKS).flat_map(rocket).collect()
}

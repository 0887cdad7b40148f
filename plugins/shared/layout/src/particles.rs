//! Turns effects into particles. A particle is a function of the effect and the time, so nothing is
//! stored.

use crate::noise::noise;
use nibbler_plugin_api::abi::{
    EFFECT_BURST, EFFECT_CONFETTI, EFFECT_NUMBER, EFFECT_POP, EFFECT_RIPPLE, EFFECT_SHAKE,
};
use nibbler_plugin_api::{Color, Effect, Moment, Point, Scene};

/// Positions and radii are in stage units.
pub enum Particle {
    Spark { at: Point, radius: f32, color: Color },
    Confetti { at: Point, radius: f32, color: Color, rotation: f32 },
    Ring { at: Point, radius: f32, color: Color },
    Number { at: Point, text: String, color: Color },
}

const POP_DROPS: u32 = 5;
const CONFETTI_COLORS: [u32; 6] = [0xFF5A7A, 0xFFD23F, 0x4DE0A0, 0x4DB8FF, 0xC77DFF, 0xFFFFFF];

pub fn particles(scene: &Scene, moment: Moment) -> Vec<Particle> {
    let mut particles = Vec::new();
    for effect in &scene.effects {
        let Some(progress) = effect.progress(moment) else { continue };
        let eased = 1.0 - (1.0 - progress).powi(3);
        match effect.kind {
            EFFECT_BURST => {
                let count = (10.0 * effect.radius).clamp(10.0, 60.0) as u32;
                particles.extend((0..count).map(|index| spark(effect, index, progress, eased)));
            }
            EFFECT_CONFETTI => {
                particles.extend((0..140).map(|index| confetti(effect, index, progress, eased)));
            }
            EFFECT_RIPPLE => {
                let radius = effect.radius * eased;
                let color = effect.color.faded(1.0 - progress);
                particles.push(Particle::Ring { at: effect.at, radius, color });
            }
            EFFECT_POP => particles.extend(pop(effect, progress, eased)),
            EFFECT_NUMBER => particles.push(number(effect, progress, eased)),
            _ => {}
        }
    }
    // The stage's outermost half unit is beyond its border.
    let field = scene.stage.bounds.grown(-0.5);
    particles.retain(|it| !matches!(it, &Particle::Spark { at, .. } if !field.contains(at)));
    particles
}

/// The offset by which shake effects displace the stage.
pub fn shake(scene: &Scene, moment: Moment) -> Point {
    let shakes = scene.effects.iter().filter(|effect| effect.kind == EFFECT_SHAKE);
    let offset = |effect: &Effect| {
        let progress = effect.progress(moment)?;
        let direction = Point::new((progress * 37.0).sin(), (progress * 29.0).sin());
        Some(direction * (effect.radius * (1.0 - progress)))
    };
    shakes.filter_map(offset).fold(Point::default(), |sum, offset| sum + offset)
}

fn spark(effect: &Effect, index: u32, progress: f32, eased: f32) -> Particle {
    let [angle, distance, size] = noise(effect.id, index);
    let offset =
        Point::new(effect.radius * (0.3 + 0.7 * distance) * eased, 0.0).rotated(angle * 360.0);
    let color = effect.color.mix(Color::WHITE, 0.5 * size.round());
    Particle::Spark {
        at: effect.at + offset,
        radius: (0.06 + 0.1 * size) * (1.0 - progress),
        color,
    }
}

fn confetti(effect: &Effect, index: u32, progress: f32, eased: f32) -> Particle {
    let [angle, distance, spin] = noise(effect.id, index);
    let offset = Point::new(distance.sqrt() * eased, 0.0).rotated(170.0 + angle * 200.0);
    let fall = Point::new(0.0, progress * progress * (0.8 + 0.6 * spin));
    Particle::Confetti {
        at: effect.at + (offset + fall) * effect.radius,
        radius: effect.radius / 70.0 * (4.0 - 4.0 * progress).min(1.0),
        color: Color::rgb(CONFETTI_COLORS[index as usize % CONFETTI_COLORS.len()]),
        rotation: (spin - 0.5) * 2000.0 * progress,
    }
}

/// The ball shrinks while its drops fly out.
fn pop(effect: &Effect, progress: f32, eased: f32) -> impl Iterator<Item = Particle> {
    let spark =
        move |at, share: f32, color| Particle::Spark { at, radius: effect.radius * share, color };
    let ball =
        spark(effect.at, (1.2 - 3.0 * progress).max(0.0), effect.color.mix(Color::WHITE, 0.6));
    let drops = (0..POP_DROPS).map(move |index| {
        let [angle, distance, _] = noise(effect.id, index);
        let offset = Point::new(effect.radius * (1.8 + 1.6 * distance) * eased, 0.0);
        let degrees = 360.0 * (index as f32 + angle) / POP_DROPS as f32;
        spark(effect.at + offset.rotated(degrees), 0.4 * (1.0 - progress), effect.color)
    });
    drops.chain([ball])
}

fn number(effect: &Effect, progress: f32, eased: f32) -> Particle {
    Particle::Number {
        at: effect.at + Point::new(1.0, -0.8 - 1.2 * eased),
        text: format!("+{:.0}", effect.radius),
        color: effect.color.faded((4.0 - 4.0 * progress).min(1.0)),
    }
}

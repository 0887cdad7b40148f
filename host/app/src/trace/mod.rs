//! One line of the trace. Scripts and bots rely on these fields: add to them, but keep them.

mod position;
#[cfg(test)]
mod schema;
mod snakes;
mod zombies;

use nibbler_content::mode::Mode;
use nibbler_content::options::GameOptions;
use nibbler_engine::snake::Twists;
use nibbler_engine::{AnyGame, Edges, Playthrough, Status, Tick};
use nibbler_ui::{Phase, ScreenRow};
pub use position::game_at;
use serde::Serialize;
use snakes::SnakeFields;
use zombies::ZombieFields;

/// What a line says besides the game's state.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub options: &'a GameOptions,
    pub phase: Phase,
    /// An outside bot is told of no screen.
    pub screen: Option<&'a ScreenFields>,
    pub renderer: &'a str,
    /// The seat of the line's reader.
    pub seat: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ScreenFields {
    id: &'static str,
    selected: Option<String>,
    #[cfg_attr(test, schemars(with = "Vec<schema::Row>"))]
    rows: Vec<ScreenRow>,
}

impl ScreenFields {
    pub(crate) fn new(id: &'static str, rows: Vec<ScreenRow>) -> Self {
        let selected = rows.iter().find(|row| row.is_selected).map(|row| row.id.clone());
        Self { id, selected, rows }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(title = "A line of Nibbler's trace"))]
struct Line<'a> {
    tick: Tick,
    #[cfg_attr(test, schemars(with = "schema::ModeName"))]
    mode: Mode,
    width: u16,
    height: u16,
    renderer: &'a str,
    #[cfg_attr(test, schemars(with = "schema::PhaseName"))]
    phase: Phase,
    winner: Option<usize>,
    finished: bool,
    seat: Option<usize>,
    /// It is a string, since many readers of JSON would round so large a number.
    seed: String,
    wrap: bool,
    #[cfg_attr(test, schemars(with = "Vec<schema::TwistName>"))]
    twists: Twists,
    #[serde(skip_serializing_if = "Option::is_none")]
    screen: Option<&'a ScreenFields>,
    #[serde(flatten)]
    snakes: Option<SnakeFields>,
    #[serde(flatten)]
    zombies: Option<ZombieFields>,
}

/// The line in JSON, with its line break.
pub fn line(playthrough: &Playthrough, context: Context) -> Vec<u8> {
    let mut line = serde_json::to_vec(&Line::new(playthrough, context)).unwrap_or_default();
    line.push(b'\n');
    line
}

impl<'a> Line<'a> {
    fn new(
        playthrough: &Playthrough,
        Context { options, phase, screen, renderer, seat }: Context<'a>,
    ) -> Self {
        let game = playthrough.game();
        let (snakes, zombies, wrap) = match game {
            AnyGame::Snake(game) => (
                Some(SnakeFields::new(game, playthrough, options)),
                None,
                game.level().edges != Edges::Solid,
            ),
            AnyGame::Zombies(game) => (None, Some(ZombieFields::new(game, playthrough)), false),
        };
        let winner = match game.status() {
            Status::Decided { winner } => winner,
            Status::Won => Some(0),
            _ => None,
        };
        Self {
            tick: game.tick(),
            mode: options.mode,
            width: game.size().width(),
            height: game.size().height(),
            renderer,
            phase,
            winner,
            finished: game.is_finished(),
            seat,
            seed: game.seed().to_string(),
            wrap,
            twists: game.twists(),
            screen,
            snakes,
            zombies,
        }
    }
}

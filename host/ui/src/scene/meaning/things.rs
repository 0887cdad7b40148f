//! What is on the board, by its role.

use crate::scene::builder::{MIN_MARGIN, player_id};
use crate::scene::coordinates::{square_centre, stage_point};
use crate::scene::food::FIRST_FOOD_ID;
use crate::scene::{darkness, zombies::FIRST_ID, zombies::ORB_ID};
use crate::state::AppState;
use crate::widgets::seats;
use nibbler_content::t;
use nibbler_engine::snake::{self, Food, FoodKind, Power, Twist};
use nibbler_engine::{AnyGame, Edges, Square, zombies};
use nibbler_plugin_api::extensions::meaning::*;
use nibbler_plugin_api::{Meaning, Point, Rect, Thing};

const ALL_EDGES: u32 = EDGE_TOP | EDGE_RIGHT | EDGE_BOTTOM | EDGE_LEFT;

/// A meaning that has only the area, the edges and the things.
pub fn board(state: &AppState, view: Rect) -> Meaning {
    let mut board = match state.session.game_on_board() {
        AnyGame::Snake(game) => snake_board(state, game, view.grown(MIN_MARGIN)),
        AnyGame::Zombies(game) => zombie_field(state, game),
    };
    board.things.sort_by_key(|thing| thing.role != ROLE_YOU);
    board
}

pub fn food_name(food: Food, state: &AppState) -> String {
    let id = match food.kind {
        _ if food.is_locked => "thing-lock",
        FoodKind::Normal => "status-food",
        FoodKind::Bonus { .. } => "status-bonus",
        FoodKind::Special => "thing-special",
        FoodKind::Winning => "thing-winning",
        FoodKind::Poison => "twist-poison",
        FoodKind::Key => "thing-key",
        FoodKind::Pickup { power, .. } => &format!("power-{power:?}").to_lowercase(),
    };
    t!(state, id)
}

fn thing(role: u32, id: u32, at: Point, name: &str) -> Thing {
    Thing { role, id, at, name: name.into(), ..Thing::default() }
}

fn player(state: &AppState, seat: usize, at: Point, heading: f32) -> Thing {
    let role = if state.session.local_seats().contains(&seat) { ROLE_YOU } else { ROLE_RIVAL };
    Thing { heading, ..thing(role, player_id(seat), at, &seats::name(state, seat)) }
}

fn snake_board(state: &AppState, game: &snake::Game, view: Rect) -> Meaning {
    let (arena, board) = (game.arena(), game.arena().board());
    let size = board.size();
    let inset = if board.edges() == Edges::WrapInsideBorder { 1.0 } else { 0.0 };
    let area = Rect::new(0.0, 0.0, size.width().into(), size.height().into()).grown(-inset);
    let is_peaceful = game.rules().twists.has(Twist::Peaceful);
    let solid = if is_peaceful { ROLE_BARRIER } else { ROLE_DANGER };
    let wall = if game.rules().is_maze { ROLE_BARRIER } else { solid };
    let you = state.session.local_seats().next().and_then(|seat| arena.snakes().get(seat));
    let is_phasing = you.is_some_and(|snake| snake.has(Power::Phase));

    let mut things = Vec::new();
    for (seat, snake) in arena.snakes().iter().enumerate().filter(|it| it.1.is_alive()) {
        let (dx, dy) = snake.heading().step();
        let heading = f32::from(dy).atan2(dx.into()).to_degrees().rem_euclid(360.0);
        let head = player(state, seat, square_centre(snake.head()), heading);
        let name =
            if seats::is_you(state, seat) { t!(state, "thing-body") } else { head.name.clone() };
        let sections = snake.solid_sections().filter(|&it| it != snake.head() && !is_phasing);
        things.extend(sections.map(|it| thing(solid, head.id, square_centre(it), &name)));
        things.push(head);
    }
    for (id, &food) in (FIRST_FOOD_ID..).zip(arena.foods()) {
        let role = match food.is_harmful() {
            true if food.is_locked => solid,
            true => ROLE_DANGER,
            false => ROLE_GOAL,
        };
        things.push(thing(role, id, square_centre(food.at), &food_name(food, state)));
    }
    let (wall_name, portal_name) = (t!(state, "thing-wall"), t!(state, "thing-portal"));
    let walls = board.walls().iter().copied().chain(game.closing_squares()).map(square_centre);
    things.extend(walls.filter(|&at| area.contains(at)).map(|at| thing(wall, 0, at, &wall_name)));
    let hazard_name = t!(state, "thing-hazard");
    let hazards = arena.hazards().filter(|&at| !arena.is_taken(at) && arena.food_at(at).is_none());
    things.extend(hazards.map(|at| thing(ROLE_DANGER, 0, square_centre(at), &hazard_name)));
    things.extend(board.portals().iter().map(|portal| Thing {
        leads_to: square_centre(portal.to),
        ..thing(ROLE_PASSAGE, 0, square_centre(portal.from), &portal_name)
    }));

    // A head can come out far from the view, through an edge or a portal.
    let lit = darkness::lit_squares(state, game);
    let exits: Vec<_> =
        you.iter().flat_map(|you| board.exits(you.head())).map(square_centre).collect();
    let is_lit = |at: Point| {
        lit.as_ref().is_none_or(|it| it.contains_key(&Square::new(at.x as u16, at.y as u16)))
    };
    things.retain(|it| {
        it.role == ROLE_GOAL || exits.contains(&it.at) || view.contains(it.at) && is_lit(it.at)
    });
    let wraps = board.edges() != Edges::Solid;
    Meaning {
        flags: MEANING_GRID,
        area,
        deadly_edges: if wraps || wall == ROLE_BARRIER { 0 } else { ALL_EDGES },
        wrapping_edges: if wraps { ALL_EDGES } else { 0 },
        things,
        ..Meaning::default()
    }
}

fn zombie_field(state: &AppState, game: &zombies::Game) -> Meaning {
    let orb = thing(ROLE_GOAL, ORB_ID, stage_point(game.orb().at), &t!(state, "thing-orb"));
    let living = game.players().iter().enumerate().filter(|(_, player)| player.alive);
    let ships = living.map(|(seat, ship)| {
        player(state, seat, stage_point(ship.at), ship.heading.tenths_of_a_degree() as f32 / 10.0)
    });
    let name = t!(state, "thing-zombie");
    let zombies = game
        .zombies()
        .iter()
        .map(|it| thing(ROLE_DANGER, FIRST_ID + it.id, stage_point(it.at), &name));
    Meaning {
        area: Rect::between(Point::default(), stage_point(game.corner())),
        things: ships.chain([orb]).chain(zombies).collect(),
        ..Meaning::default()
    }
}

//! Places the snakes at the start of a level.

use super::{Arena, Board, FoodKind, Rules, Ruleset, Snake, ruleset};
use crate::{BoardSize, Direction, Level, MAX_SEATS, SetupError, Square, Start};
use std::collections::VecDeque;

impl Arena {
    /// The level with its snakes and its own food in place.
    pub(super) fn from_level(level: &Level, rules: &Rules) -> Result<Self, SetupError> {
        let board = Board::new(level);
        let starts = starts(level, rules)?;
        if rules.ruleset.is_some() {
            let stacked = |start: &Start| Snake {
                health: Some(Ruleset::MAX_HEALTH),
                ..Snake::new([start.head].into(), start.heading, 2)
            };
            return Ok(Self::new(board, starts.iter().map(stacked).collect()));
        }
        let mut used: Vec<_> = starts.iter().map(|start| start.head).collect();
        let blocked =
            |&head: &Square| !board.is_open(head) || board.exits(head).all(|to| to == head);
        if let Some(head) = used.iter().copied().find(blocked) {
            return Err(SetupError::Blocked { level: level.name.clone(), head });
        }
        used.extend(&level.food);
        let snakes = starts
            .iter()
            .map(|&start| place_snake(&board, start, rules.length, &mut used))
            .collect();
        let mut arena = Self::new(board, snakes);
        arena.can_overlap = rules.twists.lets_bodies_overlap();
        for &at in &level.food {
            if arena.is_free_for_food(at) {
                arena.add_food(at, FoodKind::Normal);
            }
        }
        let length = rules.length;
        let playable = arena.playable();
        if length == 0 || length as usize >= playable {
            return Err(SetupError::Length { length, playable });
        }
        Ok(arena)
    }
}

fn starts(level: &Level, rules: &Rules) -> Result<Vec<Start>, SetupError> {
    let (snakes, starts) = (rules.snakes, level.starts.len());
    if !(1..=MAX_SEATS).contains(&snakes) {
        Err(SetupError::SnakeCount(snakes))
    } else if rules.ruleset.is_some() {
        let is_open = level.walls.is_empty() && level.portals.is_empty() && level.food.is_empty();
        let heads = ruleset::start_points(level.size).into_iter().flatten().take(snakes);
        let starts = heads.map(|head| Start { head, heading: Direction::Up }).collect();
        is_open.then_some(starts).ok_or(SetupError::RulesetAltered)
    } else if starts >= snakes {
        Ok(level.starts[..snakes].to_vec())
    } else if starts > 0 {
        Err(SetupError::TooFewStarts { level: level.name.clone(), starts, snakes })
    } else if snakes == 1 {
        Ok(vec![Start { head: level.size.centre(), heading: Direction::Right }])
    } else {
        lanes(level.size, snakes, rules.length)
    }
}

/// Gives each snake a row, starting from the right and the left in turn. An even number of snakes
/// is symmetrical about the centre, and an odd number about the middle row.
fn lanes(size: BoardSize, snakes: usize, length: u32) -> Result<Vec<Start>, SetupError> {
    let width = size.width();
    let height = size.height();
    let count = snakes as u16;
    if count > height || length > u32::from(width / 2) {
        return Err(SetupError::NoRoom { snakes, length, size });
    }
    let reach = (length as u16 + width / 10).min(width / 2).saturating_sub(1);
    let row = |lane: u16| (2 * lane + 1) * height / (2 * count);
    let start = |lane: u16| {
        let y = if 2 * lane < count { row(lane) } else { height - 1 - row(count - 1 - lane) };
        // The first player has the arrow keys, and so sits on the right.
        match lane % 2 {
            0 => Start { head: Square::new(width - 1 - reach, y), heading: Direction::Left },
            _ => Start { head: Square::new(reach, y), heading: Direction::Right },
        }
    };
    Ok((0..count).map(start).collect())
}

/// Places sections straight behind the head while there is room. The other sections are owed.
fn place_snake(
    board: &Board,
    Start { head, heading }: Start,
    length: u32,
    used: &mut Vec<Square>,
) -> Snake {
    let behind = |&square: &Square| {
        let next = board.size().neighbour(square, heading.reversed());
        next.filter(|next| board.is_open(*next) && !used.contains(next))
    };
    let body: VecDeque<_> =
        std::iter::successors(Some(head), behind).take(length.max(1) as usize).collect();
    used.extend(&body);
    let owed = length.saturating_sub(body.len() as u32);
    Snake::new(body, heading, owed)
}

//! What is wrong with a level that is being edited.

use nibbler_content::file::FileError;
use nibbler_content::language::Language;
use nibbler_content::level::writing::FLOOR;
use nibbler_content::level::{Document, NamedLevel};
use nibbler_content::options::{Answers, GameOptions, OptionsError, build_setup};
use nibbler_content::{format_time, t};
use nibbler_engine::{AnyGame, SetupError, Square};
use serde::{Deserialize, Serialize};

#[derive(Default)]
pub struct Review {
    pub unpaired: Vec<Square>,
    /// For each square: whether it is floor that the first snake cannot reach, or food that is left out.
    is_cut_off: Vec<bool>,
    pub cut_off: usize,
}

/// Why a level cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("a portal has only one end")]
    HalfPortal,
    #[error("the first start leaves the snake no room")]
    NoRoom,
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Options(OptionsError),
}

/// What a bot has made of the level.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Pending,
    Won { ms: u64 },
    NotWon { eaten: u32 },
}

impl Review {
    /// Nothing counts as cut off until the level has a start.
    pub(super) fn new(document: &Document) -> Self {
        let unpaired = document.unpaired_ends();
        let mut whole = document.clone();
        unpaired.iter().for_each(|&end| whole.put(end, FLOOR));
        let Ok(named) = NamedLevel::from_text(whole.to_string().as_bytes()) else {
            return Self { unpaired, ..Self::default() };
        };
        let level = &named.board;
        let board = nibbler_engine::snake::Board::new(level);
        let distances = board.distances([level.starts[0].head]);
        let is_cut_off =
            |(square, distance): (_, Option<_>)| board.is_open(square) && distance.is_none();
        let mut is_cut_off: Vec<_> = level.size.squares().zip(distances).map(is_cut_off).collect();
        if !level.food.is_empty()
            && let Ok(AnyGame::Snake(game)) = start_game(&named)
        {
            for &food in &level.food {
                is_cut_off[level.size.index(food)] |=
                    game.arena().foods().iter().all(|it| it.at != food);
            }
        }
        Self { unpaired, cut_off: is_cut_off.iter().filter(|&&it| it).count(), is_cut_off }
    }

    /// `index` is the square's, in row-major order.
    pub fn is_cut_off(&self, index: usize) -> bool {
        self.is_cut_off.get(index) == Some(&true)
    }
}

impl Problem {
    pub fn explain(&self, language: &Language) -> String {
        match self {
            Self::HalfPortal => t!(language, "half-portal"),
            Self::NoRoom => t!(language, "no-room-to-start"),
            _ => self.to_string(),
        }
    }
}

impl Verdict {
    pub(crate) fn text(self, language: &Language) -> String {
        match self {
            Self::Pending => t!(language, "bot-trying"),
            Self::Won { ms } => t!(language, "bot-won", time = format_time(ms, 1)),
            Self::NotWon { eaten } => t!(language, "bot-lost", count = eaten),
        }
    }
}

pub(super) fn start_game(level: &NamedLevel) -> Result<AnyGame, Problem> {
    let options = GameOptions::on_level(level.clone());
    match build_setup(&options, Answers::default(), 0).and_then(|setup| options.start(&setup)) {
        Ok(game) => Ok(game),
        Err(OptionsError::Setup(SetupError::Blocked { .. } | SetupError::Length { .. })) => {
            Err(Problem::NoRoom)
        }
        Err(error) => Err(Problem::Options(error)),
    }
}

//! The bots of one game.

use crate::{Bot, OutsideSeats, Skill, search_job};
use nibbler_backend::{Background, Task};
use nibbler_engine::{Command, MAX_SEATS, Playthrough, Tick};

/// Create new bots for each game, so that a seed's game does not depend on earlier games.
#[derive(Default)]
pub struct Bots {
    own: [Option<Bot>; MAX_SEATS],
    outside: OutsideSeats,
    searching: Option<Searching>,
}

/// The masters' searches for the coming tick, in the background.
struct Searching {
    /// The ticks of the whole game, and of its round.
    ticks: [Tick; 2],
    task: Task<Vec<u8>>,
}

impl Bots {
    /// The outside bots play their seats in place of ours.
    pub fn with_outside(outside: OutsideSeats) -> Self {
        Self { outside, ..Self::default() }
    }

    /// Forgets all but the outside bots, for a new game with the same seats.
    pub fn restart(&mut self) {
        *self = Self::with_outside(std::mem::take(&mut self.outside));
    }

    /// Lets the slow bots think until the next tick, so that they delay neither it nor a frame. A master's
    /// move depends on the position alone, so it is the same as without this call.
    pub fn think_ahead(
        &mut self,
        playthrough: &Playthrough,
        skill: impl Fn(usize) -> Skill,
        background: &dyn Background,
    ) {
        self.show_outside(playthrough);
        let game = playthrough.game();
        let is_started = self.searching.as_ref().is_some_and(|it| it.ticks == ticks(playthrough));
        if is_started || game.status().is_over() || game.seats() == 1 {
            return;
        }
        let is_master =
            |&seat: &usize| self.plays(seat, playthrough) && skill(seat) == Skill::Master;
        let seats: Vec<_> = (0..game.seats()).filter(is_master).collect();
        if !seats.is_empty()
            && let Some(job) = search_job::encode(playthrough, &seats)
        {
            let task = Task::call(background, search_job::run, job);
            self.searching = Some(Searching { ticks: ticks(playthrough), task });
        }
    }

    /// Whether [`Self::commands`] would have nobody to wait for.
    pub fn are_ready(&mut self, playthrough: &Playthrough) -> bool {
        self.show_outside(playthrough);
        self.searching.as_mut().is_none_or(|it| it.task.is_finished())
            && self.outside.iter_mut().all(|(_, bot)| bot.is_ready())
    }

    /// The commands to apply before the next tick, for each seat that a bot controls.
    pub fn commands(
        &mut self,
        playthrough: &Playthrough,
        skill: impl Fn(usize) -> Skill,
    ) -> Vec<Command> {
        self.show_outside(playthrough);
        let searching = self.searching.take().filter(|it| it.ticks == ticks(playthrough));
        let searched =
            search_job::decode(&searching.and_then(|mut it| it.task.join()).unwrap_or_default());
        let mut commands = Vec::new();
        for seat in 0..playthrough.game().seats() {
            match searched.iter().find(|it| it.0 == seat) {
                _ if !self.plays(seat, playthrough) => self.own[seat] = None,
                Some(&(player, direction)) => commands.push(Command::Aim { player, direction }),
                None => commands.extend(
                    self.own[seat]
                        .get_or_insert_with(|| Bot::new(seat, skill(seat)))
                        .commands(playthrough.game()),
                ),
            }
        }
        let outside =
            self.outside.iter_mut().filter(|(seat, _)| playthrough.is_bot_controlled(*seat));
        commands.extend(outside.flat_map(|(_, bot)| bot.commands(playthrough)));
        commands
    }

    /// Whether the last commands lack an outside bot's, so that their tick must not run.
    pub fn were_interrupted(&self) -> bool {
        self.outside.iter().any(|(_, bot)| bot.was_interrupted())
    }

    /// Whether one of our own bots has this seat.
    fn plays(&self, seat: usize, playthrough: &Playthrough) -> bool {
        playthrough.is_bot_controlled(seat) && self.outside.iter().all(|it| it.0 != seat)
    }

    fn show_outside(&mut self, playthrough: &Playthrough) {
        for (seat, bot) in &mut self.outside {
            if playthrough.is_bot_controlled(*seat) {
                bot.show(playthrough);
            }
        }
    }
}

fn ticks(playthrough: &Playthrough) -> [Tick; 2] {
    [playthrough.ticks(), playthrough.game().tick()]
}

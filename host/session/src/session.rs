//! One game, from its opening until it is finished or left.

use crate::clock::TickClock;
use crate::command::Command;
use crate::driver::{Driver, NetworkStatus, Playback};
use crate::event::SessionEvent;
use crate::interlude::Interlude;
use crate::records::Records;
use crate::source::{GameSource, OpenError};
use crate::state::SessionState;
use nibbler_backend::Background;
use nibbler_bots::OutsideSeats;
use nibbler_content::options::GameOptions;
use nibbler_engine::{AnyGame, Entry, Playthrough};
use nibbler_net::ClientError;
use nibbler_storage::Store;
use nibbler_storage::scores::RankedScore;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

/// The most play that a `kill -9` can cost.
const AUTOSAVE_INTERVAL: Duration = Duration::from_millis(500);

pub struct Session {
    state: SessionState,
    driver: Box<dyn Driver>,
    is_new_game: bool,
    next_autosave: Duration,
    /// Whether anything may have happened since the last autosave.
    is_unsaved: bool,
}

/// Starting and ending.
impl Session {
    /// Stores nothing, so a session that is dropped before it has started leaves no trace.
    pub fn open(
        source: GameSource,
        player_name: &str,
        store: &Store,
        background: Arc<dyn Background>,
    ) -> Result<Self, OpenError> {
        let is_new_game = matches!(source, GameSource::New(..));
        let (state, driver) = source.open(player_name, store, background)?;
        Ok(Self { state, driver, is_new_game, next_autosave: Duration::ZERO, is_unsaved: false })
    }

    /// Gives seats of a game that has not started to outside bots.
    pub fn seat(&mut self, bots: OutsideSeats) {
        self.driver.seat(bots);
    }

    /// A lone player's outside bot is the autopilot, and so turns that on.
    pub fn start(&mut self, clock: TickClock, autopilot: bool, store: &mut Store) {
        self.state.clock = clock;
        if autopilot || self.is_new_game && self.options().outside_seats().contains(&0) {
            self.set_bot_control(true, store);
        }
        self.driver.start(&mut self.state, store);
    }

    /// Finishes and returns this game, and starts `next` in its place. A new game keeps the autopilot on.
    pub fn replace(&mut self, next: Self, store: &mut Store) -> Self {
        let autopilot = self.has_autopilot() && next.is_new_game;
        self.finish(store);

        let finished = std::mem::replace(self, next);
        let mut clock = finished.state.clock.clone();
        clock.end_countdown();
        clock.end_motion();
        if clock.speed < 1.0 || self.is_demo() || !autopilot && self.options().people > 0 {
            clock.speed = 1.0;
        }
        self.start(clock, autopilot, store);
        finished
    }

    /// Keeps the replay, and the score or the saved game. Nothing more is recorded after this.
    pub fn finish(&mut self, store: &mut Store) {
        self.driver.finish(&self.state, store);
    }

    pub fn load_records(&mut self, store: &mut Store) {
        self.driver.load_records(&self.state, store);
    }

    pub fn autosave(&mut self, store: &mut Store) {
        self.is_unsaved = false;
        self.driver.autosave(&self.state, store);
    }
}

/// Playing.
impl Session {
    pub fn set_time(&mut self, now: Duration, store: &mut Store) {
        let countdown = self.countdown();
        self.state.clock.set_now(now);
        self.state.end_due_interlude();
        if countdown != self.countdown() {
            self.state.events.push(SessionEvent::Changed);
        }
        if now >= self.next_autosave {
            self.next_autosave = now + AUTOSAVE_INTERVAL;
            self.autosave(store);
        }
    }

    /// A network game goes on regardless.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.state.clock.set_paused(is_paused);
    }

    /// Only a game at this keyboard can wait.
    pub fn set_step_by_step(&mut self, is_on: bool) {
        self.state.is_step_by_step = is_on && self.owns_clock();
    }

    /// Moves the game on by one tick if one is due, and says whether it did. Under `--lockstep`
    /// a game that is moving always has a tick due.
    pub fn update(&mut self, store: &mut Store) -> Result<bool, ClientError> {
        let clock = self.clock();
        let is_due = !self.owns_clock()
            || self
                .next_update()
                .is_some_and(|due| due <= clock.now() || clock.pace().ticks_by_step);
        if is_due { self.driver.update(&mut self.state, store) } else { Ok(false) }
    }

    pub fn command(&mut self, command: Command, store: &mut Store) {
        match command {
            Command::Steer(input) => self.steer(input, store),
            Command::Input(input) => self.submit(Entry::Command(input), store),
            Command::SkipRound => self.state.is_skipping = true,
            Command::NextRound => self.submit(Entry::NextRound, store),
            Command::SetAutopilot(is_on) => self.set_autopilot(is_on, store),
            Command::SetSpeed(speed) => self.state.clock.speed = speed,
            Command::ResumeNow => self.state.clock.delay(Duration::ZERO),
            Command::ResumeAfterTick => self.state.clock.delay(self.tick_length()),
            Command::GracePeriod => self.state.clock.start_grace_period(),
            Command::GiveUp
            | Command::Rematch
            | Command::SetReady(_)
            | Command::Seek(_)
            | Command::Rename(_) => {
                self.driver.command(command, &mut self.state);
            }
        }
    }

    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        self.is_unsaved |= !self.state.events.is_empty();
        std::mem::take(&mut self.state.events)
    }

    fn steer(&mut self, input: nibbler_engine::Command, store: &mut Store) {
        // Such a key was meant for the board that is still on show.
        if self.clock().is_held() {
            return;
        }
        if input.player() == Some(self.local_seats().start) && self.has_autopilot() {
            self.set_autopilot(false, store);
        }
        if self.options().people == 1 && self.clock().countdown().is_some() {
            self.state.clock.end_countdown();
            self.state.clock.delay(Duration::ZERO);
        }
        let is_step = self.waits_for_step() && !self.is_reversal(input);
        self.submit(Entry::Command(input), store);
        if is_step {
            self.state.has_step = true;
            // The step comes at once, or the next key would take its place. A script's step comes next anyway.
            if !self.clock().pace().ticks_by_step {
                _ = self.driver.update(&mut self.state, store);
            }
        }
    }

    /// Whether the snake will ignore this input, and so would go straight on.
    fn is_reversal(&self, input: nibbler_engine::Command) -> bool {
        let (AnyGame::Snake(game), nibbler_engine::Command::Press { player, direction }) =
            (self.game(), input)
        else {
            return false;
        };
        game.arena().snakes()[player].directions().all(|it| it != direction)
    }

    fn set_autopilot(&mut self, is_on: bool, store: &mut Store) {
        self.set_bot_control(is_on, store);
        self.state.clock.speed = 1.0;
        self.state.events.push(SessionEvent::AutopilotChanged(is_on));
    }

    fn set_bot_control(&mut self, is_on: bool, store: &mut Store) {
        if let Some(seat) = self.local_seats().next() {
            self.submit(Entry::BotControl { seat, is_on }, store);
        }
    }

    fn submit(&mut self, entry: Entry, store: &mut Store) {
        self.driver.submit(entry, &mut self.state, store);
    }
}

/// Reading.
impl Session {
    pub fn options(&self) -> &GameOptions {
        &self.state.options
    }

    /// The confirmed game.
    pub fn playthrough(&self) -> &Playthrough {
        &self.state.playthrough
    }

    /// The game to show, which on a network may be a little ahead of the confirmed one.
    pub fn game(&self) -> &AnyGame {
        self.driver.predicted_game().unwrap_or(self.playthrough().game())
    }

    pub fn interlude(&self) -> Option<&Interlude> {
        self.state.interlude.as_ref()
    }

    /// The game on the board, which during an interlude is the one that was left.
    pub fn game_on_board(&self) -> &AnyGame {
        self.interlude().map_or(self.game(), |interlude| &interlude.game)
    }

    pub fn clock(&self) -> &TickClock {
        &self.state.clock
    }

    pub fn tick_length(&self) -> Duration {
        self.state.tick_length()
    }

    /// When [`Self::update`] should next be called. `None` means that the game stands still.
    pub fn next_update(&self) -> Option<Duration> {
        self.driver.next_update(&self.state)
    }

    /// When time alone next changes the session.
    pub fn next_deadline(&self) -> Option<Duration> {
        let autosave = self.is_unsaved.then_some(self.next_autosave);
        [self.next_update(), self.clock().next_change(), autosave].into_iter().flatten().min()
    }

    /// The number that the countdown shows.
    pub fn countdown(&self) -> Option<u32> {
        self.driver.countdown(&self.state)
    }

    /// The seats of the people at this keyboard.
    pub fn local_seats(&self) -> Range<usize> {
        self.driver.local_seats(&self.state)
    }

    /// Whether the first local player has handed over to the autopilot.
    pub fn has_autopilot(&self) -> bool {
        self.local_seats().next().is_some_and(|seat| self.driver.has_autopilot(seat, &self.state))
    }

    /// Whether the ticks are timed here, so that the game can be paused.
    pub fn owns_clock(&self) -> bool {
        self.driver.owns_clock()
    }

    /// Whether no person steers anything that is still in play, and no server sets the pace.
    pub fn can_speed_up(&self) -> bool {
        self.owns_clock() && !self.state.is_any_steered(self.local_seats())
    }

    /// Whether the game moves only when a person steers.
    pub fn waits_for_step(&self) -> bool {
        self.state.waits_for_step(self.local_seats())
    }

    /// Whether a round goes on without any of the people at this keyboard.
    pub fn are_all_out(&self) -> bool {
        self.state.are_all_out(self.local_seats())
    }

    /// How many times faster than usual the game runs.
    pub fn speed(&self) -> f64 {
        if self.owns_clock() { self.state.speed(self.local_seats()) } else { 1.0 }
    }

    /// The number in the campaign, from 1, of the level that `game` is on.
    pub fn level_number(&self, game: &AnyGame) -> usize {
        match game {
            AnyGame::Snake(game) => self.options().first_level() + game.levels_cleared(),
            AnyGame::Zombies(_) => 1,
        }
    }

    /// The high scores that the finished game has been ranked among.
    pub fn score_table(&self) -> &[RankedScore] {
        self.driver.score_table()
    }

    /// Only a local game that was played from its beginning counts for the player's records.
    pub fn records(&self) -> Option<&Records> {
        self.driver.records().filter(|_| self.options().is_stored())
    }

    /// Whether this is the game behind the title screen.
    pub fn is_demo(&self) -> bool {
        self.driver.is_demo()
    }

    pub fn playback(&self) -> Option<Playback<'_>> {
        self.driver.playback()
    }

    pub fn network(&self) -> Option<NetworkStatus<'_>> {
        self.driver.network()
    }
}

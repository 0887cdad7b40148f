//! A game of people at this keyboard and bots, which is recorded as it is played.

use super::interface::Driver;
use crate::command::Command;
use crate::event::SessionEvent;
use crate::records::Records;
use crate::skill::seat_skill;
use crate::state::SessionState;
use nibbler_backend::Background;
use nibbler_bots::{Bots, OutsideSeats};
use nibbler_content::mode::Steering;
use nibbler_engine::{Direction, Entry, Status};
use nibbler_net::ClientError;
use nibbler_storage::replay::Header;
use nibbler_storage::scores::{RankedScore, ScoreTable};
use nibbler_storage::{Recorder, SavedGame, Store};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

/// The most ticks times squares that an autopilot replays to get its plan back.
const MAX_PLAN_RECOVERY_COST: u64 = 200_000_000;
/// After a warp or a flip, a lone player gets this long to find the head.
const BREATHER: Duration = Duration::from_millis(380);
const RETRY_INTERVAL: Duration = Duration::from_millis(2);

pub struct LocalDriver {
    bots: Bots,
    background: Arc<dyn Background>,
    /// When to look again whether the bots are ready for a tick that is due.
    retry_at: Duration,
    recorder: Recorder,
    score_table: ScoreTable,
    records: Records,
}

impl LocalDriver {
    pub fn new(header: Header, store: &Store, background: Arc<dyn Background>) -> Self {
        Self::with(Bots::default(), Recorder::new(header, store), background)
    }

    /// No file can start an outside bot, so the game's own bots take such seats from here on.
    pub fn resume(
        saved: SavedGame,
        state: &mut SessionState,
        background: Arc<dyn Background>,
    ) -> Self {
        let mut driver = Self::with(restore_bots(&saved), Recorder::resume(saved), background);
        if state.options.outside_bots > 0 {
            state.options.outside_bots = 0;
            state.events.push(SessionEvent::OutsideBotsReplaced);
            driver.recorder.change_header(|header| header.options.outside_bots = 0);
        }
        driver
    }

    fn with(bots: Bots, recorder: Recorder, background: Arc<dyn Background>) -> Self {
        Self {
            bots,
            background,
            retry_at: Duration::ZERO,
            recorder,
            score_table: Vec::new(),
            records: Records::default(),
        }
    }

    /// A board that starts moving by itself gets a countdown.
    fn begin_board(&self, state: &mut SessionState) {
        state.clock.end_motion();
        state.is_skipping = false;
        if self.moves_by_itself(state) {
            state.clock.start_countdown();
        }
    }

    /// Under `--lockstep` the next tick may never come, so no bot is asked for it early.
    fn think_ahead(&mut self, SessionState { clock, playthrough, options, .. }: &SessionState) {
        if !clock.pace().ticks_by_step || playthrough.game().status().is_over() {
            self.bots.think_ahead(playthrough, |seat| seat_skill(options, seat), &*self.background);
        }
    }

    fn moves_by_itself(&self, state: &SessionState) -> bool {
        match state.playthrough.game().status() {
            Status::Ready => state.options.people > 0 && self.has_autopilot(0, state),
            status => !status.is_over(),
        }
    }
}

impl Driver for LocalDriver {
    fn seat(&mut self, bots: OutsideSeats) {
        self.bots = Bots::with_outside(bots);
    }

    fn start(&mut self, state: &mut SessionState, store: &mut Store) {
        self.load_records(state, store);
        for seat in state.options.people..state.options.seats() {
            self.submit(Entry::BotControl { seat, is_on: true }, state, store);
        }
        // A game that was killed may have keys down that will never be reported up.
        let holds_keys = match state.options.mode.info().steering() {
            Steering::Grid => false,
            Steering::Ship => state.playthrough.ticks() > 0,
        };
        for player in self.local_seats(state) {
            if holds_keys && !self.has_autopilot(player, state) {
                for direction in Direction::ALL {
                    let release = nibbler_engine::Command::Release { player, direction };
                    self.submit(Entry::Command(release), state, store);
                }
            }
        }
        self.begin_board(state);
        self.think_ahead(state);
    }

    fn local_seats(&self, state: &SessionState) -> Range<usize> {
        0..state.options.people
    }

    fn next_update(&self, state: &SessionState) -> Option<Duration> {
        state
            .clock
            .next_tick()
            .map(|due| due.max(self.retry_at))
            .filter(|_| self.moves_by_itself(state))
            .filter(|_| state.has_step || !state.waits_for_step(self.local_seats(state)))
    }

    fn update(&mut self, state: &mut SessionState, store: &mut Store) -> Result<bool, ClientError> {
        // A script waits for the bots. A player's picture does not.
        if !state.clock.pace().ticks_by_step && !self.bots.are_ready(&state.playthrough) {
            self.retry_at = state.clock.now() + RETRY_INTERVAL;
            return Ok(false);
        }
        let skill = |seat| seat_skill(&state.options, seat);
        let commands = self.bots.commands(&state.playthrough, skill);
        if self.bots.were_interrupted() {
            return Ok(false);
        }
        for command in commands {
            self.submit(Entry::Command(command), state, store);
        }
        self.submit(Entry::Tick, state, store);
        Ok(true)
    }

    /// Everything that a person or a bot does reaches the game through here.
    fn submit(&mut self, entry: Entry, state: &mut SessionState, store: &mut Store) {
        if !state.playthrough.accepts(entry) {
            return;
        }
        self.recorder.record(entry, &state.playthrough, store);
        self.records.score_before_help = self.recorder.earnings().score_before_help(0);
        let applied = state.apply(entry);
        if entry == Entry::Tick {
            let reward = self.recorder.after_tick(&state.playthrough, store);
            self.records.after_tick(reward, state, store);
            let speed = state.speed(self.local_seats(state));
            state.clock.ticked(state.tick_length().div_f64(speed));
            if applied.has_moved_head && state.options.seats() == 1 && state.is_any_steered(0..1) {
                state.clock.delay(BREATHER);
            }
        }
        if applied.is_new_board {
            self.begin_board(state);
        }
        if matches!(entry, Entry::Tick | Entry::NextRound) {
            self.think_ahead(state);
        }
        if applied.has_ended_round && state.playthrough.game().is_finished() {
            self.finish(state, store);
        }
    }

    fn command(&mut self, command: Command, _: &mut SessionState) {
        match command {
            Command::GiveUp => self.recorder.give_up(),
            Command::Rename(name) => self.recorder.change_header(|header| {
                if let Some(first) = header.names.first_mut() {
                    *first = name;
                }
            }),
            _ => {}
        }
    }

    fn autosave(&mut self, state: &SessionState, store: &mut Store) {
        self.recorder.autosave(&state.playthrough, store);
    }

    fn load_records(&mut self, state: &SessionState, store: &mut Store) {
        self.records = Records::load(&self.recorder, &state.playthrough, store);
    }

    fn finish(&mut self, state: &SessionState, store: &mut Store) {
        if let Some(table) = self.recorder.finish(&state.playthrough, store) {
            self.score_table = table;
            self.records.replay = self.recorder.replay_path(store);
        }
    }

    fn score_table(&self) -> &[RankedScore] {
        &self.score_table
    }

    fn records(&self) -> Option<&Records> {
        Some(&self.records)
    }
}

/// A lone snake's autopilot follows a plan, which it gets back by seeing the game again.
fn restore_bots(SavedGame { header, tape, playthrough, .. }: &SavedGame) -> Bots {
    let mut bots = Bots::default();
    let game = playthrough.game();
    let is_worth_it = game.seats() == 1
        && playthrough.is_bot_controlled(0)
        && playthrough.ticks() * game.size().area() as u64 <= MAX_PLAN_RECOVERY_COST;
    if let Some(mut playthrough) = is_worth_it.then(|| header.start().ok()).flatten() {
        for entry in tape.entries() {
            if entry == Entry::Tick {
                bots.commands(&playthrough, |seat| seat_skill(&header.options, seat));
            }
            playthrough.apply(entry);
        }
    }
    bots
}

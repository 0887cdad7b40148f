//! A game of people at this keyboard and bots, which is recorded as it is played.

use super::interface::Driver;
use crate::command::Command;
use crate::event::SessionEvent;
use crate::progress::Progress;
use crate::records::Records;
use crate::skill::seat_skill;
use nibbler_bots::{Bots, OutsideSeats};
use nibbler_content::mode::Steering;
use nibbler_engine::{Direction, Entry, Status};
use nibbler_net::ClientError;
use nibbler_storage::replay::Header;
use nibbler_storage::scores::{RankedScore, ScoreTable};
use nibbler_storage::{Recorder, SavedGame, Store};
use std::ops::Range;
use std::time::Duration;

/// The most ticks times squares that an autopilot replays to get its plan back.
const MAX_PLAN_RECOVERY_COST: u64 = 200_000_000;
const RETRY_INTERVAL: Duration = Duration::from_millis(2);

pub struct LocalDriver {
    bots: Bots,
    /// When to look again whether the bots are ready for a tick that is due.
    retry_at: Duration,
    recorder: Recorder,
    score_table: ScoreTable,
    records: Records,
}

impl LocalDriver {
    pub fn new(header: Header, store: &Store) -> Self {
        Self::with(Bots::default(), Recorder::new(header, store))
    }

    /// No file can start an outside bot, so the game's own bots take such seats from here on.
    pub fn resume(saved: SavedGame, progress: &mut Progress) -> Self {
        let mut driver = Self::with(restore_bots(&saved), Recorder::resume(saved));
        if progress.options.outside_bots > 0 {
            progress.options.outside_bots = 0;
            progress.events.push(SessionEvent::OutsideBotsReplaced);
            driver.recorder.change_header(|header| header.options.outside_bots = 0);
        }
        driver
    }

    fn with(bots: Bots, recorder: Recorder) -> Self {
        Self {
            bots,
            retry_at: Duration::ZERO,
            recorder,
            score_table: Vec::new(),
            records: Records::default(),
        }
    }

    /// A board that starts moving by itself gets a countdown.
    fn begin_board(&self, progress: &mut Progress) {
        progress.clock.end_motion();
        progress.is_skipping = false;
        if self.moves_by_itself(progress) {
            progress.clock.start_countdown();
        }
    }

    /// Under `--lockstep` the next tick may never come, so no bot is asked for it early.
    fn think_ahead(&mut self, Progress { clock, playthrough, options, .. }: &Progress) {
        if !clock.is_lockstep() || playthrough.game().status().is_over() {
            self.bots.think_ahead(playthrough, |seat| seat_skill(options, seat));
        }
    }

    fn moves_by_itself(&self, progress: &Progress) -> bool {
        match progress.playthrough.game().status() {
            Status::Ready => progress.options.people > 0 && self.has_autopilot(0, progress),
            status => !status.is_over(),
        }
    }
}

impl Driver for LocalDriver {
    fn seat(&mut self, bots: OutsideSeats) {
        self.bots = Bots::with_outside(bots);
    }

    fn start(&mut self, progress: &mut Progress, store: &mut Store) {
        self.load_records(progress, store);
        for seat in progress.options.people..progress.options.seats() {
            self.submit(Entry::BotControl { seat, is_on: true }, progress, store);
        }
        // A game that was killed may have keys down that will never be reported up.
        let holds_keys = match progress.options.mode.info().steering() {
            Steering::Grid => false,
            Steering::Ship => progress.playthrough.ticks() > 0,
        };
        for player in self.local_seats(progress) {
            if holds_keys && !self.has_autopilot(player, progress) {
                for direction in Direction::ALL {
                    let release = nibbler_engine::Command::Release { player, direction };
                    self.submit(Entry::Command(release), progress, store);
                }
            }
        }
        self.begin_board(progress);
        self.think_ahead(progress);
    }

    fn local_seats(&self, progress: &Progress) -> Range<usize> {
        0..progress.options.people
    }

    fn next_update(&self, progress: &Progress) -> Option<Duration> {
        progress
            .clock
            .next_tick()
            .map(|due| due.max(self.retry_at))
            .filter(|_| self.moves_by_itself(progress))
    }

    fn update(&mut self, progress: &mut Progress, store: &mut Store) -> Result<bool, ClientError> {
        // A script waits for the bots. A player's picture does not.
        if !progress.clock.is_lockstep() && !self.bots.are_ready(&progress.playthrough) {
            self.retry_at = progress.clock.now() + RETRY_INTERVAL;
            return Ok(false);
        }
        let skill = |seat| seat_skill(&progress.options, seat);
        let commands = self.bots.commands(&progress.playthrough, skill);
        if self.bots.were_interrupted() {
            return Ok(false);
        }
        for command in commands {
            self.submit(Entry::Command(command), progress, store);
        }
        self.submit(Entry::Tick, progress, store);
        Ok(true)
    }

    /// Everything that a person or a bot does reaches the game through here.
    fn submit(&mut self, entry: Entry, progress: &mut Progress, store: &mut Store) {
        if !progress.playthrough.accepts(entry) {
            return;
        }
        self.recorder.record(entry, &progress.playthrough, store);
        self.records.score_before_help = self.recorder.earnings().score_before_help(0);
        let applied = progress.apply(entry);
        if entry == Entry::Tick {
            let reward = self.recorder.after_tick(&progress.playthrough, store);
            self.records.after_tick(reward, progress, store);
            let speed = progress.speed(self.local_seats(progress));
            progress.clock.ticked(progress.tick_length().div_f64(speed));
        }
        if applied.is_new_board {
            self.begin_board(progress);
        }
        if matches!(entry, Entry::Tick | Entry::NextRound) {
            self.think_ahead(progress);
        }
        if applied.has_ended_round && progress.playthrough.game().is_finished() {
            self.finish(progress, store);
        }
    }

    fn command(&mut self, command: Command, _: &mut Progress) {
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

    fn autosave(&mut self, progress: &Progress, store: &mut Store) {
        self.recorder.autosave(&progress.playthrough, store);
    }

    fn load_records(&mut self, progress: &Progress, store: &mut Store) {
        self.records = Records::load(&self.recorder, &progress.playthrough, store);
    }

    fn finish(&mut self, progress: &Progress, store: &mut Store) {
        if let Some(table) = self.recorder.finish(&progress.playthrough, store) {
            self.score_table = table;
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
    let (mut bots, game) = (Bots::default(), playthrough.game());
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

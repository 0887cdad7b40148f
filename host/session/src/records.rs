//! What a local game means for the player's records: the best score, the stars and the streak.

use crate::event::SessionEvent;
use crate::ghost::Ghost;
use crate::state::SessionState;
use nibbler_content::daily;
use nibbler_engine::Playthrough;
use nibbler_storage::progress::Achievements;
use nibbler_storage::scores::{Conditions, Standing, is_race};
use nibbler_storage::{Recorder, Reward, Store};
use std::path::PathBuf;

#[derive(Default)]
pub struct Records {
    /// The best game under these conditions before this one, in a game of one person.
    pub best: Option<Standing>,
    /// For a daily challenge: the days in a row that were won.
    pub streak: Option<usize>,
    /// The stars of the level that was cleared last in this run.
    pub stars: Option<u8>,
    /// The first player's score when the autopilot or a cheat first helped, if one has.
    pub score_before_help: Option<u64>,
    pub ghost: Option<Ghost>,
    /// Whether the ghost is a replay that the player has asked to race.
    pub is_race_of_replay: bool,
    /// What the stars had opened at the start of this run, and what they open now.
    pub unlocked: [Unlocked; 2],
    /// The replay of the game, once it is finished.
    pub replay: Option<PathBuf>,
    has_passed_best: bool,
}

/// The numbers of open worlds and of skins.
#[derive(Clone, Copy, Default)]
pub struct Unlocked {
    pub worlds: usize,
    pub skins: usize,
}

impl From<&Achievements> for Unlocked {
    fn from(achievements: &Achievements) -> Self {
        Self { worlds: achievements.open_worlds(), skins: achievements.skins().len() }
    }
}

impl Records {
    pub(crate) fn load(recorder: &Recorder, playthrough: &Playthrough, store: &mut Store) -> Self {
        let header = recorder.header();
        // A match is about its rounds, and not about points.
        let has_record = header.options.people == 1 && playthrough.game().wins().is_none();
        let rival = store.rival.as_ref().filter(|it| it.header.setup == header.setup).cloned();
        let mut records = Self {
            is_race_of_replay: rival.is_some(),
            best: has_record.then(|| store.bests().under(&Conditions::unaided(header))),
            streak: daily::date_of(&header.options).map(|day| store.achievements().streak(day)),
            score_before_help: recorder.earnings().score_before_help(0),
            ghost: rival.or_else(|| store.ghost(header)).and_then(Ghost::new),
            ..Self::default()
        };
        if header.options.mode.info().has_campaign {
            records.unlocked = [store.achievements().into(); 2];
        }
        records.advance_ghost(playthrough);
        records.has_passed_best = records.is_new_best(playthrough);
        records
    }

    /// The score that the first player has reached without help.
    pub fn own_score(&self, playthrough: &Playthrough) -> u64 {
        self.score_before_help.unwrap_or_else(|| playthrough.game().scores()[0])
    }

    pub fn is_new_best(&self, playthrough: &Playthrough) -> bool {
        let own = match self.score_before_help {
            Some(score) => Standing { score, ..Standing::default() },
            None => Standing::from(&playthrough.outcome()),
        };
        let is_race = is_race(playthrough.game());
        self.best.as_ref().is_some_and(|best| own.key(is_race) < best.key(is_race))
    }

    /// The best score, unless there is none above 0.
    pub fn best_score(&self) -> Option<u64> {
        self.best.as_ref().map(|best| best.score).filter(|&score| score > 0)
    }

    fn advance_ghost(&mut self, playthrough: &Playthrough) {
        if let Some(ghost) = &mut self.ghost {
            ghost.advance_to(playthrough.ticks());
        }
    }

    pub(crate) fn after_tick(
        &mut self,
        reward: Option<Reward>,
        state: &mut SessionState,
        store: &mut Store,
    ) {
        self.advance_ghost(&state.playthrough);
        // A first game passes a best of 0 with its first food, which is no event.
        if !self.has_passed_best
            && self.best_score().is_some()
            && self.is_new_best(&state.playthrough)
        {
            self.has_passed_best = true;
            state.events.push(SessionEvent::PassedBest);
        }
        match reward {
            Some(Reward::Day(day)) => self.streak = Some(store.achievements().streak(day)),
            Some(Reward::Stars(stars)) => {
                self.stars = Some(stars);
                self.unlocked[1] = store.achievements().into();
                state.events.push(SessionEvent::EarnedStars(stars));
            }
            Some(Reward::ChangedRules) => state.events.push(SessionEvent::ClearedChangedLevel),
            None => {}
        }
    }
}

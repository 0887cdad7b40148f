//! What a local game means for the player's records: the best score, the stars and the streak.

use crate::event::SessionEvent;
use crate::state::SessionState;
use nibbler_content::daily;
use nibbler_engine::Playthrough;
use nibbler_storage::scores::Conditions;
use nibbler_storage::{Recorder, Reward, Store};

#[derive(Default)]
pub struct Records {
    /// The best score under these conditions before this game, in a game of one person.
    pub best: Option<u64>,
    /// For a daily challenge: the days in a row that were won.
    pub streak: Option<usize>,
    /// The stars of the level that was cleared last in this run.
    pub stars: Option<u8>,
    /// The first player's score when the autopilot or a cheat first helped, if one has.
    pub score_before_help: Option<u64>,
    has_passed_best: bool,
}

impl Records {
    pub(crate) fn load(recorder: &Recorder, playthrough: &Playthrough, store: &mut Store) -> Self {
        let header = recorder.header();
        // A match is about its rounds, and not about points.
        let has_record = header.options.people == 1 && playthrough.game().wins().is_none();
        let mut records = Self {
            best: has_record.then(|| store.bests().under(&Conditions::unaided(header))),
            streak: daily::date_of(&header.options).map(|day| store.achievements().streak(day)),
            score_before_help: recorder.earnings().score_before_help(0),
            ..Self::default()
        };
        records.has_passed_best = records.is_new_best(playthrough);
        records
    }

    /// The score that the first player has reached without help.
    pub fn own_score(&self, playthrough: &Playthrough) -> u64 {
        self.score_before_help.unwrap_or_else(|| playthrough.game().scores()[0])
    }

    pub fn is_new_best(&self, playthrough: &Playthrough) -> bool {
        self.best.is_some_and(|best| self.own_score(playthrough) > best)
    }

    pub(crate) fn after_tick(
        &mut self,
        reward: Option<Reward>,
        state: &mut SessionState,
        store: &mut Store,
    ) {
        // A first game passes a best of 0 with its first food, which is no event.
        if !self.has_passed_best && self.best > Some(0) && self.is_new_best(&state.playthrough) {
            self.has_passed_best = true;
            state.events.push(SessionEvent::PassedBest);
        }
        match reward {
            Some(Reward::Day(day)) => self.streak = Some(store.achievements().streak(day)),
            Some(Reward::Stars(stars)) => {
                self.stars = Some(stars);
                state.events.push(SessionEvent::EarnedStars(stars));
            }
            Some(Reward::ChangedRules) => state.events.push(SessionEvent::ClearedChangedLevel),
            None => {}
        }
    }
}

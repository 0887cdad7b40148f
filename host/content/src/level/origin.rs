//! Works out where a level comes from, and so its identity.

use super::built_in::{campaign, challenges};
use super::format::{NamedLevel, has_level_extension, stem};
use super::identity::{Group, LevelId, Origin};

/// The key of a daily level is this prefix and the date.
pub(crate) const DAILY_PREFIX: &str = "daily-";

impl NamedLevel {
    pub fn origin(&self) -> Origin {
        let in_campaign = self.campaign_index.and_then(|index| campaign().get(index));
        match (in_campaign, &self.origin) {
            (Some(level), _) => Origin::new(Group::Campaign, &level.key),
            (None, Some(origin)) => origin.clone(),
            (None, None) if self.key.starts_with(DAILY_PREFIX) => {
                Origin::new(Group::Daily, &self.key)
            }
            (None, None) if has_level_extension(self.key.as_ref()) => {
                Origin::new(Group::User, &stem(self.key.as_ref()))
            }
            (None, None) => Origin::new(Group::User, &self.key),
        }
    }

    pub fn id(&self) -> LevelId {
        LevelId::new(self.origin(), &self.board, &self.rules)
    }

    /// The level's place among the challenges, if it is one.
    pub fn challenge_index(&self) -> Option<usize> {
        let origin = self.origin.as_ref().filter(|origin| origin.group == Group::Challenges)?;
        challenges().iter().position(|level| level.key == origin.name)
    }
}

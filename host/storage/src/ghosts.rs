//! The best run of each game that has a fixed seed, which is kept to be raced against.

use crate::replay::{self, Header, Replay};
use crate::scores::{Standing, is_race};
use crate::store::Store;
use nibbler_engine::Playthrough;
use std::cmp::Reverse;
use std::path::PathBuf;

const FOLDER: &str = "ghosts";
/// The runs of levels with a seed of their own are all kept, and of the others these many.
const MAX_OTHERS: usize = 100;
const OTHER_PREFIX: &str = "seed-";

impl Store {
    /// The best run of exactly this game.
    pub fn ghost(&self, header: &Header) -> Option<Replay> {
        let ghost = replay::open(&self.ghost_path(header)?, &self.files).ok()?;
        (ghost.header.setup == header.setup).then_some(ghost)
    }

    /// Keeps the `replay` of a game that had no help, if it is better than the ghost.
    pub(crate) fn offer_ghost(&self, header: &Header, playthrough: &Playthrough, replay: &[u8]) {
        let key = |outcome| Standing::from(outcome).key(is_race(playthrough.game()));
        let (own, ghost) = (playthrough.outcome(), self.ghost(header));
        if let Some(path) = self.ghost_path(header)
            && own.scores[0] > 0
            && ghost.as_ref().is_none_or(|ghost| key(&own) < key(&ghost.outcome))
        {
            _ = self.files.storage.write(&path, replay);
            self.prune_ghosts();
        }
    }

    fn ghost_path(&self, Header { options, setup, .. }: &Header) -> Option<PathBuf> {
        let seed = options.fixed_seed().filter(|_| options.seats() == 1)?;
        let prefix = if options.level_rules().seed == Some(seed) { "level-" } else { OTHER_PREFIX };
        let checksum = crc32fast::hash(&serde_json::to_vec(setup).ok()?);
        Some(self.files.data(FOLDER)?.join(format!("{prefix}{checksum:08x}.replay")))
    }

    fn prune_ghosts(&self) {
        let storage = &self.files.storage;
        let mut paths = self.files.list_data(FOLDER);
        paths.retain(|it| {
            it.file_name().is_some_and(|it| it.to_string_lossy().starts_with(OTHER_PREFIX))
        });
        paths.sort_by_cached_key(|path| Reverse(storage.metadata(path).ok().map(|it| it.modified)));
        for path in paths.iter().skip(MAX_OTHERS) {
            _ = storage.remove(path);
        }
    }
}

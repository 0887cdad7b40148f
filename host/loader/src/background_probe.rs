//! Probes every plugin while the game goes on, so that a slow plugin delays nothing else.

use crate::catalogue::Catalogue;
use crate::probe::{PluginInfo, probe_all};
use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

pub struct BackgroundProbe {
    results: Receiver<(String, Option<PluginInfo>)>,
    /// The results so far, by the plugin's name. A plugin that failed its probe has `None`.
    infos: BTreeMap<String, Option<PluginInfo>>,
    total: usize,
}

impl BackgroundProbe {
    pub fn start(catalogue: &Catalogue) -> Self {
        let (sender, results) = channel();
        for (name, path) in catalogue.plugins.clone() {
            let sender = sender.clone();
            std::thread::spawn(move || {
                let info = probe_all([path]).pop().and_then(Result::ok);
                _ = sender.send((name, info));
            });
        }
        Self { results, infos: BTreeMap::new(), total: catalogue.plugins.len() }
    }

    /// Takes the results that come within `timeout`, and says whether there were any.
    pub fn wait(&mut self, timeout: Duration) -> bool {
        let began = Instant::now();
        let known = self.infos.len();
        while !self.is_complete()
            && let Ok((name, info)) =
                self.results.recv_timeout(timeout.saturating_sub(began.elapsed()))
        {
            self.infos.insert(name, info);
        }
        self.infos.len() > known
    }

    pub fn is_complete(&self) -> bool {
        self.infos.len() == self.total
    }

    /// The plugins that have passed so far, with their names.
    pub fn valid(&self) -> impl Iterator<Item = (&String, &PluginInfo)> {
        self.infos.iter().filter_map(|(name, info)| Some((name, info.as_ref()?)))
    }

    /// The plugins of a kind that have passed so far.
    pub fn names(&self, kind: u32) -> Vec<String> {
        self.valid().filter(|(_, info)| info.kind == kind).map(|(name, _)| name.clone()).collect()
    }
}

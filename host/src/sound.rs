//! The sound plugin. It has a thread of its own, so that no sound can delay a tick.

use crate::cli::FrontArguments;
use crate::plugin::{Catalogue, Greeting, Placement, SlotError, Source};
use crate::process::rescue;
use crate::session::{Phase, Session};
use crate::theme::{Sound, SoundKey};
use nibbler_plugin_api::Cue;
use nibbler_plugin_api::abi::{CUE_ALERT, CUE_LOOP, KIND_AUDIO};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::time::Duration;

const DEFAULT: &str = "speaker";
pub const SILENCE: &str = "none";
/// Cues beyond this many are dropped, if the plugin falls behind.
const QUEUE: usize = 64;
/// A plugin that has not closed by then is left behind.
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);

/// A cue, and the sound whose samples it is still to be given.
type Order = (Cue, Option<Arc<Sound>>);

struct Player {
    source: Source,
    orders: SyncSender<Order>,
    /// Brings why the plugin failed, and hangs up once it is closed.
    failure: Receiver<String>,
    /// The volume and the theme's revision of the music that is playing.
    music: Option<(u8, u64)>,
}

pub struct Jukebox {
    player: Option<Player>,
    /// It starts at the next `play`, so that the first frame does not share a processor with it.
    waiting: Option<Source>,
    /// The one to start with comes first in the round of F4.
    first: String,
    current: String,
    /// Nobody asked for the default one, so nobody is told that it failed.
    is_wanted: bool,
    greeting: Greeting,
    placement: Placement,
}

impl Jukebox {
    /// A library that was asked for and cannot be loaded is an error. All else is only silence.
    pub fn open(
        arguments: &FrontArguments,
        wanted: Option<String>,
        catalogue: &Catalogue,
        greeting: Greeting,
    ) -> Result<Self, SlotError> {
        let (first, current, placement) = (String::new(), String::new(), Placement::new(arguments));
        let mut jukebox = Self {
            player: None,
            waiting: None,
            first,
            current,
            is_wanted: false,
            greeting,
            placement,
        };
        jukebox.choose(wanted, catalogue)?;
        Ok(Self { first: jukebox.current.clone(), ..jukebox })
    }

    pub fn name(&self) -> &str {
        &self.current
    }

    /// Takes this plugin, or the usual one, once the last is closed.
    pub fn choose(
        &mut self,
        wanted: Option<String>,
        catalogue: &Catalogue,
    ) -> Result<(), SlotError> {
        self.is_wanted = wanted.is_some();
        self.current =
            wanted.unwrap_or(if self.placement.is_patient { SILENCE } else { DEFAULT }.into());
        self.find_current(catalogue)
            .or_else(|error| if self.is_wanted { Err(error) } else { Ok(()) })
    }

    /// The next installed sound plugin, and after the last, silence.
    pub fn next(&self, catalogue: &Catalogue) -> Option<String> {
        let others = catalogue.names_of(KIND_AUDIO).into_iter().filter(|name| *name != self.first);
        let first = Some(self.first.clone()).filter(|name| name != SILENCE);
        let round: Vec<_> = first.into_iter().chain(others).chain([SILENCE.into()]).collect();
        let index =
            round.iter().position(|name| *name == self.current).map_or(0, |index| index + 1);
        round.into_iter().cycle().nth(index)
    }

    /// Under `--watch`: switches to a new build of the sound plugin, if there is one.
    pub fn reload_if_rebuilt(&mut self, session: &mut Session) -> Result<(), SlotError> {
        let Some(source) = self.player.as_mut().map(|player| &mut player.source) else {
            return Ok(());
        };
        if source.is_rebuilt() {
            Source::vet_all(std::slice::from_mut(source))?;
            let source = source.clone();
            self.close(session).into_iter().for_each(|failure| session.complain(failure));
            self.start(source);
        }
        Ok(())
    }

    /// Sends what has happened, keeps the music in step, and returns a failure to be shown.
    pub fn play(&mut self, session: &mut Session) -> Option<String> {
        if let Some(source) = self.waiting.take() {
            self.start(source);
        }
        let (keys, preferences) = (session.take_sounds(), session.preferences());
        let player = self.player.as_mut()?;
        let plays_music = preferences.music && session.phase() == Phase::Playing;
        let music = plays_music.then_some((preferences.volume, session.theme_revision()));
        if std::mem::replace(&mut player.music, music) != music {
            self.send(session, plays_music.then_some(SoundKey::Music), CUE_LOOP);
        }
        for key in keys {
            self.send(
                session,
                Some(key),
                if matches!(key, SoundKey::Shot | SoundKey::Menu) { 0 } else { CUE_ALERT },
            );
        }
        let reason = self.player.as_ref()?.failure.try_recv().ok()?;
        self.is_wanted.then(|| self.complaint(&reason))
    }

    /// Tells the plugin the time, closes it, and returns a failure that has not been shown.
    pub fn close(&mut self, session: &Session) -> Option<String> {
        self.waiting = None;
        self.send(session, None, 0);
        let Player { orders, failure, .. } = self.player.take()?;
        // That ends its thread.
        drop(orders);
        let reason = if self.placement.is_patient {
            failure.recv().ok()
        } else {
            failure.recv_timeout(TIME_TO_CLOSE).ok()
        };
        rescue::set_accomplice(None);
        reason.filter(|_| self.is_wanted).map(|reason| self.complaint(&reason))
    }

    fn complaint(&self, reason: &str) -> String {
        format!("there is no sound, as the plugin `{}` failed: {reason}", self.current)
    }

    fn send(&self, session: &Session, key: Option<SoundKey>, flags: u32) {
        let Some(player) = &self.player else { return };
        let name = key.map(|key| format!("{key:?}").to_lowercase()).unwrap_or_default();
        let (seconds, volume) =
            (session.time().as_secs_f64(), f32::from(session.preferences().volume) / 100.0);
        let order = (
            Cue { seconds, name, volume, flags, ..Cue::default() },
            key.map(|key| session.theme().sound(key)),
        );
        // A script's recording must be whole, and there is no clock to keep.
        if self.placement.is_patient {
            _ = player.orders.send(order)
        } else {
            _ = player.orders.try_send(order)
        }
    }

    fn find_current(&mut self, catalogue: &Catalogue) -> Result<(), SlotError> {
        if self.current != SILENCE {
            let mut source =
                Source::find(self.current.clone(), KIND_AUDIO, catalogue, self.placement)?;
            if self.is_wanted || self.placement.watches {
                Source::vet_all(std::slice::from_mut(&mut source))?;
            }
            self.waiting = Some(source);
        }
        Ok(())
    }

    fn start(&mut self, source: Source) {
        let ((orders, inbox), (report, failure)) = (sync_channel(QUEUE), channel());
        let (theirs, greeting) = (source.clone(), self.greeting.clone());
        rescue::set_accomplice((!self.placement.isolates).then_some(&source.name));
        std::thread::spawn(move || {
            perform(theirs, &greeting, inbox).map_err(|reason| report.send(reason))
        });
        self.player = Some(Player { source, orders, failure, music: None });
    }
}

fn perform(mut source: Source, greeting: &Greeting, orders: Receiver<Order>) -> Result<(), String> {
    let mut plugin =
        source.load().map_err(|error| error.to_string())?.open(greeting, Box::new(drop))?;
    let played = orders.into_iter().try_for_each(|(cue, sound)| {
        let (samples, sample_rate) = sound.map(|sound| sound.render()).unwrap_or_default();
        plugin.play(&Cue { samples, sample_rate, ..cue })
    });
    played.and(plugin.close())
}

//! A game in lockstep, whether it is a process or an app in memory.

use serde_json::Value;

pub trait Scripted {
    /// The last line of the trace.
    fn state(&self) -> &Value;

    /// Runs one line of a script, and returns its line of the trace.
    fn send(&mut self, line: &str) -> &Value;

    /// Sends the keys that `play` returns until the state is `done`.
    #[track_caller]
    fn play_until(&mut self, done: impl Fn(&Value) -> bool, play: impl Fn(&Value) -> &'static str) {
        for _ in 0..50_000 {
            if done(self.state()) {
                return;
            }
            self.send(play(self.state()));
        }
        panic!("the game never got there: {}", self.state());
    }
}

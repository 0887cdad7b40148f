//! The console of Windows, which acts as a Unix terminal in raw mode until it is dropped.

use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord};
use std::io::Result;

const VIRTUAL_TERMINAL_INPUT: u32 = 0x200;
const PROCESSED_OUTPUT: u32 = 0x1;
const VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;

pub struct Terminal {
    input: Console,
    output: Console,
    saved_modes: Vec<(ConsoleMode, u32)>,
}

impl Terminal {
    pub fn open() -> Result<Self> {
        let input = Handle::current_in_handle()?;
        let output = Handle::current_out_handle()?;
        let mut saved_modes = Vec::new();
        for (handle, flags) in [
            (&output, PROCESSED_OUTPUT | VIRTUAL_TERMINAL_PROCESSING),
            (&input, VIRTUAL_TERMINAL_INPUT),
        ] {
            let mode = ConsoleMode::from(handle.clone());
            saved_modes.push((mode.clone(), mode.mode()?));
            mode.set_mode(flags)?;
        }
        Ok(Self { input: input.into(), output: output.into(), saved_modes })
    }

    /// Returns the bytes that have been typed, without waiting for more.
    pub fn read(&self) -> Result<Vec<u8>> {
        let typed = |record| match record {
            InputRecord::KeyEvent(key) if key.key_down => u8::try_from(key.u_char).ok(),
            _ => None,
        };
        let records = self.input.read_console_input()?.into_iter();
        Ok(records.filter_map(typed).filter(|&byte| byte != 0).collect())
    }

    pub fn write(&self, text: &str) -> Result<()> {
        self.output.write_char_buffer(text.as_bytes()).map(drop)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        for (mode, flags) in &self.saved_modes {
            _ = mode.set_mode(*flags);
        }
    }
}

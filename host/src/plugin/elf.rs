//! What can be seen to be wrong with a library without loading it. `dlopen` reports another
//! architecture as a missing file, and crashes on a truncated one.

use super::vet::Fault;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const HEADER: usize = 64;

pub fn inspect(path: &Path) -> Result<(), Fault> {
    let unreadable = |error: std::io::Error| Fault::Unreadable(error.to_string());
    let metadata = path.metadata().map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Fault::NotALibrary);
    }
    let header = header_of(path).map_err(unreadable)?;
    let length = metadata.len();
    match header.len() {
        0 => return Err(Fault::Empty),
        _ if !b"\x7fELF".starts_with(&header[..header.len().min(4)]) => {
            return Err(Fault::NotALibrary);
        }
        1..HEADER => return Err(Fault::Truncated { length, expected: HEADER as u64 }),
        _ => {}
    }
    if let Ok(own @ [_, ..]) = header_of(Path::new(super::vet::OWN_EXECUTABLE)).as_deref()
        && architecture(&header) != architecture(own)
    {
        return Err(Fault::Architecture {
            found: architecture(&header),
            expected: architecture(own),
        });
    }
    // The table of sections is the last thing in a library.
    let (table, sizes) = if is_64_bit(&header) { (40..48, 58) } else { (32..36, 46) };
    let [entry, count] = [sizes, sizes + 2].map(|at| number(&header, at..at + 2));
    let expected = number(&header, table).saturating_add(entry * count);
    if length < expected { Err(Fault::Truncated { length, expected }) } else { Ok(()) }
}

fn header_of(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut header = Vec::new();
    File::open(path)?.take(HEADER as u64).read_to_end(&mut header)?;
    Ok(header)
}

fn is_64_bit(header: &[u8]) -> bool {
    header[4] == 2
}

fn number(header: &[u8], place: std::ops::Range<usize>) -> u64 {
    let push = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
    let is_big_endian = header[5] == 2;
    if is_big_endian {
        header[place].iter().fold(0, push)
    } else {
        header[place].iter().rev().fold(0, push)
    }
}

fn architecture(header: &[u8]) -> String {
    let bits = if is_64_bit(header) { 64 } else { 32 };
    let machine = match number(header, 18..20) {
        3 => "x86".into(),
        40 => "ARM".into(),
        62 => "x86-64".into(),
        183 => "AArch64".into(),
        243 => "RISC-V".into(),
        other => format!("machine {other}"),
    };
    format!("{machine}, {bits}-bit")
}

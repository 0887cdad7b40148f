//! This process's executable, and the resources that another process holds.
#![allow(unsafe_code)]

use crate::family::handle::{check, own};
use std::io;
use std::ops::Range;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::path::PathBuf;
use std::ptr::null_mut;
use windows_sys::Wdk::System::Threading::{
    NtQueryInformationThread, ThreadQuerySetWin32StartAddress,
};
use windows_sys::Win32::Foundation::{DUPLICATE_SAME_ACCESS, DuplicateHandle, FALSE, HANDLE};
use windows_sys::Win32::System::Diagnostics::Debug::CheckRemoteDebuggerPresent;
use windows_sys::Win32::System::Diagnostics::ToolHelp::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::*;
use windows_sys::core::BOOL;

const MAX_HANDLES_TRIED: usize = 1024;

pub(crate) fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// A function that fills in the first or the next entry of a snapshot.
type ReadEntry<T> = unsafe extern "system" fn(HANDLE, *mut T) -> BOOL;

pub fn is_debugged(id: u32) -> bool {
    let mut is_present = FALSE;
    if let Ok(process) = open(id) {
        // SAFETY: the handle is open.
        unsafe { CheckRemoteDebuggerPresent(process.as_raw_handle(), &mut is_present) };
    }
    is_present != FALSE
}

// These measure the running relay with this `id`. A figure that cannot be read is 0.

pub fn resident_kib(id: u32) -> usize {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    if let Ok(process) = open(id) {
        // SAFETY: the handle is open, and the counters have this size.
        unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) };
    }
    memory.WorkingSetSize / 1024
}

/// The number of handles of every kind.
pub fn open_files(id: u32) -> usize {
    let Ok(process) = open(id) else { return 0 };
    let mut count = 0;
    // SAFETY: the handle is open.
    unsafe { GetProcessHandleCount(process.as_raw_handle(), &mut count) };
    // Wine always answers 0, so there each handle is tried. Handles are multiples of 4.
    match count {
        0 => (1..=MAX_HANDLES_TRIED).filter(|index| has_handle(&process, 4 * index)).count(),
        count => count as usize,
    }
}

/// The number of threads that began neither in the executable nor in `ntdll.dll`, which keeps a
/// pool of its own. Those two are the first modules of a process.
pub fn plugin_threads(id: u32) -> usize {
    let module =
        MODULEENTRY32W { dwSize: size_of::<MODULEENTRY32W>() as u32, ..Default::default() };
    let modules = list(id, TH32CS_SNAPMODULE, module, [Module32FirstW, Module32NextW]);
    let extent = |it: &MODULEENTRY32W| {
        it.modBaseAddr.addr()..it.modBaseAddr.addr() + it.modBaseSize as usize
    };
    let own_code: Vec<Range<usize>> = modules.iter().take(2).map(extent).collect();

    let thread = THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    let threads = list(id, TH32CS_SNAPTHREAD, thread, [Thread32First, Thread32Next]);
    let ours = threads.iter().filter(|thread| thread.th32OwnerProcessID == id);
    let starts = ours.filter_map(|thread| start_address(thread.th32ThreadID));
    starts.filter(|start| !own_code.iter().any(|code| code.contains(start))).count()
}

fn open(id: u32) -> io::Result<OwnedHandle> {
    let access = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | PROCESS_DUP_HANDLE;
    // SAFETY: the call only opens a handle.
    unsafe { own(OpenProcess(access, FALSE, id)) }
}

/// The entries of a snapshot. `entry` must have its size filled in.
fn list<T: Copy>(id: u32, kind: u32, mut entry: T, [first, next]: [ReadEntry<T>; 2]) -> Vec<T> {
    // SAFETY: the call only opens a handle.
    let Ok(snapshot) = (unsafe { own(CreateToolhelp32Snapshot(kind, id)) }) else {
        return Vec::new();
    };
    let read = |read: ReadEntry<T>| {
        // SAFETY: the handle is open, and the entry has the function's type.
        check(unsafe { read(snapshot.as_raw_handle(), &mut entry) }).ok().map(|()| entry)
    };
    std::iter::once(first).chain(std::iter::repeat(next)).map_while(read).collect()
}

fn has_handle(process: &OwnedHandle, value: usize) -> bool {
    let process = process.as_raw_handle();
    let mut copy = null_mut();
    // SAFETY: the call fails for a value that is no handle, and otherwise opens a copy of it.
    unsafe {
        let theirs = value as HANDLE;
        let here = GetCurrentProcess();
        DuplicateHandle(process, theirs, here, &mut copy, 0, FALSE, DUPLICATE_SAME_ACCESS) != FALSE
            && own(copy).is_ok()
    }
}

fn start_address(thread_id: u32) -> Option<usize> {
    let class = ThreadQuerySetWin32StartAddress;
    let mut address = 0_usize;
    let buffer = (&raw mut address).cast();
    let size = size_of::<usize>() as u32;
    // SAFETY: the handle is open, and the buffer has the size of its class.
    let status = unsafe {
        let thread = own(OpenThread(THREAD_QUERY_INFORMATION, FALSE, thread_id)).ok()?;
        NtQueryInformationThread(thread.as_raw_handle(), class, buffer, size, null_mut())
    };
    (status == 0 && address != 0).then_some(address)
}

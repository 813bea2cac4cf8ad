//! Windows' console. `cargo build` makes a console program, and the download is the same program linked without one.

#[cfg(windows)]
mod windows {
    use std::{
        io,
        os::windows::io::{AsRawHandle, RawHandle},
    };

    const PARENT_PROCESS: u32 = u32::MAX;
    const FILE_TYPE_DISK: u32 = 1;
    const FILE_TYPE_PIPE: u32 = 3;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
        safe fn FreeConsole() -> i32;
        safe fn GetFileType(file: RawHandle) -> u32;
        fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
    }

    /// Does nothing if the program has a console already, or if whatever started it has none.
    pub fn join() {
        AttachConsole(PARENT_PROCESS);
    }

    pub fn leave() {
        FreeConsole();
    }

    /// A console that was made for this program alone closes with it, before anything in it can be read.
    pub fn loses_errors() -> bool {
        let mut processes = [0; 2];
        // SAFETY: the array has the room that is stated.
        let sharing = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
        let is_redirected = matches!(GetFileType(io::stderr().as_raw_handle()), FILE_TYPE_DISK | FILE_TYPE_PIPE);
        sharing < 2 && !is_redirected
    }
}

#[cfg(not(windows))]
mod elsewhere {
    pub fn join() {}

    pub fn leave() {}

    pub fn loses_errors() -> bool {
        false
    }
}

#[cfg(not(windows))]
pub use elsewhere::*;
#[cfg(windows)]
pub use windows::*;

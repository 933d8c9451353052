//! The terminal, which a windowed program has only if it borrows one.

use std::ptr;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetConsoleMode, GetStdHandle, STD_ERROR_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_OK, MessageBoxW};

/// The program opens no console of its own, so its commands borrow the terminal's. Pipes and files are kept.
pub fn attach_console() {
    // SAFETY: these only read and set the process's standard handles, before any other thread runs.
    unsafe {
        let inherited = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in inherited.into_iter().filter(|(_, handle)| *handle as isize > 0) {
            SetStdHandle(stream, handle);
        }
    }
}

/// For someone who double-clicked, and so has no terminal to read.
pub fn show_alert(text: &str) {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<u16>>();
    // SAFETY: both strings end in a zero and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), wide(text).as_ptr(), wide("Lianliankan").as_ptr(), MB_OK | MB_ICONERROR) };
}

/// Closing a terminal ends every program that is attached to it, so a window lets go of it. Pipes and files are kept.
pub fn leave_console() {
    // SAFETY: these only read and set the process's standard handles. A null one makes printing do nothing.
    unsafe {
        for stream in [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            if GetConsoleMode(GetStdHandle(stream), &mut 0) != 0 {
                SetStdHandle(stream, ptr::null_mut());
            }
        }
        FreeConsole();
    }
}

//! Makes SIGTERM, SIGHUP and Ctrl+C close the window as its own button does, so that the game is saved.

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// Returns the flag that a signal sets. The signal also writes to `wakeups`, to end the loop's wait.
pub fn watch(wakeups: Option<&UnixStream>) -> Arc<AtomicBool> {
    let is_signalled = Arc::new(AtomicBool::new(false));
    for signal in [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|&signal| !is_ignored(signal)) {
        // A second Ctrl+C ends the program at once, in case it has hung. Logging off sends the other two together.
        if signal == SIGINT {
            let _ = flag::register_conditional_default(signal, is_signalled.clone());
        }
        let _ = flag::register(signal, is_signalled.clone());
        if let Some(Ok(pipe)) = wakeups.map(UnixStream::try_clone) {
            let _ = low_level::pipe::register(signal, pipe);
        }
    }
    is_signalled
}

/// `nohup` asks for SIGHUP to be ignored, and that must stay so.
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: with no new action, this only fills `present`, for which all zeros are valid.
    unsafe {
        let mut present: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut present) == 0 && present.sa_sigaction == libc::SIG_IGN
    }
}

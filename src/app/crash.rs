//! An unexpected panic, on any thread: it is noted here, so that the loop can save the game and tell the player.

use crate::assets;
use crate::store::{Home, write_atomically};
use std::backtrace::Backtrace;
use std::path::PathBuf;
use std::sync::Mutex;

const LOG: &str = "crash.log";

static REPORT: Mutex<Option<String>> = Mutex::new(None);

pub fn note_panics() {
    let default_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if assets::is_catching_panics() {
            return;
        }
        let (version, system, trace) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS, Backtrace::force_capture());
        if let Ok(mut report) = REPORT.lock() {
            report.get_or_insert(format!(
                "Lianliankan {version} on {system}, {}\n{panic}\n\n{trace}\n",
                chrono::Local::now()
            ));
        }
        default_hook(panic);
    }));
}

/// If there has been a panic since last time, writes its log and returns where.
pub fn write_log(home: &Home) -> Option<PathBuf> {
    let report = REPORT.lock().ok()?.take()?;
    let places = [home.root().join(LOG), home.fallback_saves().join(LOG)];
    let written = places.iter().find(|path| write_atomically(path, report.as_bytes()).is_ok()).unwrap_or(&places[0]);
    Some(std::path::absolute(written).unwrap_or_else(|_| written.clone()))
}

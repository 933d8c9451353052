//! The Windows package's `lianliankan.com`, which a shell prefers to `lianliankan.exe`.
//!
//! A shell does not wait for a windowed program, so its output comes after the prompt and its exit code is lost.
//! This console program starts the real one, waits for it, and passes the code on.

use std::env;
use std::process::{Command, exit};

fn main() {
    let program = env::current_exe().unwrap_or_default().with_extension("exe");
    match Command::new(&program).args(env::args_os().skip(1)).status() {
        Ok(status) => exit(status.code().unwrap_or(1)),
        Err(error) => {
            eprintln!("{}: {error}", program.display());
            exit(2)
        }
    }
}

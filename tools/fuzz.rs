//! The libFuzzer entry point. tools/fuzz builds and runs it; `PARSER` names the parser.
#![no_main]

#[path = "../tests/suite/parsers.rs"]
mod parsers;

use std::sync::LazyLock;

static TARGET: LazyLock<(parsers::Parser, std::path::PathBuf)> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").expect("set PARSER");
    let (_, parser) = parsers::PARSERS.into_iter().find(|(name, _)| *name == wanted).expect("no such parser");
    (parser, tempfile::tempdir().expect("a scratch folder").keep())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET.0(bytes, &TARGET.1));

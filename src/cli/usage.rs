//! Help and complaints about the arguments, in the language of `--lang` or of the system.

use crate::i18n::{Language, Message, text};
use clap::error::ContextKind;
use std::sync::LazyLock;

/// Help is put together before the arguments are parsed, so `--lang` has to be looked for by hand.
static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
    let arguments: Vec<String> = std::env::args_os().map(|argument| argument.to_string_lossy().into()).collect();
    let mut parts = arguments.iter().flat_map(|argument| argument.split('='));
    let asked_for = parts.by_ref().skip_while(|&part| part != "--lang").nth(1);
    asked_for.and_then(Language::for_locale).unwrap_or_else(Language::of_system)
});

pub fn words(message: Message) -> String {
    message.to_text(*LANGUAGE)
}

/// What clap would print for `outcome`, which may be help or an error. clap writes only English, so each of its
/// sentences is found by the English catalogue and exchanged.
pub fn translated(outcome: &clap::Error) -> String {
    let detail = |kind| outcome.get(kind).map(ToString::to_string).unwrap_or_default();
    let (option, value) = (&detail(ContextKind::InvalidArg), &detail(ContextKind::InvalidValue));
    let sentences = [
        text!("clap-bad-value", value, option),
        text!("clap-no-value", option),
        text!("clap-unexpected", option),
        text!("clap-conflict", option),
        text!("clap-repeated", option),
        text!("clap-no-command", command = detail(ContextKind::InvalidSubcommand)),
        text!("clap-usage"),
        text!("clap-commands"),
        text!("clap-arguments"),
        text!("clap-options"),
        text!("clap-help-command"),
        text!("clap-help"),
        text!("clap-version"),
        text!("clap-possible"),
        text!("clap-default"),
        text!("clap-error"),
        text!("clap-tip"),
        text!("clap-similar-value"),
        text!("clap-similar-argument"),
        text!("clap-similar-command"),
        text!("clap-similar-commands"),
        text!("clap-required"),
        text!("clap-out-of-range"),
        text!("clap-not-a-number"),
        text!("clap-more"),
    ];
    sentences
        .into_iter()
        .fold(outcome.to_string(), |all, sentence| all.replace(&sentence.to_english(), &words(sentence)))
}

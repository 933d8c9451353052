//! The languages on offer, and choosing one from the system's preferences.

use super::catalogue::Catalogue;
use std::sync::{LazyLock, OnceLock};

/// A language's tag, the other locales that should get it, and its catalogue.
type Source = (&'static str, &'static [&'static str], &'static str);

/// A new language is a file in locales/ and a line here. English comes first, because the others fall back on it.
#[rustfmt::skip]
const SOURCES: &[Source] = &[
    ("en", &["C", "POSIX"], include_str!("../../locales/en.ftl")),
    ("zh", &["zh-Hans"], include_str!("../../locales/zh.ftl")),
    ("zh-Hant", &["zh-TW", "zh-HK", "zh-MO"], include_str!("../../locales/zh-Hant.ftl")),
];

/// One of the languages that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Language = Language(0);
    pub const CHINESE: Language = Language(1);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..SOURCES.len()).map(Language)
    }

    /// The name that config.toml and `--lang` use.
    pub fn tag(self) -> &'static str {
        SOURCES[self.0].0
    }

    /// The language for a locale such as `zh_TW.UTF-8`. Parts are dropped from its end until one is known.
    pub fn for_locale(locale: &str) -> Option<Language> {
        let locale = locale.split(['.', '@']).next()?.replace('_', "-");
        let mut wanted = locale.as_str();
        loop {
            let is_wanted = |tag: &&str| tag.eq_ignore_ascii_case(wanted);
            if let Some(index) =
                SOURCES.iter().position(|(tag, others, _)| is_wanted(tag) || others.iter().any(is_wanted))
            {
                return Some(Language(index));
            }
            wanted = wanted.rsplit_once('-')?.0;
        }
    }

    /// The first of a list of preferences that the game speaks, or else English.
    pub fn preferred(locales: impl IntoIterator<Item = String>) -> Language {
        locales.into_iter().find_map(|locale| Language::for_locale(&locale)).unwrap_or(Language::ENGLISH)
    }

    pub fn of_system() -> Language {
        static CHOICE: LazyLock<Language> = LazyLock::new(|| Language::preferred(sys_locale::get_locales()));
        *CHOICE
    }

    /// What the language calls itself.
    pub fn own_name(self) -> String {
        super::text!("language-name").to_text(self)
    }

    /// A catalogue is parsed when it is first needed, so the languages that are not in use cost no time.
    pub(super) fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; SOURCES.len()] = [const { OnceLock::new() }; SOURCES.len()];
        CATALOGUES[self.0].get_or_init(|| Catalogue::parse(self.tag(), SOURCES[self.0].2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(locales: &str) -> &'static str {
        Language::preferred(locales.split(' ').map(String::from)).tag()
    }

    #[test]
    fn the_first_preference_that_we_speak_is_chosen() {
        assert_eq!(chosen("xx-YY zh_CN.UTF-8 en-GB"), "zh");
        assert_eq!(chosen("en-GB zh-CN"), "en");
        assert_eq!(
            ["zh_TW.Big5", "zh-Hant-CN", "zh-HK", "zh-Hans-HK"].map(chosen),
            ["zh-Hant", "zh-Hant", "zh-Hant", "zh"]
        );
        assert_eq!(chosen("xx zhx"), "en");
        assert_eq!(chosen("C.UTF-8 zh-CN"), "en", "a script that sets LC_ALL=C expects English");
    }
}
